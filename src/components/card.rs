//! The card over the board when no game is under way: ready, paused, or the result.

use leptos::prelude::*;

use super::control_buttons::key_caps;
use super::fields;
use super::later::{Part, later};
use super::widgets::{button, group, key_of, line, live_span, nothing, primary, row, stack, table, title};
use crate::browser::{display, gamepad};
use crate::engine::finesse;
use crate::engine::{Goal, Mode, Outcome};
use crate::profile::bindings::Command;
use crate::profile::records::Category;
use crate::profile::settings::Touch;
use crate::store::play::PlayAction;
use crate::store::{Action, State, Status, Step, Store};
use crate::text::{Text, fill};
use crate::versus::SPLIT_EVERY;
use crate::wording::{self, number};

/// On a page of its own (`is_page`) it also offers options, sharing and the coach.
pub fn card(is_page: bool) -> AnyView {
    let key = |state: &State| if state.status().is_live() { 0 } else { key_of(&[state.status() as usize]) };
    Store::get().region(key, move |state| {
        let text = Store::get().words();
        let (name, mut parts) = match (state.status(), state.play.state().outcome()) {
            (Status::Countdown | Status::Playing, _) => return nothing(),
            (Status::Ready, _) => (text.mode_names[state.play.request.mode as usize], ready(text, state)),
            (_, None) => (text.paused, paused(text, state, is_page)),
            (_, Some(outcome)) => (verdict(text, state, outcome), result(text, state, outcome, is_page)),
        };
        parts.insert(0, title(name));
        parts.extend(is_page.then(|| options(text, state)));
        let card = view! { <section class="card" tabindex="-1" aria-label=name>{parts}</section> };
        vec![group("scrim", Vec::new()), card.into_any()].into_any()
    })
}

fn ready(text: &'static Text, state: &State) -> Vec<AnyView> {
    let (store, mode) = (Store::get(), state.play.request.mode);
    let best = store.text(move |state| {
        state
            .play
            .best(&state.shared)
            .map(|best| fill(text.best, &[&wording::record_result(text, best)]))
            .unwrap_or_default()
    });
    vec![
        line("muted", text.mode_lines[mode as usize]),
        primary(text.start, Action::Run(Command::NewGame)),
        live_span("good", best),
        live_span("muted small", store.text(move |state| help(text, state))),
    ]
}

/// A game that cannot end has no result, so its pause leads to the replay.
fn paused(text: &Text, state: &State, is_page: bool) -> Vec<AnyView> {
    let mut parts = vec![primary(text.carry_on, Action::Run(Command::Pause))];
    if is_page && !state.play.state().setup().rules.can_end() && state.play.state().was_played() {
        parts.extend([row(ways_to_look_back(text)), later(Part::Sharing)]);
    }
    parts
}

fn ways_to_look_back(text: &Text) -> Vec<AnyView> {
    vec![
        button(text.review, Action::Go(Step::Review)),
        button(text.watch, Action::Go(Step::Watch)),
        button(text.share, Action::Share),
    ]
}

/// How to play with the device in hand.
fn help(text: &Text, state: &State) -> String {
    let key = |command| key_caps(text, state, command, 1).concat();
    match state.shared.profile.settings.touch {
        _ if gamepad::is_connected() => text.help_gamepad.to_owned(),
        Touch::Gestures => text.help_gestures.to_owned(),
        Touch::Pad if display::is_touch_screen() => text.help_pad.to_owned(),
        Touch::Pad => {
            let sideways = [key(Command::Left), key(Command::Right)].join(" ");
            fill(text.help_keys, &[&sideways, &key(Command::RotateRight), &key(Command::HardDrop)])
        }
    }
}

/// What the next game will be. It is folded away while there is a game to look at.
fn options(text: &Text, state: &State) -> AnyView {
    let (choice, is_ready) = (&state.play.request, state.status() == Status::Ready);
    let mut parts = Vec::new();
    if choice.mode == Mode::Custom && is_ready {
        parts.extend([button(text.share, Action::Share), later(Part::Sharing)]);
    }
    parts.append(&mut fields::rules(choice));
    if choice.mode == Mode::Versus {
        parts.extend(["bot-level", "bot-speed", "first-to"].map(fields::setting));
    }
    match parts.is_empty() {
        true => nothing(),
        false if is_ready => group("options", parts),
        false => view! { <details><summary>{text.options}</summary>{group("options", parts)}</details> }.into_any(),
    }
}

fn verdict(text: &Text, state: &State, outcome: Outcome) -> &'static str {
    let setup = state.play.state().setup();
    match outcome {
        Outcome::ToppedOut(_) => text.game_over,
        Outcome::Won if setup.bot.is_some() => text.match_won,
        Outcome::Won if setup.rules.goal == Goal::Seconds => text.time_up,
        Outcome::Won => text.finished,
    }
}

fn result(text: &Text, state: &State, outcome: Outcome, is_page: bool) -> Vec<AnyView> {
    let (game, category) = (state.play.state(), Category::of(state.play.recording()));
    let mut parts = Vec::new();
    if let Outcome::ToppedOut(cause) = outcome {
        parts.push(line("muted", wording::top_out(text, cause)));
    }
    if let Some(record) = state.play.filed() {
        let best = state.play.best(&state.shared);
        let headline = match (game.setup().bot, record.result()) {
            (Some(_), _) => Some(format!("{} – {}", game.wins()[0], game.wins()[1])),
            (None, result) => result.map(|result| wording::result(category, result)),
        };
        parts.extend(headline.map(|headline| line("headline", &headline)));
        parts.extend(best.map(|best| match record.beats(best) {
            true => line("good", text.new_best),
            false => line("muted", &fill(text.best, &[&wording::record_result(text, best)])),
        }));
        parts.push(line("muted small", &wording::record_marks(text, record).join(" · ")));
    }
    parts.push(primary(text.play_again, Action::Run(Command::NewGame)));
    let mut further =
        Vec::from_iter(game.can_play_on().then(|| button(text.play_on, Action::Play(PlayAction::PlayOn))));
    further.extend(is_page.then(|| ways_to_look_back(text)).into_iter().flatten());
    parts.extend([
        row(further),
        later(Part::Sharing),
        stack(vec![table(figures(text, state)), table(details(text, state))]),
    ]);
    parts
}

fn figures(text: &Text, state: &State) -> Vec<(String, String)> {
    let figures = state.figures();
    let rows = [
        (text.time, number::time(figures.time, 3)),
        (text.lines, figures.stats.lines.to_string()),
        (text.pieces, figures.stats.pieces.to_string()),
        (text.pps, number::decimal(figures.pieces_per_second(), 2)),
        (text.kpp, number::decimal(figures.keys_per_piece(), 2)),
        (text.apm, number::decimal(figures.attack_per_minute(), 2)),
        (text.faults, figures.faults.to_string()),
    ];
    let count = rows.len() - usize::from(!finesse::applies(&state.play.state().setup().rules));
    rows.into_iter().take(count).map(|(name, value)| (name.to_owned(), value)).collect()
}

/// The breakdown of clears, and a race's splits against the personal best's.
fn details(text: &Text, state: &State) -> Vec<(String, String)> {
    let mut rows = wording::breakdown(text, &state.figures().stats);
    if state.play.request.mode.is_race() {
        let best = state.play.best(&state.shared).map_or(&[][..], |best| &best.splits);
        let mut best = best.iter();
        for (count, &split) in (1..).zip(&state.play.state().tally().splits) {
            let gap = best.next().map(|&best| number::time_gap(split, best)).unwrap_or_default();
            rows.push((fill(text.goal_lines, &[&(SPLIT_EVERY * count)]), [gap, number::time(split, 3)].join(" ")));
        }
    }
    rows
}
