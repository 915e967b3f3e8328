//! One file, code or stored game, and the games that it turns out to hold.

use engine::matches::timeline::Timeline;
use formats::fumen::{self, FumenError};
use wallkick::content::Content;
use wallkick::i18n::Language::English;
use wallkick::i18n::format;
use wallkick::profile::Item;
use wallkick::profile::records::{Record, timeline_of_stored};
use wallkick::reading::{self, ReadError, Reading};
use wallkick::route::{PracticeLink, Route};
use wallkick::store::Notice;

pub struct Game {
    /// The name of its file. In a file of several, its number follows.
    pub source: String,
    /// Whether no other game can have come with it.
    pub is_alone: bool,
    pub timeline: Timeline,
    /// From an export, which says whose side was whose.
    pub record: Option<Record>,
    /// Of its file.
    pub date: u64,
}

/// Something that has yet to be read.
pub struct Input {
    pub name: String,
    pub date: u64,
    pub contents: Result<Vec<u8>, String>,
    /// With a record, the contents are a stored game's.
    pub record: Option<Record>,
    /// Why a text could not be opened as a path.
    pub no_such_file: Option<String>,
}

pub enum Output<T> {
    Done(T),
    Export(Vec<Item>, Vec<Input>),
    /// A round that was refused, or a gap in a capture.
    Warning(String),
    Refused(String),
}

impl Input {
    fn readings(&self) -> Vec<Result<Reading, String>> {
        let explain = |error: ReadError| match &self.no_such_file {
            Some(cause) if error == ReadError::Unknown => format!("not a replay link, nor a file: {cause}"),
            None if error == ReadError::Unknown => "not a replay, nor any other game that Wallkick reads".to_owned(),
            _ => format::read_error(English, &error),
        };
        let mut readings = Vec::new();
        match &self.contents {
            Err(cause) => readings.push(Err(cause.clone())),
            Ok(bytes) if self.record.is_some() => {
                readings.extend(timeline_of_stored(bytes).map(|it| Ok(Reading::Game(Box::new(it)))))
            }
            Ok(bytes) => reading::read(bytes, &mut |reading| readings.push(reading.map_err(explain))),
        }
        readings
    }

    pub fn outputs<T>(self, is_alone: bool, work: &dyn Fn(Game) -> Result<T, String>) -> Vec<Output<T>> {
        let readings = self.readings();
        let count = readings.len();
        let is_alone = is_alone && count == 1;
        let mut outputs = Vec::new();
        for (number, reading) in (1..).zip(readings) {
            let source = if count > 1 { format!("{}#{number}", self.name) } else { self.name.clone() };
            let prefix = if is_alone { String::new() } else { format!("{source}: ") };
            let timeline = match reading {
                Ok(Reading::Game(timeline)) => Ok(*timeline),
                Ok(Reading::Other(text)) => game_of_fumen(&text),
                Ok(Reading::Export(contents)) => {
                    let input = |(number, (record, replay)): (usize, (Record, Vec<u8>))| Input {
                        name: format!("{source}#{number}"),
                        date: record.date,
                        contents: Ok(replay),
                        record: Some(record),
                        no_such_file: None,
                    };
                    outputs.push(Output::Export(contents.items, (1..).zip(contents.games).map(input).collect()));
                    continue;
                }
                Err(cause) => Err(cause),
            };
            for sentence in timeline.iter().flat_map(|timeline| format::what_is_missing(English, timeline)) {
                outputs.push(Output::Warning(format!("{prefix}{sentence}")));
            }
            let game = |timeline| Game { source, is_alone, timeline, record: self.record.clone(), date: self.date };
            outputs.push(
                timeline.map(game).and_then(work).map_or_else(|cause| Output::Refused(prefix + &cause), Output::Done),
            );
        }
        outputs
    }
}

fn game_of_fumen(text: &str) -> Result<Timeline, String> {
    let fumen = match Content::of(text) {
        Some(Content::Fumen) => text.to_owned(),
        Some(Content::Link(hash)) => match Route::parse(&hash) {
            Ok(Route::Review(fumen) | Route::Practice(PracticeLink { fumen, .. })) => fumen,
            _ => return Err("that link holds no game".to_owned()),
        },
        Some(Content::TetrioControls) => return Err("that is a settings file, and holds no game".to_owned()),
        _ => return Err("that is a board, and holds no game".to_owned()),
    };
    let timeline = fumen::decode(&fumen).and_then(|pages| fumen::timeline(&pages).ok_or(FumenError::NoPages));
    timeline.map_err(|error| format::notice(English, &Notice::Fumen(error)))
}
