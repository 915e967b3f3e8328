//! The browser's side: it turns events into actions.

pub mod heartbeat;
pub mod keyboard;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::StoredValue;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// Keeps a value for as long as the calling component lives.
pub fn keep(value: impl std::any::Any) {
    StoredValue::new_local(Box::new(value) as Box<dyn std::any::Any>);
}

/// Listens for as long as the calling component lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, mut handler: impl FnMut(&E) + 'static) {
    listen_boxed(target, name, Box::new(move |event| handler(event.unchecked_ref())));
}

fn listen_boxed(target: &EventTarget, name: &'static str, handler: Box<dyn FnMut(&Event)>) {
    keep(EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handler));
}
