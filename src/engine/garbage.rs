//! Garbage: attacks that wait to rise, and the rows of a dig.

use super::{Dice, Matrix};

/// Keeps the holes' generator apart from the pieces'.
const HOLE_STREAM: u64 = 0x686f_6c65_7321_2121;

const DIG_ROWS: u32 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    dice: Dice,
    /// Lines in each waiting attack, oldest first.
    waiting: Vec<u8>,
    last_dig_hole: Option<u8>,
}

impl Garbage {
    pub fn new(seed: u64) -> Garbage {
        Garbage { dice: Dice::new(seed ^ HOLE_STREAM), waiting: Vec::new(), last_dig_hole: None }
    }

    pub fn waiting(&self) -> u32 {
        self.waiting.iter().map(|&lines| u32::from(lines)).sum()
    }

    pub fn receive(&mut self, lines: u8) {
        // Far more than fills any board changes nothing, and is not worth keeping.
        if lines > 0 && self.waiting.len() < 256 {
            self.waiting.push(lines);
        }
    }

    /// Spends an attack on what waits, and returns what is left of it.
    pub fn cancel(&mut self, mut attack: u8) -> u8 {
        self.waiting.retain_mut(|lines| {
            let cancelled = attack.min(*lines);
            attack -= cancelled;
            *lines -= cancelled;
            *lines > 0
        });
        attack
    }

    /// Raises all that waits. Returns whether the stack stayed in the matrix.
    pub fn rise(&mut self, matrix: &mut Matrix) -> bool {
        let mut fits = true;
        for lines in std::mem::take(&mut self.waiting) {
            let hole = self.dice.roll(matrix.width().into()) as u8;
            fits &= (0..lines).all(|_| matrix.raise(hole));
        }
        fits
    }

    /// Tops up the rows to dig, of which `left` remain. Returns whether the stack stayed in the matrix.
    pub fn refill_dig(&mut self, matrix: &mut Matrix, left: u32) -> bool {
        let wanted = left.min(DIG_ROWS).min(u32::from(matrix.height()) / 2);
        (matrix.garbage_rows()..wanted).all(|_| {
            let width = usize::from(matrix.width());
            let hole = match self.last_dig_hole {
                None => self.dice.roll(width),
                Some(last) => (usize::from(last) + 1 + self.dice.roll(width - 1)) % width,
            } as u8;
            self.last_dig_hole = Some(hole);
            matrix.raise(hole)
        })
    }
}
