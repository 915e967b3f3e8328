//! The interval that drives the reducer, and pausing when the player looks away.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use web_sys::Event;

use super::listen;
use crate::store::{PauseCause, Store, StoreAction};

const TICK_MS: u32 = 100;

pub fn start(store: Store) {
    let mut interval = None;
    let frame_asked = Rc::new(Cell::new(false));
    let pace = store.select(|state| (state.is_running(), state.next_deadline()));
    Effect::new(move || {
        let (is_running, deadline) = pace.get();
        if !is_running {
            interval = None;
            return;
        }
        if deadline.is_some() {
            ask_for_frame(store, &frame_asked);
        }
        interval.get_or_insert_with(|| {
            let frame_asked = Rc::clone(&frame_asked);
            Interval::new(TICK_MS, move || {
                store.dispatch(StoreAction::Tick);
                ask_for_frame(store, &frame_asked);
            })
        });
    });
    let interrupt = move |_: &Event| store.dispatch(StoreAction::Interrupt(PauseCause::LookedAway));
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
            Some(ms) if ms <= 0.0 => store.dispatch(StoreAction::Tick),
            _ => ask_for_frame(store, &asked),
        }
    });
}
