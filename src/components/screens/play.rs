//! The play screen: a game, and the list of modes.

use leptos::prelude::*;

use super::game_layout;
use crate::components::card::card;
use crate::components::later::{Part, later};
use crate::components::widgets::{group, key_of_text, link, nothing, shown_if, span, title};
use crate::engine::Mode;
use crate::store::{State, Store};
use crate::text::Text;

pub fn screen(text: &'static Text, state: &State) -> AnyView {
    // The card has the heading while it is up.
    let name = shown_if(|state| state.status().is_live(), group("unseen", vec![title(super::name(text, state))]));
    let hint = if state.offers_hints() { later(Part::Hint) } else { nothing() };
    let modes = Store::get().region(modes_key, move |state| modes(text, state));
    game_layout("game play", vec![hint, modes], vec![name, card(true)])
}

/// The rules decide Custom's link and whether this is the daily game. They cannot change during play.
fn modes_key(state: &State) -> u64 {
    if state.status().is_live() { 0 } else { key_of_text(&state.play.request.hash()) }
}

fn modes(text: &Text, state: &State) -> AnyView {
    let is_daily = state.is_daily();
    let entry = |hash: &str, is_current, name, line, is_suspended: bool| {
        let badge = span("badge", if is_suspended { text.suspended } else { "" });
        link("mode", hash, is_current, vec![span("name", name), badge, span("muted", line)])
    };
    let mode = |&mode: &Mode| {
        let (is_chosen, index) = (mode == state.play.request.mode, mode as usize);
        let is_suspended = !is_chosen && state.play.unfinished(mode).is_some();
        entry(
            &state.mode_hash(mode),
            is_chosen && !is_daily,
            text.mode_names[index],
            text.mode_lines[index],
            is_suspended,
        )
    };
    let mut entries: Vec<AnyView> = Mode::ALL.iter().map(mode).collect();
    entries.insert(Mode::Custom as usize, entry("#/daily", is_daily, text.daily, text.daily_line, false));
    group(if state.status().is_live() { "modes resting" } else { "modes" }, entries)
}
