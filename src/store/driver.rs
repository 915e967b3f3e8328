//! Plays the lanes of a match that are this device's to play, wherever the match is kept: here, or in a room.

use coach::Advice;
use engine::matches::{BotSettings, LaneEvent, LaneEvents, LaneId, Match, MatchSetup, Move, Role, Round};
use engine::{Event, Handling, Input, Outcome, Phase, finesse};

use super::bot::Bot;
use super::{Cue, Highlight, Shared, SideEffect};
use crate::worker::Job;

/// How far to the left and the right two people on one device hear their own boards.
const PAIR_PAN: i8 = 60;

/// Who writes a lane's moves.
#[derive(Debug)]
pub(crate) enum Controller {
    /// One of the people at this device, counting from 0.
    Person(usize),
    Bot(Box<Bot>),
    Replay,
    Remote,
}

/// Where a match is kept.
pub(crate) trait Lanes {
    /// The match, and the number of the round that is being played.
    fn playing(&self) -> Option<(&Match, usize)>;

    fn can_write(&self, lane: LaneId) -> bool;

    fn round(&self) -> Option<&Round> {
        self.playing().and_then(|(game, number)| game.rounds.get(number))
    }
}

/// The same while its clock runs.
pub(crate) trait LanesMut: Lanes {
    /// The time in the round.
    fn time(&self) -> Option<u32>;

    /// Plays a move at that time.
    fn write(&mut self, lane: LaneId, played: Move);
}

#[derive(Debug, Default)]
pub(crate) struct Driver {
    controllers: Vec<Controller>,
    /// The latest round into which the keys that are down have been carried, and the latest whose end was sounded.
    joined: Option<usize>,
    ended: Option<usize>,
}

impl Driver {
    /// `is_here` tells the lanes that this device writes. Its bots play by `bot`.
    pub fn new(setup: &MatchSetup, bot: BotSettings, is_here: impl Fn(LaneId) -> bool) -> Driver {
        let mut people = 0..;
        let controller = |lane: LaneId| match setup.players[lane].role {
            _ if !is_here(lane) => Controller::Remote,
            Role::Person => Controller::Person(people.next().unwrap_or_default()),
            Role::Bot => Controller::Bot(Box::new(Bot::new(bot))),
            Role::Replay => Controller::Replay,
        };
        Driver { controllers: (0..setup.players.len()).map(controller).collect(), joined: None, ended: None }
    }

    pub fn lane_of(&self, person: usize) -> Option<LaneId> {
        self.controllers.iter().position(|controller| matches!(controller, Controller::Person(it) if *it == person))
    }

    pub fn is_pair(&self) -> bool {
        self.lane_of(1).is_some()
    }

    fn bots(&self) -> impl Iterator<Item = &Bot> {
        self.controllers.iter().filter_map(|it| if let Controller::Bot(bot) = it { Some(&**bot) } else { None })
    }

    pub fn steer(&self, lanes: &mut dyn LanesMut, person: usize, played: impl Into<Move>) {
        if let Some(lane) = self.lane_of(person) {
            lanes.write(lane, played.into());
        }
    }

    /// After a pause, whose key-ups were never seen.
    pub fn release_all(&mut self, lanes: &mut dyn LanesMut) {
        for (lane, controller) in self.controllers.iter_mut().enumerate() {
            match controller {
                Controller::Person(_) => {}
                Controller::Bot(bot) => bot.reconsider(),
                Controller::Replay | Controller::Remote => continue,
            }
            lanes.write(lane, Input::ReleaseAll.into());
        }
    }

    /// Does what is due in each of this device's lanes.
    pub fn drive(&mut self, lanes: &mut dyn LanesMut, shared: &mut Shared) {
        let Some((_, number)) = lanes.playing() else { return };
        let is_pair = self.is_pair();
        let is_joining = self.joined != Some(number);
        for (lane, controller) in self.controllers.iter_mut().enumerate() {
            match controller {
                Controller::Bot(bot) if !lanes.can_write(lane) => bot.rest(),
                Controller::Bot(bot) => drive_bot(bot, lane, lanes, shared),
                Controller::Person(person) if lanes.can_write(lane) => {
                    set_handling(lanes, lane, *shared.profile.controls(is_pair.then_some(*person)).0);
                    let is_counting =
                        || lanes.round().is_some_and(|it| it.lanes()[lane].game().phase() == Phase::Countdown);
                    if is_joining && is_counting() {
                        for control in shared.held_into_countdown(*person) {
                            lanes.write(lane, Input::Press(control).into());
                        }
                    }
                    self.joined = Some(number);
                }
                Controller::Person(_) | Controller::Replay | Controller::Remote => {}
            }
        }
    }

    /// Gives the worker's answer to the bot that asked the question with this seed.
    pub fn take_bot_move(&mut self, seed: u64, advice: Option<&Advice>, lanes: &dyn Lanes) {
        let Some(round) = lanes.round() else { return };
        for (controller, lane) in self.controllers.iter_mut().zip(round.lanes()) {
            if let Controller::Bot(bot) = controller {
                bot.follow(seed, advice, lane.game());
            }
        }
    }

    pub fn has_silent_bot(&self) -> bool {
        self.bots().any(Bot::has_timed_out)
    }

    /// When a bot next presses a key, in the round's time.
    pub fn next_input_time(&self) -> Option<u32> {
        self.bots().filter_map(Bot::next_input_time).min()
    }

    /// When something next happens here by itself. Remote lanes move as their moves come.
    pub fn next_deadline(&self, lanes: &dyn Lanes) -> Option<u32> {
        let round = lanes.round()?;
        let is_timed = |&lane: &LaneId| matches!(self.controllers[lane], Controller::Replay) || lanes.can_write(lane);
        let timers = (0..self.controllers.len()).filter(is_timed).filter_map(|lane| round.next_deadline(lane));
        timers.chain(self.bots().filter_map(Bot::next_deadline)).min()
    }

    /// Turns what has happened into sound and things to show, and tells the finesse trainer of the player's own pieces.
    pub fn report(&mut self, events: &LaneEvents, lanes: &dyn Lanes, shown: LaneId, shared: &mut Shared) {
        let (Some((_, number)), Some(round)) = (lanes.playing(), lanes.round()) else { return };
        for &(lane, event) in events {
            let Some(game) = round.lanes().get(lane).map(|lane| lane.game()) else { continue };
            let Some((cue, pan)) = shared.note_event(lane, event, game, lane == shown) else { continue };
            match self.controllers.get(lane) {
                Some(&Controller::Person(person)) if self.is_pair() => {
                    shared.effects.push(SideEffect::Cue(cue, if person == 0 { -PAIR_PAN } else { PAIR_PAN }));
                }
                _ if lane == shown => shared.effects.push(SideEffect::Cue(cue, pan)),
                _ => {}
            }
        }
        for &(lane, event) in events.iter().filter(|&&(lane, _)| Some(lane) == self.lane_of(0)) {
            let rules = round.lanes()[lane].game().rules();
            if let LaneEvent::Game(Event::Locked(locked)) = event
                && finesse::applies(rules)
            {
                shared.profile.weaknesses.note(&locked, finesse::is_fault(rules, &locked));
            }
        }
        if self.ended != Some(number)
            && let Some(winner) = round.winner()
        {
            self.ended = Some(number);
            // A game that reached its goal has had its sound.
            let has_finished = round.lanes()[winner].game().outcome() == Some(Outcome::Won);
            if matches!(self.controllers.get(winner), Some(Controller::Person(_))) && !has_finished {
                shared.feedback.highlight(winner, Highlight::Won);
                shared.effects.push(SideEffect::Cue(Cue::Win, 0));
            }
        }
    }
}

fn set_handling(lanes: &mut dyn LanesMut, lane: LaneId, handling: Handling) {
    if lanes.round().is_some_and(|round| *round.lanes()[lane].game().handling() != handling) {
        lanes.write(lane, Input::Handling(handling).into());
    }
}

fn drive_bot(bot: &mut Bot, lane: LaneId, lanes: &mut dyn LanesMut, shared: &mut Shared) {
    set_handling(lanes, lane, coach::bot_handling());
    while let (Some((game, number)), Some(round), Some(now)) = (lanes.playing(), lanes.round(), lanes.time()) {
        if game.bot_may_leave(number, lane) {
            return lanes.write(lane, Move::Leave);
        }
        let own = round.lanes()[lane].game();
        bot.watch(number, own);
        if let Some(question) = bot.think(now, own, shared) {
            shared.send_job(Job::BotMove(question));
        }
        let Some(input) = bot.take_due(now) else { return };
        lanes.write(lane, input.into());
    }
}
