//! One diagram, and what it leaves for the next.

use engine::{Block, Matrix, Piece, Placement};

use super::quiz::Quiz;

pub(super) const WIDTH: usize = 10;
/// Rows above the floor in v115.
pub(super) const ROWS: usize = 23;

/// What each of fumen's numbers stands for.
const BLOCKS: [Option<Block>; 9] = [
    None,
    Some(Block::Piece(Piece::I)),
    Some(Block::Piece(Piece::L)),
    Some(Block::Piece(Piece::O)),
    Some(Block::Piece(Piece::Z)),
    Some(Block::Piece(Piece::T)),
    Some(Block::Piece(Piece::J)),
    Some(Block::Piece(Piece::S)),
    Some(Block::Garbage),
];

pub(super) fn block_of(number: usize) -> Option<Option<Block>> {
    BLOCKS.get(number).copied()
}

pub(super) fn number_of(block: Option<Block>) -> usize {
    BLOCKS.iter().position(|&known| known == block).unwrap_or(0)
}

/// The cells of a field of this many rows, with the row under its floor.
pub(super) const fn cell_count(rows: usize) -> usize {
    (rows + 1) * WIDTH
}

/// Fumen numbers cells from the top left. The row under the floor is -1.
pub(super) fn cell_at(index: usize, rows: usize) -> (i8, i8) {
    ((index % WIDTH) as i8, rows as i8 - 1 - (index / WIDTH) as i8)
}

/// A page, as it looks before its piece locks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The field. A decoded one is a standard board.
    pub matrix: Matrix,
    /// The row that waits under the floor.
    pub garbage: [Option<Block>; WIDTH],
    pub operation: Option<Placement>,
    pub comment: String,
    /// Whether the piece locks and full rows clear before the next page.
    pub lock: bool,
    /// Whether a lock then raises the garbage row.
    pub rise: bool,
    /// Whether a lock then flips the field.
    pub mirror: bool,
    /// Whether viewers use the guideline's colours. They ask only the first page.
    pub colorize: bool,
    /// Whether the comment comes from a quiz, even one that has run out.
    pub quiz: bool,
}

impl Page {
    /// A page that locks, with no piece or comment.
    pub fn new(matrix: Matrix) -> Page {
        Page {
            matrix,
            garbage: [None; WIDTH],
            operation: None,
            comment: String::new(),
            lock: true,
            rise: false,
            mirror: false,
            colorize: true,
            quiz: false,
        }
    }

    pub(super) fn blank() -> Page {
        Page::new(Matrix::new(WIDTH as u8, 20))
    }

    pub(super) fn cell(&self, (x, y): (i8, i8)) -> Option<Block> {
        if y < 0 { self.garbage[x as usize] } else { self.matrix.get(x, y) }
    }

    pub(super) fn set_cell(&mut self, (x, y): (i8, i8), block: Option<Block>) {
        if y < 0 {
            self.garbage[x as usize] = block;
        } else {
            self.matrix.set(x, y, block);
        }
    }

    /// The next page, if the fumen changes nothing.
    pub(super) fn following(&self) -> Page {
        let mut next = Page { garbage: self.garbage, quiz: self.quiz, ..Page::blank() };
        let locked = if self.lock { self.operation } else { None };
        let quiz = if self.quiz { Quiz::parse(&self.comment) } else { None };
        next.comment = match quiz {
            Some(quiz) => quiz.after(locked.map(|placement| placement.piece)),
            None => self.comment.clone(),
        };

        // Copied cell by cell, because this page's board may have too few rows to rise into.
        for (x, y) in (0..ROWS * WIDTH).map(|index| cell_at(index, ROWS)) {
            next.matrix.set(x, y, self.matrix.get(x, y));
        }
        if self.lock {
            if let Some(placement) = locked {
                next.matrix.place(placement);
            }
            next.matrix.clear_full_rows();
            if self.rise || self.mirror {
                next.raise_and_flip(self.rise, self.mirror);
            }
        }
        next
    }

    fn raise_and_flip(&mut self, rise: bool, mirror: bool) {
        let before = self.clone();
        for (x, y) in (0..ROWS * WIDTH).map(|index| cell_at(index, ROWS)) {
            self.matrix.set(x, y, before.cell((if mirror { WIDTH as i8 - 1 - x } else { x }, y - i8::from(rise))));
        }
        if rise {
            self.garbage = [None; WIDTH];
        }
    }
}
