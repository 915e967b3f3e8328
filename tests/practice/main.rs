//! The practice room, its patterns, finesse and the lessons.

#[path = "../support/mod.rs"]
mod support;

mod editor;
mod finesse;
mod lessons;
mod pattern;
mod sandbox;
mod trainer;
