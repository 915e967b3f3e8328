//! Keys to actions.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::listen;
use crate::engine::Control;
use crate::store::{Action, Status, Store};

fn control(code: &str) -> Option<Control> {
    Some(match code {
        "ArrowLeft" => Control::Left,
        "ArrowRight" => Control::Right,
        "ArrowDown" => Control::SoftDrop,
        "Space" => Control::HardDrop,
        "ArrowUp" | "KeyX" => Control::RotateRight,
        "KeyZ" => Control::RotateLeft,
        "KeyA" => Control::Rotate180,
        "KeyC" | "ShiftLeft" | "ShiftRight" => Control::Hold,
        _ => return None,
    })
}

pub fn start(store: Store) {
    listen(&window(), "keydown", move |event: &KeyboardEvent| {
        let status = store.state().status();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let on_control = target.is_some_and(|target| target.matches("button, a").unwrap_or(false));
        let action = match event.code().as_str() {
            _ if event.ctrl_key() || event.alt_key() || event.meta_key() => return,
            "Space" if on_control && status != Status::Playing => return,
            "Enter" if on_control || status == Status::Playing => return,
            "Enter" if status == Status::Paused => Action::TogglePause,
            "Enter" | "KeyR" => Action::NewGame,
            "Escape" | "KeyP" => Action::TogglePause,
            code => match control(code) {
                Some(control) => Action::Press(control),
                None => return,
            },
        };
        event.prevent_default();
        if !event.repeat() {
            store.dispatch_at(event.time_stamp(), action);
        }
    });
    listen(&window(), "keyup", move |event: &KeyboardEvent| {
        if let Some(control) = control(&event.code()) {
            store.dispatch_at(event.time_stamp(), Action::Release(control));
        }
    });
}
