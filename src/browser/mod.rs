//! The browser's side: it turns events into messages, and carries out the store's effects.

mod address;
mod archive;
pub mod chosen;
mod database;
pub mod dates;
mod device;
pub mod embedded;
pub mod files;
mod focus;
mod gamepad;
mod gestures;
mod heartbeat;
mod keyboard;
mod local_storage;
pub mod page;

mod persistence;
mod pointer;
mod pool;
mod record_storage;
mod saving;
pub mod screens;
mod sound;
mod tabs;
pub mod thumb_pad;
mod wake_lock;
mod worker;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::StoredValue;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget};

use crate::profile::Profile;
use crate::store::{State, Store};

/// Makes a store that knows the device and deals fresh pieces.
pub fn new_store() -> Store {
    Store::new(State::new(Profile::default(), device::read(), getrandom::u64().unwrap_or_default()))
}

/// Listens for as long as the calling component lives.
fn listen<E: JsCast>(target: &EventTarget, name: &'static str, mut handler: impl FnMut(&E) + 'static) {
    StoredValue::new_local(listener(target, name, move |event| handler(event.unchecked_ref())));
}

/// Listens until the result is dropped.
pub(crate) fn listener(
    target: &EventTarget,
    name: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handler)
}

/// The nearest element at or above an event's target that matches a selector.
fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
