//! Writes an export: one file, or several where one would pass a limit of the import.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use engine::matches::{Match, replay};
use formats::kept;
use serde::{Deserialize, Serialize, Serializer};

use super::{
    Contents, DATES_IN_SECONDS, FORMAT, File, Game, MAX_BYTES, MAX_GAMES, MAX_SETTINGS, Scalar, VERSION, most_work,
};
use crate::profile::Item;
use crate::profile::records::{Category, Record};

/// More than a game takes in the file besides its code and its review.
const BYTES_AROUND_A_GAME: usize = 400;
/// More than the most settings take.
const BYTES_OF_SETTINGS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    pub files: Vec<String>,
    /// How many games were left out, because their replays could not be read.
    pub left_out: usize,
}

/// A date that would be taken for seconds has its unit.
pub(super) fn write_date<S: Serializer>(&date: &u64, to: S) -> Result<S::Ok, S::Error> {
    if DATES_IN_SECONDS.contains(&(date as f64)) {
        to.serialize_str(&format!("{date} ms"))
    } else {
        to.serialize_u64(date)
    }
}

/// A file that is being filled.
struct Part {
    file: File,
    code_bytes: usize,
    work: usize,
}

impl Part {
    fn new(items: &[Item]) -> Part {
        let settings = items.iter().map(|(name, text)| (name.clone(), Scalar(text.as_str().into()))).collect();
        let file = File { format: FORMAT.to_owned(), version: VERSION, settings, games: vec![], unfinished: vec![] };
        Part { file, code_bytes: 0, work: 0 }
    }

    /// An empty part has room for any replay that can be read.
    fn has_room_for(&self, bytes: usize, work: usize) -> bool {
        let games = self.file.games.len() + self.file.unfinished.len() + 1;
        let code_bytes = self.code_bytes + bytes;
        games <= MAX_GAMES
            && BYTES_OF_SETTINGS + games * BYTES_AROUND_A_GAME + code_bytes <= MAX_BYTES
            && self.work + work <= most_work(code_bytes)
    }

    /// A game with no record is unfinished.
    fn add(&mut self, record: Option<&Record>, code: String, review: Option<String>) {
        let Some(record) = record else { return self.file.unfinished.push(code) };
        let result = serde_json::json!({
            "mode": if record.category.is_ranked() { record.category.mode() } else { record.origin.mode() }.name(),
            "won": record.won,
            "score": record.score,
            "time_ms": record.time,
            "lines": record.lines,
            "pieces": record.pieces,
        });
        // A game that ranks has only one person in it.
        let side =
            if record.category.is_ranked() { None } else { record.own_lane.map(|lane| Scalar((lane + 1).into())) };
        let picks = (record.picks > 0).then(|| Scalar(record.picks.into()));
        let is_imported = record.category == Category::IMPORTED && record.origin.is_played_here();
        let imported = is_imported.then(|| Scalar(1.into()));
        self.file.games.push(Game { date: record.date, result, replay: code, side, picks, imported, review });
    }
}

/// `None` if the import could not read it. A replay is played, as the import will play it.
fn code_and_work(replay: &[u8]) -> Option<(String, usize)> {
    let work = if kept::is_import(replay) { kept::work(replay)? } else { Match::from_bytes(replay).ok()?.work() };
    Some((replay::code_of(replay), work))
}

pub fn write(contents: &Contents) -> Written {
    let mut parts: Vec<Part> = contents.items.chunks(MAX_SETTINGS).map(Part::new).collect();
    let mut part = parts.pop().unwrap_or_else(|| Part::new(&[]));
    let mut left_out = 0;
    let finished = contents.games.iter().map(|(record, replay)| (Some(record), replay));
    for (record, replay) in finished.chain(contents.unfinished.iter().map(|replay| (None, replay))) {
        let Some((code, work)) = code_and_work(replay) else {
            left_out += 1;
            continue;
        };
        let reviews = record.map(|record| &record.reviews).filter(|reviews| !reviews.is_empty());
        let review = reviews.map(|reviews| URL_SAFE_NO_PAD.encode(postcard::to_allocvec(reviews).unwrap_or_default()));
        let bytes = code.len() + review.as_ref().map_or(0, String::len);
        if !part.has_room_for(bytes, work) {
            parts.push(std::mem::replace(&mut part, Part::new(&[])));
        }
        part.code_bytes += bytes;
        part.work += work;
        part.add(record, code, review);
    }
    parts.push(part);
    let files = parts.iter().map(|part| serde_json::to_string_pretty(&part.file).unwrap_or_default() + "\n").collect();
    Written { files, left_out }
}
