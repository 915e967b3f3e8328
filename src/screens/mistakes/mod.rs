//! "Practise my mistakes": the positions where a game went wrong, one at a time.

#[cfg(feature = "web")]
mod view;

use coach::practice::lessons::Status;
use coach::review::{self, Question};
use coach::{Aim, Reason, Target, Verdict};
use engine::Locked;

use super::analysis::Variations;
use super::analysis::viewer::Viewer;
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
    pub variations: Variations,
    /// Which of its pieces.
    pub turns: Vec<usize>,
    pub index: usize,
    pub attempt: Attempt,
    pub board: PracticeBoard,
}

fn board_at(viewer: &Viewer, turn: usize, shared: &Shared) -> PracticeBoard {
    PracticeBoard::take_over(&viewer.track().branch_at(turn), shared)
}

impl Mistakes {
    /// `None` with no `turns`.
    pub(crate) fn new(
        viewer: Box<Viewer>,
        variations: Variations,
        turns: Vec<usize>,
        shared: &Shared,
    ) -> Option<Mistakes> {
        Some(Mistakes {
            board: board_at(&viewer, *turns.first()?, shared),
            viewer,
            variations,
            turns,
            index: 0,
            attempt: Attempt::Open,
        })
    }

    pub fn turn(&self) -> usize {
        self.turns[self.index]
    }

    /// Whether this is a lost game's last save, where the task is to survive.
    pub fn is_rescue(&self) -> bool {
        self.viewer.review.last_save() == Some(self.turn())
    }

    /// `None` in a task of one move.
    pub fn pieces_to_survive(&self) -> Option<u32> {
        self.is_rescue().then(|| review::pieces_to_survive(self.board.sandbox.game(), self.viewer.track()))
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

    fn take_verdict(&mut self, verdict: Option<Box<Verdict>>, shared: &mut Shared) {
        match verdict {
            Some(verdict) if !verdict.grade.is_error() => self.end(Attempt::Solved, shared),
            verdict => self.end(Attempt::Missed(verdict.and_then(|verdict| verdict.reason)), shared),
        }
    }

    fn end(&mut self, attempt: Attempt, shared: &mut Shared) {
        self.attempt = attempt;
        if attempt == Attempt::Solved {
            shared.effects.push(SideEffect::Cue(Cue::Win, 0));
        }
        self.note_try(attempt == Attempt::Solved, shared);
    }

    fn play_rescue(&mut self, action: BoardAction, shared: &mut Shared) {
        if self.board.reduce(action, shared).is_empty() {
            return;
        }
        let game = self.board.sandbox.game();
        if game.outcome().is_some() {
            self.end(Attempt::Missed(None), shared);
        } else if review::has_survived(game, self.viewer.track()) {
            self.end(Attempt::Solved, shared);
        } else {
            self.attempt = Attempt::Open;
        }
    }
}

impl Task for Mistakes {
    fn is_one_move(&self) -> bool {
        !self.is_rescue()
    }

    fn aim(&self) -> Option<Aim> {
        Some(review::aim(self.viewer.track()))
    }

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
            _ if self.is_rescue() && action != BoardAction::NewGame => self.play_rescue(action, shared),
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
        match (job, answer) {
            (PendingJob::Attempt, Answer::Verdict(verdict)) => self.take_verdict(verdict, shared),
            (job, answer) => self.viewer.take_answer(job, answer, shared),
        }
    }

    fn give_away(&mut self, shared: &mut Shared) -> Option<Target> {
        if !self.is_open() {
            return None;
        }
        if self.is_rescue() {
            self.note_try(false, shared);
            return None;
        }
        let best = &self.verdict()?.best;
        self.note_try(false, shared);
        Some(Target { placement: best.placement, spin: best.spin, plan: best.plan.clone() })
    }

    fn step_back(&mut self, shared: &mut Shared) -> bool {
        // There are many ways to survive, so the coach advises from wherever the player still lives.
        if self.is_rescue() && self.is_open() {
            return false;
        }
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
