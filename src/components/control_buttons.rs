//! The buttons that play the game.

use leptos::prelude::*;

use crate::engine::Control;
use crate::store::{Action, Status, Store};

const BUTTONS: [(Control, &str, &str); 8] = [
    (Control::Left, "Left", "←"),
    (Control::StepDown, "Down", "↓"),
    (Control::Right, "Right", "→"),
    (Control::HardDrop, "Drop", "Space"),
    (Control::RotateRight, "Rotate", "↑ X"),
    (Control::RotateLeft, "Rotate left", "Z"),
    (Control::Rotate180, "Rotate 180", "A"),
    (Control::Hold, "Hold", "C Shift"),
];

#[component]
pub fn ControlButtons() -> impl IntoView {
    let store = Store::get();
    let button = move |(control, name, keys): (Control, &'static str, &'static str)| {
        let release = move |_| store.dispatch(Action::Release(control));
        view! {
            <button
                on:pointerdown=move |event| store.dispatch_at(event.time_stamp(), Action::Press(control))
                on:pointerup=release
                on:pointerleave=release
                on:click=move |event| {
                    if event.detail() == 0 {
                        store.dispatch(Action::Press(control));
                        store.dispatch(Action::Release(control));
                    }
                }
            >
                {name}<kbd aria-hidden="true">{keys}</kbd>
            </button>
        }
    };
    let pause = store.text(|state| if state.status() == Status::Paused { "Resume" } else { "Pause" }.into());
    view! {
        <div class="controls">
            <button on:click=move |_| store.dispatch(Action::NewGame)>"New Game"<kbd aria-hidden="true">"R"</kbd></button>
            <button on:click=move |_| store.dispatch(Action::TogglePause)>{pause}<kbd aria-hidden="true">"Esc P"</kbd></button>
            {BUTTONS.into_iter().map(button).collect_view()}
        </div>
    }
}
