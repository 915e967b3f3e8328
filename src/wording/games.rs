//! The names and results of games.

use super::lines;
use crate::engine::{Goal, Mode, Outcome};
use crate::film::Kind;
use crate::profile::records::{Category, Filmed, Record};
use crate::route::{GameRequest, Seed};
use crate::text::{Language, Phrase, Text};
use crate::versus::{GameKind, Match, MatchSetup};

pub fn kind_name(kind: GameKind) -> Text {
    match kind {
        GameKind::Mode(mode) => Text::ModeName(mode),
        GameKind::Daily => Text::Daily,
    }
}

/// One line on the game that a request starts.
pub fn mode_summary(language: Language, request: &GameRequest) -> String {
    match request.mode {
        _ if request.seed == Seed::Daily => language.text(Text::DailySummary).to_owned(),
        Mode::Sprint => language.phrase(Phrase::SprintSummary { lines: &lines(language, request.rules.target.into()) }),
        mode => language.text(Text::ModeSummary(mode)).to_owned(),
    }
}

pub fn category(language: Language, category: Category) -> String {
    if !category.is_ranked() {
        return language
            .text(if category == Category::FRIENDS { Text::Friends } else { Text::ImportedGames })
            .to_owned();
    }
    let goal = category.goal;
    let mut parts = vec![language.text(kind_name(category.kind())).to_owned()];
    parts.extend(match category.mode() {
        _ if category.kind() == GameKind::Daily => None,
        Mode::Sprint => Some(lines(language, goal)),
        Mode::Dig => Some(language.phrase(Phrase::Rows { count: language.number(goal) })),
        Mode::Versus => {
            let (rules, level) = category.rules_and_bot_level();
            let level = language.phrase(Phrase::BotLevel { level: language.number(level) });
            Some(format!("{} · {level}", language.text(Text::Ruleset(rules))))
        }
        Mode::Custom => Some(language.phrase(Phrase::CustomRules { id: goal % 10_000 })),
        Mode::Marathon if goal == 0 => Some(language.text(Text::PlayedOn).to_owned()),
        Mode::Marathon
        | Mode::Ultra
        | Mode::Zen
        | Mode::Wide
        | Mode::Ramp
        | Mode::Arcade
        | Mode::Endless
        | Mode::Survival
        | Mode::Classic => None,
    });
    if category.level > 1 || category.mode() == Mode::Classic {
        parts.push(language.phrase(Phrase::StartingLevel { level: language.number(category.level) }));
    }
    if let Some((speed, first_to)) = category.speed_and_length {
        parts.push(language.phrase(Phrase::BotSpeed { speed: language.decimal(f64::from(speed) / 10.0, 1) }));
        parts.push(language.phrase(Phrase::FirstTo { wins: language.number(first_to) }));
    }
    parts.join(" · ")
}

/// A game's category, and what else tells it from another of its kind, but for a Daily's date.
pub fn setup(language: Language, setup: &MatchSetup) -> String {
    let mut parts = vec![category(language, Category::of_setup(setup, false))];
    if setup.true_mode() == Mode::Custom {
        parts.push(format!("{} × {}", setup.rules.width, setup.rules.height));
    }
    if setup.chosen_seed && setup.day().is_none() {
        parts.push(language.phrase(Phrase::Seed { seed: setup.seed }));
    }
    parts.join(" · ")
}

/// How a game ended, or that it did not.
pub fn outcome(game: &Match) -> Text {
    match game.outcome() {
        None => Text::NotFinished,
        Some(Outcome::ToppedOut(_)) => Text::GameOver,
        Some(Outcome::Won) if game.setup().bot.is_some() => Text::MatchWon,
        Some(Outcome::Won) if game.setup().rules.goal == Goal::Seconds => Text::TimeUp,
        Some(Outcome::Won) => Text::Finished,
    }
}

/// A time or a score, whichever ranks the category.
pub fn result(language: Language, category: Category, value: u64) -> String {
    if category.is_timed() || category.is_endurance() {
        language.time(value as u32, 3)
    } else {
        language.number(value).to_string()
    }
}

pub fn record_name(language: Language, record: &Record) -> String {
    record.filmed.as_ref().map_or_else(|| category(language, record.category), |it| film_name(language, it))
}

pub fn record_result(language: Language, record: &Record) -> String {
    if let Some(filmed) = &record.filmed {
        return match filmed.kind {
            Kind::League | Kind::Room | Kind::Lanes(_) => film_wins(language, filmed),
            Kind::Sprint if record.won => language.time(record.time, 3),
            Kind::Sprint => language.text(Text::Unfinished).to_owned(),
            Kind::Blitz | Kind::Solo => language.number(record.score).to_string(),
        };
    }
    let short = if record.category.mode() == Mode::Versus { Text::MatchLost } else { Text::Unfinished };
    record.result().map_or_else(|| language.text(short).to_owned(), |value| result(language, record.category, value))
}

pub fn personal_best(language: Language, best: &Record) -> String {
    language.phrase(Phrase::Best { result: &record_result(language, best) })
}

/// What sets a game apart from a plain run.
pub fn record_marks(language: Language, record: &Record) -> Vec<&'static str> {
    let marks = [
        (record.was_paused, Text::MarkPaused),
        (record.chosen_seed && record.day.is_none(), Text::MarkSeed),
        (record.no_gravity, Text::MarkNoGravity),
    ];
    marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| language.text(mark)).collect()
}

/// The rounds won by each side.
pub fn wins(language: Language, [ours, theirs]: [u8; 2]) -> String {
    format!("{} – {}", language.number(ours), language.number(theirs))
}

pub fn film_name(language: Language, filmed: &Filmed) -> String {
    let names: Vec<&str> = filmed.players.iter().map(|(name, _)| name.as_str()).collect();
    let kind = if filmed.kind.is_import() { Text::FilmKind(filmed.kind) } else { Text::ModeName(filmed.kind.mode()) };
    format!("{} · {}", language.text(kind), names.join(" – "))
}

/// The rounds that each player won.
pub fn film_wins(language: Language, filmed: &Filmed) -> String {
    filmed.players.iter().map(|&(_, wins)| language.number(wins).to_string()).collect::<Vec<_>>().join(" – ")
}
