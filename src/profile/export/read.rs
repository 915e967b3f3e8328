//! Reads an export, however another program has rewritten it, and checks all of it.

use std::collections::BTreeMap;
use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use coach::insights::RoundFacts;
use coach::review::KeptReview;
use engine::matches::Match;
use engine::matches::replay::ReplayError;
use engine::matches::timeline::{Timeline, Viewpoint};
use formats::kept;
use formats::tetrio::json::Unread;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{
    Contents, DATES_IN_SECONDS, FORMAT, File, Game, ImportError, Limit, MAX_BYTES, MAX_GAMES, MAX_SETTINGS, Scalar,
    VERSION, most_work,
};
use crate::profile::records::{ArchivedGame, Category, LAST_DATE, Record};
use crate::profile::{Item, Profile};

/// Read first, so that a newer file is named as such whatever else has changed in it.
#[derive(Deserialize)]
struct Heading {
    #[serde(default)]
    format: Scalar,
    #[serde(default)]
    version: Scalar,
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Scalar, D::Error> {
        let text = Unread::deserialize(from)?.text();
        Ok(Scalar(if text.starts_with(['[', '{']) {
            Value::Null
        } else {
            serde_json::from_str(text).unwrap_or_default()
        }))
    }
}

/// Other programs may write 83 back as `83.0` or `"83"`.
fn whole_number(value: &Value) -> Option<u64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse::<u64>().ok().map(|number| number as f64))?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

pub(super) fn read_date<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    let Scalar(value) = Scalar::deserialize(from)?;
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let from_seconds =
        number.filter(|number| DATES_IN_SECONDS.contains(number)).map(|seconds| (seconds * 1000.0).round() as u64);
    let with_unit =
        value.as_str().and_then(|text| text.trim().to_ascii_lowercase().strip_suffix("ms")?.trim().parse().ok());
    let date = with_unit.or(from_seconds).or(whole_number(&value)).filter(|&date| date <= LAST_DATE);
    date.ok_or_else(|| de::Error::custom("not a date"))
}

/// Keeps one more than may be, which is enough to refuse the file.
pub(super) fn read_settings<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, Scalar>, D::Error> {
    struct Settings;

    impl<'de> de::Visitor<'de> for Settings {
        type Value = BTreeMap<String, Scalar>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a map")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
            let mut settings = BTreeMap::new();
            while let Some((name, value)) = members.next_entry()? {
                if settings.len() <= MAX_SETTINGS {
                    settings.insert(name, value);
                }
            }
            Ok(settings)
        }
    }

    from.deserialize_map(Settings)
}

/// Whether the start of a text is meant as an export, sound or not.
pub fn looks_like_export(head: &str) -> bool {
    let is_json = head.trim_start_matches('\u{feff}').trim_start().starts_with('{');
    let has = |name: &str| head.contains(&format!("\"{name}\""));
    // With something before it, the reader says so. As anything else, one of its games would open and the rest be lost.
    (is_json && (has("wallkick") || has("games") || has("settings"))) || (has("format") && has("wallkick"))
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ImportError> {
    serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { ImportError::Cut } else { ImportError::Malformed(error.line() as u32) })
}

/// A value takes far more room in memory than in the file, so they are counted before they are read.
/// A game has two objects and about eleven commas.
fn has_too_many_values(text: &str) -> bool {
    let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
    count(b"{[") > 2 * MAX_GAMES + MAX_SETTINGS || count(b",") > 12 * MAX_GAMES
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
    let Heading { format: Scalar(format), version: Scalar(version) } = parse(text)?;
    let is_ours = format.as_str().is_some_and(|name| name.trim().eq_ignore_ascii_case(FORMAT));
    if !is_ours {
        return Err(ImportError::NotAnExport);
    }
    let version = match whole_number(&version).and_then(|version| u32::try_from(version).ok()) {
        Some(version @ 1..=VERSION) => version,
        Some(newer) if newer > VERSION => return Err(ImportError::Newer(newer)),
        _ => return Err(ImportError::NotAnExport),
    };
    let file: File = parse(text)?;
    if file.games.len() + file.unfinished.len() > MAX_GAMES {
        return Err(ImportError::TooLarge(Limit::Games));
    } else if file.settings.len() > MAX_SETTINGS {
        return Err(ImportError::TooLarge(Limit::Settings));
    }
    let items: Vec<Item> = file.settings.into_iter().map(read_setting).collect::<Result<_, _>>()?;
    let mut profile = Profile::default();
    profile.read_items(&items);
    let mut reader = GameReader { version, name: profile.name, number: 0, work_left: most_work(text.len()) };
    let games = file.games.iter().map(|game| reader.finished(game)).collect::<Result<_, _>>()?;
    let unfinished = file.unfinished.iter().map(|code| reader.unfinished(code));
    Ok(Contents { items, games, unfinished: unfinished.collect::<Result<_, _>>()? })
}

/// Plays a file's games in turn, within the work that it may ask for.
struct GameReader {
    version: u32,
    /// The player's, as the file has it.
    name: String,
    /// Of the latest game, counting from 1.
    number: u32,
    work_left: usize,
}

impl GameReader {
    fn spend(&mut self, work: usize) -> Result<(), ImportError> {
        self.work_left = self.work_left.checked_sub(work).ok_or(ImportError::TooLarge(Limit::Work))?;
        Ok(())
    }

    fn unfinished(&mut self, code: &str) -> Result<Vec<u8>, ImportError> {
        self.number += 1;
        let game = Match::from_text(code).map_err(|error| ImportError::Game(self.number, error))?;
        self.spend(game.work())?;
        Ok(game.to_bytes())
    }

    fn play(&mut self, code: &str) -> Result<Timeline, ImportError> {
        self.number += 1;
        let number = self.number;
        if kept::CODE_STARTS.iter().any(|start| code.starts_with(start)) {
            let bytes = URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
            let damaged = ImportError::Game(number, ReplayError::Altered);
            self.spend(kept::work(&bytes).ok_or(damaged.clone())?)?;
            return kept::open(&bytes).ok_or(damaged);
        }
        let timeline = Timeline::from_text(code).map_err(|error| ImportError::Game(number, error))?;
        self.spend(timeline.work)?;
        Ok(timeline)
    }

    fn finished(&mut self, game: &Game) -> Result<ArchivedGame, ImportError> {
        let timeline = self.play(game.replay.trim())?;
        let number = |value: &Option<Scalar>| whole_number(&value.as_ref()?.0);
        let side = number(&game.side).and_then(|side| usize::try_from(side).ok()?.checked_sub(1));
        let own_lane = if self.version >= 5 { side } else { timeline.lane_of(&self.name) };
        let mut record = if number(&game.imported) == Some(1) {
            Record::imported(&timeline, own_lane, game.date)
        } else {
            Record::of_timeline(&timeline, own_lane, game.date)
        };
        record.picks = number(&game.picks).map_or(0, |picks| picks.min(u8::MAX.into()) as u8);

        let fits = |(&viewpoint, review): (&Viewpoint, &KeptReview)| {
            timeline.track(viewpoint).is_some_and(|track| review.fits(track.turns().len() as u32))
        };
        record.reviews = if self.version < 5 && record.category.is_ranked() {
            self.review(game, |whole: KeptReview| whole.by_round(&timeline))?
        } else {
            self.review(game, |reviews: BTreeMap<_, _>| reviews.iter().all(fits).then_some(reviews))?
        };
        // Which lane of an import is the player's goes by its names, and its totals then come from its rounds.
        if record.category == Category::IMPORTED {
            record.take_rounds(&RoundFacts::all(&timeline));
        }
        Ok((record, timeline.source))
    }

    /// `check` turns what is stored into the reviews, if it is of this game.
    fn review<T: DeserializeOwned>(
        &self,
        game: &Game,
        check: impl Fn(T) -> Option<BTreeMap<Viewpoint, KeptReview>>,
    ) -> Result<BTreeMap<Viewpoint, KeptReview>, ImportError> {
        let Some(text) = &game.review else { return Ok(BTreeMap::new()) };
        let bytes = URL_SAFE_NO_PAD.decode(text.trim()).unwrap_or_default();
        let stored = if let Ok((stored, [])) = postcard::take_from_bytes(&bytes) { Some(stored) } else { None };
        stored.and_then(check).ok_or(ImportError::Review(self.number))
    }
}

fn read_setting((name, Scalar(value)): (String, Scalar)) -> Result<Item, ImportError> {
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
