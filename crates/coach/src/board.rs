//! The coach's board: ten columns of bits.

use engine::{Facing, Matrix, Piece, Placement};

use super::situation::WIDTH;

/// The lowest 32 rows of a stack, as bit `y` of column `x`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(super) columns: [u32; WIDTH],
}

/// A shape as columns, padded so that a window of ten puts its pivot at any column.
struct Stamp {
    columns: [u32; 2 * WIDTH],
    rows_below_pivot: i8,
    /// From the pivot, its first column, and the lowest cell of that and each next one that it has.
    left: i8,
    underside: [i8; 4],
}

/// The underside of a column that a shape lacks. It is too low to cover anything.
const NO_CELL: i8 = i8::MIN;

static STAMPS: [[Stamp; 4]; 7] = {
    let mut stamps = [const {
        [const { Stamp { columns: [0; 2 * WIDTH], rows_below_pivot: 0, left: 0, underside: [NO_CELL; 4] } }; 4]
    }; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let cells = Piece::ALL[index / 4].cells(Facing::ALL[index % 4]);
        let stamp = &mut stamps[index / 4][index % 4];
        let mut cell = 0;
        while cell < 4 {
            if -cells[cell].1 > stamp.rows_below_pivot {
                stamp.rows_below_pivot = -cells[cell].1;
            }
            if cells[cell].0 < stamp.left {
                stamp.left = cells[cell].0;
            }
            cell += 1;
        }
        while cell > 0 {
            cell -= 1;
            let (dx, dy) = cells[cell];
            stamp.columns[(WIDTH as i8 + dx) as usize] |= 1 << (dy + stamp.rows_below_pivot);
            let lowest = &mut stamp.underside[(dx - stamp.left) as usize];
            if *lowest == NO_CELL || dy < *lowest {
                *lowest = dy;
            }
        }
        index += 1;
    }
    stamps
};

impl Board {
    pub(super) const ROWS: usize = 32;

    /// The lower left of a matrix.
    pub fn of(matrix: &Matrix) -> Board {
        Board::from_fn(|x, y| matrix.get(x as i8, y as i8).is_some())
    }

    pub(super) fn from_rows(rows: &[u16]) -> Board {
        Board::from_fn(|x, y| rows.get(y).is_some_and(|row| row >> x & 1 == 1))
    }

    pub(super) fn from_fn(filled: impl Fn(usize, usize) -> bool) -> Board {
        let column = |x| (0..Board::ROWS).fold(0, |column, y| column | u32::from(filled(x, y)) << y);
        Board { columns: std::array::from_fn(column) }
    }

    /// Whether the piece lies wholly on empty cells.
    pub(super) fn fits(&self, at: Placement) -> bool {
        let (columns, rows) = (0..WIDTH as i8, 0..Board::ROWS as i8);
        let is_empty = |(x, y)| columns.contains(&x) && rows.contains(&y) && self.columns[x as usize] >> y & 1 == 0;
        is_empty((at.x, at.y)) && at.cells().into_iter().all(is_empty)
    }

    /// Locks a piece that fits, and returns the rows that it cleared: bit `y` for row `y`.
    #[inline(always)]
    pub(super) fn place(&mut self, at: Placement) -> u32 {
        let full = self.fill(at);
        self.remove_rows(full);
        full
    }

    /// Fills the piece's cells, and returns the rows that are now full.
    #[inline(always)]
    pub(super) fn fill(&mut self, at: Placement) -> u32 {
        let stamp = &STAMPS[at.piece as usize][at.facing as usize];
        let window = &stamp.columns[WIDTH - at.x as usize..][..WIDTH];
        let bottom = at.y - stamp.rows_below_pivot;
        let mut full = u32::MAX;
        for (column, cells) in self.columns.iter_mut().zip(window) {
            *column |= cells << bottom;
            full &= *column;
        }
        full
    }

    #[inline(always)]
    fn remove_rows(&mut self, mut rows: u32) {
        while rows != 0 {
            let below = (1 << rows.trailing_zeros()) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            rows = rows >> 1 & !below;
        }
    }

    /// The rows that have a filled cell.
    #[inline(always)]
    pub(super) fn used_rows(&self) -> u32 {
        self.columns.iter().fold(0, |rows, column| rows | column)
    }

    #[inline(always)]
    pub(super) fn heights(&self) -> [i32; WIDTH] {
        let mut heights = [0; WIDTH];
        for (height, &column) in heights.iter_mut().zip(&self.columns) {
            *height = height_of(column);
        }
        heights
    }
}

/// A board's heights, with room for a shape's four columns to start at any of them.
pub(super) struct Skyline([i32; WIDTH + 3]);

impl Skyline {
    #[inline(always)]
    pub fn of(board: &Board) -> Skyline {
        let mut heights = [0; WIDTH + 3];
        heights[..WIDTH].copy_from_slice(&board.heights());
        Skyline(heights)
    }

    /// How many open cells a piece would leave under itself.
    #[inline(always)]
    pub fn cells_covered_by(&self, at: Placement) -> usize {
        let stamp = &STAMPS[at.piece as usize][at.facing as usize];
        let heights = &self.0[(at.x + stamp.left) as usize..][..4];
        let gap = |(&lowest, height): (&i8, &i32)| (i32::from(at.y) + i32::from(lowest) - height).max(0);
        stamp.underside.iter().zip(heights).map(gap).sum::<i32>() as usize
    }
}

/// The number of rows up to the highest set bit.
#[inline(always)]
pub(super) fn height_of(column: u32) -> i32 {
    (u32::BITS - column.leading_zeros()) as i32
}
