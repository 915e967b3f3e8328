//! The play screen: the game on show, and the unfinished game of each kind.

mod choosing;
mod running;

pub(in crate::store) use choosing::Finished;

use crate::engine::{Game, Gravity, Input, Locking, Mode, Phase, Rule, Ruleset};
use crate::profile::records::{Category, Record};
use crate::replay::Recording;
use crate::route::{GameRequest, Seed};
use crate::store::board::BoardState;
use crate::store::bot::Bot;
use crate::store::clock::Clock;
use crate::store::{Effect, Figures, Shared, Sharing, Status};
use crate::versus::{Day, GameKind, Match, MatchSetup, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    PlayOn,
    /// Sets a rule for the next game.
    SetRule(Rule, u32),
    SetRuleset(Ruleset),
    /// Shares the game's replay.
    Share,
    /// Shares a link to the next game.
    ShareRules,
}

#[derive(Debug)]
pub struct Play {
    /// What New Game starts.
    pub request: GameRequest,
    /// The chosen mode's game; before New Game, an unplayed one that gives the board its size.
    recording: Recording,
    started: bool,
    /// Other kinds' unfinished games, oldest first.
    suspended: Vec<Recording>,
    clock: Clock,
    saved_at: u32,
    bot: Bot,
    /// The last game finished, and the personal best that it was up against.
    last_record: Option<Record>,
    best_before: Option<Record>,
}

fn recording(setup: MatchSetup) -> Recording {
    Recording::new(setup).expect("rules and handling are only set through their fields")
}

impl Default for Play {
    fn default() -> Play {
        Play {
            request: GameRequest::new(Mode::Marathon),
            recording: recording(MatchSetup::new(Mode::Marathon, 0)),
            started: false,
            suspended: Vec::new(),
            clock: Clock::default(),
            saved_at: 0,
            bot: Bot::default(),
            last_record: None,
            best_before: None,
        }
    }
}

impl Play {
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn state(&self) -> &Match {
        self.recording.state()
    }

    fn is_unfinished(&self) -> bool {
        self.started && self.state().outcome().is_none()
    }

    /// The kind of the game on show.
    pub fn kind(&self) -> GameKind {
        self.state().setup().kind()
    }

    pub fn running_kind(&self) -> Option<GameKind> {
        self.clock.is_running().then(|| self.kind())
    }

    /// Every unfinished game, oldest first.
    pub fn all_unfinished(&self) -> impl Iterator<Item = &Recording> {
        self.suspended.iter().chain(self.is_unfinished().then_some(&self.recording))
    }

    pub fn unfinished(&self, kind: GameKind) -> Option<&Recording> {
        self.all_unfinished().find(|game| game.replay().setup.kind() == kind)
    }

    /// The record of the game that has just ended.
    pub fn last_record(&self) -> Option<&Record> {
        self.last_record.as_ref()
    }

    /// The personal best to compare the game on show with.
    pub fn best<'a>(&'a self, shared: &'a Shared) -> Option<&'a Record> {
        match self.status() {
            Status::Over | Status::Won => self.best_before.as_ref(),
            _ => shared.records.best(Category::of(self.state())),
        }
    }

    /// Whether the game that has just ended beat an earlier best.
    pub fn is_new_best(&self) -> bool {
        let records = self.last_record.as_ref().zip(self.best_before.as_ref());
        self.state().outcome().is_some() && records.is_some_and(|(record, best)| record.beats(best))
    }

    /// A race's time at every tenth line so far, each with the personal best's.
    pub fn splits(&self, shared: &Shared) -> Vec<(u32, Option<u32>)> {
        let ours = &self.state().tally().splits;
        if !self.request.mode.is_race() || ours.is_empty() {
            return Vec::new();
        }
        let best = self.best(shared).map_or(&[][..], |best| &best.splits);
        ours.iter().enumerate().map(|(index, &split)| (split, best.get(index).copied())).collect()
    }

    /// Sets the clock, the saving and the bot to where the game on show has got to.
    fn sync_with_recording(&mut self) {
        let now = self.state().now();
        (self.clock, self.saved_at, self.bot) = (Clock::stopped_at(now), now, Bot::default());
        if let Some(settings) = self.state().setup().bot {
            self.bot.begin_piece(now, settings);
        }
    }

    /// Rebuilds the board that waits for New Game, after a change of rules or settings.
    fn refresh_unplayed(&mut self, shared: &Shared) {
        if !self.started {
            self.recording = recording(self.next_setup(shared));
        }
    }

    /// What New Game would start, but for a random seed.
    pub fn next_setup(&self, shared: &Shared) -> MatchSetup {
        self.setup(0, shared)
    }

    fn setup(&self, fresh_seed: u64, shared: &Shared) -> MatchSetup {
        let (GameRequest { mode, mut rules, seed }, settings) = (self.request, &shared.profile.settings);
        if !settings.countdown {
            rules.countdown_ms = 0;
        }
        if settings.no_gravity {
            (rules.gravity, rules.locking) = (Gravity::Off, Locking::Manual);
        }
        MatchSetup {
            mode,
            rules,
            handling: shared.profile.handling,
            seed: match seed {
                Seed::Random => fresh_seed,
                Seed::Fixed(seed) => seed,
                Seed::Daily => Day::of(shared.now.date).seed(),
            },
            chosen_seed: seed != Seed::Random,
            bot: (mode == Mode::Versus).then_some(settings.bot),
        }
    }

    fn change_request(&mut self, request: Option<GameRequest>, shared: &mut Shared) {
        let Some(request) = request else { return };
        self.request = request;
        if request.kind() != self.kind() {
            self.choose(request, shared);
        }
        self.refresh_unplayed(shared);
        if request.mode == Mode::Custom {
            shared.edit_profile(|profile| profile.custom = request.rules);
        } else if request.mode == Mode::Classic {
            shared.edit_profile(|profile| profile.settings.classic_level = request.rules.level);
        }
        shared.sharing = None;
        shared.effects.push(Effect::ReplaceAddress(request.hash()));
    }

    pub(in crate::store) fn reduce(&mut self, action: PlayAction, shared: &mut Shared) {
        match action {
            PlayAction::PlayOn if self.state().can_play_on() => {
                self.sync_with_recording();
                self.clock.start(shared.now.ms);
                shared.sharing = None;
                self.send(Input::PlayOn, shared);
            }
            PlayAction::PlayOn => {}
            PlayAction::SetRule(rule, value) => self.change_request(self.request.with_rule(rule, value), shared),
            PlayAction::SetRuleset(ruleset) => {
                if self.request.mode == Mode::Versus {
                    shared.edit_profile(|profile| profile.settings.versus_rules = ruleset);
                }
                self.change_request(self.request.with_ruleset(ruleset), shared);
            }
            PlayAction::Share => shared.share(Ok(Sharing::of_replay(&self.recording.replay().to_bytes()))),
            PlayAction::ShareRules => shared.share(Ok(Sharing::Link(self.request.hash()))),
        }
    }
}

impl BoardState for Play {
    fn status(&self) -> Status {
        match self.state().outcome() {
            _ if !self.started => Status::Ready,
            Some(outcome) => outcome.into(),
            None if !self.clock.is_running() => Status::Paused,
            None if self.state().player().phase() == Phase::Countdown => Status::Countdown,
            None => Status::Playing,
        }
    }

    fn game(&self, seat: Seat) -> Option<&Game> {
        self.state().game(seat)
    }

    fn figures(&self) -> Figures {
        Figures::of(self.state())
    }

    fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    fn next_deadline(&self) -> Option<u64> {
        let bot_has_piece = self.state().game(Seat::Opponent).is_some_and(|game| game.active().is_some());
        let bot = (bot_has_piece && !self.state().is_between_rounds()).then(|| self.bot.next_deadline());
        self.clock.page_time(self.state().next_deadline().into_iter().chain(bot).min()?)
    }
}
