//! What each cell of a board shows.

use std::fmt;

use engine::{Block, Matrix, Piece, Placement};

/// Rows drawn above the skyline, so that a new piece is seen whole.
pub const SKY_ROWS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    Locked(Block),
    /// Part of a piece that is drawn over the stack.
    Piece(Piece, Role),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Ghost,
    Hint,
    Active,
}

/// The value of `data-cell`.
impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Cell::Empty => Ok(()),
            Cell::Locked(block) => write!(formatter, "{}", block.letter()),
            Cell::Piece(piece, Role::Ghost) => write!(formatter, "{} ghost", piece.letter()),
            Cell::Piece(piece, Role::Hint) => write!(formatter, "{} hint", piece.letter()),
            Cell::Piece(piece, Role::Active) => write!(formatter, "{} active", piece.letter()),
        }
    }
}

/// The cells in reading order. Later pieces are drawn over earlier ones.
pub fn board_cells(matrix: &Matrix, pieces: &[(Option<Placement>, Role)]) -> Vec<Cell> {
    let (width, rows) = (usize::from(matrix.width()), usize::from(matrix.height() + SKY_ROWS));
    let mut cells = Vec::with_capacity(width * rows);
    cells.extend(matrix.rows().take(rows).rev().flatten().map(|block| block.map_or(Cell::Empty, Cell::Locked)));
    for &(placement, role) in pieces {
        let Some(placement) = placement else { continue };
        for (x, y) in placement.cells() {
            if (y as usize) < rows && (x as usize) < width {
                cells[(rows - 1 - y as usize) * width + x as usize] = Cell::Piece(placement.piece, role);
            }
        }
    }
    cells
}
