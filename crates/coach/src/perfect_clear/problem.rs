//! A position, as the finder takes it.

use engine::{Matrix, Piece};
use serde::{Deserialize, Serialize};

use super::gap::Gap;
use super::queue::Queue;

/// The tallest perfect clear that is looked for.
pub const MAX_LINES: u8 = 6;
/// On a lower board, pieces would spawn among the rows to clear.
const LEAST_HEIGHT: u8 = 10;

/// A board and its hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// The filled cells: bit `10 y + x`.
    pub field: u64,
    pub hold: Option<Piece>,
    /// Whether the piece in play may still be held.
    pub can_hold: bool,
    /// Whether the rules have hold at all.
    pub hold_allowed: bool,
}

/// Why a board is not worth a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsolvable {
    BoardSize { width: u8, height: u8 },
    TooHigh { rows: u8 },
    CellCount { filled: u8 },
}

impl Problem {
    /// Full rows are cleared first, as at the start of a game.
    pub fn of(matrix: &Matrix, hold: Option<Piece>, can_hold: bool, hold_allowed: bool) -> Result<Problem, Unsolvable> {
        let (width, height) = (matrix.width(), matrix.height());
        if width != 10 || height < LEAST_HEIGHT {
            return Err(Unsolvable::BoardSize { width, height });
        }
        let mut matrix = matrix.clone();
        matrix.clear_full_rows();
        let rows = matrix.stack_height();
        if rows > MAX_LINES {
            return Err(Unsolvable::TooHigh { rows });
        }
        let field = (0..60).fold(0, |field, bit| field | u64::from(matrix.is_solid(bit % 10, bit / 10)) << bit);
        let problem = Problem { field, hold, can_hold, hold_allowed };
        problem.heights().next().map(|_| problem).ok_or(Unsolvable::CellCount { filled: field.count_ones() as u8 })
    }

    /// The numbers of lines that whole pieces could complete, lowest first.
    pub fn heights(&self) -> impl Iterator<Item = u8> + use<> {
        let field = self.field;
        (1..=MAX_LINES).filter(move |&lines| {
            field >> (10 * lines) == 0 && (10 * u32::from(lines) - field.count_ones()).is_multiple_of(4)
        })
    }

    /// For the lowest perfect clear of at least so many lines.
    pub fn pieces_needed(&self, least_lines: u8) -> usize {
        let lines = self.heights().find(|&lines| lines >= least_lines).unwrap_or(0);
        (10 * usize::from(lines)).saturating_sub(self.field.count_ones() as usize) / 4
    }

    pub(super) fn queue(&self, pieces: &[Piece]) -> Queue {
        let held = if self.hold_allowed { self.hold } else { None };
        Queue::of(held.into_iter().chain(pieces.iter().copied()))
    }

    pub(super) fn gaps(&self) -> impl Iterator<Item = Gap> {
        self.heights().map(|lines| Gap::of(self.field, lines))
    }
}
