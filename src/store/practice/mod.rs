//! The practice room, and all that is played in it.

mod clears;
mod editor;
mod opening;
mod puzzles;

pub use clears::{Clears, ClearsAction};
pub use editor::{Brush, Edit};
pub use puzzles::{Attempt, Puzzles};

use super::activity::Activity;
use super::clock::Clock;
use super::{Cue, Effect, PendingJob, Shared, Status};
use crate::engine::{Event, Input, Locked, Placement};
use crate::fumen::Page;
use crate::practice::lessons::{self, LESSONS};
use crate::practice::{Room, Trainer, Verdict};
use crate::profile::bindings::Command;
use crate::versus::Seat;
use crate::worker::Answer;

/// What the room is being used for.
pub enum Purpose {
    Free,
    /// The board on the settings screen.
    Settings,
    /// An index into `LESSONS`.
    Lesson(usize),
    /// The trainer, and what it made of the last try.
    Finesse(Trainer, Option<Verdict>),
    Puzzles(Puzzles),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    ToggleGravity,
    Edit(Edit),
    /// On a small screen, shows the tools in place of the thumb pad, or the other way round.
    ToggleTools,
    TurnPage(isize),
    Clears(ClearsAction),
    NextPuzzle,
}

pub struct Practice {
    pub room: Room,
    pub purpose: Purpose,
    /// Set while the editor is open.
    pub brush: Option<Brush>,
    /// The cell that the keyboard paints.
    pub cursor: (i8, i8),
    /// The pages of the fumen that was opened, and the one on show.
    pub pages: Vec<Page>,
    pub page: usize,
    pub clears: Clears,
    pub tools_open: bool,
    /// Whether the stroke under way erases.
    erasing: bool,
    clock: Clock,
}

impl Practice {
    pub fn status(&self) -> Status {
        match self.room.game().outcome() {
            Some(outcome) => outcome.into(),
            None if self.clock.is_running() => Status::Playing,
            None => Status::Paused,
        }
    }

    pub fn lesson_status(&self) -> Option<lessons::Status> {
        let Purpose::Lesson(index) = self.purpose else { return None };
        Some(LESSONS[index].status(&self.room))
    }

    /// Where the next piece is meant to go.
    pub fn guide(&self) -> Option<Placement> {
        match &self.purpose {
            Purpose::Lesson(index) => LESSONS[*index].guide(&self.room),
            Purpose::Finesse(trainer, _) => Some(trainer.target()),
            _ => {
                let drawn = self.pages.get(self.page).filter(|_| !self.room.can_undo()).and_then(|page| page.operation);
                self.clears.next_placement().or(drawn)
            }
        }
    }

    /// Whether a lesson or puzzle has been decided, so that more pieces would mean nothing.
    fn is_decided(&self) -> bool {
        match &self.purpose {
            Purpose::Puzzles(puzzles) => !puzzles.is_open(),
            _ => self.lesson_status().is_some_and(|status| status != lessons::Status::Going),
        }
    }

    pub(super) fn next_deadline(&self) -> Option<u64> {
        self.clock.page_time(self.room.next_deadline()?)
    }

    fn position_changed(&mut self, shared: &mut Shared) {
        self.clears = Clears::default();
        self.clock.start(shared.now.ms);
        shared.clear_board_state();
    }

    pub(super) fn reduce(&mut self, action: PracticeAction, shared: &mut Shared) {
        match action {
            PracticeAction::ToggleGravity => {
                self.room.set_gravity(!self.room.gravity());
                self.clock.start(shared.now.ms);
            }
            PracticeAction::Edit(edit) => self.edit(edit, shared),
            PracticeAction::ToggleTools => self.tools_open = !self.tools_open,
            PracticeAction::TurnPage(by) => self.show_page(self.page.wrapping_add_signed(by), shared),
            PracticeAction::Clears(action) => self.clears.reduce(action, &self.room, shared),
            PracticeAction::NextPuzzle => self.next_puzzle(shared),
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, shared: &mut Shared) {
        match (answer, &mut self.purpose) {
            (Answer::Verdict(verdict), Purpose::Puzzles(puzzles)) => puzzles.take_verdict(verdict, shared),
            (answer, _) => self.clears.take_answer(answer, &self.room, shared),
        }
    }

    fn witness(&mut self, events: Vec<Event>, shared: &mut Shared) {
        for event in events {
            shared.witness(Seat::Player, event, self.room.game());
            match event {
                Event::Locked(locked) => self.judge(&locked, shared),
                Event::Ended(_) if matches!(self.purpose, Purpose::Settings) => self.room.restart(shared.fresh_seed()),
                _ => {}
            }
        }
    }

    fn judge(&mut self, locked: &Locked, shared: &mut Shared) {
        shared.cancel(PendingJob::PerfectClear);
        self.clears.follow(locked.placement);
        let solved = self.lesson_status() == Some(lessons::Status::Solved);
        match &mut self.purpose {
            Purpose::Lesson(index) if solved => {
                shared.edit_profile(&|profile| profile.solve(LESSONS[*index].id));
                shared.effects.push(Effect::Cue(Cue::Win, 0));
            }
            Purpose::Finesse(trainer, verdict) => {
                *verdict = Some(trainer.judge(locked, &mut shared.profile.weaknesses));
                shared.effects.push(Effect::SaveSetting(shared.profile.finesse_item()));
                self.room = opening::room(trainer.start(), shared);
            }
            Purpose::Puzzles(puzzles) => puzzles.ask_about(locked, shared),
            _ => {}
        }
    }
}

impl Activity for Practice {
    fn catch_up(&mut self, shared: &mut Shared) {
        // With nothing due there are no beats, so a long gap is only the player thinking.
        let was_due = self.next_deadline().is_some();
        if !self.clock.catch_up(shared.now.ms) && was_due {
            shared.let_go_of_all();
            self.interrupt(shared);
        }
        if self.clock.is_running() {
            let events = self.room.advance(self.clock.time());
            self.witness(events, shared);
        }
    }

    fn run(&mut self, command: Command, shared: &mut Shared) {
        let start = self.room.start().clone();
        match command {
            Command::Pause if self.clock.is_running() => {
                self.send(Input::ReleaseAll, shared);
                return self.clock.stop();
            }
            Command::Pause => return self.clock.start(shared.now.ms),
            Command::Undo | Command::NewGame if matches!(self.purpose, Purpose::Puzzles(_)) => {
                self.retry_puzzle(shared)
            }
            Command::NewGame => self.room.restart(shared.fresh_seed()),
            Command::Undo => self.room.undo(),
            Command::Redo if !matches!(self.purpose, Purpose::Puzzles(_)) => self.room.redo(),
            _ => return,
        }
        self.position_changed(shared);
        if matches!(self.purpose, Purpose::Free) && *self.room.start() != start {
            self.update_address(shared);
        }
    }

    fn interrupt(&mut self, shared: &mut Shared) {
        self.send(Input::ReleaseAll, shared);
        if self.room.gravity() {
            self.clock.stop();
            shared.revise();
        }
    }

    fn send(&mut self, input: Input, shared: &mut Shared) {
        if matches!(input, Input::Press(_)) {
            if self.is_decided() {
                return;
            } else if self.clears.stop_looking_ahead() {
                shared.revise();
            }
        }
        if self.clock.is_running() {
            let events = self.room.apply(self.clock.time(), input);
            self.witness(events, shared);
        }
    }

    fn follow_handling(&mut self, shared: &mut Shared) {
        self.room.set_handling(shared.profile.handling);
    }

    /// Stops waiting for work that the worker has failed at, or that a hint has taken the place of.
    fn settle(&mut self, shared: &mut Shared) {
        let is_counting = matches!(&self.clears, Clears::Chance(count) if count.done < count.total);
        if is_counting && !shared.awaits(PendingJob::PerfectClear) {
            self.clears = Clears::Unasked;
        }
        let is_checking = matches!(&self.purpose, Purpose::Puzzles(puzzles) if puzzles.attempt == Attempt::Checking);
        if is_checking && !shared.awaits(PendingJob::Puzzle) {
            self.retry_puzzle(shared);
        }
    }
}
