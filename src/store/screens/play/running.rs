//! A game under way: starting, pausing, keeping up with the clock, saving and finishing.

use super::{Play, recording};
use crate::coach::{self, Advice};
use crate::engine::finesse;
use crate::engine::{AfterTopOut, Event, Input, Mode};
use crate::profile::records::Record;
use crate::replay::Recording;
use crate::store::board::{BoardAction, BoardState};
use crate::store::undo::Discarded;
use crate::store::{Cue, Effect, Notice, PauseCause, PendingJob, Shared, Status, Undoable};
use crate::versus::{Events, MatchSetup, Seat};
use crate::worker::Job;

const SAVE_EVERY_MS: u32 = 2000;
/// A game this long can be brought back after New Game. A shorter one is a restart, which needs no notice.
const WELL_UNDER_WAY_MS: u32 = 30_000;
/// So can one of this many pieces, unless it is a race, which a fast player restarts all the time.
const WELL_UNDER_WAY_PIECES: u32 = 20;
/// How far into the new game that is offered.
const UNDO_OFFER_MS: u32 = 10_000;
const REPLACED: Notice = Notice::Undoable(Undoable::ReplacedGame);

impl Play {
    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::CatchUp => self.catch_up(shared),
            BoardAction::Press(control) => self.send(Input::Press(control), shared),
            BoardAction::Release(control) => self.send(Input::Release(control), shared),
            BoardAction::Gesture => self.send(Input::Gesture, shared),
            BoardAction::PauseOrResume if self.status() == Status::Paused => self.resume(shared),
            BoardAction::PauseOrResume | BoardAction::Interrupt => self.pause(shared),
            BoardAction::NewGame => self.new_game(shared),
            BoardAction::ProfileChanged => {
                self.refresh_unplayed(shared);
                self.follow_handling(shared);
            }
            // A game that counts has no undo, and the bot asks again by itself.
            BoardAction::Undo | BoardAction::Redo | BoardAction::TakeBackHold | BoardAction::CheckPendingJob => {}
        }
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        if !self.clock.catch_up(shared.now.ms) {
            shared.let_go_of_all();
            self.pause(shared);
        }
        if !self.clock.is_running() {
            return;
        }
        let was_between_rounds = self.state().is_between_rounds();
        while let Some(time) = self.bot.next_input_time().filter(|&time| time <= self.clock.time()) {
            // If its piece has locked by itself before then, the rest of the plan is dropped.
            self.advance(time, shared);
            if let Some(input) = self.bot.take_input() {
                self.apply(time, Seat::Opponent, input, shared);
            }
        }
        self.advance(self.clock.time(), shared);
        if was_between_rounds && !self.state().is_between_rounds() {
            self.press_held_controls(shared);
        }
        if !self.clock.is_running() {
            return;
        }
        if self.clock.time() >= UNDO_OFFER_MS {
            shared.dismiss(&REPLACED);
        }
        self.prompt_bot(shared);
        if self.bot.has_timed_out() {
            // Or it would lose by standing still, and that would count as a win.
            shared.notify(Notice::WorkerFailed);
            shared.pause_cause = Some(PauseCause::BotSilent);
            self.pause(shared);
        } else if self.recording.is_full() {
            self.new_game(shared);
        } else if self.clock.time() >= self.saved_at + SAVE_EVERY_MS {
            self.save(shared);
        }
    }

    fn pause(&mut self, shared: &mut Shared) {
        if self.clock.is_running() {
            self.clock.stop();
            self.save(shared);
            shared.effects.push(Effect::SaveProgress(shared.profile.finesse_item()));
        }
    }

    pub(super) fn send(&mut self, input: Input, shared: &mut Shared) {
        self.apply(self.clock.time(), Seat::Player, input, shared);
    }

    fn follow_handling(&mut self, shared: &mut Shared) {
        if *self.state().player().handling() != shared.profile.handling {
            self.send(Input::Handling(shared.profile.handling), shared);
        }
    }

    fn new_game(&mut self, shared: &mut Shared) {
        // Effects run after the reducer, when a save meant for the old game would find the new one.
        shared.effects.retain(|effect| !matches!(effect, Effect::SaveGame(_)));
        // A game that another tab paused behind this one's result stays in storage, to be offered later.
        let is_another_tabs = self.take_suspended(self.kind()).is_some();
        // A game that cannot end is finished when the player starts another.
        let state = self.state();
        if self.is_unfinished() && (self.recording.is_full() || !state.setup().rules.can_end()) && state.was_played() {
            self.finish(shared);
        } else if !is_another_tabs {
            if self.is_well_under_way() || (state.was_played() && self.offers_another(shared)) {
                shared.offer_undo(Undoable::ReplacedGame, Discarded::Game(Box::new(self.recording.clone())));
            }
            shared.effects.push(Effect::DiscardSavedGame(self.kind()));
        }
        self.recording = recording(self.setup(shared.fresh_seed(), shared));
        self.started = true;
        self.sync_with_recording();
        self.clock.start(shared.now.ms);
        // The offer outlasts this restart, and a second one by the same slip.
        let offers_undo = shared.notices.contains(&REPLACED);
        shared.clear_board_state();
        if offers_undo {
            shared.notify(REPLACED);
        }
        if self.state().setup().bot.is_some() {
            self.apply(0, Seat::Opponent, Input::Handling(coach::bot_handling()), shared);
        }
        self.press_held_controls(shared);
        self.save(shared);
    }

    fn is_well_under_way(&self) -> bool {
        let game = self.state();
        let has_many_pieces = game.stats().pieces >= WELL_UNDER_WAY_PIECES && !game.setup().mode.is_race();
        self.is_unfinished() && game.was_played() && (game.time() >= WELL_UNDER_WAY_MS || has_many_pieces)
    }

    /// Puts back, paused, the game that the one on show replaced.
    pub(in crate::store) fn bring_back(&mut self, game: Recording, shared: &mut Shared) {
        shared.effects.retain(|effect| !matches!(effect, Effect::SaveGame(_)));
        shared.effects.push(Effect::DiscardSavedGame(self.kind()));
        self.recording = game;
        self.sync_with_recording();
        shared.clear_board_state();
        self.save(shared);
    }

    fn press_held_controls(&mut self, shared: &mut Shared) {
        if self.status() == Status::Countdown {
            shared.held_into_countdown().into_iter().for_each(|control| self.send(Input::Press(control), shared));
        }
    }

    fn resume(&mut self, shared: &mut Shared) {
        self.offer_the_same(shared);
        shared.dismiss(&Notice::WorkerFailed);
        self.clock.start(shared.now.ms);
        shared.sharing = None;
        // Here rather than at the pause, so that it also follows a crash.
        self.send(Input::ReleaseAll, shared);
        if self.state().setup().bot.is_some() {
            self.bot.reconsider();
            self.apply(self.clock.time(), Seat::Opponent, Input::ReleaseAll, shared);
        }
        self.follow_handling(shared);
    }

    fn save(&mut self, shared: &mut Shared) {
        self.saved_at = self.clock.time();
        shared.effects.push(Effect::SaveGame(self.kind()));
    }

    fn advance(&mut self, time: u32, shared: &mut Shared) {
        let events = self.recording.advance(time);
        self.handle_events(events, shared);
    }

    fn prompt_bot(&mut self, shared: &mut Shared) {
        let state = self.recording.state();
        if let (Some(settings), Some(game)) = (state.setup().bot, state.game(Seat::Opponent))
            && !state.is_between_rounds()
            && let Some(question) = self.bot.think(self.clock.time(), game, settings, shared)
        {
            shared.ask(PendingJob::BotMove, Job::BotMove(question));
        }
    }

    pub(in crate::store) fn take_bot_move(&mut self, advice: Option<Advice>, shared: &mut Shared) {
        if let Some(game) = self.recording.state().game(Seat::Opponent) {
            self.bot.follow(advice, game, self.clock.time());
        }
        self.catch_up(shared);
    }

    fn apply(&mut self, time: u32, seat: Seat, input: Input, shared: &mut Shared) {
        if self.clock.is_running() {
            let events = self.recording.apply(time, seat, input);
            self.handle_events(events, shared);
        }
    }

    fn handle_events(&mut self, events: Events, shared: &mut Shared) {
        let (state, mut fault) = (self.recording.state(), None);
        for (seat, event) in events {
            shared.handle_event(seat, event, state.player());
            let MatchSetup { rules, bot, .. } = state.setup();
            if let (Seat::Player, Event::Locked(locked)) = (seat, event)
                && finesse::applies(rules)
            {
                let is_fault = finesse::is_fault(rules, &locked);
                shared.profile.weaknesses.note(&locked, is_fault);
                shared.notices.retain(|notice| !matches!(notice, Notice::Restarted(_)));
                fault = fault.or(is_fault.then_some(locked.placement));
            }
            if let Some(settings) = *bot
                && matches!((seat, event), (Seat::Opponent, Event::Spawned) | (_, Event::Ended(_)))
            {
                shared.cancel(PendingJob::BotMove);
                self.bot.begin_piece(state.now(), settings);
            }
        }
        if self.clock.is_running() && state.outcome().is_some() {
            self.clock.stop();
            let restarts = self.status() == Status::Over && self.state().setup().rules.top_out == AfterTopOut::Restart;
            if !restarts || self.state().was_played() {
                self.finish(shared);
            }
            if restarts {
                self.new_game(shared);
            }
        } else if let Some(placement) =
            fault.filter(|_| shared.profile.settings.restart_on_fault && self.request.mode == Mode::Sprint)
        {
            shared.effects.push(Effect::SaveProgress(shared.profile.finesse_item()));
            self.new_game(shared);
            shared.notify(Notice::Restarted(placement));
        }
    }

    fn finish(&mut self, shared: &mut Shared) {
        let archived = Record::archive(&self.recording, shared.now.date);
        self.best_before = shared.records.best(archived.0.category).cloned();
        shared.records.add(archived.0.clone());
        self.last_record = Some(archived.0.clone());
        shared.effects.extend(self.is_new_best().then_some(Effect::Cue(Cue::PersonalBest, 0)));
        shared.effects.push(Effect::FinishGame(Box::new((self.recording.replay().clone(), archived))));
        shared.effects.push(Effect::SaveProgress(shared.profile.finesse_item()));
    }
}
