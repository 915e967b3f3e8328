//! What a lesson, the finesse trainer, a mistake, a puzzle and an opener's drill have in common.

#[cfg(feature = "web")]
pub(crate) mod view;

use coach::practice::lessons::Status;
use coach::{Aim, Target};
use engine::Placement;

use crate::store::{BoardAction, HintSource, PendingJob, PracticeBoard, Screen, ScreenView, Shared};
use crate::worker::Answer;

/// Something to do in a sandbox. Any task is a [`Screen`].
pub trait Task: ScreenView + Send + Sync + 'static {
    const HAS_HINTS: bool = true;

    fn board(&self) -> &PracticeBoard;

    fn board_mut(&mut self) -> &mut PracticeBoard;

    /// A task of one move has none to step through, and is simply started again.
    fn is_one_move(&self) -> bool {
        false
    }

    /// What the coach plays for, where the task has no move of its own to give.
    fn aim(&self) -> Option<Aim> {
        None
    }

    /// `None` until the worker has made the task.
    fn status(&self) -> Option<Status>;

    /// A press comes only while the task is neither solved nor failed.
    fn play(&mut self, action: BoardAction, shared: &mut Shared);

    /// After every message: asks the worker for whatever it lacks.
    fn ask_worker(&mut self, _shared: &mut Shared) {}

    fn take_answer(&mut self, _job: PendingJob, _answer: Answer, _shared: &mut Shared) {}

    /// Where the next piece should go, if the task shows that unasked.
    fn guide(&self) -> Option<Placement> {
        None
    }

    /// The next move, for a hint. `None` if the player has left the way to a solution.
    fn give_away(&mut self, _shared: &mut Shared) -> Option<Target> {
        None
    }

    /// Takes back the latest step. Returns whether there was one.
    fn step_back(&mut self, shared: &mut Shared) -> bool {
        self.board_mut().step_back(shared)
    }

    fn go_to_next(&mut self, _shared: &mut Shared) {}

    fn is_outdated(&self, _shared: &Shared) -> bool {
        false
    }
}

impl<T: Task> Screen for T {
    fn practice_board(&self) -> Option<&PracticeBoard> {
        Some(Task::board(self))
    }

    fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::CheckPendingJob => self.ask_worker(shared),
            BoardAction::Press(_) if self.status() != Some(Status::Going) => {}
            _ => self.play(action, shared),
        }
    }

    fn take_answer(&mut self, job: PendingJob, answer: Answer, shared: &mut Shared) {
        Task::take_answer(self, job, answer, shared);
    }

    fn guide(&self) -> Option<Placement> {
        Task::guide(self)
    }

    fn hides_board(&self) -> bool {
        self.status().is_none()
    }

    fn offers_undo(&self) -> bool {
        !self.is_one_move()
    }

    fn offers_hints(&self) -> bool {
        T::HAS_HINTS
    }

    fn hint_source(&mut self, shared: &mut Shared) -> HintSource {
        if self.status() == Some(Status::Solved) {
            return HintSource::Nowhere;
        }
        loop {
            let is_going = self.status() == Some(Status::Going) && Task::board(self).sandbox.game().outcome().is_none();
            if is_going && let Some(target) = self.give_away(shared) {
                return HintSource::Target(target);
            }
            if !Task::step_back(self, shared) {
                return HintSource::Coach;
            }
        }
    }

    fn step_back(&mut self, shared: &mut Shared) -> bool {
        Task::step_back(self, shared)
    }

    fn is_outdated(&self, shared: &Shared) -> bool {
        Task::is_outdated(self, shared)
    }

    fn aim(&self) -> Option<Aim> {
        Task::aim(self)
    }

    fn is_task(&self) -> bool {
        true
    }

    fn task_status(&self) -> Option<Status> {
        self.status()
    }

    fn go_to_next(&mut self, shared: &mut Shared) {
        Task::go_to_next(self, shared);
    }
}
