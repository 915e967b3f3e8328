//! Reads an export, however another program has rewritten it, and checks all of it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use super::{Contents, FORMAT, File, ImportError, Limit, MAX_BYTES, MAX_GAMES, MAX_SETTINGS, VERSION, most_work};
use crate::profile::records::Record;
use crate::profile::{Item, Profile};
use crate::replay::{Recording, Replay};
use crate::review::KeptReview;

/// The end of the year 9999.
const LAST_DATE: u64 = 253_402_300_799_999;
/// A program has rewritten such a date in seconds: from 2020 on. In milliseconds it would be before 1974.
const DATES_IN_SECONDS: std::ops::Range<f64> = 1.6e9..1e11;

/// Read first, so that a newer file is named as such whatever else has changed in it.
#[derive(Deserialize)]
struct Heading {
    #[serde(default)]
    format: Value,
    #[serde(default)]
    version: Value,
}

/// Other programs may write 83 back as `83.0` or `"83"`.
fn whole_number(value: &Value) -> Option<u64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse::<u64>().ok().map(|number| number as f64))?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

pub(super) fn read_date<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    let value = Value::deserialize(from)?;
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let from_seconds =
        number.filter(|number| DATES_IN_SECONDS.contains(number)).map(|seconds| (seconds * 1000.0).round() as u64);
    let date = from_seconds.or(whole_number(&value)).filter(|&date| date <= LAST_DATE);
    date.ok_or_else(|| de::Error::custom("not a date"))
}

/// Whether the start of a text is meant as an export, sound or not.
pub fn looks_like_export(head: &str) -> bool {
    let is_json = head.trim_start_matches('\u{feff}').trim_start().starts_with('{');
    is_json && ["\"wallkick\"", "\"games\"", "\"settings\""].iter().any(|name| head.contains(name))
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ImportError> {
    serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { ImportError::Cut } else { ImportError::Malformed(error.line() as u32) })
}

/// A value takes far more room in memory than in the file, so they are counted before they are read.
/// A game has two objects and nine commas.
fn has_too_many_values(text: &str) -> bool {
    let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
    count(b"{[") > 2 * MAX_GAMES + MAX_SETTINGS || count(b",") > 10 * MAX_GAMES
}

pub fn read(text: &str) -> Result<Contents, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge(Limit::Bytes));
    }
    let text = text.trim_start_matches('\u{feff}');
    // An export with something put before it is malformed instead.
    if !text.trim_start().starts_with('{') && !text.contains("\"wallkick\"") {
        return Err(ImportError::NotAnExport);
    }
    if has_too_many_values(text) {
        return Err(ImportError::TooLarge(Limit::Values));
    }
    let Heading { format, version } = parse(text)?;
    let is_ours = format.as_str().is_some_and(|name| name.trim().eq_ignore_ascii_case(FORMAT));
    match whole_number(&version).and_then(|version| u32::try_from(version).ok()).filter(|_| is_ours) {
        Some(1..=VERSION) => {}
        Some(newer) if newer > VERSION => return Err(ImportError::Newer(newer)),
        _ => return Err(ImportError::NotAnExport),
    }
    let file: File = parse(text)?;
    if file.games.len() + file.unfinished.len() > MAX_GAMES {
        return Err(ImportError::TooLarge(Limit::Games));
    } else if file.settings.len() > MAX_SETTINGS {
        return Err(ImportError::TooLarge(Limit::Settings));
    }
    let items = file.settings.into_iter().map(read_setting).collect::<Result<_, _>>()?;
    let (mut number, mut work_left) = (0, most_work(text.len()));
    let mut play = |code: &str| {
        number += 1;
        let played =
            Replay::from_text(code).and_then(Recording::resume).map_err(|error| ImportError::Game(number, error))?;
        work_left = work_left.checked_sub(played.state().work()).ok_or(ImportError::TooLarge(Limit::Work))?;
        Ok(played)
    };
    let games = (1..).zip(&file.games).map(|(number, game)| {
        let (mut record, replay) = Record::archive(&play(&game.replay)?, game.date);
        let review = |text: &str| read_review(text, record.pieces).ok_or(ImportError::Review(number));
        record.review = game.review.as_deref().map(review).transpose()?;
        Ok((record, replay))
    });
    let games = games.collect::<Result<_, _>>()?;
    let unfinished = file.unfinished.iter().map(|code| Ok(play(code)?.replay().to_bytes()));
    Ok(Contents { items, games, unfinished: unfinished.collect::<Result<_, _>>()? })
}

fn read_review(text: &str, pieces: u32) -> Option<KeptReview> {
    postcard::from_bytes(&URL_SAFE_NO_PAD.decode(text.trim()).ok()?)
        .ok()
        .filter(|review: &KeptReview| review.fits(pieces))
}

fn read_setting((name, value): (String, Value)) -> Result<Item, ImportError> {
    let text = match value {
        Value::String(text) => Some(text),
        Value::Bool(on) => Some(if on { "on" } else { "off" }.to_owned()),
        other => whole_number(&other).map(|number| number.to_string()),
    };
    match text.filter(|text| Profile::default().read_item(&name, text).is_some()) {
        Some(text) => Ok((name, text)),
        None => Err(ImportError::Setting(name.chars().take(60).collect())),
    }
}
