//! The key presses that steer a piece, as finesse and the coach count them.

use serde::{Deserialize, Serialize};

use super::{Control, Kicks, Matrix, Placement, Spin, Turn, rotate};

/// One press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Left,
    Right,
    /// Left, held until the piece stops.
    DasLeft,
    /// Right, held until the piece stops.
    DasRight,
    RotateRight,
    RotateLeft,
    Rotate180,
    /// Down one row.
    StepDown,
    /// Soft drop, held until the piece rests.
    Sink,
    Hold,
    /// Hard drop.
    Drop,
    /// No key: gravity brings the piece down.
    Fall,
}

impl Key {
    /// What is pressed for it. Soft drop is the nearest to a fall.
    pub fn control(self) -> Control {
        match self {
            Key::Left | Key::DasLeft => Control::Left,
            Key::Right | Key::DasRight => Control::Right,
            Key::RotateRight => Control::RotateRight,
            Key::RotateLeft => Control::RotateLeft,
            Key::Rotate180 => Control::Rotate180,
            Key::StepDown => Control::StepDown,
            Key::Sink | Key::Fall => Control::SoftDrop,
            Key::Hold => Control::Hold,
            Key::Drop => Control::HardDrop,
        }
    }
    /// Where a sideways or turning key takes a piece, and the spin that it scores there. `None` if it
    /// is blocked, or for any other key.
    #[doc(hidden)]
    pub fn steer(self, from: Placement, matrix: &Matrix, kicks: Kicks) -> Option<(Placement, Option<Spin>)> {
        let slide = |dx: i8, most: i8| {
            let columns = (1..=most).take_while(|&n| matrix.fits(from.shifted(dx * n, 0))).last()?;
            Some((from.shifted(dx * columns, 0), None))
        };
        let turn = |turn: Turn| {
            let rotated = rotate(matrix, from, turn, kicks)?;
            Some((rotated.placement, rotated.spin))
        };
        match self {
            Key::Left => slide(-1, 1),
            Key::Right => slide(1, 1),
            Key::DasLeft => slide(-1, matrix.width() as i8),
            Key::DasRight => slide(1, matrix.width() as i8),
            Key::RotateRight => turn(Turn::Right),
            Key::RotateLeft => turn(Turn::Left),
            Key::Rotate180 => turn(Turn::Half),
            Key::StepDown | Key::Sink | Key::Hold | Key::Drop | Key::Fall => None,
        }
    }
}
