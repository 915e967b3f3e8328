//! The stack of locked cells.

use super::{Kicks, Piece, Placement};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// Part of a locked piece.
    Piece(Piece),
    /// A grey cell.
    Garbage,
}

impl Block {
    /// The piece's letter, or `X` for garbage.
    pub fn letter(self) -> char {
        match self {
            Block::Piece(piece) => piece.letter(),
            Block::Garbage => 'X',
        }
    }
}

/// The cells of a board: the visible rows, and [`Matrix::HIDDEN_ROWS`] more above them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matrix {
    width: u8,
    height: u8,
    /// Row by row from the floor.
    cells: Vec<Option<Block>>,
}

impl Matrix {
    /// Rows above the skyline.
    pub const HIDDEN_ROWS: u8 = 20;

    /// An empty matrix with `height` visible rows.
    pub fn new(width: u8, height: u8) -> Matrix {
        let rows = usize::from(height) + usize::from(Self::HIDDEN_ROWS);
        Matrix { width, height, cells: vec![None; usize::from(width) * rows] }
    }

    /// A 10 x 20 matrix from rows joined by `/`, top row first and the last on the floor.
    /// A piece's letter is that piece, `X` or `#` is garbage, and anything else is empty.
    pub fn from_diagram(diagram: &str) -> Matrix {
        let mut matrix = Matrix::new(10, 20);
        for (y, row) in (0..=i8::MAX).zip(diagram.rsplit('/')) {
            for (x, letter) in (0..=i8::MAX).zip(row.chars()) {
                let garbage = matches!(letter, 'X' | '#').then_some(Block::Garbage);
                matrix.set(x, y, Piece::from_letter(letter).map(Block::Piece).or(garbage));
            }
        }
        matrix
    }

    /// The stack as [`Matrix::from_diagram`] reads it.
    #[doc(hidden)]
    pub fn to_diagram(&self) -> String {
        let letters = |row: &[Option<Block>]| row.iter().map(|cell| cell.map_or('.', Block::letter)).collect();
        self.rows().take(self.stack_height().into()).rev().map(letters).collect::<Vec<String>>().join("/")
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of visible rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    fn index(&self, x: i8, y: i8) -> Option<usize> {
        let x = usize::try_from(x).ok()?;
        let y = usize::try_from(y).ok()?;
        let width = usize::from(self.width);
        Some(y * width + x).filter(|&index| x < width && index < self.cells.len())
    }

    /// What fills a cell; `None` if it is empty or outside the matrix.
    pub fn get(&self, x: i8, y: i8) -> Option<Block> {
        self.cells[self.index(x, y)?]
    }

    /// Fills or empties a cell. One outside the matrix is ignored.
    pub fn set(&mut self, x: i8, y: i8, block: Option<Block>) {
        if let Some(index) = self.index(x, y) {
            self.cells[index] = block;
        }
    }

    /// Whether a cell is filled, or is wall, floor or ceiling.
    pub fn is_solid(&self, x: i8, y: i8) -> bool {
        self.index(x, y).is_none_or(|index| self.cells[index].is_some())
    }

    /// Whether the piece lies wholly on empty cells.
    pub fn fits(&self, placement: Placement) -> bool {
        placement.cells().iter().all(|&(x, y)| !self.is_solid(x, y))
    }

    /// Where the piece comes to rest if it falls straight down.
    pub fn landing(&self, mut placement: Placement) -> Placement {
        while self.fits(placement.shifted(0, -1)) {
            placement.y -= 1;
        }
        placement
    }

    /// Where a piece enters under SRS: centred, rounding left, just above the visible rows.
    pub fn spawn(&self, piece: Piece) -> Placement {
        Kicks::Srs.spawn(piece, self.width, self.height)
    }

    /// The same under [`Rules::high_entry`](super::Rules::high_entry). It does not fit if the player has topped out.
    #[doc(hidden)]
    pub fn high_spawn(&self, piece: Piece, has_just_cleared: bool) -> Placement {
        let usual = self.spawn(piece);
        let highest = if has_just_cleared { Self::HIDDEN_ROWS as i8 } else { 1 };
        match (1..=highest).map(|rows| usual.shifted(0, rows)).find(|&at| self.fits(at)) {
            // With the stack out of its way, the row makes no difference but to the time that a piece takes to fall.
            Some(_) if self.stack_height() < self.height => usual,
            found => found.unwrap_or(usual.shifted(0, 1)),
        }
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// The rows from the floor up, hidden ones included.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Option<Block>]> + ExactSizeIterator {
        self.cells.chunks(usize::from(self.width).max(1))
    }

    /// The number of rows up to the highest filled cell of a column.
    pub fn column_height(&self, x: i8) -> u8 {
        let rows = self.rows().len() as i8;
        (0..rows).rfind(|&y| self.get(x, y).is_some()).map_or(0, |y| y as u8 + 1)
    }

    /// The number of rows up to the highest filled cell.
    pub fn stack_height(&self) -> u8 {
        let last = self.cells.iter().rposition(Option::is_some);
        last.map_or(0, |index| (index / usize::from(self.width)) as u8 + 1)
    }

    /// Fills the cells that the piece covers.
    pub fn place(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            self.set(x, y, Some(Block::Piece(placement.piece)));
        }
    }

    /// Removes the full rows, and returns which they were: bit `y` for row `y`.
    pub fn clear_full_rows(&mut self) -> u64 {
        let width = usize::from(self.width);
        let rows = self.rows().len();
        let size = self.cells.len();
        let mut cleared = 0;
        for y in (0..rows.min(64)).rev() {
            let row = y * width..(y + 1) * width;
            if self.cells[row.clone()].iter().all(Option::is_some) {
                self.cells.copy_within(row.end.., row.start);
                self.cells[size - width..].fill(None);
                cleared |= 1 << y;
            }
        }
        cleared
    }

    #[doc(hidden)]
    pub fn empty_hidden_rows(&mut self) {
        self.cells[usize::from(self.width) * usize::from(self.height)..].fill(None);
    }

    /// Pushes the stack up by one garbage row. Returns whether every cell stayed in the matrix.
    #[doc(hidden)]
    pub fn raise(&mut self, hole: u8) -> bool {
        let width = usize::from(self.width);
        let size = self.cells.len();
        let fits = self.cells[size - width..].iter().all(Option::is_none);
        self.cells.copy_within(..size - width, width);
        self.cells[..width].fill(Some(Block::Garbage));
        self.cells[usize::from(hole)] = None;
        fits
    }

    #[doc(hidden)]
    pub fn full_garbage_rows(&self) -> u32 {
        let full_rows = self.rows().filter(|row| row.iter().all(Option::is_some));
        full_rows.filter(|row| row.contains(&Some(Block::Garbage))).count() as u32
    }

    #[doc(hidden)]
    pub fn garbage_rows(&self) -> u32 {
        self.rows().filter(|row| row.contains(&Some(Block::Garbage))).count() as u32
    }
}
