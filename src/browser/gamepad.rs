//! Gamepads, polled only while one is connected.

use gloo_timers::callback::Interval;
use leptos::prelude::{Effect, Get, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, Gamepad, GamepadButton};

use super::listen;
use crate::profile::bindings::Command;
use crate::store::{ExternalEvent, PauseCause, Store, StoreAction};

const POLL_MS: u32 = 8;
const BUTTONS: u32 = 32;
const AXES: u32 = 16;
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

/// The name of a bit in bindings.
fn name(bit: u32) -> String {
    match bit.checked_sub(BUTTONS) {
        None => format!("Pad{bit}"),
        Some(end) => format!("PadAxis{}{}", end / 2, if end % 2 == 0 { "Minus" } else { "Plus" }),
    }
}

/// What an axis of a pad outside the standard mapping has shown itself to be.
#[derive(Clone, Copy, PartialEq)]
enum Axis {
    /// It has been at its centre. Until then it may be a trigger, which rests at one end.
    Stick,
    /// A d-pad whose eight directions run clockwise from up at -1, and which rests above 1.
    Hat,
}

#[derive(Default)]
struct Seen {
    /// One bit for each button, and each end of an axis, that was down at the last poll. Two players have a
    /// pad each. Otherwise all the pads count as the first.
    down: [u64; 2],
    /// The index of each player's pad. Unplugging one leaves the other with its player.
    players: [Option<u32>; 2],
    /// By pad and axis.
    axes: Vec<((u32, u32), Axis)>,
}

fn hat_bits(value: f64) -> u64 {
    let directions: [&[u32]; 8] =
        [&[UP], &[UP, RIGHT], &[RIGHT], &[RIGHT, DOWN], &[DOWN], &[DOWN, LEFT], &[LEFT], &[LEFT, UP]];
    let direction = directions.get(((value + 1.0) * 3.5).round() as usize);
    direction.into_iter().copied().flatten().fold(0, |bits, bit| bits | 1 << bit)
}

/// The first stick counts as the d-pad, and so do the axes on which Linux reports one.
fn stick_bits(axis: u32, value: f64, is_standard: bool) -> u64 {
    let (less, more) = match (axis, is_standard) {
        (0, _) | (6, false) => (LEFT, RIGHT),
        (1, _) | (7, false) => (UP, DOWN),
        _ => (BUTTONS + 2 * axis, BUTTONS + 2 * axis + 1),
    };
    u64::from(value < -STICK_THRESHOLD) << less | u64::from(value > STICK_THRESHOLD) << more
}

impl Seen {
    fn deal_pads(&mut self, pads: &[Gamepad]) {
        for own in &mut self.players {
            own.take_if(|index| pads.iter().all(|pad| pad.index() != *index));
        }
        for index in pads.iter().map(Gamepad::index) {
            if !self.players.contains(&Some(index))
                && let Some(free) = self.players.iter_mut().find(|own| own.is_none())
            {
                *free = Some(index);
            }
        }
    }

    fn bits_of(&mut self, pad: &Gamepad) -> u64 {
        let mut down = 0;
        for (index, button) in (0..BUTTONS).zip(pad.buttons().iter()) {
            down |= u64::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
        }
        let is_standard = pad.mapping() == web_sys::GamepadMappingType::Standard;
        for (axis, value) in (0..AXES).zip(pad.axes().iter()) {
            let value = value.as_f64().unwrap_or(0.0);
            down |= match if is_standard { Some(Axis::Stick) } else { self.learn((pad.index(), axis), value) } {
                Some(Axis::Stick) => stick_bits(axis, value, is_standard),
                Some(Axis::Hat) => hat_bits(value),
                None => 0,
            };
        }
        down
    }

    fn learn(&mut self, id: (u32, u32), value: f64) -> Option<Axis> {
        let known = self.axes.iter().rfind(|(other, _)| *other == id).map(|&(_, axis)| axis);
        let shown = if value > 1.1 { Some(Axis::Hat) } else { known.or((value.abs() < 0.3).then_some(Axis::Stick)) };
        if shown != known
            && let Some(axis) = shown
        {
            self.axes.push((id, axis));
        }
        shown
    }
}

fn poll(store: Store, seen: &mut Seen) {
    let mut down = [0; 2];
    let is_pair = store.state().is_pair();
    let pads = pads();
    seen.deal_pads(&pads);
    for pad in &pads {
        down[usize::from(is_pair && seen.players[0] != Some(pad.index()))] |= seen.bits_of(pad);
    }
    for (player, before) in seen.down.iter_mut().enumerate() {
        follow(store, player, before, down[player]);
    }
}

fn follow(store: Store, player: usize, before: &mut u64, mut down: u64) {
    // A thumb on left or right brushes up all the time, so up only counts when it comes alone.
    if down & (1 << LEFT | 1 << RIGHT) != 0 {
        down &= *before | !(1 << UP);
    }
    let changed = down ^ std::mem::replace(before, down);
    // Unlike keys, a pad also reaches a window that lacks the focus.
    if changed == 0 || document().has_focus() == Ok(false) {
        return;
    }
    for bit in (0..u64::BITS).filter(|bit| changed >> bit & 1 == 1) {
        button(store, player, name(bit), down >> bit & 1 == 1);
    }
}

fn button(store: Store, player: usize, name: String, down: bool) {
    if down && store.state().awaits_key() {
        return store.dispatch(StoreAction::ChooseKey(name));
    }
    let is_pair = store.state().is_pair();
    let own = store.state().shared.profile.pair[player].control(&name);
    if is_pair && let Some(control) = own {
        return store.dispatch(match (player, down) {
            (0, true) => StoreAction::Press(control),
            (0, false) => StoreAction::Release(control),
            (_, true) => StoreAction::SecondPress(control),
            (_, false) => StoreAction::SecondRelease(control),
        });
    }
    let command = store.state().shared.profile.bindings.commands(&name).next();
    let Some(command) = command.filter(|command| !is_pair || command.control().is_none()) else { return };
    let is_live = store.state().status().is_live();
    store.dispatch(match (command.control(), down) {
        (Some(control), true) => StoreAction::Press(control),
        (Some(control), false) => StoreAction::Release(control),
        // A pad has no Enter, so its pause button also starts a game.
        (None, true) if command == Command::Pause && !is_live => StoreAction::Confirm,
        (None, true) => StoreAction::Run(command),
        (None, false) => return,
    });
}

pub fn start(store: Store) {
    let report = move || store.dispatch(ExternalEvent::Gamepad(is_connected()));
    report();
    listen(&window(), "gamepadconnected", move |_: &Event| report());
    listen(&window(), "gamepaddisconnected", move |_: &Event| {
        report();
        store.dispatch(StoreAction::Interrupt(PauseCause::PadUnplugged));
    });
    let has_gamepad = store.select(|state| state.shared.has_gamepad);
    // The effect keeps the interval until it next runs.
    Effect::new(move |_| {
        let mut seen = Seen::default();
        has_gamepad.get().then(|| Interval::new(POLL_MS, move || poll(store, &mut seen)))
    });
}
