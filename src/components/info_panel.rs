//! The game's figures, and the name of the last special clear.

use leptos::prelude::*;

use super::widgets::{Words, group, hideable, key_of, line, live_span, nothing, span, table};
use crate::engine::{Game, Goal, Rules};
use crate::profile::settings::Settings;
use crate::store::{Figures, Screen, State, Store};
use crate::versus::Seat;
use crate::wording::{self, number};

#[component]
pub fn InfoPanel() -> impl IntoView {
    let (store, text) = (Store::get(), Store::get().words());
    let rules = store.state().game(Seat::Player).map(|game| *game.rules()).unwrap_or_default();
    let outside_practice = |view| hideable(store.ignoring_play().flag(|state| state.practice().is_some()), view);
    let main = vec![
        stat(
            "score",
            text.score,
            |figures| figures.stats.score,
            store.live_text(|state| number::grouped(state.figures().stats.score)),
        ),
        count("level", text.level, |figures| figures.level.into()),
        stat(
            "lines",
            if rules.goal == Goal::Garbage { text.dug } else { text.lines },
            |figures| figures.stats.lines.into(),
            store.text(lines),
        ),
        outside_practice(stat("time", text.time, |figures| figures.time.into(), store.live_text(clock))),
    ];
    let optional = |wanted: fn(&Settings) -> bool, view| {
        hideable(store.ignoring_play().flag(move |state| !wanted(&state.shared.profile.settings)), view)
    };
    let rate = |label, rate: fn(&Figures) -> u64| {
        // At each lock, since a figure that creeps between pieces is only a distraction.
        let shown = store.text(move |state| number::decimal(rate(&state.figures()), 2));
        outside_practice(group("figure", vec![span("label", label), live_span("value", shown)]))
    };
    let extra = vec![
        store.region(|state| splits(state).len() as u64, split),
        optional(|settings| settings.show_pps, rate(text.pps, Figures::pieces_per_second)),
        optional(|settings| settings.show_pieces, count("pieces", text.pieces, |figures| figures.stats.pieces.into())),
        optional(|settings| settings.show_kpp, rate(text.kpp, Figures::keys_per_piece)),
        optional(|settings| settings.show_apm, count("attack", text.attack, |figures| figures.stats.attack.into())),
        optional(|settings| settings.show_apm, rate(text.apm, Figures::attack_per_minute)),
        optional(|settings| settings.show_faults, count("faults", text.faults, |figures| figures.faults.into())),
    ];
    let callouts = |state: &State| {
        key_of(&[state.shared.feedback.callouts as usize, state.shared.profile.settings.show_clears.into()])
    };
    vec![group("callout", vec![store.region(callouts, callout)]), group("figures", main), group("figures extra", extra)]
}

fn stat(name: &'static str, label: &str, value: fn(&Figures) -> u64, shown: Words) -> AnyView {
    let value = move |state: &State| value(&state.figures()).to_string();
    // Only these two change between one lock and the next.
    let value = if matches!(name, "score" | "time") { Store::get().live_text(value) } else { Store::get().text(value) };
    let figure = view! { <span class="value" data-stat=name data-value=value>{shown}</span> };
    group("figure", vec![span("label", label), figure.into_any()])
}

fn count(name: &'static str, label: &str, value: fn(&Figures) -> u64) -> AnyView {
    stat(name, label, value, Store::get().text(move |state| value(&state.figures()).to_string()))
}

fn rules(state: &State) -> Option<&Rules> {
    state.game(Seat::Player).map(|game| game.rules())
}

fn lines(state: &State) -> String {
    let stats = state.figures().stats;
    match rules(state).map(|rules| (rules.goal, rules.target)) {
        Some((Goal::Lines, target)) => format!("{}/{target}", stats.lines),
        Some((Goal::Garbage, target)) => format!("{}/{target}", stats.dug),
        _ => stats.lines.to_string(),
    }
}

/// A race shows tenths as it runs and milliseconds once it is over; a timed game counts down.
fn clock(state: &State) -> String {
    let time = state.figures().time;
    let is_race = state.match_on_show().is_some_and(|game| game.setup().mode.is_race());
    match state.game(Seat::Player).and_then(Game::time_to_go) {
        Some(left) => number::time(left.next_multiple_of(1000), 0),
        None if is_race && state.is_running() => number::time(time, 1),
        None => number::time(time, if is_race { 3 } else { 0 }),
    }
}

fn splits(state: &State) -> &[u32] {
    let is_race = matches!(state.screen, Screen::Play) && state.play.request.mode.is_race();
    if is_race { &state.play.state().tally().splits } else { &[] }
}

/// The latest split, against the personal best's.
fn split(state: &State) -> AnyView {
    let ours = splits(state);
    let pair = state.play.best(&state.shared).and_then(|best| ours.iter().zip(&best.splits).next_back());
    pair.map_or_else(nothing, |(&ours, &best)| {
        let gap = span(if ours < best { "value good" } else { "value bad" }, &number::time_gap(ours, best));
        group("figure", vec![span("label", Store::get().words().split), gap])
    })
}

fn callout(state: &State) -> AnyView {
    let text = Store::get().words();
    let (mut names, levelled_up) = state
        .shared
        .feedback
        .callout
        .map(|(clear, levelled_up)| (wording::clear(text, clear), levelled_up))
        .unwrap_or_default();
    names.extend(levelled_up.then(|| text.level_up.to_owned()));
    let breakdown =
        state.shared.profile.settings.show_clears.then(|| table(wording::breakdown(text, &state.figures().stats)));
    let names = (!names.is_empty()).then(|| group("names", names.iter().map(|name| line("", name)).collect()));
    names.into_iter().chain(breakdown).collect::<Vec<_>>().into_any()
}
