//! What an embedded game may touch: its own element, and the speakers.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, HtmlElement};

use super::sound::Sound;
use super::{display, focus, heartbeat, keyboard, listen, pointer};
use crate::store::{Action, Effect, Store};

pub fn connect(store: Store, root: &HtmlElement) {
    keyboard::start(store, root);
    pointer::start(store, root);
    heartbeat::start(store);
    display::start(store);
    focus::start(store, root.clone().into(), true);
    let sound = Sound::start(store, root);
    store.run_effects_with(Rc::new(move |effect| {
        if let Effect::Cue(cue, pan) = effect {
            sound.cue(cue, pan);
        }
    }));

    // The pad's buttons take no focus themselves, and Safari gives no button any.
    let pressed = root.clone();
    listen(root, "pointerdown", move |_: &Event| focus::take(&pressed));
    let left = root.clone();
    listen(root, "focusout", move |event: &FocusEvent| {
        let (root, is_gone) = (left.clone(), event.related_target().is_none_or(|to| !left.contains(to.dyn_ref())));
        // A card that goes takes the focus with it for a moment, so look again once it has settled.
        if is_gone {
            super::next_frame(Box::new(move || {
                if !root.matches(":focus-within").unwrap_or(false) {
                    store.dispatch(Action::Interrupt);
                }
            }));
        }
    });
}
