//! The work that lies between a stack and its next garbage holes.

use super::Feature::*;
use super::stack::Stack;
use super::{Feature, Tally};
use crate::situation::WIDTH;

/// For each hole from the top: the rows over it, the gaps in those rows, and the depth of its shaft.
const HOLES: [[Feature; 3]; 4] = [
    [FirstRows, FirstGaps, FirstShaft],
    [SecondRows, SecondGaps, SecondShaft],
    [ThirdRows, LaterGaps, LaterShaft],
    [FourthRows, LaterGaps, LaterShaft],
];

/// A row that covers a hole must be finished before that hole opens. Each counts once, for the first hole under it.
#[inline(always)]
pub fn count_work(stack: &Stack, garbage_rows: u8, tally: &mut impl Tally) {
    let columns = &stack.board.columns;
    let mut uncounted = u32::MAX.checked_shl(garbage_rows.into()).unwrap_or(0);
    for (y, [rows, gaps, shaft]) in (0..garbage_rows).rev().zip(HOLES) {
        let Some(x) = columns.iter().position(|column| column >> y & 1 == 0) else { continue };
        let covering = columns[x] & uncounted;
        uncounted &= !covering;
        tally.add(rows, covering.count_ones() as i32);
        tally.add(gaps, columns.iter().map(|column| (covering & !column).count_ones() as i32).sum());
        let side = |x: usize| if x < WIDTH { (columns[x] & uncounted).count_ones() as i32 } else { 4 };
        tally.add(shaft, side(x.wrapping_sub(1)).min(side(x + 1)).min(3));
    }
}
