//! What tells one game from another of its kind.

use engine::matches::MatchSetup;

use crate::browser::dates::utc_date;
use crate::i18n::{Language, format};

/// Its mode and options, and a Daily's date.
pub fn game_name(language: Language, setup: &MatchSetup) -> String {
    let name = format::setup(language, setup);
    setup.day().map_or(name.clone(), |day| format!("{name} · {}", utc_date(language, day)))
}
