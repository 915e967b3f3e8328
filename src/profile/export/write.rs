//! Writes an export: one file, or several where one would pass a limit of the import.

use serde::{Deserialize, Serialize};

use super::{Contents, FORMAT, File, Game, MAX_BYTES, MAX_GAMES, MAX_SETTINGS, VERSION, most_work};
use crate::profile::Item;
use crate::profile::records::Record;
use crate::replay::{Replay, Timeline};

/// More than a game takes in the file besides its code.
const BYTES_AROUND_A_GAME: usize = 400;
/// More than the most settings take.
const BYTES_OF_SETTINGS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    pub files: Vec<String>,
    /// How many games were left out, because their replays could not be read.
    pub left_out: usize,
}

/// A file that is being filled.
struct Part {
    file: File,
    code_bytes: usize,
    work: usize,
}

impl Part {
    fn new(items: &[Item]) -> Part {
        let settings = items.iter().map(|(name, text)| (name.clone(), text.as_str().into())).collect();
        let file = File { format: FORMAT.to_owned(), version: VERSION, settings, games: vec![], unfinished: vec![] };
        Part { file, code_bytes: 0, work: 0 }
    }

    /// An empty part has room for any replay that can be read.
    fn has_room_for(&self, code: &str, work: usize) -> bool {
        let games = self.file.games.len() + self.file.unfinished.len() + 1;
        let code_bytes = self.code_bytes + code.len();
        games <= MAX_GAMES
            && BYTES_OF_SETTINGS + games * BYTES_AROUND_A_GAME + code_bytes <= MAX_BYTES
            && self.work + work <= most_work(code_bytes)
    }

    /// A game with no record is unfinished.
    fn add(&mut self, record: Option<&Record>, code: String, work: usize) {
        (self.code_bytes, self.work) = (self.code_bytes + code.len(), self.work + work);
        let Some(record) = record else { return self.file.unfinished.push(code) };
        let result = serde_json::json!({
            "mode": record.category.mode().name(),
            "won": record.won,
            "score": record.score,
            "time_ms": record.time,
            "lines": record.lines,
            "pieces": record.pieces,
        });
        self.file.games.push(Game { date: record.date, result, replay: code });
    }
}

pub fn write(contents: &Contents) -> Written {
    let mut parts: Vec<Part> = contents.items.chunks(MAX_SETTINGS).map(Part::new).collect();
    let mut part = parts.pop().unwrap_or_else(|| Part::new(&[]));
    let mut left_out = 0;
    let finished = contents.games.iter().map(|(record, replay)| (Some(record), replay));
    for (record, replay) in finished.chain(contents.unfinished.iter().map(|replay| (None, replay))) {
        // Each game is played, as the import will play it.
        let Ok(timeline) = Replay::from_bytes(replay).and_then(Timeline::new) else {
            left_out += 1;
            continue;
        };
        let (code, work) = (timeline.replay().to_code(), timeline.last().work());
        if !part.has_room_for(&code, work) {
            parts.push(std::mem::replace(&mut part, Part::new(&[])));
        }
        part.add(record, code, work);
    }
    parts.push(part);
    let files = parts.iter().map(|part| serde_json::to_string_pretty(&part.file).unwrap_or_default() + "\n").collect();
    Written { files, left_out }
}
