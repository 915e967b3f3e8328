//! The game that `replay` and `review` are given, and its figures as JSON.

use std::error::Error;
use std::fs::File;
use std::io::Read;

use engine::matches::replay::{MAX_TEXT_BYTES, ReplayError};
use engine::matches::timeline::{Timeline, Track, Viewpoint};
use formats::fumen::{self, FumenError};
use formats::tetrio;
use serde_json::{Value, json};
use wallkick::content::Content;
use wallkick::i18n::Language::English;
use wallkick::i18n::format;
use wallkick::route::{PracticeLink, Route};
use wallkick::store::Notice;

#[derive(clap::Args)]
pub struct Options {
    /// A replay's link or code, a fumen, or the path of a file that holds one or is a TETR.IO replay
    source: String,
    /// Print a JSON object for each player in each round
    #[arg(long)]
    pub json: bool,
}

impl Options {
    pub fn read(&self) -> Result<Timeline, Box<dyn Error>> {
        match File::open(&self.source) {
            Ok(file) => {
                let mut bytes = Vec::new();
                file.take(MAX_TEXT_BYTES.max(tetrio::MAX_BYTES) as u64 + 1).read_to_end(&mut bytes)?;
                read_text(&String::from_utf8_lossy(&bytes))
            }
            Err(unopened) => read_text(&self.source).map_err(|error| match error.downcast_ref() {
                Some(ReplayError::NotAReplay) => format!("not a replay link, nor a file: {unopened}").into(),
                _ => error,
            }),
        }
    }
}

fn read_text(text: &str) -> Result<Timeline, Box<dyn Error>> {
    match Content::of(text) {
        Some(Content::Fumen) => read_fumen(text),
        Some(Content::TetrioReplay) => read_tetrio(text),
        Some(Content::Export) => {
            Err("that is an export of many games: import it in the page, or give one game's `replay`".into())
        }
        Some(Content::TetrioControls) => Err("that is a settings file, and holds no game".into()),
        Some(Content::Board(_) | Content::NesBoard) => Err("that is a board, and holds no game".into()),
        Some(Content::Link(hash)) => match Route::parse(&hash) {
            Ok(Route::Review(fumen) | Route::Practice(PracticeLink { fumen, .. })) => read_fumen(&fumen),
            _ => Err("that link holds no game".into()),
        },
        _ => Ok(Timeline::from_text(text)?),
    }
}

fn read_fumen(text: &str) -> Result<Timeline, Box<dyn Error>> {
    let timeline = fumen::decode(text).and_then(|pages| fumen::timeline(&pages).ok_or(FumenError::NoPages));
    Ok(timeline.map_err(|error| format::notice(English, &Notice::Fumen(error)))?)
}

fn read_tetrio(text: &str) -> Result<Timeline, Box<dyn Error>> {
    let timeline = tetrio::open(text).map_err(|error| format::notice(English, &Notice::Tetrio(error)))?;
    for (round, cause) in timeline.refusals() {
        crate::report(format_args!("{}", format::round_refused(English, round, cause)));
    }
    Ok(timeline)
}

/// Each player's game in each round, in the order that they are printed.
pub fn tracks(timeline: &Timeline) -> impl Iterator<Item = (Viewpoint, &Track)> {
    timeline.viewpoints().filter_map(|viewpoint| Some((viewpoint, timeline.track(viewpoint)?)))
}

/// Which round this is, whose, and how it ended.
pub fn heading(timeline: &Timeline, Viewpoint { round, lane }: Viewpoint) -> String {
    let result = match timeline.rounds[round].winner {
        Some(winner) if winner == lane => "won",
        None if !timeline.setup.is_solo() => "no winner",
        _ => "lost",
    };
    format!("round {}, {}: {result}", round + 1, format::player_names(English, &timeline.setup, None)[lane])
}

pub fn figures(timeline: &Timeline, Viewpoint { round, lane }: Viewpoint, track: &Track) -> Value {
    let stats = track.last().game.stats();
    let played = &timeline.rounds[round];
    let mut figures = json!({
        "round": round + 1,
        "player": played.lanes.iter().position(|&other| other == lane).map(|place| place + 1),
        "pieces": stats.pieces,
        "lines": stats.lines,
        "attack": stats.attack,
        "sent": stats.sent,
        "score": stats.score,
        "won": played.winner == Some(lane),
    });
    if timeline.origin.is_import()
        || timeline.setup.people().count() > 1
        || !timeline.setup.players[lane].name.is_empty()
    {
        figures["name"] = format::player_names(English, &timeline.setup, None)[lane].as_str().into();
    }
    figures
}
