//! The interval that drives the reducer, and pausing when the player looks away.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use leptos::prelude::{document, window};
use web_sys::Event;

use super::{listen, next_frame};
use crate::store::{Action, Store};

const BEAT_MS: u32 = 100;

pub fn start(store: Store) {
    let mut interval = None;
    let frame_asked = Rc::new(Cell::new(false));
    store.on_change(Box::new(move || {
        if store.state().is_running() {
            interval.get_or_insert_with(|| Interval::new(BEAT_MS, move || store.dispatch(Action::Tick)));
            ask_for_frame(store, &frame_asked);
        } else {
            interval = None;
        }
    }));
    let interrupt = move |_: &Event| store.dispatch(Action::Interrupt);
    listen(&window(), "blur", interrupt);
    listen(&window(), "pagehide", interrupt);
    listen(&document(), "visibilitychange", move |event| {
        if document().hidden() {
            interrupt(event);
        }
    });
}

fn ms_to_deadline(store: Store) -> Option<f64> {
    let deadline = store.is_alive().then(|| store.state().next_deadline())??;
    Some(deadline as f64 - window().performance()?.now())
}

/// What falls due before the next beat is shown in the very frame it happens in.
fn ask_for_frame(store: Store, asked: &Rc<Cell<bool>>) {
    if ms_to_deadline(store).is_none_or(|ms| ms > BEAT_MS.into()) || asked.replace(true) {
        return;
    }
    let asked = Rc::clone(asked);
    next_frame(Box::new(move || {
        asked.set(false);
        match ms_to_deadline(store) {
            Some(ms) if ms <= 0.0 => store.dispatch(Action::Tick),
            _ => ask_for_frame(store, &asked),
        }
    }));
}
