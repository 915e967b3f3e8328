//! The buttons that play the game, each showing its keys.

use leptos::either::Either;
use leptos::prelude::*;

use super::hooks::{dispatch, t, use_language};
use crate::browser::thumb_pad;
use crate::engine::Control;
use crate::profile::bindings::Command;
use crate::store::{State, Status, use_store};
use crate::text::Text;
use crate::wording;

/// Its children, if it has any, take the place of New Game and Pause.
#[component]
pub fn ControlButtons(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let is_classic = use_store().select(State::has_classic_timing);
    view! {
        <section class="controls" class:classic=is_classic>
            <div class="commands">
                {children.map_or_else(|| Either::Left(view! { <Commands /> }), |children| Either::Right(children()))}
            </div>
            <div class="pad moves">
                <PadButton control=Control::Left icon="M15 5l-7 7 7 7" />
                <PadButton control=Control::Right icon="M9 5l7 7-7 7" />
                <PadButton control=Control::StepDown icon="M5 9l7 7 7-7" />
                <PadButton control=Control::Hold icon="M5 8h14l-4-4M19 16H5l4 4" />
            </div>
            <div class="pad turns">
                <PadButton control=Control::RotateLeft icon="M5 13a7 7 0 1 0 2-6L4 9m0-5v5h5" />
                <PadButton control=Control::RotateRight icon="M19 13a7 7 0 1 1-2-6l3 2m0-5v5h-5" />
                <PadButton control=Control::Rotate180 icon="M6 19v-8a6 6 0 0 1 12 0v8m-4-4l4 4 4-4" />
                <PadButton control=Control::HardDrop icon="M12 3v13m-5-5l5 5 5-5M5 21h14" />
            </div>
        </section>
    }
}

#[component]
fn Commands() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let status = store.select(State::status);
    let is_paused = move || status.get() == Status::Paused;
    let has_undo = store.select(|state| state.practice_board().is_some());
    let offers_hints = store.select(State::offers_hints);
    view! {
        <button type="button" on:click=dispatch(Command::NewGame)>
            <span>{t(Text::NewGame)}</span>
            <KeyCaps command=Command::NewGame />
        </button>
        <button
            type="button"
            class="pause"
            disabled=move || !status.get().is_live() && !is_paused()
            on:click=dispatch(Command::Pause)
        >
            <span>{move || language.text(if is_paused() { Text::Resume } else { Text::Pause })}</span>
            <KeyCaps command=Command::Pause />
        </button>
        <Show when=move || has_undo.get()>
            <UndoButtons />
        </Show>
        <Show when=move || offers_hints.get()>
            <button type="button" on:click=dispatch(Command::Hint)>
                <span>{t(Text::Hint)}</span>
                <KeyCaps command=Command::Hint />
            </button>
        </Show>
    }
}

#[component]
fn UndoButtons() -> impl IntoView {
    let store = use_store();
    let can_undo = store.select_from(State::practice_board, |board| board.room.can_undo());
    let can_redo = store.select_from(State::practice_board, |board| board.room.can_redo());
    view! {
        <button type="button" disabled=move || !can_undo.get() on:click=dispatch(Command::Undo)>
            <span>{t(Text::Undo)}</span>
            <kbd aria-hidden="true">"Ctrl+Z"</kbd>
        </button>
        <button type="button" disabled=move || !can_redo.get() on:click=dispatch(Command::Redo)>
            <span>{t(Text::Redo)}</span>
            <kbd aria-hidden="true">"Ctrl+Y"</kbd>
        </button>
    }
}

/// It has no handler of its own, because a finger can slide from one to the next. `browser/thumb_pad.rs`
/// follows each pointer, and finds the button under it by `data-control`.
#[component]
fn PadButton(control: Control, icon: &'static str) -> impl IntoView {
    let command = thumb_pad::command(control).expect("each of the pad's controls has a command");
    let is_shown = use_store().select(move |state| state.shows_control(control));
    view! {
        <Show when=move || is_shown.get()>
            <button type="button" data-control=command.name()>
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                    <path d=icon />
                </svg>
                <span>{t(Text::Button(control))}</span>
                <KeyCaps command />
            </button>
        </Show>
    }
}

/// A command's first two keys, as they are printed on a keyboard.
#[component]
fn KeyCaps(command: Command) -> impl IntoView {
    let language = use_language();
    let keys = use_store().select(move |state| {
        state.bindings_of(command).keyboard_keys(command).take(2).map(str::to_owned).collect::<Vec<_>>()
    });
    let caps = move || keys.read().iter().map(|key| wording::key_cap(language, key)).collect::<Vec<_>>().join(" ");
    view! { <kbd aria-hidden="true">{caps}</kbd> }
}
