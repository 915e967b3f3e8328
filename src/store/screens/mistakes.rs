//! "Practise my mistakes": the positions where a game went wrong, one at a time.

use super::viewer::Viewer;
use crate::coach::{Reason, Verdict};
use crate::engine::Locked;
use crate::review::Question;
use crate::store::board::BoardAction;
use crate::store::practice_board::BoardChange;
use crate::store::{Cue, Effect, PendingJob, PracticeBoard, Shared};
use crate::worker::Job;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Attempt {
    #[default]
    Open,
    Checking,
    Solved,
    Missed(Option<Reason>),
}

pub struct Mistakes {
    /// The review that they come from, to go back to.
    pub viewer: Box<Viewer>,
    /// Which of its pieces.
    pub turns: Vec<usize>,
    pub index: usize,
    pub attempt: Attempt,
    pub board: PracticeBoard,
}

fn board_at(viewer: &Viewer, turn: usize, shared: &Shared) -> PracticeBoard {
    PracticeBoard::take_over(&viewer.track().at_turn(turn).game, shared)
}

impl Mistakes {
    /// `None` with no `turns`.
    pub(in crate::store) fn new(viewer: Box<Viewer>, turns: Vec<usize>, shared: &Shared) -> Option<Mistakes> {
        Some(Mistakes {
            board: board_at(&viewer, *turns.first()?, shared),
            viewer,
            turns,
            index: 0,
            attempt: Attempt::Open,
        })
    }

    pub fn turn(&self) -> usize {
        self.turns[self.index]
    }

    /// What the coach said of the move made in the game.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.viewer.verdict(self.turn())
    }

    /// A mistake that is due comes back tomorrow, unless this first try solved it.
    pub(in crate::store) fn note_try(&self, is_solved: bool, shared: &mut Shared) {
        let today = shared.today();
        shared.edit_review(&self.viewer, |kept| {
            kept.iter_mut().for_each(|kept| kept.note_try(self.turn(), is_solved, today))
        });
    }

    pub fn is_open(&self) -> bool {
        self.attempt == Attempt::Open
    }

    pub(in crate::store) fn go_to_next(&mut self, shared: &mut Shared) {
        self.index = (self.index + 1) % self.turns.len();
        self.reduce_board(BoardAction::NewGame, shared);
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::NewGame | BoardAction::Undo => {
                self.reopen(shared);
                shared.clear_board_state();
            }
            BoardAction::CheckPendingJob => {
                if self.attempt == Attempt::Checking && !shared.awaits(PendingJob::Attempt) {
                    self.reopen(shared);
                }
                self.viewer.ask_for_verdict(self.turn(), shared);
            }
            // A puzzle is one move, so there is none to redo, and none to make once it is answered.
            BoardAction::Redo => {}
            BoardAction::Press(_) if !self.is_open() => {}
            BoardAction::CatchUp
            | BoardAction::Press(_)
            | BoardAction::Release(_)
            | BoardAction::Gesture
            | BoardAction::TakeBackHold
            | BoardAction::PauseOrResume
            | BoardAction::Interrupt
            | BoardAction::ProfileChanged => {
                for change in self.board.reduce(action, shared) {
                    match change {
                        BoardChange::Locked(locked) => self.ask_about(&locked, shared),
                        BoardChange::Ended | BoardChange::Jumped => {}
                    }
                }
            }
        }
    }

    pub(in crate::store) fn reopen(&mut self, shared: &Shared) {
        (self.board, self.attempt) = (board_at(&self.viewer, self.turn(), shared), Attempt::Open);
    }

    fn ask_about(&mut self, locked: &Locked, shared: &mut Shared) {
        if let Some(question) = Question::about(self.viewer.track(), self.turn(), shared.profile.settings.tap_rate) {
            self.attempt = Attempt::Checking;
            shared.ask(
                PendingJob::Attempt,
                Job::Grade(Question { played: locked.placement, spin: locked.clear.spin, ..question }),
            );
        }
    }

    pub(in crate::store) fn take_verdict(&mut self, verdict: Option<Verdict>, shared: &mut Shared) {
        self.attempt = match verdict {
            Some(verdict) if !verdict.grade.is_error() => {
                shared.effects.push(Effect::Cue(Cue::Win, 0));
                Attempt::Solved
            }
            verdict => Attempt::Missed(verdict.and_then(|verdict| verdict.reason)),
        };
        self.note_try(self.attempt == Attempt::Solved, shared);
    }
}
