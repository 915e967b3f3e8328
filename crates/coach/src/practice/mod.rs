//! The practice room: undo, editing, queue patterns, the finesse trainer and lessons.

pub mod lessons;
pub mod pattern;
mod sandbox;
mod trainer;
mod weaknesses;

pub use pattern::{Pattern, PatternError};
pub use sandbox::{Fork, MomentId, Pressure, Run, Sandbox, Start, TriedMove, endless};
pub use trainer::{Trainer, Verdict};
pub use weaknesses::Weaknesses;
