//! The lock delay, and the moves that restart it.

use super::{Micros, Rules, micros};

/// One piece's lock delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LockDelay {
    /// Set while the piece rests.
    lock_at: Option<Micros>,
    resets_left: u8,
    lowest_row: i8,
    /// Whether the next landing is a return to the stack, which with no resets left locks at once.
    returning: bool,
}

impl LockDelay {
    pub fn new(rules: &Rules, row: i8) -> LockDelay {
        LockDelay { lock_at: None, resets_left: rules.lock_resets, lowest_row: row, returning: false }
    }

    pub fn lock_at(&self) -> Option<Micros> {
        self.lock_at
    }

    /// The player moved or turned the piece.
    pub fn restart(&mut self) {
        if self.lock_at.is_some() && self.resets_left > 0 {
            self.resets_left -= 1;
            self.lock_at = None;
            self.returning = false;
        }
    }

    /// The piece is now at `row`, in the air or `resting`.
    pub fn follow(&mut self, row: i8, resting: bool, now: Micros, rules: &Rules) {
        if row < self.lowest_row {
            *self = LockDelay::new(rules, row);
        }
        if !resting {
            self.lock_at = None;
            self.returning |= self.resets_left == 0 && rules.lock_resets > 0;
        } else if self.lock_at.is_none() {
            let spent = self.resets_left == 0 && self.returning;
            self.lock_at = Some(if spent { now } else { now + micros(rules.lock_ms) });
            self.returning = true;
        }
    }
}
