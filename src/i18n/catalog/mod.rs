//! Every string that a player reads, in one file for each language.
//!
//! A language is two exhaustive `match`es, so a missing string or a misspelt placeholder does not compile.

mod clear_size;
mod en;
mod ja;
mod keys;
mod phrase;

pub use clear_size::ClearSize;
pub use keys::Text;
pub use phrase::Phrase;

use std::sync::OnceLock;

use super::{Language, Number, Plural};

#[derive(Clone, Copy)]
struct Translation {
    text: fn(Text) -> &'static str,
    phrase: fn(Phrase) -> String,
}

static ENGLISH: OnceLock<Translation> = OnceLock::new();
static JAPANESE: OnceLock<Translation> = OnceLock::new();

/// In a split build only these two name the whole languages, which are thus in the chunks of whatever calls them.
pub fn load_english() {
    ENGLISH.get_or_init(|| en::TRANSLATION);
}

pub fn load_japanese() {
    JAPANESE.get_or_init(|| ja::TRANSLATION);
}

impl Language {
    fn translation(self) -> Translation {
        match self {
            Language::English if cfg!(split) => ENGLISH.get().copied().unwrap_or(en::FIRST_STRINGS),
            Language::Japanese if cfg!(split) => {
                *JAPANESE.get().expect("the store speaks English until Japanese has loaded")
            }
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

    pub fn list<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(self.text(Text::ListSeparator))
    }
}
