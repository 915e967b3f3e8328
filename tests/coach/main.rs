//! The coach, held to the real engine.

#[path = "../support/mod.rs"]
mod support;

#[path = "../tetrio/corpus.rs"]
#[allow(dead_code, reason = "each test crate uses its own part")]
mod corpus;

mod classic;
mod last_save;
mod moves;
mod openers;
mod play;
mod playing;
mod puzzles;
mod puzzling;
mod ranking;
mod reasons;
mod review;
mod reviewed;
mod tbp;
mod whole_games;
