//! Finds the places where a T could spin, and plays them ahead.

use super::stack::Stack;
use super::{Feature, Tally};
use crate::coach::Board;
use crate::coach::situation::WIDTH;
use crate::engine::{Facing, Piece, Placement};

/// Counts up to two slots, one after the other, and leaves the stack as they would.
#[inline(always)]
pub fn use_slots(stack: &mut Stack, t_wait: i32, tally: &mut impl Tally) {
    for nth in 0..2 {
        let Some(slot) = find_slot(stack) else {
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

#[inline(always)]
fn find_slot(stack: &Stack) -> Option<Placement> {
    if stack.hole_rows == 0 {
        return None;
    }
    let (columns, holes) = (&stack.board.columns, &stack.holes);
    for x in 0..WIDTH {
        // Both kinds have a hole one row high, with the rest of the T beside it.
        let nooks = holes[x] & columns[x] >> 1 & (columns[x] << 1);
        if nooks != 0 {
            let y = nooks.ilog2() as i32;
            let slot = slot_beside::<1>(stack, x as i32, y).or_else(
                #[inline(always)]
                || slot_beside::<-1>(stack, x as i32, y),
            );
            if slot.is_some() {
                return slot;
            }
        }
    }
    None
}

/// The slot whose pivot is one column along, in direction `DX`, from the nook at (`x`, `y`).
#[inline(always)]
fn slot_beside<const DX: i32>(stack: &Stack, x: i32, y: i32) -> Option<Placement> {
    // Rows `y - 1` to `y + 3` of a column, lowest in the last digit. Walls are solid.
    let window = |along: i32| stack.board.columns.get((x + along * DX) as usize).map_or(!0, |column| column >> (y - 1));
    let at = |facing| Placement { piece: Piece::T, facing, x: (x + DX) as i8, y: y as i8 };
    let (nook, pivot, beyond) = (window(0), window(1), window(2));
    if pivot == 0 && beyond == 0b001 {
        return Some(at(Facing::South));
    }
    // For a triple the T slides in over the nook and under a roof, and the fifth kick takes it down.
    let roofed = pivot & 0b11111 == 0b10000 && nook == 0b101 && beyond & 0b101 != 0;
    let way_in = window(-1) >> 3 == 0 && (window(-2) >> 3 == 0 || window(-2) >> 3 & 0b11 == 0b11);
    (roofed && way_in && y + 3 < Board::ROWS as i32).then(|| at(if DX > 0 { Facing::West } else { Facing::East }))
}

/// Whether some column lies between two of equal height, in a row with no other gap.
#[inline(always)]
fn has_roofless_slot(stack: &Stack) -> bool {
    let (mut one_gap, mut two_gaps, mut slots) = (0, 0, 0);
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
