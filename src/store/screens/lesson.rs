//! One lesson of the course.

use crate::engine::Placement;
use crate::practice::lessons::{LessonId, Status};
use crate::store::board::BoardAction;
use crate::store::practice_board::BoardChange;
use crate::store::{Cue, Effect, PracticeBoard, Shared};

pub struct Lesson {
    pub id: LessonId,
    pub board: PracticeBoard,
}

impl Lesson {
    pub(in crate::store) fn new(id: LessonId, shared: &mut Shared) -> Lesson {
        Lesson { id, board: PracticeBoard::new(id.lesson().start(), shared) }
    }

    pub fn status(&self) -> Status {
        self.id.lesson().status(&self.board.room)
    }

    /// The address of the next lesson or, after the last, of the list.
    pub fn next_hash(&self) -> String {
        self.id.next().map_or("#/lessons".to_owned(), |next| format!("#/lessons/{}", next.name()))
    }

    pub(in crate::store) fn guide(&self) -> Option<Placement> {
        self.id.lesson().guide(&self.board.room)
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        // Once it is solved or failed, more pieces would mean nothing.
        if matches!(action, BoardAction::Press(_)) && self.status() != Status::Going {
            return;
        }
        for change in self.board.reduce(action, shared) {
            match change {
                BoardChange::Locked(_) if self.status() == Status::Solved => {
                    shared.edit_profile(|profile| profile.solve(self.id.name()));
                    shared.effects.push(Effect::Cue(Cue::Win, 0));
                }
                BoardChange::Locked(_) | BoardChange::Ended | BoardChange::Jumped => {}
            }
        }
    }
}
