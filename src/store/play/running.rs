//! A game under way: starting, pausing, keeping up with the clock, saving and filing.

use super::{Play, recording};
use crate::coach::{self, Advice};
use crate::engine::{AfterTopOut, Control, Event, Input};
use crate::practice::finesse;
use crate::profile::bindings::Command;
use crate::profile::records::Record;
use crate::store::activity::Activity;
use crate::store::{Effect, Errand, Notice, Shared, Status};
use crate::versus::{Happenings, Seat};

const SAVE_EVERY_MS: u32 = 2000;

impl Activity for Play {
    fn catch_up(&mut self, shared: &mut Shared) {
        if !self.clock.catch_up(shared.now.ms) {
            shared.let_go_of_all();
            self.interrupt(shared);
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
            shared.revise();
            self.charge_held_directions(shared);
        }
        if !self.clock.is_running() {
            return;
        }
        self.prompt_bot(shared);
        if self.bot.is_stranded() {
            // Or it would lose by standing still, and that would count as a win.
            shared.notify(Notice::WorkerFailed);
            self.interrupt(shared);
        } else if self.recording.is_full() {
            self.new_game(shared);
        } else if self.clock.time() >= self.saved_at + SAVE_EVERY_MS {
            self.save(shared);
        }
    }

    fn run(&mut self, command: Command, shared: &mut Shared) {
        match command {
            Command::NewGame => self.new_game(shared),
            Command::Pause if self.status() == Status::Paused => self.resume(shared),
            Command::Pause => self.interrupt(shared),
            _ => {}
        }
    }

    fn interrupt(&mut self, shared: &mut Shared) {
        if self.clock.is_running() {
            self.clock.stop();
            self.save(shared);
            shared.effects.push(Effect::Keep(shared.profile.finesse_item()));
            shared.revise();
        }
    }

    fn send(&mut self, input: Input, shared: &mut Shared) {
        self.apply(self.clock.time(), Seat::Player, input, shared);
    }

    fn follow_handling(&mut self, shared: &mut Shared) {
        if *self.state().player().handling() != shared.profile.handling {
            self.send(Input::Handling(shared.profile.handling), shared);
        }
    }
}

impl Play {
    fn new_game(&mut self, shared: &mut Shared) {
        // Effects run after the reducer, when a save meant for the old game would find the new one.
        shared.effects.retain(|effect| !matches!(effect, Effect::Suspend(_)));
        // A game that cannot end is finished when the player starts another.
        let state = self.state();
        if self.is_unfinished() && (self.recording.is_full() || !state.terms().rules.can_end()) && state.was_played() {
            self.file(shared);
        } else {
            shared.effects.push(Effect::Abandon(self.choice.mode));
        }
        self.recording = recording(self.terms(shared.fresh_seed(), shared));
        self.started = true;
        self.take_up();
        self.clock.start(shared.now.ms);
        shared.clear_board_state();
        if self.state().terms().rival.is_some() {
            self.apply(0, Seat::Opponent, Input::Handling(coach::bot_handling()), shared);
        }
        self.charge_held_directions(shared);
        self.save(shared);
    }

    /// A direction that is held as a countdown begins charges during it.
    fn charge_held_directions(&mut self, shared: &mut Shared) {
        if self.status() == Status::Countdown {
            for control in
                shared.held().to_vec().into_iter().filter(|held| matches!(held, Control::Left | Control::Right))
            {
                self.send(Input::Press(control), shared);
            }
        }
    }

    fn resume(&mut self, shared: &mut Shared) {
        self.clock.start(shared.now.ms);
        shared.sharing = None;
        // Here rather than at the pause, so that it also follows a crash.
        self.send(Input::ReleaseAll, shared);
        if self.state().terms().rival.is_some() {
            self.bot.reconsider();
            self.apply(self.clock.time(), Seat::Opponent, Input::ReleaseAll, shared);
        }
        self.follow_handling(shared);
    }

    fn save(&mut self, shared: &mut Shared) {
        self.saved_at = self.clock.time();
        shared.effects.push(Effect::Suspend(self.choice.mode));
    }

    fn advance(&mut self, time: u32, shared: &mut Shared) {
        let happenings = self.recording.advance(time);
        self.witness(happenings, shared);
    }

    fn prompt_bot(&mut self, shared: &mut Shared) {
        let state = self.recording.state();
        if let (Some(rival), Some(game)) = (state.terms().rival, state.game(Seat::Opponent))
            && !state.is_between_rounds()
        {
            self.bot.think(self.clock.time(), game, rival, shared);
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
            let happenings = self.recording.apply(time, seat, input);
            self.witness(happenings, shared);
        }
    }

    fn witness(&mut self, happenings: Happenings, shared: &mut Shared) {
        let state = self.recording.state();
        for (seat, event) in happenings {
            shared.witness(seat, event, state.player());
            match (seat, event, state.terms().rival) {
                (Seat::Player, Event::Locked(locked), _) if finesse::applies(&state.terms().rules) => {
                    shared.profile.weaknesses.note(&locked, finesse::is_fault(&state.terms().rules, &locked));
                }
                (Seat::Opponent, Event::Spawned, Some(rival)) | (_, Event::Ended(_), Some(rival)) => {
                    shared.cancel(Errand::BotMove);
                    self.bot.begin_piece(state.now(), rival);
                }
                _ => {}
            }
        }
        if self.clock.is_running() && state.outcome().is_some() {
            self.clock.stop();
            let restarts = self.status() == Status::Over && self.state().terms().rules.top_out == AfterTopOut::Restart;
            if !restarts || self.state().was_played() {
                self.file(shared);
            }
            if restarts {
                self.new_game(shared);
            }
        }
    }

    fn file(&mut self, shared: &mut Shared) {
        let filed = Record::file(&self.recording, shared.now.date);
        self.best_before = shared.records.best(filed.0.category).cloned();
        shared.records.add(filed.0.clone());
        self.filed = Some(filed.0.clone());
        shared.effects.push(Effect::Finish(Box::new((self.recording.replay().clone(), filed))));
        shared.effects.push(Effect::Keep(shared.profile.finesse_item()));
    }
}
