//! The game that `replay` and `review` are given, and its figures as JSON.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use serde_json::{Value, json};
use wallkick::content::Content;
use wallkick::engine::Outcome;
use wallkick::film::Film;
use wallkick::footage::Footage;
use wallkick::fumen::{self, FumenError};
use wallkick::lanes::Series;
use wallkick::replay::{self, MAX_TEXT_BYTES, Replay, ReplayError, Timeline};
use wallkick::route::{PracticeLink, Route};
use wallkick::store::Notice;
use wallkick::text::Language::English;
use wallkick::versus::Seat;
use wallkick::{tetrio, wording};

#[derive(clap::Args)]
pub struct Options {
    /// A replay's link or code, a fumen, or the path of a file that holds one or is a TETR.IO replay
    source: String,
    /// Print a JSON object for each player in each round
    #[arg(long)]
    pub json: bool,
}

impl Options {
    /// The game as each player saw it. An imported match, or one of lanes, has one for each player in each round.
    pub fn read(&self) -> Result<Vec<Footage>, Box<dyn Error>> {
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

fn read_text(text: &str) -> Result<Vec<Footage>, Box<dyn Error>> {
    match Content::of(text) {
        Some(Content::Fumen) => read_fumen(text),
        Some(Content::TetrioReplay) => read_tetrio(text),
        Some(Content::TetrioControls) => Err("that is a settings file, and holds no game".into()),
        Some(Content::Link(hash)) => match Route::parse(&hash) {
            Ok(Route::Review(fumen) | Route::Practice(PracticeLink { fumen, .. })) => read_fumen(&fumen),
            _ => Err("that link holds no game".into()),
        },
        _ => {
            let bytes = replay::bytes_of_text(text)?;
            if replay::holds_lanes(&bytes) {
                return Ok(sides(Series::from_bytes(&bytes)?.film()));
            }
            let timeline = Timeline::new(Replay::from_bytes(&bytes)?)?;
            let seats = [Seat::Player, Seat::Opponent].into_iter().filter(|&seat| timeline.last().game(seat).is_some());
            Ok(seats.map(|seat| Footage::of_replay(timeline.clone(), seat)).collect())
        }
    }
}

fn read_fumen(text: &str) -> Result<Vec<Footage>, Box<dyn Error>> {
    let footage = fumen::decode(text).and_then(|pages| Footage::of_fumen(&pages).ok_or(FumenError::NoPages));
    Ok(vec![footage.map_err(|error| wording::notice(English, &Notice::Fumen(error)))?])
}

fn read_tetrio(text: &str) -> Result<Vec<Footage>, Box<dyn Error>> {
    let film = tetrio::open(text).map_err(|error| wording::notice(English, &Notice::Tetrio(error)))?;
    for (round, cause) in film.played.refusals() {
        crate::report(format_args!("{}", wording::round_refused(English, round, cause)));
    }
    Ok(sides(film))
}

fn sides(film: Film) -> Vec<Footage> {
    let film = Arc::new(film);
    film.played.sides().filter_map(|side| Footage::of_film(film.clone(), side)).collect()
}

/// Each footage's own rounds and its index, in the order that they are printed.
pub fn rounds_and_players(players: &[Footage]) -> impl Iterator<Item = (usize, usize)> {
    (0..players[0].rounds().len()).flat_map(|round| (0..players.len()).map(move |player| (round, player)))
}

/// Which round of a film this is, whose, and how it ended.
pub fn heading(footage: &Footage) -> Option<String> {
    let (film, side) = footage.film()?;
    let has_won = film.played.rounds[side.round].winner == Some(side.player);
    Some(format!(
        "round {}, {}: {}",
        side.round + 1,
        film.played.names[side.player],
        if has_won { "won" } else { "lost" }
    ))
}

pub fn figures(footage: &Footage, round: usize) -> Value {
    let (end, seat) = (footage.rounds()[round], footage.seat());
    let game = end.game(seat).unwrap_or(end.player());
    let has_outlasted =
        game.outcome().is_none() && end.game(seat.other()).is_some_and(|other| other.outcome().is_some());
    let mut figures = json!({
        "round": round + 1,
        "player": seat as usize + 1,
        "pieces": game.stats().pieces,
        "lines": game.stats().lines,
        "attack": game.stats().attack,
        "sent": game.stats().sent,
        "score": game.stats().score,
        "won": has_outlasted || game.outcome() == Some(Outcome::Won),
    });
    if let Some((film, side)) = footage.film() {
        let place = film.played.rounds[side.round].players.iter().position(|&player| player == side.player);
        figures["round"] = (side.round + 1).into();
        figures["player"] = place.map(|place| place + 1).into();
        figures["won"] = (film.played.rounds[side.round].winner == Some(side.player)).into();
        figures["name"] = film.played.names[side.player].as_str().into();
    }
    figures
}
