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
mod quiz;

pub use bridge::{encode_position, encode_run, start_from};
pub use decode::decode;
pub use encode::encode;
pub use envelope::looks_like_fumen;
pub use page::Page;

/// The most pages in a fumen: about two hours of fast play.
pub const MAX_PAGES: usize = 30_000;
/// The most bytes of text, with any URL around it.
pub const MAX_LENGTH: usize = 2_000_000;
/// The most bytes of comments over all pages. One carried over counts on each page that shows it.
pub const MAX_COMMENT_BYTES: usize = 10_000_000;

/// Why a text is not a fumen, or pages cannot be one. Pages and characters (`at`) count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("there is no v115@ or v110@")]
    NotFumen,
    #[error("version {version} is not 115 or 110")]
    UnknownVersion { version: u16 },
    #[error("unexpected {found} at character {at}")]
    BadCharacter { found: char, at: usize },
    #[error("it ends before page {page} is complete")]
    CutShort { page: usize },
    #[error("the field of page {page} is damaged at character {at}")]
    BadField { page: usize, at: usize },
    #[error("the piece of page {page} is damaged at character {at}")]
    BadPiece { page: usize, at: usize },
    #[error("the comment of page {page} is damaged at character {at}")]
    BadComment { page: usize, at: usize },
    #[error("it is longer than {MAX_LENGTH} bytes, or shows more than {MAX_COMMENT_BYTES} bytes of comments")]
    TooLong,
    #[error("it has more than {MAX_PAGES} pages")]
    TooManyPages,
    #[error("there is no page to write")]
    NoPages,
    #[error("fumen holds 10 columns, not {width}")]
    WrongWidth { width: u8 },
    #[error("page {page} does not fit in fumen's 23 rows")]
    TooHigh { page: usize },
    #[error("the comment of page {page} is too long")]
    CommentTooLong { page: usize },
}
