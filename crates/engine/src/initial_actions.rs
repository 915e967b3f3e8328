//! Initial rotation and initial hold: presses that wait for the next piece.

use super::{Control, Turn};

/// The turn and hold that were pressed with no piece in play, and are still down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct InitialActions {
    pub turn: Option<Turn>,
    pub hold: bool,
}

impl InitialActions {
    /// Of two turns, the later wins.
    pub fn press(&mut self, control: Control) {
        self.turn = control.turn().or(self.turn);
        self.hold |= control == Control::Hold;
    }

    pub fn release(&mut self, control: Control) {
        self.turn.take_if(|turn| control.turn() == Some(*turn));
        self.hold &= control != Control::Hold;
    }

    pub fn contains(self, control: Control) -> bool {
        if control == Control::Hold { self.hold } else { self.turn.is_some() && self.turn == control.turn() }
    }
}
