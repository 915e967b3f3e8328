//! The bot that hints, reviews and plays Versus, and what is built on it: practice, openers, puzzles and perfect clears.
//!
//! The page takes a [`Situation`] from its game, and the worker answers it with [`advise`],
//! [`bot_move`], [`grade`] or a [`Ranker`]. There is no clock here: every budget is a count of positions.

mod advice;
mod board;
mod classic;
mod ending;
mod eval;
mod grading;
mod hands;
pub mod insights;
mod keys;
mod ladder;
mod movegen;
mod node;
pub mod openers;
pub mod perfect_clear;
pub mod practice;
mod prospect;
pub mod puzzles;
mod ranking;
pub mod review;
mod routes;
mod search;
mod simd;
mod situation;
pub mod tbp;
pub mod tuning;

pub use advice::{Advice, Target, advise, advise_on, best_line};
pub use board::Board;
pub use classic::{Pace, TimedKey};
pub use ending::{Ending, Objective, Standing};
pub use grading::{Grade, Reason, Verdict, grade, grade_with};
pub use hands::Hands;
pub use keys::{bot_handling, inputs, inputs_for, press};
pub use ladder::{LEVELS, attack_per_minute, bot_move};
pub use movegen::{Move, moves, perft};
pub use prospect::{Gain, Prospect};
pub use ranking::{CANDIDATES, Candidate, Ranker, Ranking};
pub use routes::keys_to;
pub use search::Line;
pub use situation::{Aim, GarbageRules, Situation, Unsupported, covers};
