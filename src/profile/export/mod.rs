//! The JSON file that holds a whole profile. Only the worker and the command line read or write one.

mod read;
mod write;

use std::collections::BTreeMap;

use engine::matches::replay::{FREE_WORK, ReplayError, WORK_PER_INPUT};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Item;
use super::records::ArchivedGame;

pub use read::{looks_like_export, read};
pub use write::{Written, write};

const FORMAT: &str = "wallkick";
const VERSION: u32 = 5;
/// A program has rewritten such a date in seconds: from 2020 on. In milliseconds it would be before 1974.
const DATES_IN_SECONDS: std::ops::Range<f64> = 1.6e9..1e11;
pub const MAX_BYTES: usize = 200_000_000;
pub const MAX_GAMES: usize = 100_000;
pub const MAX_SETTINGS: usize = 1000;
/// Beyond the work that its size pays for, a file may ask for as much as this many bare replays.
const FREE_REPLAYS: usize = 20;

/// A number, a text or a switch. A list or an object is read as null, since as a tree it could fill the memory.
#[derive(Default, Serialize)]
struct Scalar(Value);

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    #[serde(skip_deserializing)]
    version: u32,
    #[serde(deserialize_with = "read::read_settings")]
    settings: BTreeMap<String, Scalar>,
    games: Vec<Game>,
    /// The codes of unfinished games. Version 1 has none.
    #[serde(default)]
    unfinished: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Game {
    /// Milliseconds since 1970.
    #[serde(deserialize_with = "read::read_date", serialize_with = "write::write_date")]
    date: u64,
    /// For people to read. An import works it out again from the replay.
    #[serde(skip_deserializing)]
    result: Value,
    /// A replay's code or, from version 4, an imported match in base64.
    replay: String,
    /// Which lane was the player's, counting from 1, and how often they have said so. Before version 5 it is not told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    side: Option<Scalar>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picks: Option<Scalar>,
    /// Whether a Wallkick replay came from a file or a paste, and so does not rank.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    imported: Option<Scalar>,
    /// Its kept reviews by viewpoint: postcard, in base64. Versions 1 and 2 have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    review: Option<String>,
}

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    TooLarge(Limit),
    Cut,
    Malformed(u32),
    NotAnExport,
    Newer(u32),
    Setting(String),
    /// The unfinished games are numbered after the others.
    Game(u32, ReplayError),
    /// The review of the game of this number is damaged.
    Review(u32),
}

/// The limit that a file has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Bytes,
    Games,
    Settings,
    Values,
    Work,
}

/// What is exported, or what a file holds, all of it checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    pub items: Vec<Item>,
    pub games: Vec<ArchivedGame>,
    /// The bytes of each unfinished game's replay.
    pub unfinished: Vec<Vec<u8>>,
}

/// The work that the games of a file of this size may ask for.
fn most_work(bytes: usize) -> usize {
    FREE_REPLAYS * FREE_WORK + WORK_PER_INPUT * bytes
}
