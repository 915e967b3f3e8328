//! The practice room, its patterns, finesse and the lessons.

#[path = "../support/mod.rs"]
mod support;

mod finesse;
mod pattern;
