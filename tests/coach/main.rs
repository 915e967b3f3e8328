//! The coach, held to the real engine.

#[path = "../support/mod.rs"]
mod support;

mod moves;
mod play;
mod playing;
mod review;
mod tbp;
