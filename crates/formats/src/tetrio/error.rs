//! Why a file, or one of its rounds, does not open.

use engine::matches::timeline::Refusal;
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
