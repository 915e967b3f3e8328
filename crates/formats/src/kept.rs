//! The stored bytes of an imported game, whichever game it came from.

use engine::matches::timeline::Timeline;

use crate::envelope::{JSTRIS, NGF, TETRIO};
use crate::{jstris, ngf, tetrio};

/// How the bytes begin in base64, for TETR.IO, Jstris and NestrisChamps.
pub const CODE_STARTS: [&str; 3] = ["VHQ", "SnM", "Tmc"];

/// Whether stored bytes are an import, rather than one of Wallkick's own replays. The page's first download calls
/// this, so it must name no reader.
pub fn is_import(bytes: &[u8]) -> bool {
    matches!(bytes.first_chunk(), Some(&(TETRIO | JSTRIS | NGF)))
}

/// Plays and checks the game again. `None` if the bytes are damaged.
pub fn open(bytes: &[u8]) -> Option<Timeline> {
    match *bytes.first_chunk()? {
        TETRIO => tetrio::open_kept(bytes).ok(),
        JSTRIS => jstris::StoredGame::from_bytes(bytes)?.play().ok(),
        NGF => ngf::StoredCapture::from_bytes(bytes)?.play().ok(),
        _ => None,
    }
}

/// What [`open`] would take, in the units of an export's limit on work. It plays nothing.
pub fn work(bytes: &[u8]) -> Option<usize> {
    match *bytes.first_chunk()? {
        TETRIO => Some(tetrio::StoredMatch::from_bytes(bytes).ok()?.frames() as usize),
        // Nothing happens in these but what their bytes spell out.
        JSTRIS => jstris::StoredGame::from_bytes(bytes).map(|_| bytes.len()),
        NGF => ngf::StoredCapture::from_bytes(bytes).map(|_| bytes.len()),
        _ => None,
    }
}
