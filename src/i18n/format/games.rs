//! The names and results of games.

use coach::insights::Count;
use engine::matches::{Contest, GameKind, MatchSetup, Origin, Role};
use engine::{Mode, Rule, Ruleset};

use super::form::field_and_value;
use super::lines;
use super::standings::{names, time_or_score};
use crate::i18n::{Language, Phrase, Text};
use crate::profile::records::{Category, Record, Standing};
use crate::route::{GameRequest, Seed};
use crate::store::FormField;

const MOST_RULES_NAMED: usize = 4;

pub fn kind_name(kind: GameKind) -> Text {
    match kind {
        GameKind::Mode(mode) => Text::ModeName(mode),
        GameKind::Daily => Text::Daily,
        GameKind::Race => Text::Race,
        GameKind::TwoPlayers => Text::TwoPlayers,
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
        Mode::Dig => Some(super::rows(language, goal)),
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
    let is_ranked = Category::of_setup(setup, false).is_ranked();
    let mut parts = match Ruleset::of(&setup.rules) {
        Some(rules) if setup.mode == Mode::Versus && !is_ranked => {
            [Text::ModeName(setup.mode), Text::Ruleset(rules)].map(|it| language.text(it).to_owned()).into()
        }
        _ => vec![category(language, Category::of_game(setup, false))],
    };
    if !is_ranked && setup.first_to > 1 {
        parts.push(language.phrase(Phrase::FirstTo { wins: language.number(setup.first_to) }));
    }
    if setup.true_mode() == Mode::Custom {
        parts.push(format!("{} × {}", setup.rules.width, setup.rules.height));
    }
    if setup.chosen_seed && setup.day().is_none() && !setup.has(Role::Replay) {
        parts.push(language.phrase(Phrase::Seed { seed: setup.seed }));
    }
    parts.join(" · ")
}

/// A time or a score, whichever ranks the category.
pub fn result(language: Language, category: Category, value: u64) -> String {
    if category.is_timed() || category.is_endurance() {
        language.time(value as u32, 3)
    } else {
        language.number(value).to_string()
    }
}

pub(super) fn names_in(language: Language, record: &Record) -> Vec<String> {
    let players: Vec<(&str, Role)> = record.players.iter().map(|player| (player.name.as_str(), player.role)).collect();
    names(language, &players, record.own_lane)
}

/// The name of the ranking that a record is in. Custom's has the rules that set it apart.
pub fn ranking(language: Language, record: &Record) -> String {
    if !record.category.is_custom() {
        return category(language, record.category);
    }
    let own_rule = |&(index, value): &(u8, u32)| {
        Some(field_and_value(language, FormField::Rule(*Rule::ALL.get(usize::from(index))?), value))
    };
    let mut rules = Vec::from_iter(record.own_rules.iter().filter_map(own_rule).take(MOST_RULES_NAMED));
    if record.own_rules.len() > MOST_RULES_NAMED {
        rules.push(format!("+{}", record.own_rules.len() - MOST_RULES_NAMED));
    }
    rules.insert(0, language.text(Text::ModeName(Mode::Custom)).to_owned());
    rules.join(" · ")
}

/// Its ranking or, if it has none, what was played and by whom.
pub fn record_name(language: Language, record: &Record) -> String {
    if record.players.iter().any(|player| player.role == Role::Replay) {
        return format!("{} · {}", ranking(language, record), language.text(Text::Race));
    }
    if record.category.is_ranked() {
        return ranking(language, record);
    }
    let kind = language.text(Text::Origin(record.origin));
    if record.origin == Origin::Fumen || matches!(&record.players[..], [only] if only.name.is_empty()) {
        kind.to_owned()
    } else {
        format!("{kind} · {}", names_in(language, record).join(" – "))
    }
}

pub fn record_result(language: Language, record: &Record) -> String {
    if !record.category.is_ranked() {
        return unranked_result(language, record);
    }
    let short = if record.category.mode() == Mode::Versus { Text::MatchLost } else { Text::Unfinished };
    record.result().map_or_else(|| language.text(short).to_owned(), |value| result(language, record.category, value))
}

/// Both results for two players. For more, the winner and the player's own place.
fn unranked_result(language: Language, record: &Record) -> String {
    // A capture may hold several games.
    if record.players.len() == 1 && record.rounds.len() > 1 {
        let best = record.rounds.iter().map(|round| round.count(Count::Score)).max().unwrap_or(0);
        let games = language.number(record.rounds.len());
        return language.phrase(Phrase::BestOfGames { result: language.number(best), games });
    }
    let is_race = record.players.len() == 1 || record.players.iter().any(|player| player.result.is_some());
    let figure = |player: &Standing| match player.result {
        Some(value) => time_or_score(language, Contest::of(record.origin.mode()), value),
        None if is_race => language.text(Text::Unfinished).to_owned(),
        None => language.number(player.wins).to_string(),
    };
    let firsts: Vec<usize> = (0..record.players.len()).filter(|&lane| record.players[lane].place == 1).collect();
    let mut parts = vec![match firsts[..] {
        _ if record.players.len() <= 2 && record.players.iter().any(|it| it.wins > 0 || is_race) => {
            return record.players.iter().map(figure).collect::<Vec<_>>().join(" – ");
        }
        [winner] => language.phrase(Phrase::WonBy { name: &names_in(language, record)[winner] }),
        _ => language.text(Text::Drawn).to_owned(),
    }];
    if record.players.len() > 2
        && let Some(own) = record.own_lane.and_then(|lane| record.players.get(lane))
    {
        parts.push(language.phrase(Phrase::YourPlace { place: language.number(own.place) }));
    }
    parts.join(" · ")
}

pub fn personal_best(language: Language, best: &Record) -> String {
    language.phrase(Phrase::Best { result: &record_result(language, best) })
}

/// What sets a game apart from a plain run.
pub fn record_marks(language: Language, record: &Record) -> Vec<&'static str> {
    let marks = [
        (record.was_paused, Text::MarkPaused),
        (record.chosen_seed && record.day.is_none(), Text::MarkSeed),
        (record.used_hints, Text::MarkHints),
        (record.no_gravity, Text::MarkNoGravity),
    ];
    marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| language.text(mark)).collect()
}

/// The rounds won by each side.
pub fn wins(language: Language, [ours, theirs]: [u8; 2]) -> String {
    format!("{} – {}", language.number(ours), language.number(theirs))
}
