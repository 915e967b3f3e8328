//! Every placement reachable from the spawn by shifts, soft drop and quarter turns.
//!
//! Boards go through in batches, one to a SIMD lane. A vector is then the same row of many boards,
//! so moving a piece sideways is a shift, and moving it up or down is only another index.

mod flood;
mod perft;

pub use perft::perft;

use engine::{Facing, Kicks, Locked, Piece, Placement, Spin};
use serde::{Deserialize, Serialize};

use super::Board;
use super::simd::{LANES, Lanes};
use super::situation::WIDTH;

/// Where a piece locks, and the T-spin that it scores there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub placement: Placement,
    pub spin: Option<Spin>,
}

impl Move {
    pub fn of(locked: &Locked) -> Move {
        Move { placement: locked.placement, spin: locked.clear.spin }
    }

    /// Whether both have the same effect, whatever their facings.
    pub fn is_same(self, other: Move) -> bool {
        self.spin == other.spin && self.placement.covers_same_cells(other.placement)
    }
}

/// The distinct placements of one piece on one board, each with the best spin it can score.
pub fn moves(board: &Board, piece: Piece, kicks: Kicks) -> Vec<Move> {
    let mut batch = Batch::new(kicks);
    batch.push(board);
    batch.generate(piece);
    batch.find_spins();
    let mut moves = Vec::new();
    batch.for_each_move(0, |found| moves.push(found));
    moves
}

/// Rows that a piece's pivot can be in; any higher and the piece could leave the [`Board`].
const PIVOT_ROWS: usize = Board::ROWS - 3;
/// Rows kept below the floor and above the top, so that no kick needs a bounds check.
const MARGIN: usize = 4;
const PADDED_ROWS: usize = MARGIN + PIVOT_ROWS + MARGIN + 2;

/// Pivot positions by padded row and facing, with bit `x` for column `x`.
type Positions = [[Lanes; 4]; PADDED_ROWS];

/// Up to [`LANES`] boards, and the placements last generated for them.
pub(super) struct Batch {
    kicks: Kicks,
    len: usize,
    /// The boards' columns: rows 0 to 15, then 16 to 31.
    halves: [[Lanes; WIDTH]; 2],
    used_rows: u32,
    piece: Piece,
    /// How many rows can hold a landing.
    top: usize,
    /// Empty cells by padded row.
    empty: [Lanes; PADDED_ROWS],
    /// Where the piece fits.
    free: Positions,
    reached: Positions,
    /// Where it can lock, with facings that cover the same cells merged.
    landings: Positions,
    /// The landings where a T can score any spin, and those where it can score a full one.
    spins: Positions,
    full_spins: Positions,
}

impl Batch {
    pub fn new(kicks: Kicks) -> Box<Batch> {
        let nowhere = [[Lanes::default(); 4]; PADDED_ROWS];
        Box::new(Batch {
            kicks,
            len: 0,
            halves: Default::default(),
            used_rows: 0,
            piece: Piece::O,
            top: 0,
            empty: [Lanes::default(); PADDED_ROWS],
            free: nowhere,
            reached: nowhere,
            landings: nowhere,
            spins: nowhere,
            full_spins: nowhere,
        })
    }

    pub fn clear(&mut self) {
        self.len = 0;
        self.used_rows = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, board: &Board) {
        let lane = self.len % LANES;
        for (x, &column) in board.columns.iter().enumerate() {
            self.halves[0][x].0[lane] = column as u16;
            self.halves[1][x].0[lane] = (column >> 16) as u16;
        }
        self.used_rows |= board.used_rows();
        self.len += 1;
    }

    /// The number of placements on all the boards together.
    #[inline(always)]
    fn count(&self) -> u32 {
        self.landings[MARGIN..][..self.top].as_flattened().iter().map(Lanes::count_ones).sum()
    }

    /// Visits one board's moves. For a T, call [`Batch::find_spins`] first.
    #[inline(always)]
    pub fn for_each_move(&self, lane: usize, mut visit: impl FnMut(Move)) {
        let packed = |row: &[Lanes; 4]| row.iter().rfold(0, |bits, lanes| bits << 16 | u64::from(lanes.0[lane]));
        for y in 0..self.top {
            let mut landings = packed(&self.landings[MARGIN + y]);
            let spins = if self.piece == Piece::T { packed(&self.spins[MARGIN + y]) } else { 0 };
            while landings != 0 {
                let bit = landings.trailing_zeros() as usize;
                landings &= landings - 1;
                let spin = (spins >> bit & 1 == 1).then(|| {
                    if packed(&self.full_spins[MARGIN + y]) >> bit & 1 == 1 { Spin::Full } else { Spin::Mini }
                });
                let facing = Facing::ALL[bit / 16];
                let x = (bit % 16) as i8;
                visit(Move { placement: Placement { piece: self.piece, facing, x, y: y as i8 }, spin });
            }
        }
    }
}
