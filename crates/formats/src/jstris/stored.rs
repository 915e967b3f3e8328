//! All of a replay that is needed to play it again, and the bytes in which that is kept. Add variants at the end.

use engine::Turn;
use serde::{Deserialize, Serialize};

use crate::envelope::{self, JSTRIS};

const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub(super) mode: GameMode,
    pub(super) seed: String,
    /// Whether it is from before version 3.3, which changed the first pieces.
    pub(super) is_old: bool,
    /// How many rows a fall is while soft drop is on.
    pub(super) soft_drop_rows: u8,
    pub(super) date: u64,
    pub(super) length_ms: u32,
    /// Each with the milliseconds since the one before.
    pub(super) events: Vec<(u32, Action)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum GameMode {
    Sprint { lines: u16 },
    Cheese { rows: u16 },
    Survival,
    Ultra,
    TSpinDoubles,
    PerfectClears,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Action {
    Left,
    Right,
    /// These four come of holding a key, and are no presses.
    RepeatLeft,
    RepeatRight,
    DasLeft,
    DasRight,
    Turn(Turn),
    Drop,
    ToggleSoftDrop,
    Fall,
    Hold,
    Garbage {
        rows: u8,
        hole: u8,
    },
}

impl StoredGame {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        envelope::seal(JSTRIS, VERSION, self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<StoredGame> {
        if bytes.len() > 2 * super::MAX_BYTES { None } else { envelope::read(JSTRIS, VERSION, bytes) }
    }
}
