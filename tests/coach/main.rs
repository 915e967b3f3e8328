//! The coach, held to the real engine.

#[path = "../support/mod.rs"]
mod support;

mod classic;
mod moves;
mod openers;
mod play;
mod playing;
mod puzzles;
mod puzzling;
mod review;
mod tbp;
mod whole_games;
