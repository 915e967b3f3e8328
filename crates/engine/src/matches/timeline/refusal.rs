//! Why a round of an imported match does not open.

use serde::{Deserialize, Serialize};

/// Stored TETR.IO matches have the index, so add new ones at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// An option and its value, which the simulator does not play.
    Option(String),
    /// This many players, where one or two are needed.
    Players(u32),
    /// It lacks its events, options or results, or they make no sense.
    Incomplete,
    /// It does not come out as the file records, and has these options that are not known.
    Differs(Figure, Vec<String>),
}

/// Something that a file records of a game. Stored TETR.IO matches have the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    Pieces,
    Lines,
    Attack,
    Sent,
    GarbageCleared,
    Score,
    Ending,
    Board,
    Level,
}
