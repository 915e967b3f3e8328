//! The buttons that play the game, each showing its keys.

use leptos::prelude::*;

use super::widgets::{Button, Words, drawing, fixed, group, live_span, span};
use crate::browser::thumb_pad::CONTROLS;
use crate::engine::Control;
use crate::profile::bindings::{Command, is_pad_button};
use crate::store::{Action, State, Status, Store};
use crate::text::Text;
use crate::wording;

/// In the order of `CONTROLS`.
const ICONS: [&str; 8] = [
    "M15 5l-7 7 7 7",
    "M9 5l7 7-7 7",
    "M5 9l7 7 7-7",
    "M5 8h14l-4-4M19 16H5l4 4",
    "M5 13a7 7 0 1 0 2-6L4 9m0-5v5h5",
    "M19 13a7 7 0 1 1-2-6l3 2m0-5v5h-5",
    "M6 19v-8a6 6 0 0 1 12 0v8m-4-4l4 4 4-4",
    "M12 3v13m-5-5l5 5 5-5M5 21h14",
];

/// A command's first keys, as they are printed on a keyboard.
pub fn key_caps(text: &Text, state: &State, command: Command, most: usize) -> Vec<String> {
    let keys = state.shared.profile.bindings.keys(command).iter().filter(|key| !is_pad_button(key));
    keys.take(most).map(|key| wording::key_cap(text, key)).collect()
}

fn keys(caps: Words) -> AnyView {
    view! { <kbd aria-hidden="true">{caps}</kbd> }.into_any()
}

fn bound_keys(command: Command) -> AnyView {
    let store = Store::get();
    keys(store.ignoring_play().text(move |state| key_caps(store.words(), state, command, 2).join(" ")))
}

/// The pointer code finds these by `data-control`, so that a finger can slide from one to the next.
fn pad_button(index: usize) -> AnyView {
    let control = if CONTROLS[index] == Control::StepDown { Control::SoftDrop } else { CONTROLS[index] };
    let command = Command::ALL.iter().find(|command| command.control() == Some(control));
    let mut content = vec![drawing("icon", ICONS[index]), span("", Store::get().words().buttons[index])];
    content.extend(command.map(|&command| bound_keys(command)));
    view! { <button type="button" data-control=index.to_string()>{content}</button> }.into_any()
}

fn command(label: Words, command: Command, keys: AnyView) -> Button {
    Button::with(vec![live_span("", label), keys], Action::Run(command))
}

#[component]
pub fn ControlButtons() -> impl IntoView {
    let (store, text) = (Store::get(), Store::get().words());
    let pause = store.text(|state| if state.status() == Status::Paused { text.resume } else { text.pause }.to_owned());
    let can_pause = |state: &State| state.status().is_live() || state.status() == Status::Paused;
    let mut commands = vec![
        command(fixed(text.new_game), Command::NewGame, bound_keys(Command::NewGame)).view(),
        command(pause, Command::Pause, bound_keys(Command::Pause)).class("pause").enabled_if(can_pause).view(),
    ];
    if store.state().practice().is_some() {
        let can_undo = |state: &State| state.practice().is_some_and(|practice| practice.room.can_undo());
        let can_redo = |state: &State| state.practice().is_some_and(|practice| practice.room.can_redo());
        commands.push(command(fixed(text.undo), Command::Undo, keys(fixed("Ctrl+Z"))).enabled_if(can_undo).view());
        commands.push(command(fixed(text.redo), Command::Redo, keys(fixed("Ctrl+Y"))).enabled_if(can_redo).view());
    }
    if store.state().offers_hints() {
        commands.push(command(fixed(text.hint), Command::Hint, bound_keys(Command::Hint)).view());
    }
    let (moves, turns) = ((0..4).map(pad_button).collect(), (4..8).map(pad_button).collect());
    group("controls", vec![group("commands", commands), group("pad moves", moves), group("pad turns", turns)])
}
