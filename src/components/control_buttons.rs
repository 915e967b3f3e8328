//! The buttons that play the game, each showing its keys.

use engine::Control;
use leptos::either::Either;
use leptos::prelude::*;

use super::hooks::{dispatch, t, use_language};
use super::icon::Icon;
use crate::browser::thumb_pad;
use crate::i18n::{Text, format};
use crate::profile::bindings::Command;
use crate::profile::settings::Setting;
use crate::store::{State, Status, StoreAction, use_store};

const RESTART: &str = "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5M12 9v6m-3-3h6";

#[component]
pub fn ControlButtons(
    /// Buttons to have in place of New Game, Pause and the rest.
    #[prop(optional)]
    commands: Option<ViewFn>,
    /// Set while the board on show is someone else's.
    #[prop(optional, into)]
    is_watching: Signal<bool>,
    /// More buttons, after the usual ones.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let store = use_store();
    let is_classic = store.select(State::has_classic_timing);
    let can_steer = store.select(State::can_steer);
    view! {
        <section class="controls">
            <div class="commands">
                {commands.map_or_else(|| Either::Left(view! { <Commands /> }), |own| Either::Right(own.run()))}
                <SoundButton />
                {children.map(|children| children())}
            </div>
            <div class="pad" class:classic=is_classic class:idle=move || !can_steer.get() || is_watching.get()>
                <div class="moves">
                    <PadButton control=Control::Left icon="M15 5l-7 7 7 7" />
                    <PadButton control=Control::StepDown icon="M5 9l7 7 7-7" />
                    <PadButton control=Control::Right icon="M9 5l7 7-7 7" />
                    <PadButton control=Control::Hold icon="M5 8h14l-4-4M19 16H5l4 4" />
                </div>
                <div class="turns">
                    <PadButton control=Control::RotateLeft icon="M5 13a7 7 0 1 0 2-6L4 9m0-5v5h5" />
                    <PadButton control=Control::Rotate180 icon="M6 19v-8a6 6 0 0 1 12 0v8m-4-4l4 4 4-4" />
                    <PadButton control=Control::RotateRight icon="M19 13a7 7 0 1 1-2-6l3 2m0-5v5h-5" />
                    <PadButton control=Control::HardDrop icon="M12 3v13m-5-5l5 5 5-5M5 21h14" />
                </div>
            </div>
        </section>
    }
}

#[component]
fn Commands() -> impl IntoView {
    let store = use_store();
    // Nothing in a task moves by itself, so there is nothing to pause.
    let is_task = store.state().is_task();
    let offers_undo = store.select(State::offers_undo);
    let offers_hints = store.select(|state| state.offers_hints() && state.status() != Status::Ready);
    view! {
        <button type="button" on:click=dispatch(Command::NewGame)>
            <Icon path=RESTART />
            <span>{t(if is_task { Text::Restart } else { Text::NewGame })}</span>
            <KeyCaps command=Command::NewGame />
        </button>
        {(!is_task).then(|| view! { <PauseButton /> })}
        <Show when=move || offers_undo.get()>
            <UndoButtons />
        </Show>
        <Show when=move || offers_hints.get()>
            <button type="button" on:click=dispatch(Command::Hint)>
                <Icon path="M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z" />
                <span>{t(Text::Hint)}</span>
                <KeyCaps command=Command::Hint />
            </button>
        </Show>
    }
}

#[component]
fn PauseButton() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let status = store.select(State::status);
    let is_paused = move || status.get() == Status::Paused;
    view! {
        <button
            type="button"
            class="pause"
            disabled=move || !status.get().is_live() && !is_paused()
            on:click=dispatch(Command::Pause)
        >
            <Icon path=Signal::derive(move || if is_paused() { "M7 4l13 8-13 8z" } else { "M8 5v14M16 5v14" }) />
            <span>{move || language.text(if is_paused() { Text::Resume } else { Text::Pause })}</span>
            <KeyCaps command=Command::Pause />
        </button>
    }
}

#[component]
fn UndoButtons() -> impl IntoView {
    let store = use_store();
    let can_undo = store.select(|state| state.practice_board().is_some_and(|board| board.sandbox.can_undo()));
    let can_redo = store.select(|state| state.practice_board().is_some_and(|board| board.sandbox.can_redo()));
    let shortcut = |key, name: &'static str| {
        store.select(move |state| state.shared.profile.bindings.allows_ctrl_with(key).then_some(name))
    };
    view! {
        <button type="button" disabled=move || !can_undo.get() on:click=dispatch(Command::Undo)>
            <Icon path="M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3" />
            <span>{t(Text::Undo)}</span>
            <kbd aria-hidden="true">{shortcut("KeyZ", "Ctrl+Z")}</kbd>
        </button>
        <button type="button" disabled=move || !can_redo.get() on:click=dispatch(Command::Redo)>
            <Icon path="M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3" />
            <span>{t(Text::Redo)}</span>
            <kbd aria-hidden="true">{shortcut("KeyY", "Ctrl+Y")}</kbd>
        </button>
    }
}

#[component]
fn SoundButton() -> impl IntoView {
    const ON: &str = "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12";
    const OFF: &str = "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6";
    let store = use_store();
    let is_on = store.select(|state| !state.settings().mute);
    let toggle = move |_| store.dispatch(StoreAction::SetSetting(Setting::Mute, is_on.get_untracked().into()));
    view! {
        <button type="button" class="sound" aria-pressed=move || is_on.get().to_string() on:click=toggle>
            <Icon path=Signal::derive(move || if is_on.get() { ON } else { OFF }) />
            <span>{t(Text::Sound)}</span>
        </button>
    }
}

/// It has no handler of its own, because a finger can slide from one to the next. `browser/thumb_pad.rs`
/// follows each pointer, and finds the button under it by `data-control`.
#[component]
fn PadButton(control: Control, icon: &'static str) -> impl IntoView {
    let command = thumb_pad::command(control).expect("each of the pad's controls has a command");
    let is_shown = use_store().select(move |state| state.has_control(control));
    view! {
        <Show when=move || is_shown.get()>
            <button type="button" data-control=command.name()>
                <Icon path=icon />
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
    let caps = move || keys.read().iter().map(|key| format::key_cap(language, key)).collect::<Vec<_>>().join(" ");
    view! { <kbd aria-hidden="true">{caps}</kbd> }
}
