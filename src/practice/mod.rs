//! The practice room: undo, editing, queue patterns, finesse and lessons.

pub mod finesse;
pub mod pattern;

pub use pattern::{Pattern, PatternError};
