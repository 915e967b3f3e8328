//! The screen and the device: the system's theme, the pixel ratio, staying awake, and vibration.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, Navigator};

use super::{listen, spawn};
use crate::profile::settings::Theme;
use crate::store::{Action, Store};

const WANTS_CONTRAST: &str = "(prefers-contrast: more)";
const WANTS_LIGHT: &str = "(prefers-color-scheme: light)";

// Calls that some browsers lack, and that web-sys either has no stable binding for or lets throw.
#[wasm_bindgen]
extern "C" {
    type Optional;

    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    fn wake_lock(this: &Optional) -> Optional;
    #[wasm_bindgen(method, catch)]
    fn request(this: &Optional, kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn release(this: &Optional) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn vibrate(this: &Optional, ms: u32) -> Result<(), JsValue>;
}

pub(super) fn vibrate(navigator: &Navigator, ms: u32) {
    let _ = navigator.unchecked_ref::<Optional>().vibrate(ms);
}

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn is_touch_screen() -> bool {
    matches("(pointer: coarse)")
}

/// The theme to draw, with the system's choice looked up.
pub fn theme(chosen: Theme) -> Theme {
    match chosen {
        Theme::System if matches(WANTS_CONTRAST) => Theme::Contrast,
        Theme::System if matches(WANTS_LIGHT) => Theme::Light,
        Theme::System => Theme::Dark,
        chosen => chosen,
    }
}

/// Device pixels to a hundred thousand CSS pixels.
pub fn pixel_ratio() -> u64 {
    (window().device_pixel_ratio() * 100_000.0).round() as u64
}

pub fn start(store: Store) {
    let refresh = move |_: &Event| store.dispatch(Action::Refresh);
    // Zooming changes the pixel ratio, and is also a resize.
    listen(&window(), "resize", refresh);
    for list in [WANTS_CONTRAST, WANTS_LIGHT].into_iter().filter_map(|query| window().match_media(query).ok()?) {
        listen(&list, "change", refresh);
    }
    stay_awake_during_play(store);
}

fn stay_awake_during_play(store: Store) {
    let (mut request, mut was_wanted) = (None, false);
    store.on_revision(Box::new(move || {
        let wanted = store.state().is_running();
        if wanted == std::mem::replace(&mut was_wanted, wanted) {
            return;
        }
        let next = wanted.then(|| window().navigator().unchecked_ref::<Optional>().wake_lock().request("screen").ok());
        if let Some(granted) = std::mem::replace(&mut request, next.flatten().map(JsFuture::from)) {
            spawn(async move { drop(granted.await.map(|lock| lock.unchecked_ref::<Optional>().release())) });
        }
    }));
}
