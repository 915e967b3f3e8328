//! What is said of a game as a whole: on its result, and on a shared picture.

use super::{film_name, outcome, result, setup, wins};
use crate::engine::{Piece, Scoring, finesse};
use crate::lanes::CHALLENGER;
use crate::profile::records::{Filmed, Record};
use crate::store::{Figures, Screen, State};
use crate::text::{Language, Text};
use crate::versus::{Match, Seat};

/// The words on a shared picture.
#[derive(Debug, Default, PartialEq)]
pub struct Caption {
    pub title: String,
    pub headline: String,
    pub boast: String,
    /// A game has figures, and a position has its hold and queue.
    pub figures: Vec<(String, String)>,
    pub pieces: Vec<(String, Vec<Piece>)>,
}

/// The rounds won, or the time or score that ranks the game. A race that was not finished has none.
pub fn headline(language: Language, game: &Match) -> Option<String> {
    if game.game(Seat::Opponent).is_some() {
        return Some(wins(language, game.wins()));
    }
    let record = Record::summary(game);
    Some(result(language, record.category, record.result()?))
}

pub fn totals(language: Language, game: &Match) -> Vec<(String, String)> {
    let figures = Figures::of(game);
    let mut rows = vec![
        (Text::Time, language.time(figures.time, 3)),
        (Text::Lines, language.number(figures.stats.lines).to_string()),
        (Text::Pieces, language.number(figures.stats.pieces).to_string()),
        (Text::PiecesPerSecond, language.decimal(figures.pieces_per_second(), 2).to_string()),
        (Text::KeysPerPiece, language.decimal(figures.keys_per_piece(), 2).to_string()),
    ];
    if game.setup().rules.scoring == Scoring::Classic {
        // Its pace is set by the level, and not by the player.
        rows.truncate(2);
        rows.extend([
            (Text::Level, language.number(figures.level).to_string()),
            (Text::QuadShare, language.percent(figures.quad_share(), 0).to_string()),
            (Text::Burnt, language.number(figures.stats.burnt()).to_string()),
            (Text::LongestDrought, language.number(figures.stats.longest_drought).to_string()),
        ]);
        rows.extend(figures.stats.transition_score.map(|score| (Text::Transition, language.number(score).to_string())));
    } else {
        rows.push((Text::AttackPerMinute, language.decimal(figures.attack_per_minute(), 2).to_string()));
    }
    if game.game(Seat::Opponent).is_some() {
        rows.push((Text::AttackPerPiece, language.decimal(figures.attack_per_piece(), 2).to_string()));
        rows.push((Text::VersusScore, language.decimal(figures.versus_score(), 2).to_string()));
    }
    if finesse::applies(&game.setup().rules) {
        rows.push((Text::Faults, language.number(figures.faults).to_string()));
    }
    rows.into_iter().map(|(name, value)| (language.text(name).to_owned(), value)).collect()
}

/// For the board on show.
pub fn caption(language: Language, state: &State) -> Caption {
    let text = |key| language.text(key).to_owned();
    if let Some(local) = state.local_match() {
        let (series, is_race) = (local.series(), !local.is_pair());
        let headline = super::verdict(language, series, is_race.then_some(CHALLENGER));
        let figures = super::standings(language, series, is_race);
        return Caption { title: super::terms(language, &series.terms), headline, figures, ..Caption::default() };
    }
    let Some(game) = state.match_on_show() else {
        let held = state.game(Seat::Player).and_then(|game| game.held());
        let next = (0..state.previews_shown()).filter_map(|index| state.preview(Seat::Player, index)).collect();
        let mut pieces = vec![(text(Text::Next), next), (text(Text::Hold), Vec::from_iter(held))];
        pieces.retain(|(_, pieces)| !pieces.is_empty());
        return Caption { title: text(Text::Practice), headline: text(Text::YourMove), pieces, ..Caption::default() };
    };
    let imported = state.viewer().and_then(|viewer| viewer.footage.film()).map(|(film, _)| Filmed::of(film));
    let is_best = matches!(state.screen, Screen::Play) && state.play.is_new_best();
    let so_far =
        || if game.outcome().is_some() { text(outcome(game)) } else { language.time(Figures::of(game).time, 3) };
    Caption {
        title: imported.map_or_else(|| setup(language, game.setup()), |it| film_name(language, &it)),
        headline: headline(language, game).unwrap_or_else(so_far),
        boast: if is_best { text(Text::NewBest) } else { String::new() },
        figures: totals(language, game),
        pieces: Vec::new(),
    }
}
