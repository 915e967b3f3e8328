//! NestrisChamps's captures: frames that were read from a console's video.
//!
//! They have no keys, and some are misread. `follow` finds the placements that lead from each stack to the next, `check`
//! holds those against the figures on the screen, and the result is what is kept and acted out.

mod check;
mod field;
mod follow;
mod frame;
mod playing;
mod stored;

use engine::matches::timeline::{Refusal, Timeline};
use serde::{Deserialize, Serialize};
pub(crate) use stored::StoredCapture;

/// Of the frames, unpacked.
pub const MAX_BYTES: usize = 20_000_000;
pub const MAX_GAMES: usize = 100;
pub const MAX_PIECES: usize = 20_000;
/// Of one game.
pub const MAX_HOURS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum NgfError {
    #[error("it is over the limit on bytes, games, pieces or hours")]
    TooLarge,
    #[error("version {0} of the format is not read")]
    Version(u8),
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("it shows no game")]
    NoGame,
    /// No game opens, and this is why the first does not.
    #[error("its game is refused: {0:?}")]
    Refused(Refusal),
}

/// Whether the start of a file, once it is unpacked, is meant as frames. They have no magic, so this asks that the first
/// few have one version, and something that no text has.
pub fn looks_like_capture(head: &[u8]) -> bool {
    let Some(&first) = head.first() else { return false };
    let Some(size) = frame::size(first) else { return false };
    let starts = || head.chunks_exact(size).take(8);
    // Text in UTF-16 has zeros, but never three together. A board has empty rows.
    let has_empty_row = starts().any(|frame| frame.windows(3).any(|bytes| bytes == [0; 3]));
    starts().count() >= 2 && starts().all(|frame| frame[0] >> 3 == first >> 3) && has_empty_row
}

/// Reads frames that have been unpacked. Each game among them is a round.
pub fn open(frames: &[u8]) -> Result<Timeline, NgfError> {
    if frames.len() > MAX_BYTES {
        return Err(NgfError::TooLarge);
    }
    let frames = frame::read(frames)?;
    let mut games = Vec::new();
    for frames in frame::games(&frames) {
        let stretches = follow::follow(frames);
        // The menus between games place nothing.
        if stretches.iter().any(|stretch| !stretch.placed.is_empty()) {
            games.push(check::check(stretches, frames));
        }
    }
    StoredCapture { games }.play()
}
