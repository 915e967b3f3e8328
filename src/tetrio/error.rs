//! Why a file, or one of its rounds, does not open.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TetrioError {
    TooLarge(Limit),
    Cut,
    /// The line at fault.
    Malformed(u32),
    NoGame,
    /// From before the format of 2024.
    Old,
    /// A version of the format other than 1.
    Version(String),
    QuickPlay,
    /// No round opens, and this is why the first does not.
    Refused(Refusal),
    /// The bytes of a kept match are not what was stored.
    Damaged,
    /// A settings file's value that is no number, or out of range.
    Setting(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Bytes,
    Values,
    Rounds,
    Hours,
}

/// Tapes store the index, so add new ones at the end.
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

/// Something that a file records of a game. Tapes store the index.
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
}
