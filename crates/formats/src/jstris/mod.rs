//! Jstris's solo replays.
//!
//! A code or its JSON is read into a `StoredGame` of a seed and events, which is also what is kept. The simulator plays
//! that into a [`Timeline`], which the page's own engine acts out.

mod bags;
mod code;
mod events;
mod playing;
mod read;
mod scoring;
mod simulator;
mod stored;

use engine::matches::timeline::Timeline;
use serde::{Deserialize, Serialize};
pub(crate) use stored::StoredGame;

use crate::tetrio::json::has_member;

/// Of the text, and of the JSON that a code unpacks to.
pub const MAX_BYTES: usize = 2_000_000;
pub const MAX_PIECES: usize = 20_000;
pub const MAX_HOURS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum JstrisError {
    #[error("it is over the limit on bytes, pieces or hours")]
    TooLarge,
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("version {0} of the format is not read")]
    Version(String),
    /// Jstris's name for it, or else `m` and its value.
    #[error("the mode {0} is not read")]
    Mode(String),
    /// Jstris's name for a rule set, or else a member and its value.
    #[error("the rules {0} are not played")]
    Rules(String),
    /// The action's number, and the subtype after a dot.
    #[error("event {0} is not played")]
    Event(String),
    #[error("it does not end as its mode must")]
    Ending,
    #[error("its events do not last as long as its header says")]
    Length,
}

/// Without what an editor or a chat's block of code puts around it.
fn bare(text: &str) -> &str {
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}' || letter == '`');
    text.strip_prefix("json").unwrap_or(text).trim_start()
}

/// Whether the start of a text is meant as a code or as its JSON, sound or not.
pub fn looks_like_replay(head: &str) -> bool {
    let head = bare(head);
    let has_header = has_member(head, &["c"]) && has_member(head, &["d", "gameStart", "softDropId"]);
    has_header || code::find(head).is_some()
}

/// Reads and plays a code, or its JSON.
pub fn open(text: &str) -> Result<Timeline, JstrisError> {
    if text.len() > MAX_BYTES {
        return Err(JstrisError::TooLarge);
    }
    let text = bare(text);
    let Some(code) = code::find(text) else { return read::read(text)?.play() };
    let open_code = |code: &str| read::read(&code::unpack(code)?)?.play();
    let opened = open_code(code);
    // A space is either where the code was wrapped, or a `+` that has been through a link.
    if opened.is_err() && code.contains(' ') { open_code(&code.replace(' ', "+")).or(opened) } else { opened }
}
