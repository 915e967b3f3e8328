//! The rules of one game, and matches of several. Deterministic, and free of clocks and I/O.

mod attack;
mod classic;
mod dealer;
mod event;
#[doc(hidden)]
pub mod field;
#[doc(hidden)]
pub mod finesse;
mod game;
mod garbage;
mod gravity;
mod handling;
mod initial_actions;
mod input;
mod key;
mod lock_delay;
#[doc(hidden)]
pub mod matches;
mod matrix;
mod mode;
#[doc(hidden)]
pub mod order;
mod piece;
mod repeat;
mod rotation;
mod rules;
mod ruleset;
mod scoring;
mod setup;
mod stats;
mod steering;

#[doc(hidden)]
pub use attack::is_immobile;
pub use attack::{AttackRules, BackToBack, Combos, PerfectClears, Spins};
#[doc(hidden)]
pub use attack::{AttackTable, Packets};
#[doc(hidden)]
pub use classic::{frames_per_row as classic_frames_per_row, level as classic_level, points as classic_points};
#[doc(hidden)]
pub use dealer::Dice;
pub use event::{Event, Locked, Outcome, TopOut};
#[doc(hidden)]
pub use game::{Act, ActedLock, Carryover};
pub use game::{Game, Phase};
#[doc(hidden)]
pub use garbage::PastAttack;
pub use handling::Handling;
#[doc(hidden)]
pub use handling::HandlingField;
pub use input::{Control, Input};
#[doc(hidden)]
pub use key::Key;
pub use matrix::{Block, Matrix};
pub use mode::Mode;
pub use piece::{Facing, Piece, Placement};
#[doc(hidden)]
pub use rotation::{Kicks, Rotated, corner_spin, kick_tests, rotate};
pub use rotation::{Spin, Turn};
#[doc(hidden)]
pub use rules::Rule;
pub use rules::{AfterTopOut, Goal, Gravity, Levelling, Locking, Randomizer, Rotation, Rules, Scoring, Timing};
#[doc(hidden)]
pub use ruleset::Ruleset;
pub use scoring::Clear;
#[doc(hidden)]
pub use scoring::Streak;
pub use setup::{Position, Setup, SetupError};
pub use stats::Stats;
#[doc(hidden)]
pub use steering::Steering;

/// Microseconds since the game began: gravity is finer than the milliseconds inputs come in.
type Micros = u64;

fn micros(milliseconds: impl Into<u64>) -> Micros {
    milliseconds.into() * 1000
}
