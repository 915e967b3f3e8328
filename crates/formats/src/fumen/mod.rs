//! Fumen, the format in which the community shares diagrams. Reads v115 and v110, and writes v115.
//!
//! A fumen is a row of base-64 digits. Each page holds the difference of its field from what the page
//! before left behind, then a piece and flags, then its comment if that is not the one carried over.

mod action;
mod bridge;
mod comment;
mod decode;
mod digits;
mod encode;
mod envelope;
mod page;
mod queue;
mod quiz;
mod watching;

pub use bridge::{encode_run, quiz_of, set_start, start_from};
pub use decode::decode;
pub use encode::encode;
pub use envelope::looks_like_fumen;
pub use page::Page;
pub use queue::read_queue;
pub use watching::timeline;

/// The most pages in a fumen: about two hours of fast play.
pub const MAX_PAGES: usize = 30_000;
/// The most bytes of text, with any URL around it.
pub const MAX_LENGTH: usize = 2_000_000;
/// The most bytes of comments over all pages. One carried over counts on each page that shows it.
pub const MAX_COMMENT_BYTES: usize = 10_000_000;

/// Why a text is not a fumen, or pages cannot be one. Pages and characters (`at`) count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FumenError {
    NotFumen,
    UnknownVersion { version: u16 },
    BadCharacter { found: char, at: usize },
    CutShort { page: usize },
    BadField { page: usize, at: usize },
    BadPiece { page: usize, at: usize },
    BadComment { page: usize, at: usize },
    TooLong,
    TooManyPages,
    NoPages,
    WrongWidth { width: u8 },
    TooHigh { page: usize },
    CommentTooLong { page: usize },
}
