//! One lesson of the course.

#[cfg(feature = "web")]
mod view;

use coach::Target;
use coach::practice::lessons::{LessonId, Status};
use engine::{Placement, Spin};

use crate::route::{Page, Route};
use crate::screens::task::Task;
use crate::store::{BoardAction, BoardChange, Cue, PracticeBoard, Shared, SideEffect};

pub struct Lesson {
    pub id: LessonId,
    pub board: PracticeBoard,
}

impl Lesson {
    pub(crate) fn new(id: LessonId, shared: &mut Shared) -> Lesson {
        Lesson { id, board: PracticeBoard::new(id.lesson().start(), shared) }
    }

    /// The next lesson or, after the last, the list.
    pub fn next_route(&self) -> Route {
        self.id.next().map_or(Route::Page(Page::Lessons), Route::Lesson)
    }
}

impl Task for Lesson {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn status(&self) -> Option<Status> {
        Some(self.id.lesson().status(&self.board.sandbox))
    }

    fn play(&mut self, action: BoardAction, shared: &mut Shared) {
        let has_locked = self.board.reduce(action, shared).iter().any(BoardChange::is_lock);
        if has_locked && self.status() == Some(Status::Solved) {
            shared.edit_profile(|profile| profile.solve(self.id.name()));
            shared.effects.push(SideEffect::Cue(Cue::Win, 0));
        }
    }

    fn guide(&self) -> Option<Placement> {
        self.id.lesson().guide(&self.board.sandbox)
    }

    fn give_away(&mut self, _shared: &mut Shared) -> Option<Target> {
        Some(Target { placement: self.guide()?, spin: Some(Spin::Full), plan: Vec::new() })
    }

    fn go_to_next(&mut self, shared: &mut Shared) {
        shared.next_address = Some(self.next_route().to_string());
    }
}
