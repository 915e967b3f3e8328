//! What each key does, and the auto-shift of a held direction.

use engine::{Control, Turn};

use super::Simulator;
use crate::tetrio::stored::KeyChange;

const WIDTH: f64 = 10.0;

#[derive(Clone, Copy, Default)]
struct Direction {
    /// Frames towards DAS.
    charge: f64,
    /// Frames towards the next repeat.
    repeat: f64,
}

#[derive(Default)]
pub struct Keys {
    down: Vec<Control>,
    /// Left, then right.
    directions: [Direction; 2],
    is_going_right: bool,
    pub presses: u32,
}

impl Keys {
    pub fn is_down(&self, control: Control) -> bool {
        self.down.contains(&control)
    }

    fn is_held(&self, is_right: bool) -> bool {
        self.is_down(if is_right { Control::Right } else { Control::Left })
    }

    /// What the turn keys that are down come to.
    pub fn held_turn(&self) -> Option<Turn> {
        let quarters = [(Control::RotateRight, 1), (Control::Rotate180, 2), (Control::RotateLeft, 3)];
        let sum: usize = quarters.into_iter().filter(|&(key, _)| self.is_down(key)).map(|(_, quarters)| quarters).sum();
        [None, Some(Turn::Right), Some(Turn::Half), Some(Turn::Left)][sum % 4]
    }
}

impl Simulator<'_> {
    pub(super) fn change_key(&mut self, control: Control, change: KeyChange) {
        self.keys.down.retain(|&down| down != control);
        if change == KeyChange::Up {
            return self.release(control);
        }
        self.keys.down.push(control);
        self.keys.presses += 1;
        if matches!(
            control,
            Control::Left | Control::Right | Control::RotateRight | Control::RotateLeft | Control::Rotate180
        ) {
            self.piece.presses = self.piece.presses.saturating_add(1);
        }
        let handling = self.options.handling;
        match control {
            Control::Left | Control::Right => {
                let charge = if change == KeyChange::Charged { handling.das - handling.das_cut } else { 0.0 };
                self.keys.is_going_right = control == Control::Right;
                self.keys.directions[usize::from(self.keys.is_going_right)] =
                    Direction { charge, repeat: handling.arr };
                self.shift(self.keys.is_going_right);
            }
            Control::RotateRight => self.turn(Turn::Right),
            Control::RotateLeft => self.turn(Turn::Left),
            Control::Rotate180 if self.options.allows_180 => self.turn(Turn::Half),
            Control::Hold => self.hold(),
            Control::HardDrop if self.safe_lock == 0 => self.hard_drop(),
            Control::Rotate180 | Control::HardDrop | Control::SoftDrop | Control::StepDown => {}
        }
    }

    fn release(&mut self, control: Control) {
        let (Control::Left | Control::Right) = control else { return };
        let keys = &mut self.keys;
        let is_right = control == Control::Right;
        if keys.is_held(!is_right) {
            keys.is_going_right = !is_right;
        }
        if self.options.handling.recharges_das {
            keys.directions[usize::from(!is_right)] = Direction { charge: 0.0, repeat: self.options.handling.arr };
        }
    }

    pub(super) fn auto_shift(&mut self, elapsed: f64) {
        let handling = self.options.handling;
        let is_right = self.keys.is_going_right;
        if !self.keys.is_held(is_right) {
            return;
        }
        let direction = &mut self.keys.directions[usize::from(is_right)];
        let beyond_das = (elapsed - (handling.das - direction.charge).max(0.0)).max(0.0);
        direction.charge = (direction.charge + elapsed).min(handling.das);
        if direction.charge < handling.das {
            return;
        }
        direction.repeat += beyond_das;
        let shifts = if handling.arr == 0.0 { WIDTH } else { (direction.repeat / handling.arr).floor() };
        direction.repeat -= handling.arr * shifts;
        for _ in 0..shifts.min(WIDTH) as u8 {
            self.shift(is_right);
        }
    }

    /// A turn or a new piece sets back a direction that was pushing against something.
    pub(super) fn cut_das(&mut self) {
        let handling = self.options.handling;
        if self.piece.is_against_wall && handling.das_cut > 0.0 {
            for direction in &mut self.keys.directions {
                *direction =
                    Direction { charge: direction.charge.min(handling.das - handling.das_cut), repeat: handling.arr };
            }
        }
    }
}
