//! The tables of the 1989 console game. docs/players/classic.md has the rules in words.

use super::{Facing, Micros, Piece, Turn};

/// The console shows 60.0988 frames a second.
const FRAMES: u64 = 600_988;
const IN_MICROS: u64 = 10_000_000_000;

/// When a frame is played. Frame 0 is at the game's start.
pub(super) fn frame_time(frame: u64) -> Micros {
    (frame * IN_MICROS).div_ceil(FRAMES)
}

/// The latest frame that has been played by a time.
pub(super) fn frame_at(time: Micros) -> u64 {
    time * FRAMES / IN_MICROS
}

pub fn frames_per_row(level: u32) -> u16 {
    match level {
        0..=8 => 48 - 5 * level as u16,
        9 => 6,
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..=28 => 2,
        29.. => 1,
    }
}

/// The level after so many lines.
pub fn level(start: u32, lines: u32) -> u32 {
    // The console compares the level with the tens of lines as if their decimal digits were hexadecimal.
    let tens_to_first_rise = start / 16 * 10 + (start % 16 + 1).min(10);
    start + (lines / 10 + 1).saturating_sub(tens_to_first_rise)
}

pub fn points(lines: u8, level: u32) -> u64 {
    [0, 40, 100, 300, 1200][usize::from(lines.min(4))] * u64::from(level + 1)
}

/// The frame in which the next piece appears, after a lock with its pivot in some row.
pub(super) fn entry_frame(lock_frame: u64, pivot_row: i8, has_cleared: bool) -> u64 {
    // The console redraws four rows a frame from above the piece down, twice, and then looks for full rows.
    let redraw = ((pivot_row.max(0) as u64 + 6) / 4).min(5);
    let checked = lock_frame + 2 * redraw + 3;
    // A clear's five steps fall on frames that divide by four.
    let cleared = if has_cleared { checked.next_multiple_of(4) + 17 } else { checked };
    cleared + 5
}

/// Every piece enters flat side up. The I, S and Z have one other facing, and the O none.
pub(super) fn turned(piece: Piece, from: Facing, turn: Turn) -> Facing {
    match (piece, from) {
        (Piece::T | Piece::L | Piece::J, _) => from.turned(turn),
        _ if piece == Piece::O || turn == Turn::Half => from,
        (Piece::I, Facing::South) => Facing::West,
        (_, Facing::South) => Facing::East,
        _ => Facing::South,
    }
}
