//! The interval that drives the reducer, and pausing when the player looks away.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use web_sys::Event;

use super::listen;
use crate::store::{Action, PauseCause, State, Store};

const TICK_MS: u32 = 100;

pub fn start(store: Store) {
    let mut interval = None;
    let frame_asked = Rc::new(Cell::new(false));
    let (is_running, deadline) = (store.select(State::is_running), store.select(State::next_deadline));
    Effect::new(move || {
        deadline.track();
        if !is_running.get() {
            interval = None;
            return;
        }
        ask_for_frame(store, &frame_asked);
        interval.get_or_insert_with(|| {
            let frame_asked = Rc::clone(&frame_asked);
            Interval::new(TICK_MS, move || {
                store.dispatch(Action::Tick);
                ask_for_frame(store, &frame_asked);
            })
        });
    });
    let interrupt = move |_: &Event| store.dispatch(Action::Interrupt(PauseCause::LookedAway));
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

/// Something that is due before the next tick is checked for in each frame, so that it shows on time.
fn ask_for_frame(store: Store, asked: &Rc<Cell<bool>>) {
    if ms_to_deadline(store).is_none_or(|ms| ms > TICK_MS.into()) || asked.replace(true) {
        return;
    }
    let asked = Rc::clone(asked);
    request_animation_frame(move || {
        asked.set(false);
        match ms_to_deadline(store) {
            Some(ms) if ms <= 0.0 => store.dispatch(Action::Tick),
            _ => ask_for_frame(store, &asked),
        }
    });
}
