//! TETR.IO's replays and settings. docs/players/importing.md says what is read.
//!
//! A file is read into a [`StoredMatch`] of options and inputs, which is also what is kept. The simulator plays
//! that into a [`Timeline`], which the page's own engine acts out.

mod error;
pub mod json;
mod options;
mod playing;
mod read;
mod simulator;
mod stored;

pub use error::{Limit, TetrioError};
pub use json::{looks_like_controls, looks_like_replay};
pub use read::control;
pub use stored::{StoredMatch, is_stored_match};

use engine::matches::timeline::Timeline;

pub const MAX_BYTES: usize = 20_000_000;
pub const MAX_ROUNDS: usize = 100;
/// The most play in one file, counting each board.
pub const MAX_HOURS: u32 = 6;

/// Reads and plays a `.ttr` or `.ttrm` file.
pub fn open(text: &str) -> Result<Timeline, TetrioError> {
    let (stored, date) = read::read(text)?;
    let mut timeline = stored.play()?;
    timeline.date = date;
    Ok(timeline)
}

/// Plays the bytes of a match that was kept.
pub fn open_kept(bytes: &[u8]) -> Result<Timeline, TetrioError> {
    StoredMatch::from_bytes(bytes)?.play()
}
