//! What stands in for a room's connection in the page's first module.

use leptos::prelude::{queue_microtask, window};
use wasm_bindgen::JsValue;

use crate::store::Store;
use crate::store::screens::room::RoomEffect;

#[derive(Clone)]
pub struct RoomLink;

impl RoomLink {
    pub fn new(_store: Store) -> RoomLink {
        RoomLink
    }

    pub fn restore(&self) {}

    pub fn run(&self, RoomEffect::LoadModule(hash): RoomEffect) {
        // Once the link that led here has its entry in the history.
        queue_microtask(move || {
            let _ =
                window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&hash)));
            let _ = window().location().reload();
        });
    }
}
