//! The seven pieces, and where one stands.

use serde::{Deserialize, Serialize};

use super::Turn;

/// One of the seven tetrominoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the letters are the names")]
pub enum Piece {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

impl Piece {
    /// Every piece, in the order of `piece as usize`.
    pub const ALL: [Piece; 7] = [Piece::I, Piece::O, Piece::T, Piece::L, Piece::J, Piece::S, Piece::Z];

    #[doc(hidden)]
    pub const LETTERS: &[&str] = &["I", "O", "T", "L", "J", "S", "Z"];

    /// The piece's capital letter.
    pub const fn letter(self) -> char {
        Piece::LETTERS[self as usize].as_bytes()[0] as char
    }

    /// The piece that a letter of either case names.
    pub fn from_letter(letter: char) -> Option<Piece> {
        Piece::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// The piece that it is in a mirror.
    #[doc(hidden)]
    pub fn mirrored(self) -> Piece {
        match self {
            Piece::L => Piece::J,
            Piece::J => Piece::L,
            Piece::S => Piece::Z,
            Piece::Z => Piece::S,
            Piece::I | Piece::O | Piece::T => self,
        }
    }

    /// The four cells, as offsets from the cell that the piece turns about.
    pub const fn cells(self, facing: Facing) -> [(i8, i8); 4] {
        SHAPES[self as usize][facing as usize]
    }
}

const NORTH_SHAPES: [[(i8, i8); 4]; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(-1, 1), (0, 1), (0, 0), (1, 0)],
];

const SHAPES: [[[(i8, i8); 4]; 4]; 7] = {
    let mut shapes = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let piece = index / 4;
        let cell = index % 4;
        let (x, y) = NORTH_SHAPES[piece][cell];
        shapes[piece][0][cell] = (x, y);
        shapes[piece][1][cell] = (y, -x);
        shapes[piece][2][cell] = (-x, -y);
        shapes[piece][3][cell] = (-y, x);
        index += 1;
    }
    shapes
};

/// Which way a piece points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Facing {
    /// As spawned.
    North,
    /// One clockwise turn from the spawn.
    East,
    /// Upside down.
    South,
    /// One anticlockwise turn from the spawn.
    West,
}

impl Facing {
    /// Every facing, clockwise from the spawn.
    pub const ALL: [Facing; 4] = [Facing::North, Facing::East, Facing::South, Facing::West];

    /// The facing after a turn.
    pub const fn turned(self, turn: Turn) -> Facing {
        let quarters = match turn {
            Turn::Right => 1,
            Turn::Half => 2,
            Turn::Left => 3,
        };
        Facing::ALL[(self as usize + quarters) % 4]
    }
}

/// A piece at a place on the board, in the Tetris Bot Protocol's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    /// Which piece.
    pub piece: Piece,
    /// Which way it points.
    pub facing: Facing,
    /// The column of the cell it turns about.
    pub x: i8,
    /// The row of that cell.
    pub y: i8,
}

impl Placement {
    /// The four cells covered, as `(x, y)`.
    pub fn cells(self) -> [(i8, i8); 4] {
        let mut cells = self.piece.cells(self.facing);
        for (x, y) in &mut cells {
            (*x, *y) = (*x + self.x, *y + self.y);
        }
        cells
    }

    /// The same piece, `dx` columns to the right and `dy` rows up.
    #[must_use]
    pub fn shifted(self, dx: i8, dy: i8) -> Placement {
        Placement { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Whether both cover the same four cells, whatever their facings.
    pub fn covers_same_cells(self, other: Placement) -> bool {
        let others = other.cells();
        self.cells().iter().all(|cell| others.contains(cell))
    }

    /// The leftmost and rightmost columns covered.
    pub fn columns(self) -> (i8, i8) {
        self.cells().iter().fold((self.x, self.x), |(left, right), &(x, _)| (left.min(x), right.max(x)))
    }

    /// The lowest row covered.
    pub fn bottom(self) -> i8 {
        self.cells().iter().fold(self.y, |lowest, &(_, y)| lowest.min(y))
    }
}
