//! What tells one game from another of its kind.

use crate::browser::dates::utc_date;
use crate::matches::MatchSetup;
use crate::text::Language;
use crate::wording;

/// Its mode and options, and a Daily's date.
pub fn game_name(language: Language, setup: &MatchSetup) -> String {
    let name = wording::setup(language, setup);
    setup.day().map_or(name.clone(), |day| format!("{name} · {}", utc_date(language, day)))
}
