//! What each cell of a board shows, as the values of `data-cell`.

use crate::engine::{Block, Matrix, Piece, Placement};

/// Rows drawn above the skyline, so that a new piece is seen whole.
pub const SKY_ROWS: u8 = 3;

/// Why a piece that is not part of the stack is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Ghost,
    Hint,
    Active,
}

const ROLES: [[&str; 7]; 3] = [
    ["I ghost", "O ghost", "T ghost", "L ghost", "J ghost", "S ghost", "Z ghost"],
    ["I hint", "O hint", "T hint", "L hint", "J hint", "S hint", "Z hint"],
    ["I active", "O active", "T active", "L active", "J active", "S active", "Z active"],
];

/// The cells in reading order. Later pieces are drawn over earlier ones.
pub fn board_cells(matrix: &Matrix, pieces: &[(Option<Placement>, Role)]) -> Vec<&'static str> {
    let (width, rows) = (usize::from(matrix.width()), usize::from(matrix.height() + SKY_ROWS));
    let mut cells = Vec::with_capacity(width * rows);
    for block in matrix.rows().take(rows).rev().flatten() {
        cells.push(match block {
            None => "",
            Some(Block::Garbage) => "X",
            Some(Block::Piece(piece)) => Piece::LETTERS[*piece as usize],
        });
    }
    for &(placement, role) in pieces {
        let Some(placement) = placement else { continue };
        for (x, y) in placement.cells() {
            if (y as usize) < rows && (x as usize) < width {
                cells[(rows - 1 - y as usize) * width + x as usize] = ROLES[role as usize][placement.piece as usize];
            }
        }
    }
    cells
}
