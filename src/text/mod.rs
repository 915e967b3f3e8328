//! Every string a player reads, one file for each language. To add one, copy `en.rs` to a file named
//! for its language tag, and name it in `languages!`. A missing string is a compile error.

mod strings;

use std::fmt::{Display, Write};

pub use strings::Text;

macro_rules! languages {
    ($($tag:ident),+) => {
        $(mod $tag;)+

        /// The first is for browsers that ask for none of them.
        pub static LANGUAGES: &[(&str, &Text)] = &[$((stringify!($tag), &$tag::TEXT)),+];
        /// The values of the language setting.
        pub const LANGUAGE_CHOICES: &[&str] = &["browser", $(stringify!($tag)),+];
    };
}

languages!(en, ja);

/// The index in [`LANGUAGES`] of the first of a browser's language tags that is there.
pub fn preferred(tags: &[String]) -> usize {
    let index = |tag: &String| {
        let primary = tag.split('-').next()?;
        LANGUAGES.iter().position(|(known, _)| known.eq_ignore_ascii_case(primary))
    };
    tags.iter().find_map(index).unwrap_or(0)
}

/// Puts the values in place of a string's `{}`s.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let (mut filled, mut values) = (String::new(), values.iter());
    for (index, part) in template.split('{').enumerate() {
        if let Some(value) = values.by_ref().take(index.min(1)).next() {
            let _ = write!(filled, "{value}");
        }
        filled.push_str(part.strip_prefix('}').unwrap_or(part));
    }
    filled
}

impl Text {
    pub fn label(&self, name: &str) -> Option<&'static str> {
        self.labels.iter().find(|(known, _)| *known == name).map(|&(_, label)| label)
    }
}
