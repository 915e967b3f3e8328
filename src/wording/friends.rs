//! Matches with friends: their terms, who is who, and how they ended.

use super::games::setup;
use crate::engine::{Outcome, Rules, Ruleset};
use crate::lanes::{CHALLENGER, Contest, RIVAL, Series, Terms};
use crate::store::{Connection, State};
use crate::text::{Language, Phrase, Text};
use crate::versus::{MatchSetup, Seat};

pub fn terms(language: Language, terms: &Terms) -> String {
    let mut parts = match Ruleset::of(&terms.rules).filter(|_| terms.contest() == Contest::Versus) {
        Some(rules) => [Text::ModeName(terms.mode), Text::Ruleset(rules)].map(|it| language.text(it).to_owned()).into(),
        None => {
            let rules = Rules { countdown_ms: terms.mode.rules().countdown_ms, ..terms.rules };
            vec![setup(language, &MatchSetup { rules, ..MatchSetup::new(terms.mode, 0) })]
        }
    };
    let length = Phrase::FirstTo { wins: language.number(terms.first_to) };
    parts.extend((terms.first_to > 1).then(|| language.phrase(length)));
    parts.join(" · ")
}

pub fn seat_name(language: Language, state: &State, seat: Seat) -> String {
    let plain = match seat {
        Seat::Player => Text::You,
        _ if state.is_against_bot() => Text::Bot,
        _ => Text::Opponent,
    };
    state.player_name(seat).unwrap_or(language.text(plain)).to_owned()
}

/// What stands over another's board: its progress in a race, or else the rounds won.
pub fn standing(language: Language, state: &State, seat: Seat) -> String {
    match state.progress(seat) {
        Some(progress) => language.number(progress).to_string(),
        None if state.seats() == 2 => super::wins(language, Seat::BOTH.map(|seat| state.wins(seat))),
        None => language.number(state.wins(seat)).to_string(),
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

/// Who won. `own` is the player's lane, if exactly one is.
pub fn verdict(language: Language, series: &Series, own: Option<usize>) -> String {
    match series.champion() {
        None => language.text(Text::Drawn).to_owned(),
        champion if champion == own => language.text(Text::MatchWon).to_owned(),
        Some(_) if own.is_some() && series.players.len() == 2 => language.text(Text::YouLost).to_owned(),
        Some(lane) => language.phrase(Phrase::WonBy { name: &series.players[lane].name }),
    }
}

/// A lane's time or score in the last round.
fn result(language: Language, series: &Series, lane: usize) -> String {
    let Some(lane) = series.rounds.last().map(|round| &round.lanes()[lane]) else { return String::new() };
    match series.terms.contest() {
        _ if lane.is_forfeit => language.text(Text::Forfeited).to_owned(),
        Contest::Time if lane.game().outcome() != Some(Outcome::Won) => language.text(Text::Unfinished).to_owned(),
        Contest::Time | Contest::Endurance | Contest::Versus => language.time(lane.game().time(), 3),
        Contest::Score => language.number(lane.game().stats().score).to_string(),
    }
}

/// Each player, best first: with their wins, or their result if there was one round.
pub fn standings(language: Language, series: &Series, is_race: bool) -> Vec<(String, String)> {
    let row = |lane: usize| {
        let name = match lane {
            CHALLENGER if is_race => language.text(Text::You),
            RIVAL if is_race => language.text(Text::Opponent),
            _ => &series.players[lane].name,
        };
        let has_left = series.rounds.last().is_some_and(|round| round.lanes()[lane].is_forfeit);
        let wins = language.number(series.wins(lane));
        let figure = match series.rounds.len() {
            1 if series.terms.contest() != Contest::Versus => result(language, series, lane),
            _ if has_left => format!("{} · {wins}", language.text(Text::Forfeited)),
            _ => wins.to_string(),
        };
        (name.to_owned(), figure)
    };
    series.standings().into_iter().map(row).collect()
}

/// By how much a race was won or lost, if both games have a result.
pub fn race_gap(language: Language, series: &Series) -> Option<String> {
    let lanes = series.rounds.first()?.lanes();
    let [ours, theirs] = [CHALLENGER, RIVAL].map(|lane| lanes[lane].game());
    match series.terms.contest() {
        Contest::Time if [ours, theirs].iter().any(|game| game.outcome() != Some(Outcome::Won)) => None,
        Contest::Time | Contest::Endurance | Contest::Versus => Some(language.time_gap(ours.time(), theirs.time())),
        Contest::Score => Some(lead(language, ours.stats().score as i64 - theirs.stats().score as i64)),
    }
}

/// The result of the game that is to be raced.
pub fn to_beat(language: Language, series: &Series) -> String {
    let mut series = series.clone();
    series.rounds[0].play(u32::MAX);
    format!("{}: {}", language.text(Text::ToBeat), result(language, &series, RIVAL))
}
