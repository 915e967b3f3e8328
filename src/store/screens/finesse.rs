//! The finesse trainer.

use crate::engine::Placement;
use crate::practice::{Trainer, Verdict};
use crate::store::board::BoardAction;
use crate::store::practice_board::BoardChange;
use crate::store::{Effect, PracticeBoard, Shared};

pub struct Finesse {
    pub trainer: Trainer,
    /// What the trainer made of the last try.
    pub verdict: Option<Verdict>,
    pub tries: u32,
    pub board: PracticeBoard,
}

impl Finesse {
    pub(in crate::store) fn new(first: Option<Placement>, shared: &mut Shared) -> Finesse {
        let trainer = Trainer::new(shared.fresh_seed(), &shared.profile.weaknesses);
        let trainer = first.into_iter().fold(trainer, Trainer::starting_with);
        Finesse { board: PracticeBoard::new(trainer.start(), shared), trainer, verdict: None, tries: 0 }
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        let has_held = !self.board.room.game().can_hold();
        for change in self.board.reduce(action, shared) {
            match change {
                BoardChange::Locked(locked) => {
                    self.verdict = Some(self.trainer.judge(&locked, has_held, &mut shared.profile.weaknesses));
                    self.tries += 1;
                    shared.effects.push(Effect::SaveProgress(shared.profile.finesse_item()));
                    self.board = PracticeBoard::new(self.trainer.start(), shared);
                }
                BoardChange::Ended | BoardChange::Jumped => {}
            }
        }
    }
}
