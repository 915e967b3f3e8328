//! From a file of any kind to the games in it. The worker and the command line both read through this.

use engine::matches::replay::{self, ReplayError};
use engine::matches::timeline::{Refusal, Timeline};
use formats::jstris::{self, JstrisError};
use formats::ngf::{self, NgfError};
use formats::tetrio::{self, TetrioError};
use formats::unpack::{self, UnpackError};
use serde::{Deserialize, Serialize};

use crate::content::{self, Content};
use crate::profile::export::{self, Contents, ImportError};
use crate::profile::insights::Site;

/// The most that can be brought at once, counting a zip as one.
pub const MAX_FILES: usize = 10_000;

pub enum Reading {
    Game(Box<Timeline>),
    Export(Contents),
    /// A fumen, a board, a link or a settings file.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadError {
    Unpack(UnpackError),
    Replay(ReplayError),
    Tetrio(TetrioError),
    Jstris(JstrisError),
    Ngf(NgfError),
    Import(ImportError),
    /// One round of a game whose others are kept, counting from 0.
    Round(usize, Refusal),
    SiteLink(Site),
    /// It is of no kind that Wallkick opens.
    Unknown,
    /// Among other files, something that opens only by itself.
    NoGame,
    TooManyFiles,
    /// The browser could not read it, or the worker failed on it.
    Failed,
}

/// Refuses a file that is too large for what its start says that it is.
pub fn check_size(content: Option<&Content>, size: u64) -> Result<(), ReadError> {
    let (limit, refusal) = match content {
        Some(Content::Export) => (export::MAX_BYTES, ReadError::Import(ImportError::TooLarge(export::Limit::Bytes))),
        Some(Content::Replay) => {
            (replay::MAX_TEXT_BYTES, ReadError::Replay(ReplayError::TooLarge(replay::Limit::Text)))
        }
        Some(Content::TetrioReplay | Content::TetrioControls) => {
            (tetrio::MAX_BYTES, ReadError::Tetrio(TetrioError::TooLarge(tetrio::Limit::Bytes)))
        }
        Some(Content::JstrisReplay) => (replay::MAX_TEXT_BYTES, ReadError::Jstris(JstrisError::TooLarge)),
        _ => (unpack::MAX_FILE_BYTES, ReadError::Unpack(UnpackError::TooLarge(unpack::Limit::File))),
    };
    if size > limit as u64 { Err(refusal) } else { Ok(()) }
}

/// What an unpacked file holds. A list of codes holds several things, and any other file one.
pub fn read(bytes: &[u8], each: &mut dyn FnMut(Result<Reading, ReadError>)) {
    if ngf::looks_like_capture(bytes) {
        return each(game(ngf::open(bytes).map_err(ReadError::Ngf)));
    }
    for part in content::parts(&String::from_utf8_lossy(bytes)) {
        each(read_text(part));
    }
}

fn game(opened: Result<Timeline, ReadError>) -> Result<Reading, ReadError> {
    opened.map(Box::new).map(Reading::Game)
}

fn read_text(text: &str) -> Result<Reading, ReadError> {
    match Content::of(text).ok_or(ReadError::Unknown)? {
        Content::Replay => game(Timeline::from_text(text).map_err(ReadError::Replay)),
        Content::TetrioReplay => game(tetrio::open(text).map_err(ReadError::Tetrio)),
        Content::JstrisReplay => game(jstris::open(text).map_err(ReadError::Jstris)),
        Content::Export => export::read(text).map(Reading::Export).map_err(ReadError::Import),
        Content::SiteLink(site) => Err(ReadError::SiteLink(site)),
        Content::TetrioControls | Content::Fumen | Content::Link(_) | Content::Board(_) | Content::NesBoard => {
            Ok(Reading::Other(text.to_owned()))
        }
    }
}
