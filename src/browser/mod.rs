//! The browser's side: it turns events into actions, and carries out the store's effects.

mod archive;
pub mod chores;
pub mod display;
pub mod embedded;
pub mod extras;
pub mod files;
mod focus;
pub mod gamepad;
mod gestures;
mod heartbeat;
mod keyboard;
pub mod page;
mod painting;
mod pointer;
mod record_storage;
mod saving;
mod sound;
pub mod thumb_pad;
mod worker;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::{StoredValue, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, EventTarget};

use crate::profile::Profile;
use crate::store::{State, Store};
use crate::text;

/// Makes a store that deals fresh pieces and speaks the browser's language.
pub fn provide_store() -> Store {
    let languages: Vec<String> = window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    Store::provide(State::new(Profile::default(), getrandom::u64().unwrap_or_default()), text::preferred(&languages))
}

/// Keeps a value for as long as the calling component lives.
fn keep(value: Box<dyn std::any::Any>) {
    StoredValue::new_local(value);
}

/// Listens for as long as the calling component lives.
fn listen<E: JsCast>(target: &EventTarget, name: &'static str, mut handler: impl FnMut(&E) + 'static) {
    keep(Box::new(listener(target, name, Box::new(move |event| handler(event.unchecked_ref())))));
}

/// Listens until the result is dropped.
fn listener(target: &EventTarget, name: &'static str, handler: Box<dyn FnMut(&Event)>) -> EventListener {
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handler)
}

/// The nearest element at or above an event's target that matches a selector.
fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn next_frame(run: Box<dyn FnOnce()>) {
    let _ = window().request_animation_frame(Closure::once_into_js(run).unchecked_ref());
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as std::pin::Pin<Box<dyn Future<Output = ()>>>);
}
