//! The flood fill over a batch, compiled for each piece so that its shape and kicks are constants.

use std::marker::PhantomData;

use engine::{Facing, Kicks, Piece, Turn, kick_tests};

use super::{Batch, MARGIN, PIVOT_ROWS, Positions};
use crate::board::{Board, height_of};
use crate::simd::{Job, Lanes, Vector, dispatch};
use crate::situation::{VISIBLE_ROWS, WIDTH};

/// Up to this height a piece can reach every column and facing above the stack.
const OPEN_SKY_HEIGHT: usize = 16;
/// How far kicks can lift a piece above both the stack and its spawn.
const CLIMB: usize = 2;
const SPAWN_COLUMN: u16 = 4;
/// Stands for the I with SRS+ kicks, after the seven values of `piece as usize`.
const I_PLUS: usize = 7;
const T: usize = Piece::T as usize;

type KickTests = [(i8, i8); 6];

/// A loop that is sure to be unrolled, so that what it looks up in tables becomes constants.
macro_rules! unroll {
    (for $index:ident in [$($value:literal),+] $body:block) => {
        $({
            let $index: usize = $value;
            $body
        })+
    };
}

impl Batch {
    /// Finds where `piece` can lock on each board.
    pub fn generate(&mut self, piece: Piece) {
        self.piece = piece;
        match piece {
            Piece::I if self.kicks == Kicks::SrsPlus => dispatch(Generate::<I_PLUS>(self)),
            Piece::I => dispatch(Generate::<{ Piece::I as usize }>(self)),
            Piece::O => dispatch(Generate::<{ Piece::O as usize }>(self)),
            Piece::T => dispatch(Generate::<T>(self)),
            Piece::L => dispatch(Generate::<{ Piece::L as usize }>(self)),
            Piece::J => dispatch(Generate::<{ Piece::J as usize }>(self)),
            Piece::S => dispatch(Generate::<{ Piece::S as usize }>(self)),
            Piece::Z => dispatch(Generate::<{ Piece::Z as usize }>(self)),
        }
    }

    /// Marks which of the landings just generated are T-spins.
    pub fn find_spins(&mut self) {
        if self.piece == Piece::T {
            dispatch(FindSpins(self));
        }
    }
}

struct Generate<'a, const SHAPE: usize>(&'a mut Batch);

impl<const SHAPE: usize> Job for Generate<'_, SHAPE> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        Flood::<V, SHAPE>(self.0, PhantomData).generate();
    }
}

struct FindSpins<'a>(&'a mut Batch);

impl Job for FindSpins<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        Flood::<V, T>(self.0, PhantomData).find_spins();
    }
}

/// Rows here are padded: the floor's is [`MARGIN`].
struct Flood<'a, V, const SHAPE: usize>(&'a mut Batch, PhantomData<V>);

impl<V: Vector, const SHAPE: usize> Flood<'_, V, SHAPE> {
    const PIECE: Piece = Piece::ALL[SHAPE % 7];
    /// Turning an O changes nothing.
    const FACINGS: usize = if matches!(Self::PIECE, Piece::O) { 1 } else { 4 };
    /// How far above a cell the pivot can be.
    const REACH: usize = if matches!(Self::PIECE, Piece::I) { 2 } else { 1 };

    /// For each facing, the two facings that turn into it, and their kicks.
    const TURNS_INTO: [[(usize, KickTests); 2]; 4] = {
        let kicks = if SHAPE == I_PLUS { Kicks::SrsPlus } else { Kicks::Srs };
        let mut turns = [[(0, [(0, 0); 6]); 2]; 4];
        let mut index = 0;
        while index < 8 {
            let from = Facing::ALL[index / 2];
            let turn = [Turn::Right, Turn::Left][index % 2];
            turns[from.turned(turn) as usize][index % 2] = (index / 2, kick_tests(kicks, Self::PIECE, from, turn).0);
            index += 1;
        }
        turns
    };

    /// For south and west, the move of the pivot that covers the same cells facing north or east.
    const TWINS: Option<[(i8, i8); 2]> = match Self::PIECE {
        Piece::I => Some([(-1, 0), (0, 1)]),
        Piece::S | Piece::Z => Some([(0, -1), (-1, 0)]),
        _ => None,
    };

    /// The positions that have one of `positions` at the given offset from them.
    #[inline(always)]
    fn at(positions: &Positions, facing: usize, row: usize, (dx, dy): (i8, i8)) -> V {
        V::load(&positions[row.wrapping_add_signed(dy.into())][facing]).shift(-dx)
    }

    #[inline(always)]
    fn empty_at(&self, row: usize, (dx, dy): (i8, i8)) -> V {
        V::load(&self.0.empty[row.wrapping_add_signed(dy.into())]).shift(-dx)
    }

    #[inline(always)]
    fn rows(&self) -> std::ops::Range<usize> {
        MARGIN..MARGIN + self.0.top.min(PIVOT_ROWS)
    }

    #[inline(always)]
    fn generate(&mut self) {
        let height = height_of(self.0.used_rows) as usize;
        let open_sky = height <= OPEN_SKY_HEIGHT;
        let highest = if open_sky { height } else { height.max(VISIBLE_ROWS.into()) + CLIMB };
        self.0.top = (highest + Self::REACH + 1).min(PIVOT_ROWS);
        self.find_empty(height);
        self.find_free(open_sky);
        if !open_sky {
            self.spawn();
        }
        let mut unfinished = self.sweep::<false>();
        while unfinished {
            unfinished = self.sweep::<true>();
        }
        self.find_landings();
    }

    /// Turns the boards' columns into rows. Unused lanes become solid, and so have no moves.
    #[inline(always)]
    fn find_empty(&mut self, height: usize) {
        let mut inside = Lanes::default();
        inside.0[..self.0.len].fill((1 << WIDTH) - 1);
        for y in 0..height.min(Board::ROWS) {
            let columns = &self.0.halves[y / 16];
            let mut filled = V::splat(0);
            unroll!(for x in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
                filled = filled | (V::load(&columns[x]).shift(-((y % 16) as i8)) & V::splat(1)).shift(x as i8);
            });
            self.0.empty[MARGIN + y] = V::load(&inside).without(filled).store();
        }
        let end = self.rows().end + MARGIN + 2;
        self.0.empty[MARGIN + height..end].fill(inside);
    }

    #[inline(always)]
    fn find_free(&mut self, open_sky: bool) {
        let rows = self.rows();
        for row in rows.start..rows.end + MARGIN {
            let in_sky = V::splat(if open_sky && row >= rows.end { u16::MAX } else { 0 });
            unroll!(for facing in [0, 1, 2, 3] {
                if facing < Self::FACINGS {
                    let [a, b, c, d] = Self::PIECE.cells(Facing::ALL[facing]);
                    let free = self.empty_at(row, a) & self.empty_at(row, b) & self.empty_at(row, c);
                    let free = free & self.empty_at(row, d);
                    self.0.free[row][facing] = free.store();
                    self.0.reached[row][facing] = (free & in_sky).store();
                }
            });
        }
    }

    /// The piece enters above the visible rows, and drops one row at once if it can.
    #[inline(always)]
    fn spawn(&mut self) {
        let row = MARGIN + usize::from(VISIBLE_ROWS);
        let entered = V::load(&self.0.free[row][0]) & V::splat(1 << SPAWN_COLUMN);
        let dropped = entered & V::load(&self.0.free[row - 1][0]);
        self.0.reached[row][0] = entered.without(dropped).store();
        self.0.reached[row - 1][0] = dropped.store();
    }

    /// Spreads what is reached, from the top row down. Returns whether another sweep could find
    /// another landing.
    #[inline(always)]
    fn sweep<const TURNING: bool>(&mut self) -> bool {
        let mut gained = V::splat(0);
        let mut missing = V::splat(0);
        for row in self.rows().rev() {
            unroll!(for facing in [0, 1, 2, 3] {
                if facing < Self::FACINGS {
                    let before = V::load(&self.0.reached[row][facing]);
                    let free = V::load(&self.0.free[row][facing]);
                    if !TURNING || free.without(before).any() {
                        let mut reached = before | V::load(&self.0.reached[row + 1][facing]);
                        if TURNING && Self::FACINGS > 1 {
                            let (early, fifth) = self.turns_into(facing, row);
                            reached = reached | early | fifth;
                        }
                        reached = reached & free;
                        reached = reached | (reached.shift(1) | reached.shift(-1)) & free;
                        reached = reached | (reached.shift(1) | reached.shift(-1)) & free;
                        self.0.reached[row][facing] = reached.store();
                        gained = gained | reached.without(before);
                        missing = missing | free.without(reached | V::load(&self.0.free[row - 1][facing]));
                    }
                }
            });
        }
        missing.any() && (!TURNING || gained.any())
    }

    /// Where in a row a quarter turn would end, if the piece fits there: by one of the first four
    /// kicks, and by the fifth.
    #[inline(always)]
    fn turns_into(&self, facing: usize, row: usize) -> (V, V) {
        let mut early = V::splat(0);
        let mut fifth = V::splat(0);
        unroll!(for turn in [0, 1] {
            let (from, kicks) = Self::TURNS_INTO[facing][turn];
            unroll!(for kick in [0, 1, 2, 3, 4] {
                let (dx, dy) = kicks[kick];
                let mut arrivals = Self::at(&self.0.reached, from, row, (-dx, -dy));
                unroll!(for earlier in [0, 1, 2, 3] {
                    if earlier < kick {
                        let offset = (kicks[earlier].0 - dx, kicks[earlier].1 - dy);
                        arrivals = arrivals.without(Self::at(&self.0.free, facing, row, offset));
                    }
                });
                if kick < 4 { early = early | arrivals } else { fifth = fifth | arrivals }
            });
        });
        (early, fifth)
    }

    #[inline(always)]
    fn find_landings(&mut self) {
        for row in self.rows() {
            unroll!(for facing in [0, 1, 2, 3] {
                let reached = match Self::TWINS {
                    None if facing < Self::FACINGS => V::load(&self.0.reached[row][facing]),
                    Some(twins) if facing < 2 => {
                        let (dx, dy) = twins[facing % 2];
                        let twin = Self::at(&self.0.reached, facing % 2 + 2, row, (-dx, -dy));
                        V::load(&self.0.reached[row][facing]) | twin
                    }
                    _ => V::splat(0),
                };
                self.0.landings[row][facing] = reached.without(V::load(&self.0.free[row - 1][facing])).store();
            });
        }
    }

    #[inline(always)]
    fn find_spins(&mut self) {
        for row in self.rows() {
            // The open corners, clockwise from the upper left.
            let a = self.empty_at(row, (-1, 1));
            let b = self.empty_at(row, (1, 1));
            let c = self.empty_at(row, (1, -1));
            let d = self.empty_at(row, (-1, -1));
            let two_open = a & b | c & d | (a | b) & (c | d);
            unroll!(for facing in [0, 1, 2, 3] {
                let mut spins = V::load(&self.0.landings[row][facing]).without(two_open);
                if spins.any() {
                    let (early, fifth) = self.turns_into(facing, row);
                    let front_open = [a | b, b | c, c | d, d | a][facing];
                    spins = spins & (early | fifth);
                    self.0.full_spins[row][facing] = (early.without(front_open) | fifth).store();
                }
                self.0.spins[row][facing] = spins.store();
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::LANES;
    use engine::Dice;

    #[test]
    fn the_portable_vectors_agree_with_the_fastest() {
        let mut dice = Dice::new(1);
        for height in 0..22 {
            let mut batch = Batch::new(Kicks::Srs);
            for _ in 0..LANES {
                let rows = Vec::from_iter((0..height).map(|_| (dice.roll(1024) & dice.roll(1024)) as u16));
                batch.push(&Board::from_rows(&rows));
            }
            let all_moves = |batch: &Batch| {
                let mut moves = Vec::new();
                for lane in 0..LANES {
                    batch.for_each_move(lane, |found| moves.push((lane, found)));
                }
                moves
            };
            batch.generate(Piece::T);
            batch.find_spins();
            let fastest = all_moves(&batch);
            batch.generate(Piece::S);
            batch.piece = Piece::T;
            Generate::<T>(&mut batch).run::<Lanes>();
            FindSpins(&mut batch).run::<Lanes>();
            assert_eq!(all_moves(&batch), fastest);
        }
    }
}
