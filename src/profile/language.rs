//! The languages that the page speaks. Their strings are in `i18n/catalog/`.

use engine::choice;

choice! {
    /// Each is named by its BCP 47 tag.
    Language {
        English = "en",
        Japanese = "ja",
    }
}

impl Language {
    /// What it is called in itself, which Settings shows before its strings have loaded.
    pub fn own_name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::Japanese => "日本語",
        }
    }
    /// The first of a browser's language tags that the page speaks, or else English.
    pub fn preferred(tags: &[String]) -> Language {
        let spoken = |tag: &String| Language::from_name(tag).or_else(|| Language::from_name(tag.split_once('-')?.0));
        tags.iter().find_map(spoken).unwrap_or(Language::English)
    }
}
