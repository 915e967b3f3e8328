//! A match under way: starting, pausing, keeping up with the clock, saving and finishing.

use coach::Advice;
use engine::matches::{BREAK_MS, LaneEvent, LaneEvents, LaneId, Match, Move, Role};
use engine::{AfterTopOut, Event, Input, Mode, finesse};

use super::Play;
use crate::profile::records::Record;
use crate::store::clock::Clock;
use crate::store::driver::{Driver, Lanes, LanesMut};
use crate::store::{BoardAction, BoardState, Cue, Discarded, Notice, PauseCause, Shared, SideEffect, Status, Undoable};

const SAVE_EVERY_MS: u32 = 2000;
/// A game this long can be brought back after New Game. A shorter one is a restart, which needs no notice.
const WELL_UNDER_WAY_MS: u32 = 30_000;
/// So can one of this many pieces, unless it is a race, which a fast player restarts all the time.
const WELL_UNDER_WAY_PIECES: u32 = 20;
/// How far into the new game that is offered.
const UNDO_OFFER_MS: u32 = 10_000;
const REPLACED: Notice = Notice::Undoable(Undoable::ReplacedGame);

/// A match on this device, at one time.
struct Here<'a> {
    game: &'a mut Match,
    time: u32,
    events: LaneEvents,
}

impl Lanes for Match {
    fn playing(&self) -> Option<(&Match, usize)> {
        Some((self, self.rounds.len() - 1))
    }

    fn can_write(&self, lane: LaneId) -> bool {
        !self.lane(lane).is_out() && self.setup().players[lane].role != Role::Replay
    }
}

impl Lanes for Here<'_> {
    fn playing(&self) -> Option<(&Match, usize)> {
        self.game.playing()
    }

    fn can_write(&self, lane: LaneId) -> bool {
        self.game.can_write(lane)
    }
}

impl LanesMut for Here<'_> {
    fn time(&self) -> Option<u32> {
        Some(self.time)
    }

    fn write(&mut self, lane: LaneId, played: Move) {
        self.events.append(&mut self.game.write(lane, self.time, played));
    }
}

impl Play {
    pub(super) fn reduce_game(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::CatchUp => self.catch_up(shared),
            BoardAction::Press(control) => self.steer(0, Input::Press(control), shared),
            BoardAction::Release(control) => self.steer(0, Input::Release(control), shared),
            BoardAction::Gesture => self.steer(0, Input::Gesture, shared),
            BoardAction::PauseOrResume if self.status() == Status::Paused => self.resume(shared),
            BoardAction::PauseOrResume | BoardAction::Interrupt => self.pause(shared),
            BoardAction::NewGame => self.new_game(shared),
            BoardAction::ProfileChanged => {
                self.refresh_unplayed(shared);
                self.play_to(self.clock.time(), shared, |_, _| {});
            }
            // A game that counts has no undo, and a bot asks again by itself.
            BoardAction::Undo | BoardAction::Redo | BoardAction::TakeBackHold | BoardAction::CheckPendingJob => {}
        }
    }

    /// While the clock runs: brings the match up to a time, makes a change there, and lets the driver do what is due.
    fn play_to(&mut self, time: u32, shared: &mut Shared, change: impl FnOnce(&mut Driver, &mut Here)) {
        if !self.clock.is_running() {
            return;
        }
        let events = self.game.play_to(time);
        let mut here = Here { game: &mut self.game, time, events };
        change(&mut self.driver, &mut here);
        self.driver.drive(&mut here, shared);
        let events = here.events;
        self.driver.report(&events, &self.game, self.game.setup().first_person(), shared);
        self.follow(&events, shared);
    }

    pub(crate) fn steer(&mut self, person: usize, played: impl Into<Move>, shared: &mut Shared) {
        self.play_to(self.clock.time(), shared, |driver, here| driver.steer(here, person, played));
    }

    /// In the clock's time.
    pub(super) fn next_time(&self) -> Option<u32> {
        if self.game.round().is_closed() {
            Some(self.game.now() + BREAK_MS)
        } else {
            self.driver.next_deadline(&self.game)
        }
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        if !self.clock.catch_up(shared.now.ms) {
            shared.let_go_of_all();
            self.pause(shared);
        }
        // A bot's keys go in at their own times, however the page's ticks fall.
        while let Some(time) =
            self.driver.next_input_time().filter(|&time| self.clock.is_running() && time <= self.clock.time())
        {
            self.play_to(time.max(self.game.now()), shared, |_, _| {});
        }
        if self.clock.is_running() && self.game.round().is_closed() && self.clock.time() >= self.game.now() + BREAK_MS {
            self.game.add_round();
            self.clock = Clock::started_at(shared.now.ms);
            self.saved_at = 0;
            shared.feedback.reset();
        }
        self.play_to(self.clock.time(), shared, |_, _| {});
        if !self.clock.is_running() {
            return;
        }
        if self.clock.time() >= UNDO_OFFER_MS {
            shared.dismiss(&REPLACED);
        }
        if self.driver.has_silent_bot() {
            // Or it would lose by standing still, and that would count as a win.
            shared.notify(Notice::WorkerFailed);
            shared.pause_cause = Some(PauseCause::BotSilent);
            self.pause(shared);
        } else if self.game.is_full() {
            self.new_game(shared);
        } else if self.clock.time() >= self.saved_at + SAVE_EVERY_MS {
            self.save(shared);
        }
    }

    fn pause(&mut self, shared: &mut Shared) {
        if self.clock.is_running() {
            self.clock.stop();
            self.save(shared);
            shared.effects.push(SideEffect::SaveProgress(shared.profile.finesse_item()));
        }
    }

    fn new_game(&mut self, shared: &mut Shared) {
        // Effects run after the reducer, when a save meant for the old game would find the new one.
        shared.effects.retain(|effect| !matches!(effect, SideEffect::SaveGame(_)));
        // A game that another tab paused behind this one's result stays in storage, to be offered later.
        let is_another_tabs = self.take_suspended(self.kind()).is_some();
        // A game that cannot end is finished when the player starts another.
        if self.is_unfinished() && (self.game.is_full() || !self.game.setup().can_end()) && self.game.was_played() {
            let offers_undo = self.is_well_under_way() && !self.game.is_full();
            self.finish(shared);
            if offers_undo {
                let record = self.last_record.as_ref().map(Record::id);
                shared.offer_undo(Undoable::ReplacedGame, Discarded::Game(Box::new(self.game.clone()), record));
            }
        } else if !is_another_tabs {
            if self.is_well_under_way() || (self.game.was_played() && self.offers_another(shared)) {
                shared.offer_undo(Undoable::ReplacedGame, Discarded::Game(Box::new(self.game.clone()), None));
            }
            shared.effects.push(SideEffect::DiscardSavedGame(self.kind()));
        }
        self.forget_win();
        self.show(self.next_game(shared.fresh_seed(), shared), true, shared);
        self.clock.start(shared.now.ms);
        // The offer outlasts this restart, and a second one by the same slip.
        let offers_undo = shared.notices.contains(&REPLACED);
        shared.clear_board_state();
        if offers_undo {
            shared.notify(REPLACED);
        }
        self.play_to(0, shared, |_, _| {});
        self.save(shared);
    }

    fn is_well_under_way(&self) -> bool {
        let own = self.figures(self.lane());
        let has_many_pieces = own.stats.pieces >= WELL_UNDER_WAY_PIECES && !self.game.setup().mode.is_race();
        let is_long = self.game.rounds.len() > 1 || own.time >= WELL_UNDER_WAY_MS || has_many_pieces;
        self.is_unfinished() && self.game.was_played() && is_long
    }

    /// Puts back, paused, the game that the one on show replaced.
    pub(crate) fn bring_back(&mut self, game: Match, shared: &mut Shared) {
        shared.effects.retain(|effect| !matches!(effect, SideEffect::SaveGame(_)));
        shared.effects.push(SideEffect::DiscardSavedGame(self.kind()));
        self.show(game, true, shared);
        shared.clear_board_state();
        self.save(shared);
    }

    fn resume(&mut self, shared: &mut Shared) {
        self.offer_the_same(shared);
        shared.dismiss(&Notice::WorkerFailed);
        self.clock.start(shared.now.ms);
        shared.sharing = None;
        // Here rather than at the pause, so that it also follows a crash.
        self.play_to(self.clock.time(), shared, |driver, here| driver.release_all(here));
    }

    fn save(&mut self, shared: &mut Shared) {
        self.saved_at = self.clock.time();
        self.note_played(self.kind());
        shared.effects.push(SideEffect::SaveGame(self.kind()));
    }

    pub(crate) fn take_bot_move(&mut self, seed: u64, advice: Option<&Advice>, shared: &mut Shared) {
        self.play_to(self.clock.time(), shared, |driver, here| driver.take_bot_move(seed, advice, here));
    }

    /// Finishes a match that is over, and starts again one whose rules or settings say so.
    fn follow(&mut self, events: &LaneEvents, shared: &mut Shared) {
        let setup = self.game.setup();
        let own = self.lane();
        let mut fault = None;
        for &(lane, event) in events {
            if let (true, LaneEvent::Game(Event::Locked(locked))) = (lane == own, event) {
                shared.notices.retain(|notice| !matches!(notice, Notice::Restarted(_)));
                fault = fault.or(finesse::is_fault(&setup.rules, &locked).then_some(locked.placement));
            }
        }
        let restarts_on_fault =
            shared.profile.settings.restart_on_fault && setup.mode == Mode::Sprint && !self.is_pair();
        if self.game.is_decided() {
            self.clock.stop();
            let restarts =
                setup.is_solo() && self.status() == Status::Over && setup.rules.top_out == AfterTopOut::Restart;
            if !restarts || self.game.was_played() {
                self.finish(shared);
            }
            if restarts {
                self.new_game(shared);
            }
        } else if let (true, Some(placement)) = (restarts_on_fault, fault) {
            shared.effects.push(SideEffect::SaveProgress(shared.profile.finesse_item()));
            self.new_game(shared);
            shared.notify(Notice::Restarted(placement));
        }
    }

    fn finish(&mut self, shared: &mut Shared) {
        let archived = Record::archive(&self.game, shared.now.date);
        self.best_before = shared.records.best(archived.0.category).cloned();
        shared.records.add_new(archived.0.clone());
        self.last_record = Some(archived.0.clone());
        if self.is_new_best() {
            shared.effects.push(SideEffect::Cue(Cue::PersonalBest, 0));
        }
        shared.effects.push(SideEffect::FinishGame(Box::new((self.game.clone(), archived))));
        shared.effects.push(SideEffect::SaveProgress(shared.profile.finesse_item()));
    }
}
