//! All that a player reads: each language's strings in [`catalog`], and the game's values as sentences in [`format`](mod@format).

pub mod catalog;
pub mod format;
#[cfg(target_arch = "wasm32")]
mod intl;
mod number;
#[cfg(not(target_arch = "wasm32"))]
mod without_intl;

pub use catalog::{ClearSize, Phrase, Text};
#[cfg(target_arch = "wasm32")]
use intl as locale;
pub use number::{Number, Plural};
#[cfg(not(target_arch = "wasm32"))]
use without_intl as locale;

pub use crate::profile::language::Language;
