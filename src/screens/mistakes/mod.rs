//! "Practise my mistakes": the positions where a game went wrong, one at a time.

#[cfg(feature = "web")]
mod view;

use coach::practice::lessons::Status;
use coach::review::Question;
use coach::{Reason, Target, Verdict};
use engine::Locked;

use super::viewer::Viewer;
use crate::screens::task::Task;
use crate::store::{BoardAction, BoardChange, Cue, Notice, PendingJob, PracticeBoard, Shared, SideEffect};
use crate::worker::{Answer, Job};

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
    pub(crate) fn new(viewer: Box<Viewer>, turns: Vec<usize>, shared: &Shared) -> Option<Mistakes> {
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
    fn note_try(&self, is_solved: bool, shared: &mut Shared) {
        let today = shared.today();
        self.viewer.edit_kept_review(shared, |kept| {
            if let Some(kept) = kept {
                kept.note_try(self.turn(), is_solved, today);
            }
        });
    }

    pub fn is_open(&self) -> bool {
        self.attempt == Attempt::Open
    }

    fn reopen(&mut self, shared: &Shared) {
        self.board = board_at(&self.viewer, self.turn(), shared);
        self.attempt = Attempt::Open;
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

    fn take_verdict(&mut self, verdict: Option<Verdict>, shared: &mut Shared) {
        self.attempt = match verdict {
            Some(verdict) if !verdict.grade.is_error() => {
                shared.effects.push(SideEffect::Cue(Cue::Win, 0));
                Attempt::Solved
            }
            verdict => Attempt::Missed(verdict.and_then(|verdict| verdict.reason)),
        };
        self.note_try(self.attempt == Attempt::Solved, shared);
    }
}

impl Task for Mistakes {
    const IS_ONE_MOVE: bool = true;

    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn status(&self) -> Option<Status> {
        Some(match self.attempt {
            Attempt::Open | Attempt::Checking => Status::Going,
            Attempt::Solved => Status::Solved,
            Attempt::Missed(_) => Status::Failed,
        })
    }

    fn play(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::NewGame | BoardAction::Undo => {
                self.reopen(shared);
                shared.clear_board_state();
            }
            // It is one move, so there is none to redo, and none to make while the first is being graded.
            BoardAction::Redo => {}
            BoardAction::Press(_) if !self.is_open() => {}
            _ => {
                for change in self.board.reduce(action, shared) {
                    if let BoardChange::Locked(locked) = change {
                        self.ask_about(&locked, shared);
                    }
                }
            }
        }
    }

    fn ask_worker(&mut self, shared: &mut Shared) {
        if self.attempt == Attempt::Checking && !shared.awaits(PendingJob::Attempt) {
            self.reopen(shared);
        }
        self.viewer.ask_for_verdict(self.turn(), shared);
    }

    fn take_answer(&mut self, job: PendingJob, answer: Answer, shared: &mut Shared) {
        let Answer::Verdict(verdict) = answer else { return };
        let verdict = verdict.map(|verdict| *verdict);
        if let PendingJob::Verdict(turn) = job {
            self.viewer.remember(turn, verdict);
        } else {
            self.take_verdict(verdict, shared);
        }
    }

    fn give_away(&mut self, shared: &mut Shared) -> Option<Target> {
        if !self.is_open() {
            return None;
        }
        let best = &self.verdict()?.best;
        self.note_try(false, shared);
        Some(Target { placement: best.placement, spin: best.spin, plan: best.plan.clone() })
    }

    fn step_back(&mut self, shared: &mut Shared) -> bool {
        self.attempt = Attempt::Open;
        self.board.step_back(shared)
    }

    fn go_to_next(&mut self, shared: &mut Shared) {
        self.index = (self.index + 1) % self.turns.len();
        self.play(BoardAction::NewGame, shared);
        if self.index == 0 {
            shared.notify(Notice::LastMistake);
        }
    }
}
