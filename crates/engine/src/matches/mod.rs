//! Every game is a match of one to eight lanes. Each lane has its own game, clock and list of moves, and does not
//! know who plays it: a person here or online, a bot or a replay. docs/programmers/rooms.md has the rules.

mod figures;
mod kind;
mod lane;
pub mod moves;
mod race;
pub mod replay;
mod results;
mod round;
mod setup;
pub mod timeline;

pub use figures::{Figures, SPLIT_EVERY, Tally};
pub use kind::{Day, FRIENDS_COUNTDOWN_MS, GameKind};
pub use lane::{Lane, LaneEvent, LaneRecord};
pub use moves::{Move, Timed};
pub use results::{LaneResult, Origin, Results};
pub use round::{LaneEvents, Round};
pub use setup::{BotSettings, Contest, Delivery, MAX_NAME_CHARS, MatchSetup, Player, Role, clean_name};

use crate::SetupError;

/// A lane's place in its match, counting from 0.
pub type LaneId = usize;

pub const MAX_LANES: usize = 8;
pub const MAX_ROUNDS: usize = 80;
/// The wait between two rounds. The `t` of a replay's link counts it, so it cannot change.
pub const BREAK_MS: u32 = 2000;

/// A match as far as it has been played. Like a game, a lane comes out the same however its time is cut up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: MatchSetup,
    /// There is always one.
    pub rounds: Vec<Round>,
}

impl Match {
    /// At the start of its first round.
    pub fn new(setup: MatchSetup) -> Result<Match, SetupError> {
        Ok(Match { rounds: vec![Round::new(&setup, 0)?], setup })
    }

    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    /// The latest.
    pub fn round(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    fn round_mut(&mut self) -> &mut Round {
        let latest = self.rounds.len() - 1;
        &mut self.rounds[latest]
    }

    /// In the latest round.
    pub fn lane(&self, lane: LaneId) -> &Lane {
        &self.round().lanes()[lane]
    }

    /// How far the latest round has been played.
    pub fn now(&self) -> u32 {
        self.round().lanes().iter().map(Lane::now).max().unwrap_or(0)
    }

    pub fn fresh_round(&self, number: usize) -> Round {
        Round::new(&self.setup, number).expect("the first round had the same rules and handling")
    }

    pub fn add_round(&mut self) {
        self.rounds.push(self.fresh_round(self.rounds.len()));
    }

    /// Where every lane is played on this device: brings them all up to `time`, and closes a round that is over.
    pub fn play_to(&mut self, time: u32) -> LaneEvents {
        let latest = self.rounds.len() - 1;
        let round = &mut self.rounds[latest];
        if round.is_closed() {
            return LaneEvents::new();
        }
        let players = &self.setup.players;
        let written_here = (0..players.len()).filter(|&lane| players[lane].role != Role::Replay);
        for lane in written_here.clone() {
            round.extend(lane, &[], time);
        }
        let mut events = round.play(time);
        for lane in written_here.clone() {
            events.append(&mut round.keep_up(lane, time));
        }
        if written_here.into_iter().all(|lane| round.lanes()[lane].is_out()) {
            // Nobody has to wait for a replay to finish.
            round.play(u32::MAX);
            round.close();
        }
        events
    }

    /// The same, with a move at that time.
    pub fn write(&mut self, lane: LaneId, time: u32, played: impl Into<Move>) -> LaneEvents {
        let mut events = self.play_to(time);
        events.append(&mut self.round_mut().write(lane, time, played.into()));
        events.append(&mut self.play_to(time));
        events
    }

    /// Whether the other is this very game, as it is or played on.
    pub fn leads_to(&self, other: &Match) -> bool {
        let is_start_of = |(ours, theirs): (&Round, &Round)| {
            self.setup.people().all(|lane| theirs.lanes()[lane].moves().starts_with(ours.lanes()[lane].moves()))
        };
        self.setup == other.setup
            && (self.rounds.len(), self.now()) <= (other.rounds.len(), other.now())
            && self.rounds.iter().zip(&other.rounds).all(is_start_of)
    }

    pub fn wins(&self, lane: LaneId) -> u8 {
        self.rounds.iter().filter(|round| round.winner() == Some(lane)).count() as u8
    }

    /// Whether it needs no further round.
    pub fn is_decided(&self) -> bool {
        let setup = &self.setup;
        let last = self.round();
        if !last.is_closed() {
            return false;
        }
        let has_champion = (0..setup.players.len()).any(|lane| self.wins(lane) >= setup.first_to);
        // A drawn race would only be drawn again.
        let is_one_try = setup.is_solo() || (setup.first_to == 1 && setup.contest() != Contest::Versus);
        has_champion || is_one_try || self.rounds.len() >= MAX_ROUNDS || last.lanes().iter().all(|lane| lane.is_forfeit)
    }

    /// Whether all but one were out of the first round before it had a piece, which is no match.
    pub fn is_walkover(&self) -> bool {
        let took_part = |lane: &&Lane| !lane.is_out() || lane.now() > self.setup.rules.countdown_ms.into();
        self.rounds[0].lanes().iter().filter(took_part).count() < 2
    }

    /// Whether every person is out of a round, and they would only be waiting for this bot.
    pub fn bot_may_leave(&self, round: usize, bot: LaneId) -> bool {
        let lanes = self.rounds[round].lanes();
        let is_outlasted = |lane: LaneId| lanes[lane].is_out() && lanes[lane].now() < lanes[bot].now();
        if !self.setup.has(Role::Person) || !self.setup.people().all(is_outlasted) {
            return false;
        }
        let score = |lane: LaneId| lanes[lane].game().stats().score;
        // The one with the lowest stack stays, and wins.
        let danger = |lane: LaneId| (lanes[lane].game().matrix().stack_height(), lane);
        match self.setup.contest() {
            Contest::Score => self.setup.people().all(|lane| score(lane) < score(bot)),
            Contest::Versus => (0..lanes.len()).any(|other| !lanes[other].is_out() && danger(other) < danger(bot)),
            Contest::Time | Contest::Endurance => true,
        }
    }

    pub fn can_play_on(&self) -> bool {
        self.lane(0).can_play_on()
    }

    /// Whether a person took part. A game that restarts by itself gets a record only if so, or a page left open
    /// would fill the records.
    pub fn was_played(&self) -> bool {
        let has_played = |(lane, player): (&Lane, &Player)| {
            let stats = lane.game().stats();
            player.role == Role::Person && stats.pieces > 0 && stats.keys > 0
        };
        self.rounds.iter().any(|round| round.lanes().iter().zip(&self.setup.players).any(has_played))
    }

    /// A measure of the computing done so far: one for each move and each instant at which timers fire, and more
    /// for a lock, which goes over the whole board.
    pub fn work(&self) -> usize {
        self.rounds.iter().flat_map(Round::lanes).map(|lane| lane.work).sum()
    }

    /// Whether a solo game is about to outgrow what a replay may hold.
    pub fn is_full(&self) -> bool {
        let lane = self.lane(0);
        let is_near_a_limit = lane.moves().len() + 1000 > replay::MAX_INPUTS
            || lane.now() > replay::MAX_MS - 10_000
            || lane.work + 50_000 > lane.most_work();
        self.setup.is_solo() && is_near_a_limit
    }
}
