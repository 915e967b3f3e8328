//! "Practise my mistakes": a review's worst positions, one at a time.

use super::{Practice, Purpose, opening};
use crate::coach::{Reason, Verdict};
use crate::engine::Locked;
use crate::store::review::{self, is_acceptable};
use crate::store::viewer::Viewer;
use crate::store::{Cue, Effect, PendingJob, Shared};
use crate::worker::Job;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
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
}

impl Puzzles {
    /// What the coach said of the move made in the game.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.viewer.review.verdicts()[self.turns[self.index]].as_ref()
    }

    pub fn is_open(&self) -> bool {
        self.attempt == Attempt::Open
    }

    pub(super) fn ask_about(&mut self, locked: &Locked, shared: &mut Shared) {
        if let Some(situation) = review::position(&self.viewer.timeline, self.turns[self.index]).1 {
            self.attempt = Attempt::Checking;
            shared.ask(PendingJob::Puzzle, Job::Grade { situation, played: locked.placement, spin: locked.clear.spin });
        }
    }

    pub(super) fn take_verdict(&mut self, verdict: Option<Verdict>, shared: &mut Shared) {
        self.attempt = match verdict {
            Some(verdict) if is_acceptable(verdict.grade) => {
                shared.effects.push(Effect::Cue(Cue::Win, 0));
                Attempt::Solved
            }
            verdict => Attempt::Missed(verdict.and_then(|verdict| verdict.reason)),
        };
    }
}

impl Practice {
    /// The review must have found a mistake.
    pub(in crate::store) fn puzzles(viewer: Box<Viewer>, shared: &Shared) -> Practice {
        let turns = viewer.review.worst();
        let (game, _) = review::position(&viewer.timeline, turns[0]);
        Practice::take_over(
            &game,
            Purpose::Puzzles(Puzzles { viewer, turns, index: 0, attempt: Attempt::Open }),
            shared,
        )
    }

    pub(super) fn retry_puzzle(&mut self, shared: &Shared) {
        if let Purpose::Puzzles(puzzles) = &mut self.purpose {
            let (game, _) = review::position(&puzzles.viewer.timeline, puzzles.turns[puzzles.index]);
            (self.room, puzzles.attempt) = (opening::taken_over(&game, shared), Attempt::Open);
        }
    }

    pub(super) fn next_puzzle(&mut self, shared: &mut Shared) {
        if let Purpose::Puzzles(puzzles) = &mut self.purpose {
            puzzles.index = (puzzles.index + 1) % puzzles.turns.len();
            self.retry_puzzle(shared);
            self.position_changed(shared);
        }
    }
}
