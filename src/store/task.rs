//! What lessons, puzzles and drills have in common.

use super::screens::mistakes::Attempt;
use super::{Effect, Screen, State};
use crate::practice::lessons::Status;

impl State {
    /// How the task on show stands. `None` on other screens, and until the task has come.
    pub fn task_status(&self) -> Option<Status> {
        match &self.screen {
            Screen::Lesson(lesson) => Some(lesson.status()),
            Screen::Finesse(_) => Some(Status::Going),
            Screen::Puzzles(puzzles) => puzzles.status(),
            Screen::OpenerDrill(drill) => drill.status(),
            Screen::Mistakes(mistakes) => Some(match mistakes.attempt {
                Attempt::Open | Attempt::Checking => Status::Going,
                Attempt::Solved => Status::Solved,
                Attempt::Missed(_) => Status::Failed,
            }),
            _ => None,
        }
    }

    pub fn is_task(&self) -> bool {
        matches!(
            self.screen,
            Screen::Lesson(_) | Screen::Finesse(_) | Screen::Puzzles(_) | Screen::OpenerDrill(_) | Screen::Mistakes(_)
        )
    }

    pub(super) fn go_to_next_task(&mut self) {
        match &mut self.screen {
            Screen::Puzzles(puzzles) => puzzles.go_to_next(&mut self.shared),
            Screen::OpenerDrill(drill) => drill.go_to_next(&mut self.shared),
            Screen::WhichOpener(quiz) => quiz.go_to_next(&mut self.shared),
            Screen::Mistakes(mistakes) => mistakes.go_to_next(&mut self.shared),
            Screen::Lesson(lesson) => {
                let hash = lesson.next_hash();
                self.open_address(&hash);
                self.shared.effects.push(Effect::PushAddress(hash));
            }
            _ => {}
        }
    }
}
