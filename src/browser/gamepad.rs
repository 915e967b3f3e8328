//! Gamepads, polled only while one is connected.

use gloo_timers::callback::Interval;
use leptos::prelude::{Effect, Get, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, Gamepad, GamepadButton};

use super::listen;
use crate::profile::bindings::Command;
use crate::store::screens::settings::SettingsAction;
use crate::store::{Action, ExternalEvent, Store};

const POLL_MS: u32 = 8;
const UP: u32 = 12;
const DOWN: u32 = 13;
const LEFT: u32 = 14;
const RIGHT: u32 = 15;
const STICK_THRESHOLD: f64 = 0.6;

fn pads() -> Vec<Gamepad> {
    // A permissions policy can make this throw, and empty slots are null.
    let slots = window().navigator().get_gamepads().map(|slots| slots.to_vec()).unwrap_or_default();
    slots
        .into_iter()
        .filter(|slot| slot.is_object())
        .map(Gamepad::unchecked_from_js)
        .filter(Gamepad::connected)
        .collect()
}

fn is_connected() -> bool {
    !pads().is_empty()
}

#[derive(Default)]
struct Seen {
    /// One bit for each button that was down at the last poll.
    down: u32,
    /// The pads whose first two axes have been at their centre.
    centred: Vec<u32>,
}

/// One bit for each button that is down. The first two axes count as the d-pad.
fn buttons(pad: &Gamepad, centred: &mut Vec<u32>) -> u32 {
    let mut down = 0;
    for (index, button) in (0..32).zip(pad.buttons().iter()) {
        down |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
    }
    let tilted = [(0, LEFT, RIGHT), (1, UP, DOWN)].iter().fold(0, |tilted, &(axis, less, more)| {
        let tilt = pad.axes().get(axis).as_f64().unwrap_or(0.0);
        tilted | u32::from(tilt < -STICK_THRESHOLD) << less | u32::from(tilt > STICK_THRESHOLD) << more
    });
    // A device outside the standard mapping may have axes that rest at one end.
    if pad.mapping() == web_sys::GamepadMappingType::Standard || centred.contains(&pad.index()) {
        down |= tilted;
    } else if tilted == 0 {
        centred.push(pad.index());
    }
    down
}

fn poll(store: Store, Seen { down: before, centred }: &mut Seen) {
    let mut down = pads().iter().fold(0, |down, pad| down | buttons(pad, centred));
    // A thumb on left or right brushes up all the time, so up only counts when it comes alone.
    if down & (1 << LEFT | 1 << RIGHT) != 0 {
        down &= *before | !(1 << UP);
    }
    let changed = down ^ std::mem::replace(before, down);
    // Unlike keys, a pad also reaches a window that lacks the focus.
    if changed == 0 || document().has_focus() == Ok(false) {
        return;
    }
    for index in (0..32).filter(|index| changed >> index & 1 == 1) {
        button(store, format!("Pad{index}"), down >> index & 1 == 1);
    }
}

fn button(store: Store, name: String, down: bool) {
    if down && store.state().rebinding().is_some() {
        return store.dispatch(SettingsAction::Bind(name));
    }
    let Some(command) = store.state().shared.profile.bindings.commands(&name).next() else { return };
    let is_live = store.state().status().is_live();
    store.dispatch(match (command.control(), down) {
        (Some(control), true) => Action::Press(control),
        (Some(control), false) => Action::Release(control),
        // A pad has no Enter, so its pause button also starts a game.
        (None, true) if command == Command::Pause && !is_live => Action::Confirm,
        (None, true) => Action::Run(command),
        (None, false) => return,
    });
}

pub fn start(store: Store) {
    let report = move || store.dispatch(ExternalEvent::Gamepad(is_connected()));
    report();
    listen(&window(), "gamepadconnected", move |_: &Event| report());
    listen(&window(), "gamepaddisconnected", move |_: &Event| {
        report();
        store.dispatch(Action::Interrupt);
    });
    let has_gamepad = store.select(|state| state.shared.has_gamepad);
    // The effect keeps the interval until it next runs.
    Effect::new(move |_| {
        let mut seen = Seen::default();
        has_gamepad.get().then(|| Interval::new(POLL_MS, move || poll(store, &mut seen)))
    });
}
