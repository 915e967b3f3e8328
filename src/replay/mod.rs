//! The stored and shared form of a game: its setup, and its timed inputs.

mod code;
mod entries;
pub(crate) mod format;
pub(crate) mod frame;
mod recording;
mod timeline;
mod turn;

pub use code::{bytes_of_text, code_of, looks_like_replay};
pub use entries::Entries;
pub use format::rule_values;
pub use frame::holds_lanes;
pub use recording::Recording;
pub use timeline::{Cursor, Timeline};
pub(crate) use turn::Spawn;
pub use turn::Turn;

use serde::{Deserialize, Serialize};

use crate::engine::Input;
use crate::versus::{MatchSetup, Seat};

/// The most inputs in a replay: about nine hours at five pieces a second.
pub const MAX_INPUTS: usize = 1_000_000;
pub const MAX_HOURS: u32 = 24;
pub(crate) const MAX_MS: u32 = MAX_HOURS * 3_600_000;
/// The longest text that is read as a replay.
pub const MAX_TEXT_BYTES: usize = 8_000_000;
/// The longest code that is offered as a link.
pub const MAX_LINK_CHARS: usize = 32_000;
/// A game runs by itself between inputs. Allowing only so much [work](crate::versus::Match::work) for
/// each input keeps what a link can ask for in proportion to its length.
pub const FREE_WORK: usize = 350_000;
pub const WORK_PER_INPUT: usize = 12;

/// One input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub time: u32,
    pub seat: Seat,
    pub input: Input,
}

/// A game or a match. It holds no result: that comes from playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: MatchSetup,
    pub entries: Entries,
    /// When it stops.
    pub end: u32,
}

impl Replay {
    fn most_work(&self) -> usize {
        FREE_WORK + WORK_PER_INPUT * self.entries.len()
    }
}

/// Why a link or file is not a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a replay")]
    NotAReplay,
    #[error("the replay is cut short")]
    Cut,
    #[error("the replay has been altered")]
    Altered,
    #[error("the replay is from a newer version (format {0})")]
    Newer(u8),
    #[error("the replay {0}")]
    TooLarge(Limit),
}

/// The limit that a replay has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Limit {
    #[error("is longer than {MAX_TEXT_BYTES} bytes")]
    Text,
    #[error("has more than {MAX_INPUTS} inputs")]
    Inputs,
    #[error("lasts more than {MAX_HOURS} hours")]
    Hours,
    #[error("runs by itself for too long for its number of inputs")]
    Work,
}
