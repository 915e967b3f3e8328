//! The keys that steer a piece, and the engine inputs that press them.

use serde::{Deserialize, Serialize};

use super::movegen::Move;
use crate::engine::{Control, Handling, Input, Kicks, Matrix, Placement, Turn, rotate};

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
}

impl Key {
    /// Where a sideways or turning key takes a piece; `None` if it is blocked, or for any other key.
    pub(crate) fn steer(self, from: Placement, matrix: &Matrix, kicks: Kicks) -> Option<Move> {
        let slide = |dx: i8, most: i8| {
            let columns = (1..=most).take_while(|&n| matrix.fits(from.shifted(dx * n, 0))).last()?;
            Some(Move { placement: from.shifted(dx * columns, 0), spin: None })
        };
        let turn = |turn: Turn| {
            let rotated = rotate(matrix, from, turn, kicks)?;
            Some(Move { placement: rotated.placement, spin: rotated.spin })
        };
        match self {
            Key::Left => slide(-1, 1),
            Key::Right => slide(1, 1),
            Key::DasLeft => slide(-1, matrix.width() as i8),
            Key::DasRight => slide(1, matrix.width() as i8),
            Key::RotateRight => turn(Turn::Right),
            Key::RotateLeft => turn(Turn::Left),
            Key::Rotate180 => turn(Turn::Half),
            Key::StepDown | Key::Sink | Key::Hold | Key::Drop => None,
        }
    }
}

const BOT_DAS_MS: u16 = 1;

/// The handling that [`inputs`] relies on.
pub fn bot_handling() -> Handling {
    Handling { das_ms: BOT_DAS_MS, arr_ms: 0, soft_drop: Handling::INSTANT, drop_guard_ms: 0, ..Handling::default() }
}

/// The inputs that press `keys` under [`bot_handling`], each with its milliseconds from the first.
pub fn inputs(keys: &[Key]) -> Vec<(u32, Input)> {
    let mut inputs = Vec::new();
    let mut time = 0;
    for key in keys {
        let (control, held_ms) = match key {
            Key::Left => (Control::Left, 0),
            Key::Right => (Control::Right, 0),
            Key::DasLeft => (Control::Left, BOT_DAS_MS),
            Key::DasRight => (Control::Right, BOT_DAS_MS),
            Key::RotateRight => (Control::RotateRight, 0),
            Key::RotateLeft => (Control::RotateLeft, 0),
            Key::Rotate180 => (Control::Rotate180, 0),
            Key::StepDown => (Control::StepDown, 0),
            Key::Sink => (Control::SoftDrop, 0),
            Key::Hold => (Control::Hold, 0),
            Key::Drop => (Control::HardDrop, 0),
        };
        inputs.push((time, Input::Press(control)));
        time += u32::from(held_ms);
        if control.repeats() {
            inputs.push((time, Input::Release(control)));
        }
    }
    inputs
}
