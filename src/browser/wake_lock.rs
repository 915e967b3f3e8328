//! Keeps the screen awake while a game or a replay is running.

use js_sys::Promise;
use leptos::prelude::{Effect, Get, window};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::store::{State, Store};

// web-sys has no stable binding for these, and some browsers lack them.
#[wasm_bindgen]
extern "C" {
    type Navigator;
    type WakeLock;
    type WakeLockSentinel;

    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    fn wake_lock(this: &Navigator) -> Option<WakeLock>;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

pub fn start(store: Store) {
    let is_running = store.select(State::is_running);
    Effect::new(move |last_request: Option<Option<JsFuture>>| {
        if let Some(request) = last_request.flatten() {
            spawn_local(
                async move { drop(request.await.map(|lock| lock.unchecked_ref::<WakeLockSentinel>().release())) },
            );
        }
        let wake_lock = is_running.get().then(|| window().navigator().unchecked_ref::<Navigator>().wake_lock())??;
        Some(JsFuture::from(wake_lock.request("screen")))
    });
}
