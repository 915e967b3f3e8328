//! The features of a stack's shape.

use super::{Feature, Tally};
use crate::board::{Board, height_of};
use crate::situation::WIDTH;

/// A board with what most features need of it.
pub struct Stack {
    pub board: Board,
    pub heights: [i32; WIDTH],
    /// By column, the empty cells under its top.
    pub holes: [u32; WIDTH],
    hole_rows: u32,
    /// The rows with holes in more than one column.
    riddled_rows: u32,
}

#[inline(always)]
fn rows_below(height: i32) -> u32 {
    ((1u64 << height) - 1) as u32
}

#[inline(always)]
fn ones(bits: u32) -> i32 {
    bits.count_ones() as i32
}

impl Stack {
    #[inline(always)]
    pub fn of(board: Board) -> Stack {
        let mut stack = Stack { board, heights: board.heights(), holes: [0; WIDTH], hole_rows: 0, riddled_rows: 0 };
        for x in 0..WIDTH {
            stack.holes[x] = rows_below(stack.heights[x]) & !board.columns[x];
            stack.riddled_rows |= stack.hole_rows & stack.holes[x];
            stack.hole_rows |= stack.holes[x];
        }
        stack
    }

    /// How near the top the stack is, once `garbage` lines lie under it.
    #[inline(always)]
    pub fn count_danger(&self, garbage: i32, tally: &mut impl Tally) {
        let columns = &self.board.columns;
        let height = height_of(self.board.used_rows()) + garbage;
        let middle = height_of(columns[3] | columns[4] | columns[5] | columns[6]) + garbage;
        tally.add(Feature::Height, height);
        tally.add(Feature::HighStack, (height - 10).max(0).pow(2));
        tally.add(Feature::LowStack, (6 - height).max(0));
        tally.add(Feature::HighMiddle, (middle - 13).max(0).pow(2));
        tally.add(Feature::Garbage, garbage);
    }

    #[inline(always)]
    pub fn count_garbage_cover(&self, garbage_rows: u8, tally: &mut impl Tally) {
        let Some(top) = garbage_rows.checked_sub(1) else { return };
        let over_holes = self.board.columns.iter().map(|column| column >> top).filter(|above| above & 1 == 0);
        tally.add(Feature::GarbageCover, over_holes.map(ones).sum());
    }

    #[inline(always)]
    pub fn count_holes(&self, tally: &mut impl Tally) {
        let columns = &self.board.columns;
        tally.add(Feature::Cells, self.heights.iter().sum());
        let walls = self.board.used_rows();
        let mut transitions = ones(walls & !columns[0]) + ones(walls & !columns[WIDTH - 1]);
        for x in 1..WIDTH {
            transitions += ones(columns[x - 1] ^ columns[x]);
        }
        tally.add(Feature::RowTransitions, transitions);
        tally.add(Feature::HoleRows, ones(self.hole_rows));
        tally.add(Feature::RiddledRows, ones(self.riddled_rows));

        let mut holed = (0..WIDTH).fold(0u32, |holed, x| holed | u32::from(self.holes[x] != 0) << x);
        while holed != 0 {
            let x = holed.trailing_zeros() as usize % WIDTH;
            holed &= holed - 1;
            let holes = self.holes[x];
            tally.add(Feature::Holes, ones(holes));
            tally.add(Feature::Cells, -ones(holes));
            tally.add(Feature::Overhangs, ones(self.overhangs(x)));
            tally.add(Feature::Cover, (self.heights[x] - height_of(holes)).min(6));
            tally.add(Feature::DeepCover, ones(columns[x] >> holes.trailing_zeros()));
        }
    }

    /// The holes of a column that a piece can slide into, which takes two open columns.
    #[inline(always)]
    pub fn overhangs(&self, x: usize) -> u32 {
        let heights = &self.heights;
        let from_left = if x >= 2 { heights[x - 1].max(heights[x - 2]) } else { Board::ROWS as i32 };
        let from_right = if x + 2 < WIDTH { heights[x + 1].max(heights[x + 2]) } else { Board::ROWS as i32 };
        self.holes[x] & !rows_below(from_left.min(from_right))
    }

    #[inline(always)]
    pub fn count_surface(&self, tally: &mut impl Tally) {
        let heights = &self.heights;
        let well = (0..WIDTH).fold(i32::MAX, |lowest, x| lowest.min(heights[x] << 4 | x as i32)) as usize & 15;
        let mut bumps = 0;
        let mut cliffs = 0;
        let mut ledges = 0;
        let mut flats = 0;
        let mut notches = 0;
        let mut shafts = 0;
        let mut parity = 0;
        let mut rest_filled = u32::MAX;
        for x in 0..WIDTH {
            let left = if x > 0 { heights[x - 1] } else { i32::MAX };
            let right = if x + 1 < WIDTH { heights[x + 1] } else { i32::MAX };
            if x > 0 {
                let step = if well == x || well == x - 1 { 0 } else { (heights[x] - left).abs() };
                bumps += step;
                cliffs += step * step;
                ledges += i32::from(step == 2);
                flats += i32::from(heights[x] == left);
            }
            let depth = if x == well { 0 } else { left.min(right) - heights[x] };
            notches += i32::from(depth == 2);
            shafts += i32::from(depth > 2);
            parity += if x % 2 == 0 { heights[x] & 1 } else { -(heights[x] & 1) };
            rest_filled &= if x == well { u32::MAX } else { self.board.columns[x] };
        }
        tally.add(Feature::Bumps, bumps);
        tally.add(Feature::Cliffs, cliffs);
        tally.add(Feature::Ledges, ledges);
        tally.add(Feature::Flats, flats);
        tally.add(Feature::Notches, notches);
        tally.add(Feature::Shafts, shafts);
        tally.add(Feature::Parity, parity.abs());
        let rim = |outer: usize, inner: usize| (heights[outer] - heights[inner]).clamp(-2, 2);
        tally.add(Feature::Rims, rim(0, 1) + rim(WIDTH - 1, WIDTH - 2));
        self.count_well(well % WIDTH, rest_filled, tally);
    }

    /// The well is the lowest column, and `rest_filled` the rows that every other column fills.
    #[inline(always)]
    fn count_well(&self, well: usize, rest_filled: u32, tally: &mut impl Tally) {
        use Feature::{WellAtWall, WellFifth, WellFourth, WellSecond, WellThird};
        let floor = self.heights[well];
        let ready = (u64::from(rest_filled) >> floor).trailing_ones() as i32;
        let left = self.heights[well.abs_diff(1)];
        let right = self.heights[if well + 1 < WIDTH { well + 1 } else { well - 1 }];
        tally.add(Feature::WellRows, ready.min(4));
        tally.add(Feature::DeepWell, (ready - 4).max(0));
        tally.add(Feature::WellStep, (left - right).abs());
        tally.add(Feature::OpenWell, left.min(right) - floor - ready);
        tally.add([WellAtWall, WellSecond, WellThird, WellFourth, WellFifth][well.min(WIDTH - 1 - well)], 1);
    }
}
