//! Which cells of a frame are filled, and what piece that could show.

use engine::{Kicks, Piece, Placement, Turn};

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 20;
const TOP: i8 = HEIGHT as i8 - 1;
const FULL_ROW: u16 = (1 << WIDTH) - 1;

/// A bit for each cell, with the floor's row first. Every frame is compared with many, which a `Matrix` is too slow for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Field([u16; HEIGHT]);

pub fn spawn(piece: Piece) -> Placement {
    Kicks::Classic.spawn(piece, WIDTH as u8, HEIGHT as u8)
}

/// The piece in each facing that the console has.
fn facings(piece: Piece) -> impl Iterator<Item = Placement> {
    std::iter::successors(Some(spawn(piece)), move |&at| {
        let turned = Kicks::Classic.turned(at, Turn::Right);
        if turned == spawn(piece) { None } else { Some(turned) }
    })
}

/// A piece can reach above the board, but its pivot cannot.
pub fn is_on_board(at: Placement) -> bool {
    at.y <= TOP && at.cells().iter().all(|&(x, y)| (0..WIDTH as i8).contains(&x) && y >= 0)
}

impl Field {
    pub fn from_cells(is_filled: impl Fn(usize, usize) -> bool) -> Field {
        Field(std::array::from_fn(|y| (0..WIDTH).fold(0, |row, x| row | u16::from(is_filled(x, y)) << x)))
    }

    pub fn has(&self, x: usize, y: usize) -> bool {
        self.0.get(y).is_some_and(|row| row >> x & 1 == 1)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn fits(&self, at: Placement) -> bool {
        is_on_board(at) && at.cells().iter().all(|&(x, y)| !self.has(x as usize, y as usize))
    }

    pub fn supports(&self, at: Placement) -> bool {
        self.fits(at) && !self.fits(at.shifted(0, -1))
    }

    /// The piece must be on the board.
    pub fn with(mut self, at: Placement) -> Field {
        for (x, y) in at.cells() {
            if let Some(row) = self.0.get_mut(y as usize) {
                *row |= 1 << x;
            }
        }
        self
    }

    pub fn without(self, other: Field) -> Field {
        Field(std::array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    /// The stack after a piece has locked, and the lines that it cleared.
    pub fn locked(self, at: Placement) -> (Field, u8) {
        let rows = self.with(at).0;
        let mut kept = rows.into_iter().filter(|&row| row != FULL_ROW);
        let lines = rows.iter().filter(|&&row| row == FULL_ROW).count();
        (Field(std::array::from_fn(|_| kept.next().unwrap_or(0))), lines as u8)
    }

    pub fn has_full_row(&self) -> bool {
        self.0.contains(&FULL_ROW)
    }

    /// Everywhere that a piece could lock.
    pub fn resting_places(self, piece: Piece) -> impl Iterator<Item = Placement> {
        let places = facings(piece)
            .flat_map(|at| (0..=TOP).flat_map(move |y| (0..WIDTH as i8).map(move |x| Placement { x, y, ..at })));
        places.filter(move |&at| self.supports(at))
    }

    /// Each place on the board at which a piece covers the highest filled cell.
    pub fn places_over_top(self, piece: Piece) -> impl Iterator<Item = Placement> {
        let top = self.0.iter().rposition(|&row| row != 0).map(|y| (self.0[y].trailing_zeros() as i8, y as i8));
        let places = top.into_iter().flat_map(move |(x, y)| {
            facings(piece)
                .flat_map(move |at| piece.cells(at.facing).map(|(dx, dy)| Placement { x: x - dx, y: y - dy, ..at }))
        });
        places.filter(|&at| is_on_board(at))
    }

    /// Where this piece is, if a frame shows this stack and it. Only a piece that has just entered can be inside the stack.
    pub fn locate(self, piece: Piece, shown: Field) -> Option<Placement> {
        let extra = shown.without(self);
        if extra.count() > 4 || self.without(shown) != Field::default() {
            return None;
        }
        let places = extra.places_over_top(piece).filter(|&at| self.with(at) == shown);
        places.filter(|&at| at.y == TOP || self.fits(at)).max_by_key(|&at| (at == spawn(piece), self.fits(at)))
    }

    /// Whether a frame shows this stack and one piece.
    pub fn is_under_piece(self, shown: Field) -> bool {
        self.without(shown) == Field::default() && Piece::ALL.iter().any(|&piece| self.locate(piece, shown).is_some())
    }
}
