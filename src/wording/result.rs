//! What is said of a game as a whole: on its result, and on a shared picture.

use super::{category, film_name, lines, outcome, personal_best, result, setup, wins};
use crate::engine::{Mode, Outcome, Piece, Scoring, finesse};
use crate::lanes::CHALLENGER;
use crate::profile::records::{Category, Filmed, Record};
use crate::store::{Figures, Screen, Sharing, State};
use crate::text::{Language, Phrase, Text};
use crate::versus::{Day, Match, Seat};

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

/// The headline or, for a race that was not finished, how far it got.
pub fn achievement(language: Language, game: &Match) -> String {
    headline(language, game).unwrap_or_else(|| lines(language, game.stats().lines))
}

/// Where an unfinished game stands.
pub fn so_far(language: Language, game: &Match) -> String {
    if game.game(Seat::Opponent).is_some() {
        return wins(language, game.wins());
    }
    let stats = game.stats();
    format!("{} {} · {}", language.text(Text::Score), language.number(stats.score), lines(language, stats.lines))
}

/// How a finished game stands against the best one before it. `None` if neither has a result.
pub fn comparison(language: Language, record: &Record, best: Option<&Record>) -> Option<String> {
    let Some(best) = best else {
        return record.result().map(|_| language.text(Text::FirstResult).to_owned());
    };
    let theirs = best.result()?;
    let ours = match record.result() {
        // A match's headline is its rounds, and a gap in time would make no sense under that.
        Some(ours) if record.category.mode() != Mode::Versus => ours,
        _ => return Some(personal_best(language, best)),
    };
    let gap = &result(language, record.category, ours.abs_diff(theirs));
    let best_result = &result(language, record.category, theirs);
    Some(if ours == theirs {
        language.text(Text::EqualsBest).to_owned()
    } else if record.beats(best) {
        language.phrase(Phrase::AheadOfBest { gap, best: best_result })
    } else {
        language.phrase(Phrase::BehindBest { gap, best: best_result })
    })
}

/// The line that goes with a shared link. `date` writes a day as the browser does.
pub fn share_line(language: Language, state: &State, date: impl Fn(Day) -> String) -> String {
    let game = match state.viewer() {
        Some(viewer) => viewer.footage.replay().map(|_| viewer.footage.last()),
        None => state.match_on_show(),
    };
    let is_replay = state.shared.sharing.as_ref().is_some_and(Sharing::is_replay);
    let Some(game) = game.filter(|_| is_replay) else {
        let line = match state.screen {
            Screen::Room => Text::ShareInvite,
            Screen::Play => Text::ShareGame,
            Screen::Practice(_) => Text::SharePosition,
            _ => Text::ShareMatch,
        };
        return language.text(line).to_owned();
    };
    let result = &achievement(language, game);
    let name = &category(language, Category::of(game));
    match game.setup().day() {
        // A replay may be someone else's, whose streak is not known here.
        Some(day) if state.viewer().is_none() && game.outcome() == Some(Outcome::Won) => {
            let streak =
                &language.phrase(Phrase::Streak { days: language.number(state.shared.records.daily_streak(day)) });
            language.phrase(Phrase::ShareDaily { date: &date(day), result, streak })
        }
        Some(day) => language.phrase(Phrase::ShareResult { name: &format!("{name} · {}", date(day)), result }),
        None if game.setup().bot.is_some() => language.phrase(Phrase::ShareVersus { name, result }),
        None => language.phrase(Phrase::ShareResult { name, result }),
    }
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
