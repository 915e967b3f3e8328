//! What an embedded game may touch: its own element, and the speakers.

use leptos::prelude::request_animation_frame;
use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, HtmlElement};

use super::sound::Sound;
use super::{device, focus, heartbeat, keyboard, listen, pointer, wake_lock};
use crate::store::{PauseCause, SideEffect, Store, StoreAction};

pub fn connect(store: Store, root: &HtmlElement) {
    focus::start(store, root.clone().into(), true);
    keyboard::start(store, root);
    pointer::start(store, root);
    heartbeat::start(store);
    device::start(store);
    wake_lock::start(store);
    let sound = Sound::start(store, root);
    // Storage, the address, files and the clipboard are the host's, and there is no worker.
    store.run_effects_with(move |effect| {
        if let SideEffect::Cue(cue, pan) = effect {
            sound.cue(cue, pan);
        }
        None
    });

    // The pad's buttons take no focus themselves, and Safari gives no button any.
    let pressed = root.clone();
    listen(root, "pointerdown", move |_: &Event| focus::take(&pressed));
    let left = root.clone();
    listen(root, "focusout", move |event: &FocusEvent| {
        let root = left.clone();
        let is_gone = event.related_target().is_none_or(|to| !left.contains(to.dyn_ref()));
        // A card that goes takes the focus with it for a moment, so look again once it has settled.
        if is_gone {
            request_animation_frame(move || {
                if !root.matches(":focus-within").unwrap_or(false) {
                    store.dispatch(StoreAction::Interrupt(PauseCause::LookedAway));
                }
            });
        }
    });
}
