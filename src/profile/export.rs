//! The JSON file that holds a whole profile. Only the worker and the command line read or write one.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

use super::records::{ArchivedGame, Record};
use super::{Item, Profile};
use crate::replay::{FREE_WORK, Recording, Replay, ReplayError, Timeline, WORK_PER_INPUT};

const FORMAT: &str = "wallkick";
const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 200_000_000;
pub const MAX_GAMES: usize = 100_000;
pub const MAX_SETTINGS: usize = 1000;
/// Beyond the work that its size pays for, a file may ask for as much as this many bare replays.
const FREE_REPLAYS: usize = 20;
/// The end of the year 9999.
const LAST_DATE: u64 = 253_402_300_799_999;
/// A program has rewritten such a date in seconds: from 2020 on. In milliseconds it would be before 1974.
const DATES_IN_SECONDS: std::ops::Range<f64> = 1.6e9..1e11;

#[derive(Serialize, Deserialize)]
struct FileV1 {
    format: String,
    #[serde(skip_deserializing)]
    version: u32,
    settings: BTreeMap<String, Value>,
    games: Vec<GameV1>,
}

#[derive(Serialize, Deserialize)]
struct GameV1 {
    /// Milliseconds since 1970.
    #[serde(deserialize_with = "read_date")]
    date: u64,
    /// For people to read. An import works it out again from the replay.
    #[serde(skip_deserializing)]
    result: Value,
    replay: String,
}

/// Read first, so that a newer file is named as such whatever else has changed in it.
#[derive(Deserialize)]
struct Heading {
    #[serde(default)]
    format: Value,
    #[serde(default)]
    version: Value,
}

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    TooLarge,
    Cut,
    Malformed(u32),
    NotAnExport,
    Newer(u32),
    Setting(String),
    Game(u32, ReplayError),
}

/// What a file holds, all of it checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub items: Vec<Item>,
    pub games: Vec<ArchivedGame>,
}

/// A game whose replay cannot be read is left out.
pub fn write(items: Vec<Item>, games: &[ArchivedGame]) -> String {
    let game = |(record, replay): &ArchivedGame| {
        let result = serde_json::json!({
            "mode": record.category.mode().name(),
            "won": record.won,
            "score": record.score,
            "time_ms": record.time,
            "lines": record.lines,
            "pieces": record.pieces,
        });
        Some(GameV1 { date: record.date, result, replay: Replay::from_bytes(replay).ok()?.to_code() })
    };
    let file = FileV1 {
        format: FORMAT.to_owned(),
        version: VERSION,
        settings: items.into_iter().map(|(name, text)| (name, text.into())).collect(),
        games: games.iter().filter_map(game).collect(),
    };
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

/// Other programs may write 83 back as `83.0` or `"83"`.
fn whole_number(value: &Value) -> Option<u64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse::<u64>().ok().map(|number| number as f64))?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

fn read_date<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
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
/// A game has two objects and eight commas.
fn has_too_many_values(text: &str) -> bool {
    let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
    count(b"{[") > 2 * MAX_GAMES + MAX_SETTINGS || count(b",") > 10 * MAX_GAMES
}

pub fn read(text: &str) -> Result<Imported, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    // An export with something put before it is malformed instead.
    if !text.trim_start().starts_with('{') && !text.contains("\"wallkick\"") {
        return Err(ImportError::NotAnExport);
    }
    if has_too_many_values(text) {
        return Err(ImportError::TooLarge);
    }
    let Heading { format, version } = parse(text)?;
    let is_ours = format.as_str().is_some_and(|name| name.trim().eq_ignore_ascii_case(FORMAT));
    match whole_number(&version).and_then(|version| u32::try_from(version).ok()).filter(|_| is_ours) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(ImportError::Newer(newer)),
        _ => return Err(ImportError::NotAnExport),
    }
    let file: FileV1 = parse(text)?;
    if file.games.len() > MAX_GAMES || file.settings.len() > MAX_SETTINGS {
        return Err(ImportError::TooLarge);
    }
    let items = file.settings.into_iter().map(read_setting).collect::<Result<_, _>>()?;
    let mut work_left = FREE_REPLAYS * FREE_WORK + WORK_PER_INPUT * text.len();
    let games = (1..)
        .zip(&file.games)
        .map(|(number, game)| read_game(game, &mut work_left).map_err(|error| ImportError::Game(number, error)));
    Ok(Imported { items, games: games.collect::<Result<_, _>>()? })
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

fn read_game(game: &GameV1, work_left: &mut usize) -> Result<ArchivedGame, ReplayError> {
    let timeline = Timeline::new(Replay::from_text(&game.replay)?)?;
    *work_left = work_left.checked_sub(timeline.last().work()).ok_or(ReplayError::TooLarge)?;
    Ok(Record::archive(&Recording::from(timeline), game.date))
}
