//! What TETR.IO's replays and settings share: how they are told apart, and how their JSON is read.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Limit, MAX_BYTES, TetrioError};

/// A value takes far more room in memory than in the file. A real file has one comma in fifteen bytes.
const MAX_COMMAS: usize = 2_500_000;
/// It has one object or list in forty.
const MAX_BRACKETS: usize = 600_000;
/// Several times the largest member that is read as a tree, which is a game's last snapshot.
const MAX_MEMBER_BYTES: usize = 65_536;
const MAX_NAME_CHARS: usize = 32;

/// A member of any shape, left as its text. As a tree it could take a hundred times the room, so only a small one
/// becomes that, and only while it is looked at.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Unread<'a>(#[serde(borrow)] Option<&'a RawValue>);

impl<'a> Unread<'a> {
    pub fn text(self) -> &'a str {
        self.0.map_or("", RawValue::get)
    }

    /// `None` if it is missing, too large or of another shape.
    pub fn read<T: Deserialize<'a>>(self) -> Option<T> {
        if self.text().len() <= MAX_MEMBER_BYTES { serde_json::from_str(self.text()).ok() } else { None }
    }

    pub fn value(self) -> Value {
        self.read().unwrap_or_default()
    }
}

pub(crate) fn has_member(head: &str, names: &[&str]) -> bool {
    let is_member = |name: &&str| {
        let quoted = format!("\"{name}\"");
        head.split(&quoted).skip(1).any(|rest| rest.trim_start().starts_with(':'))
    };
    head.trim_start_matches('\u{feff}').trim_start().starts_with('{') && names.iter().any(is_member)
}

/// Whether the start of a text is meant as a `.ttr` or `.ttrm` file, sound or not.
pub fn looks_like_replay(head: &str) -> bool {
    has_member(head, &["gamemode", "endcontext", "ismulti", "users", "leaderboard", "rounds", "events", "frames"])
}

/// The same for a `.ttc` file. Ask about replays first, since they have handling too.
pub fn looks_like_controls(head: &str) -> bool {
    has_member(head, &["controls", "handling"])
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, TetrioError> {
    let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
    if text.len() > MAX_BYTES {
        return Err(TetrioError::TooLarge(Limit::Bytes));
    } else if count(b",") > MAX_COMMAS || count(b"{[") > MAX_BRACKETS {
        return Err(TetrioError::TooLarge(Limit::Values));
    }
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| if error.is_eof() { TetrioError::Cut } else { TetrioError::Malformed(error.line() as u32) })
}

/// TETR.IO writes some numbers as strings.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
}

/// A file's text, cut to a length that can be shown, and with nothing that would steer a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARS).collect()
}

/// A member and its value, for a message.
pub fn quote(name: &str, value: &Value) -> String {
    format!("{} = {}", excerpt(name), excerpt(&value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
}
