//! Finds the places where a T could spin, and plays them ahead.

use engine::{Facing, Piece, Placement};

use super::stack::Stack;
use super::{Feature, Tally};
use crate::Board;
use crate::situation::WIDTH;

/// Counts up to two slots, one after the other, and leaves the stack as they would.
#[inline(always)]
pub fn use_slots(stack: &mut Stack, t_wait: i32, tally: &mut impl Tally) {
    for nth in 0..2 {
        let (slot, roofless_triple) = find_slot(stack);
        let Some(slot) = slot else {
            tally.add(Feature::RooflessTripleSlot, roofless_triple.into());
            tally.add(Feature::RooflessSlot, has_roofless_slot(stack).into());
            return;
        };
        let mut board = stack.board;
        let lines = board.fill(slot).count_ones();
        let kind = match (slot.facing, lines) {
            (Facing::South, 0) => Feature::EmptySlot,
            (Facing::South, 1) => Feature::HalfSlot,
            (Facing::South, _) => Feature::ReadySlot,
            (_, 0 | 1) => Feature::EmptyTripleSlot,
            (_, 2) => Feature::HalfTripleSlot,
            _ => Feature::ReadyTripleSlot,
        };
        tally.add(kind, 1);
        tally.add(Feature::SecondSlot, nth);
        if lines < 2 {
            // The T will wait until the rows are ready, so nothing is cleared yet.
            *stack = Stack::of(board);
            return;
        }
        tally.add(Feature::SlotWait, t_wait);
        board.place(slot);
        *stack = Stack::of(board);
    }
}

/// A slot that a T can enter now, and whether one for a triple lacks only its roof.
#[inline(always)]
fn find_slot(stack: &Stack) -> (Option<Placement>, bool) {
    // Both kinds have a hole one row high, with the rest of the T beside it.
    let nooks = |x: usize| stack.holes[x] & stack.board.columns[x] >> 1 & (stack.board.columns[x] << 1);
    let mut columns = (0..WIDTH).fold(0u32, |columns, x| columns | u32::from(nooks(x) != 0) << x);
    let mut roofless = false;
    while columns != 0 {
        let x = columns.trailing_zeros() as usize;
        columns &= columns - 1;
        let y = nooks(x).ilog2() as i32;
        for dx in [1, -1] {
            let at = |facing| Some(Placement { piece: Piece::T, facing, x: x as i8 + dx as i8, y: y as i8 });
            match shape_beside(&stack.board, x as i32, y, dx) {
                Some(Shape::Double) => return (at(Facing::South), false),
                Some(Shape::Triple) => return (at(if dx > 0 { Facing::West } else { Facing::East }), false),
                Some(Shape::RooflessTriple) => roofless = true,
                None => {}
            }
        }
    }
    (None, roofless)
}

enum Shape {
    Double,
    Triple,
    RooflessTriple,
}

/// The slot whose pivot is one column along, in direction `dx`, from the nook at (`x`, `y`).
#[inline(always)]
fn shape_beside(board: &Board, x: i32, y: i32, dx: i32) -> Option<Shape> {
    // A column from row `y - 1` up, lowest in the last digit. Walls are solid.
    let window = |along: i32| board.columns.get((x + along * dx) as usize).map_or(!0, |column| column >> (y - 1));
    let nook = window(0);
    let pivot = window(1);
    let beyond = window(2);
    if pivot & 0b1111 != 0 {
        return None;
    }
    if pivot == 0 && beyond == 0b001 {
        return Some(Shape::Double);
    }
    // For a triple the T slides in over the nook and under a roof, and the fifth kick takes it down.
    let way_in = window(-1) >> 3 == 0 && (window(-2) >> 3 == 0 || window(-2) >> 3 & 0b11 == 0b11);
    match pivot {
        _ if nook != 0b101 || beyond & 0b111 != 0b111 || !way_in => None,
        0 => (x + 2 * dx >= 0 && x + 2 * dx < WIDTH as i32).then_some(Shape::RooflessTriple),
        _ => (pivot & 0b10000 != 0).then_some(Shape::Triple),
    }
}

/// Whether some column lies between two of equal height, in a row with no other gap.
#[inline(always)]
fn has_roofless_slot(stack: &Stack) -> bool {
    let mut one_gap = 0;
    let mut two_gaps = 0;
    let mut slots = 0;
    for (x, column) in stack.board.columns.iter().enumerate() {
        two_gaps |= one_gap & !column;
        one_gap |= !column;
        if x > 0 && x + 1 < WIDTH {
            let level = stack.heights[x - 1] == stack.heights[x + 1] && stack.heights[x] < stack.heights[x - 1];
            slots |= u64::from(level) << stack.heights[x - 1];
        }
    }
    (slots >> 1) as u32 & !two_gaps != 0
}
