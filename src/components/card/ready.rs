//! The card before a game starts.

use leptos::prelude::*;

use crate::components::hooks::{dispatch, t, use_language};
use crate::profile::bindings::Command;
use crate::profile::settings::Touch;
use crate::store::{State, use_store};
use crate::text::{Language, Phrase, Text};
use crate::wording;

#[component]
pub fn Ready() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let summary = store.select(move |state| language.text(Text::ModeSummary(state.play.request.mode)));
    let best = store.select(move |state| Some(wording::personal_best(language, state.play.best(&state.shared)?)));
    let help = store.select(move |state| help(language, state));
    view! {
        <p class="muted">{summary}</p>
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::Start)}</button>
        <p class="good">{best}</p>
        <p class="muted small">{help}</p>
    }
}

/// How to play with the device in hand.
fn help(language: Language, state: &State) -> String {
    let key = |command| {
        let first = state.shared.profile.bindings.keyboard_keys(command).next();
        first.map(|key| wording::key_cap(language, key)).unwrap_or_default()
    };
    match state.settings().touch {
        _ if state.shared.has_gamepad => language.text(Text::HelpGamepad).to_owned(),
        Touch::Gestures => language.text(Text::HelpGestures).to_owned(),
        Touch::Pad if state.shared.device.is_touch_screen => language.text(Text::HelpPad).to_owned(),
        Touch::Pad => language.phrase(Phrase::HelpKeys {
            sideways: &format!("{} {}", key(Command::Left), key(Command::Right)),
            rotate: &key(Command::RotateRight),
            drop: &key(Command::HardDrop),
        }),
    }
}
