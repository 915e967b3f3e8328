//! Every string that a player reads, in one file for each language.
//!
//! A language is three exhaustive `match`es, so a missing string or a misspelt placeholder does not compile.

mod en;
mod ja;

mod clear_size;
#[cfg(target_arch = "wasm32")]
mod intl;
mod keys;
mod number;
mod phrase;
mod room_keys;
#[cfg(not(target_arch = "wasm32"))]
mod without_intl;

pub use clear_size::ClearSize;
#[cfg(target_arch = "wasm32")]
use intl as formats;
pub use keys::Text;
pub use number::{Number, Plural};
pub use phrase::Phrase;
pub use room_keys::RoomText;
#[cfg(not(target_arch = "wasm32"))]
use without_intl as formats;

pub use crate::profile::language::Language;

struct Translation {
    text: fn(Text) -> &'static str,
    phrase: fn(Phrase) -> String,
}

impl Language {
    fn translation(self) -> Translation {
        match self {
            Language::English => en::TRANSLATION,
            Language::Japanese => ja::TRANSLATION,
        }
    }

    pub fn text(self, key: Text) -> &'static str {
        (self.translation().text)(key)
    }

    pub fn phrase(self, phrase: Phrase) -> String {
        (self.translation().phrase)(phrase)
    }

    /// Not a member of [`Translation`], or it would be linked wherever that is.
    pub fn room_text(self, key: RoomText) -> &'static str {
        match self {
            Language::English => en::room_text(key),
            Language::Japanese => ja::room_text(key),
        }
    }

    pub fn list<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(self.text(Text::ListSeparator))
    }
}
