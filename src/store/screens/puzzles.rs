//! "Practise my mistakes": a review's worst positions, one at a time.

use super::review::{self, is_acceptable};
use super::viewer::Viewer;
use crate::coach::{Reason, Verdict};
use crate::engine::Locked;
use crate::store::board::BoardAction;
use crate::store::practice_board::BoardChange;
use crate::store::{Cue, Effect, PendingJob, PracticeBoard, Shared};
use crate::worker::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlesAction {
    Next,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Attempt {
    #[default]
    Open,
    Checking,
    Solved,
    Missed(Option<Reason>),
}

pub struct Puzzles {
    /// The review that they come from, to go back to.
    pub viewer: Box<Viewer>,
    /// Which of its pieces, worst first.
    pub turns: Vec<usize>,
    pub index: usize,
    pub attempt: Attempt,
    pub board: PracticeBoard,
}

fn board_at(viewer: &Viewer, turn: usize, shared: &Shared) -> PracticeBoard {
    PracticeBoard::take_over(&review::position(&viewer.timeline, turn).0, shared)
}

impl Puzzles {
    /// The review must have found a mistake.
    pub(in crate::store) fn new(viewer: Box<Viewer>, shared: &Shared) -> Puzzles {
        let turns = viewer.review.worst();
        Puzzles { board: board_at(&viewer, turns[0], shared), viewer, turns, index: 0, attempt: Attempt::Open }
    }

    /// What the coach said of the move made in the game.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.viewer.review.verdicts()[self.turns[self.index]].as_ref()
    }

    pub fn is_open(&self) -> bool {
        self.attempt == Attempt::Open
    }

    pub(in crate::store) fn reduce(&mut self, action: PuzzlesAction, shared: &mut Shared) {
        match action {
            PuzzlesAction::Next => {
                self.index = (self.index + 1) % self.turns.len();
                self.reduce_board(BoardAction::NewGame, shared);
            }
        }
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::NewGame | BoardAction::Undo => {
                self.reopen(shared);
                shared.clear_board_state();
            }
            BoardAction::CheckPendingJob => {
                if self.attempt == Attempt::Checking && !shared.awaits(PendingJob::Puzzle) {
                    self.reopen(shared);
                }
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
        (self.board, self.attempt) = (board_at(&self.viewer, self.turns[self.index], shared), Attempt::Open);
    }

    fn ask_about(&mut self, locked: &Locked, shared: &mut Shared) {
        if let Some(situation) = review::position(&self.viewer.timeline, self.turns[self.index]).1 {
            self.attempt = Attempt::Checking;
            shared.ask(PendingJob::Puzzle, Job::Grade { situation, played: locked.placement, spin: locked.clear.spin });
        }
    }

    pub(in crate::store) fn take_verdict(&mut self, verdict: Option<Verdict>, shared: &mut Shared) {
        self.attempt = match verdict {
            Some(verdict) if is_acceptable(verdict.grade) => {
                shared.effects.push(Effect::Cue(Cue::Win, 0));
                Attempt::Solved
            }
            verdict => Attempt::Missed(verdict.and_then(|verdict| verdict.reason)),
        };
    }
}
