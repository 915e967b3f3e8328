//! What is said of a game as a whole: on its result, and on a shared picture.

use engine::matches::{Contest, Day, Figures, LaneId, MatchSetup, Results};
use engine::{Mode, Piece, Scoring, finesse};

use super::standings::{standings, time_or_score};
use super::{category, lines, personal_best, record_name, result, setup, verdict, wins};
use crate::i18n::{Language, Phrase, Text};
use crate::profile::records::{Category, Record};
use crate::store::{LinkKind, State, Status};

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

/// A lane's time or score, its rounds against one other, or its place. A race that was not finished has none.
pub fn headline(language: Language, results: &Results, lane: LaneId) -> Option<String> {
    if results.is_one_race() {
        Some(time_or_score(language, results.setup.contest(), results.result(lane)?))
    } else if results.lanes.len() == 2 {
        Some(wins(language, [results.lanes[lane].wins, results.lanes[1 - lane].wins]))
    } else {
        Some(language.phrase(Phrase::Rank { rank: language.number(results.place(lane)) }))
    }
}

/// The headline or, for a race that was not finished, how far it got.
pub fn achievement(language: Language, results: &Results, lane: LaneId) -> String {
    headline(language, results, lane).unwrap_or_else(|| lines(language, results.lanes[lane].totals.stats.lines))
}

/// Where an unfinished game stands.
pub fn so_far(language: Language, results: &Results, lane: LaneId) -> String {
    if !results.is_one_race() && results.lanes.len() == 2 {
        return achievement(language, results, lane);
    }
    if !results.is_one_race() {
        return Vec::from_iter(standings(language, results, None).iter().map(|(name, wins)| format!("{name} {wins}")))
            .join(" · ");
    }
    let stats = results.lanes[lane].totals.stats;
    format!("{} {} · {}", language.text(Text::Score), language.number(stats.score), lines(language, stats.lines))
}

/// How a finished game stands against the best one before it. `None` if neither has a result.
pub fn comparison(language: Language, record: &Record, best: Option<&Record>) -> Option<String> {
    let Some(best) = best else {
        return record.is_ranked().then(|| language.text(Text::FirstResult).to_owned());
    };
    let theirs = best.result()?;
    let ours = match record.result() {
        // A match's headline is its rounds, and a gap in time would make no sense under that.
        Some(ours) if record.is_ranked() && record.category.mode() != Mode::Versus => ours,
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
pub fn share_line(language: Language, state: &State, kind: LinkKind, date: impl Fn(Day) -> String) -> String {
    let results = state.results().filter(|results| kind == LinkKind::Replay && Category::of(results).is_ranked());
    let Some(results) = results else {
        let line = match kind {
            LinkKind::Replay | LinkKind::Review => Text::ShareMatch,
            LinkKind::Invite => Text::ShareInvite,
            LinkKind::Rules => Text::ShareGame,
            LinkKind::Position => Text::SharePosition,
        };
        return language.text(line).to_owned();
    };
    let lane = results.setup.first_person();
    let result = &achievement(language, &results, lane);
    let name = &category(language, Category::of(&results));
    match results.setup.day() {
        // A replay may be someone else's, whose streak is not known here.
        Some(day) if !state.is_replay() && results.result(lane).is_some() => {
            let streak =
                &language.phrase(Phrase::Streak { days: language.number(state.shared.records.daily_streak(day)) });
            language.phrase(Phrase::ShareDaily { date: &date(day), result, streak })
        }
        Some(day) => language.phrase(Phrase::ShareResult { name: &format!("{name} · {}", date(day)), result }),
        None if results.setup.bot.is_some() => language.phrase(Phrase::ShareVersus { name, result }),
        None => language.phrase(Phrase::ShareResult { name, result }),
    }
}

pub fn totals(language: Language, setup: &MatchSetup, figures: Figures) -> Vec<(String, String)> {
    let mut rows = vec![
        (Text::Time, language.time(figures.time, 3)),
        (Text::Lines, language.number(figures.stats.lines).to_string()),
        (Text::Pieces, language.number(figures.stats.pieces).to_string()),
        (Text::PiecesPerSecond, language.decimal(figures.pieces_per_second(), 2).to_string()),
        (Text::KeysPerPiece, language.decimal(figures.keys_per_piece(), 2).to_string()),
    ];
    if setup.rules.scoring == Scoring::Classic {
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
    if setup.contest() == Contest::Versus {
        rows.push((Text::AttackPerPiece, language.decimal(figures.attack_per_piece(), 2).to_string()));
        rows.push((Text::VersusScore, language.decimal(figures.versus_score(), 2).to_string()));
    }
    if finesse::applies(&setup.rules) {
        rows.push((Text::Faults, language.number(figures.faults).to_string()));
    }
    rows.into_iter().map(|(name, value)| (language.text(name).to_owned(), value)).collect()
}

/// For the board on show.
pub fn caption(language: Language, state: &State) -> Caption {
    let text = |key| language.text(key).to_owned();
    let Some(results) = state.results() else {
        let held = state.game().and_then(|game| game.held());
        let next = (0..state.previews_shown()).filter_map(|index| state.preview(state.lane(), index)).collect();
        let mut pieces = vec![(text(Text::Next), next), (text(Text::Hold), Vec::from_iter(held))];
        pieces.retain(|(_, pieces)| !pieces.is_empty());
        return Caption { title: text(Text::Practice), headline: text(Text::YourMove), pieces, ..Caption::default() };
    };
    let lane = state.lane();
    let own = state.own_lane();
    let title = if results.origin.is_played_here() {
        setup(language, &results.setup)
    } else {
        record_name(language, &Record::new(&results, &[], own, 0))
    };
    let is_best = state.is_play_screen() && state.play.is_new_best();
    let boast = if is_best { text(Text::NewBest) } else { String::new() };
    let (headline, figures) = if !matches!(state.status(), Status::Over | Status::Won) {
        let contest = results.setup.contest();
        let now = state.figures();
        let value = if contest == Contest::Score { now.stats.score } else { now.time.into() };
        (time_or_score(language, contest, value), totals(language, &results.setup, now))
    } else if Category::of(&results) == Category::FRIENDS {
        (verdict(language, &results, own), standings(language, &results, own))
    } else {
        let headline = headline(language, &results, lane).unwrap_or_else(|| verdict(language, &results, own));
        (headline, totals(language, &results.setup, results.lanes[lane].totals))
    };
    Caption { title, headline, boast, figures, pieces: Vec::new() }
}
