//! The finesse trainer.

#[cfg(feature = "web")]
mod view;

use coach::practice::lessons::Status;
use coach::practice::{Trainer, Verdict};
use engine::Placement;

use crate::screens::task::Task;
use crate::store::{BoardAction, BoardChange, PracticeBoard, Shared, SideEffect};

pub struct Finesse {
    pub trainer: Trainer,
    /// What the trainer made of the last try.
    pub verdict: Option<Verdict>,
    pub tries: u32,
    pub board: PracticeBoard,
}

impl Finesse {
    pub(crate) fn new(first: Option<Placement>, shared: &mut Shared) -> Finesse {
        let mut trainer = Trainer::new(shared.fresh_seed(), &shared.profile.weaknesses);
        if let Some(first) = first {
            trainer = trainer.starting_with(first);
        }
        Finesse { board: PracticeBoard::new(trainer.start(), shared), trainer, verdict: None, tries: 0 }
    }
}

impl Task for Finesse {
    const HAS_HINTS: bool = false;

    fn is_one_move(&self) -> bool {
        true
    }

    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn status(&self) -> Option<Status> {
        Some(Status::Going)
    }

    fn play(&mut self, action: BoardAction, shared: &mut Shared) {
        let has_held = !self.board.sandbox.game().can_hold();
        for change in self.board.reduce(action, shared) {
            match change {
                BoardChange::Locked(locked) => {
                    self.verdict = Some(self.trainer.judge(&locked, has_held, &mut shared.profile.weaknesses));
                    self.tries += 1;
                    shared.effects.push(SideEffect::SaveProgress(shared.profile.finesse_item()));
                    self.board = PracticeBoard::new(self.trainer.start(), shared);
                }
                BoardChange::Ended | BoardChange::Jumped => {}
            }
        }
    }

    fn guide(&self) -> Option<Placement> {
        Some(self.trainer.target())
    }
}
