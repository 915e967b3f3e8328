//! All that can reach a game from outside.

use serde::{Deserialize, Serialize};

use super::{Handling, Turn};

/// Something the player can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Control {
    /// Moves left, and repeats while held.
    Left,
    /// Moves right, and repeats while held.
    Right,
    /// Falls faster while held.
    SoftDrop,
    /// Falls exactly one row, and becomes a soft drop if held: what a click needs.
    StepDown,
    /// Turns clockwise.
    RotateRight,
    /// Turns anticlockwise.
    RotateLeft,
    /// Turns 180 degrees.
    Rotate180,
    /// Swaps with the held piece.
    Hold,
    /// Falls all the way and locks.
    HardDrop,
}

impl Control {
    /// Whether it acts for as long as it is held.
    pub fn repeats(self) -> bool {
        matches!(self, Control::Left | Control::Right | Control::SoftDrop | Control::StepDown)
    }

    pub(super) fn turn(self) -> Option<Turn> {
        match self {
            Control::RotateRight => Some(Turn::Right),
            Control::RotateLeft => Some(Turn::Left),
            Control::Rotate180 => Some(Turn::Half),
            _ => None,
        }
    }
}

/// Something that happens to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A control goes down.
    Press(Control),
    /// A control comes up.
    Release(Control),
    /// Every control comes up, as at a pause.
    ReleaseAll,
    /// The player changed their handling. Values out of range are ignored.
    Handling(Handling),
    /// An attack of this many lines arrives, and waits.
    Garbage(u8),
    /// A game won by lines or garbage goes on, with no goal.
    PlayOn,
    /// The piece in play is being steered by gestures, to which finesse does not apply.
    Gesture,
}
