//! The players of a match: who is who, and how they stand.

use engine::matches::{Contest, LaneId, Match, MatchSetup, Player, Results, Role};
use engine::{Goal, Outcome};

use crate::i18n::{Language, Phrase, Text};
use crate::store::{Connection, State};

/// What each lane's player is called, given their own names and their roles.
pub(super) fn names(language: Language, players: &[(&str, Role)], own: Option<LaneId>) -> Vec<String> {
    let people = players.iter().filter(|&&(_, role)| role == Role::Person).count();
    let name = |(lane, &(name, role)): (LaneId, &(&str, Role))| {
        let text = match role {
            Role::Person if people == 1 && own == Some(lane) && players.len() > 1 => Text::You,
            _ if !name.is_empty() => return name.to_owned(),
            Role::Person if people > 1 => return Player::numbered_name(lane),
            Role::Person => Text::Player,
            Role::Bot => Text::Bot,
            Role::Replay => Text::Rival,
        };
        language.text(text).to_owned()
    };
    players.iter().enumerate().map(name).collect()
}

pub fn player_names(language: Language, setup: &MatchSetup, own: Option<LaneId>) -> Vec<String> {
    let players: Vec<(&str, Role)> = setup.players.iter().map(|player| (player.name.as_str(), player.role)).collect();
    names(language, &players, own)
}

/// The name over a board. Alone, it is only a board.
pub fn lane_name(language: Language, state: &State, lane: LaneId) -> String {
    let setup = state.setup().filter(|setup| !setup.is_solo());
    let name = setup.and_then(|setup| player_names(language, setup, state.own_lane()).into_iter().nth(lane));
    name.unwrap_or_else(|| language.text(Text::Board).to_owned())
}

/// What stands over another's board: its progress in a race, or else the rounds won.
pub fn standing(language: Language, state: &State, lane: LaneId) -> String {
    match state.progress(lane) {
        Some(progress) => language.number(progress).to_string(),
        None if state.other_lanes().count() == 1 => super::wins(language, [state.wins(state.lane()), state.wins(lane)]),
        None => language.number(state.wins(lane)).to_string(),
    }
}

pub fn lead(language: Language, lead: i64) -> String {
    format!("{}{}", if lead < 0 { '−' } else { '+' }, language.number(lead.unsigned_abs()))
}

pub fn connection(language: Language, connection: Connection) -> String {
    match connection {
        Connection::Lag(lag) => format!("{} {}", language.number(lag), language.text(Text::Milliseconds)),
        Connection::Away => language.text(Text::Away).to_owned(),
    }
}

/// How a match ended, or that it did not. `own` is the player's lane, if exactly one is.
pub fn verdict(language: Language, results: &Results, own: Option<LaneId>) -> String {
    let text = if let [only] = &results.lanes[..] {
        match only.outcome {
            None => Text::NotFinished,
            Some(Outcome::ToppedOut(_)) => Text::GameOver,
            Some(Outcome::Won) if results.setup.rules.goal == Goal::Seconds => Text::TimeUp,
            Some(Outcome::Won) => Text::Finished,
        }
    } else {
        match results.champion() {
            None if results.is_decided => Text::Drawn,
            None => Text::NotFinished,
            champion if champion == own => Text::MatchWon,
            Some(_) if own.is_some() && results.lanes.len() == 2 => Text::YouLost,
            Some(lane) => {
                return language.phrase(Phrase::WonBy { name: &player_names(language, &results.setup, own)[lane] });
            }
        }
    };
    language.text(text).to_owned()
}

/// A time or a score, whichever the contest goes by.
pub(super) fn time_or_score(language: Language, contest: Contest, value: u64) -> String {
    if contest == Contest::Score { language.number(value).to_string() } else { language.time(value as u32, 3) }
}

/// A lane's time or score in a match of one race, and otherwise its wins.
fn figure(language: Language, results: &Results, lane: LaneId) -> String {
    let forfeited = language.text(Text::Forfeited);
    let wins = language.number(results.lanes[lane].wins);
    match (results.is_one_race(), results.lanes[lane].is_forfeit) {
        (true, true) => forfeited.to_owned(),
        (true, false) => match results.result(lane) {
            Some(value) => time_or_score(language, results.setup.contest(), value),
            None => language.text(Text::Unfinished).to_owned(),
        },
        (false, true) => format!("{forfeited} · {wins}"),
        (false, false) => wins.to_string(),
    }
}

/// Each player and their figure, best first. A solo game has none.
pub fn standings(language: Language, results: &Results, own: Option<LaneId>) -> Vec<(String, String)> {
    let names = player_names(language, &results.setup, own);
    let row = |lane: LaneId| (names[lane].clone(), figure(language, results, lane));
    if results.setup.is_solo() { Vec::new() } else { results.standings().into_iter().map(row).collect() }
}

/// By how much a lane won or lost a race of two, if both have a result.
pub fn race_gap(language: Language, results: &Results, lane: LaneId) -> Option<String> {
    if results.lanes.len() != 2 || !results.is_one_race() {
        return None;
    }
    let (ours, theirs) = (results.result(lane)?, results.result(1 - lane)?);
    Some(if results.setup.contest() == Contest::Score {
        lead(language, ours as i64 - theirs as i64)
    } else {
        language.time_gap(ours as u32, theirs as u32)
    })
}

/// The result of the game that is to be raced.
pub fn to_beat(language: Language, race: &Match) -> String {
    let (results, rival) = race.to_beat();
    format!("{}: {}", language.text(Text::ToBeat), super::achievement(language, &results, rival))
}
