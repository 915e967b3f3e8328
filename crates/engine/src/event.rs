//! What a game reports. Sound, effects, narration and figures follow from these.

use super::{Clear, Packets, Placement};

/// Something that just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece from the queue came into play after a lock or a countdown. With no countdown, the first
    /// piece is in play from the start, with no event.
    Spawned,
    /// The piece moved sideways.
    Shifted,
    /// The piece went down by soft drop: one row, or all the way when that is instant.
    SoftDropped,
    /// The piece turned.
    Rotated,
    /// The piece was swapped with the held one.
    Held,
    /// The piece became part of the stack.
    Locked(Locked),
    /// The level rose.
    LevelledUp,
    /// Waiting garbage entered the board.
    GarbageRose,
    /// A top-out wiped the board, and play goes on.
    Wiped,
    /// The game is over.
    Ended(Outcome),
}

/// A lock, and all that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Locked {
    /// Where the piece lay, before any rows were cleared.
    pub placement: Placement,
    /// What it scored.
    pub clear: Clear,
    /// The rows it cleared: bit `y` for row `y`.
    pub rows: u64,
    /// The attack left after cancelling waiting garbage.
    pub sent: u8,
    #[doc(hidden)]
    pub packets: Packets,
    /// How many rows it was hard-dropped; `None` if it locked by itself.
    pub dropped: Option<u8>,
    /// Presses of left, right and the rotations that steered it.
    pub presses: u8,
    /// Whether it lay under part of the stack.
    pub tucked: bool,
    /// Whether it was steered by gestures.
    pub by_gesture: bool,
    /// The game's clock, in milliseconds.
    pub time: u32,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The goal was reached.
    Won,
    /// The stack reached the top.
    ToppedOut(TopOut),
}

/// The ways to top out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopOut {
    /// A piece spawned, or came out of hold, into filled cells. Under classic timing, it locked in them.
    BlockOut,
    /// A piece locked wholly above the skyline and cleared nothing.
    LockOut,
    /// Garbage pushed the stack out of the matrix.
    PushOut,
}
