//! Keeps the screen awake while a game or a replay is running, or a room is on show.

use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

use super::listen;
use crate::store::Store;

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
    let is_wanted = store
        .select(|state| state.is_running() || (state.is_background_on_show() && state.background_address().is_some()));
    // The browser lets go of the lock whenever the page is hidden.
    let is_visible = RwSignal::new(!document().hidden());
    listen(&document(), "visibilitychange", move |_: &Event| is_visible.set(!document().hidden()));
    Effect::new(move |last_request: Option<Option<JsFuture>>| {
        if let Some(request) = last_request.flatten() {
            spawn_local(
                async move { drop(request.await.map(|lock| lock.unchecked_ref::<WakeLockSentinel>().release())) },
            );
        }
        let wake_lock = (is_wanted.get() && is_visible.get())
            .then(|| window().navigator().unchecked_ref::<Navigator>().wake_lock())??;
        Some(JsFuture::from(wake_lock.request("screen")))
    });
}
