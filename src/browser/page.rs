//! What only the whole page may touch: the address, storage and the window's keys.

use std::rc::Rc;

use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::{ClipboardEvent, Event, StorageEvent};

use super::chores::{Chore, Chores};
use super::saving::Saving;
use super::sound::Sound;
use super::{closest, display, focus, gamepad, heartbeat, keyboard, listen, pointer};
use crate::profile::key_value;
use crate::store::{Action, Effect, ExternalEvent, Notice, Store};

pub fn connect(store: Store, chores: Rc<Chores>) {
    let window = window();
    let saving = Rc::new(Saving::load(store, Rc::clone(&chores)));
    keyboard::start(store, &window);
    pointer::start(store, &window);
    let sound = Sound::start(store, &window);
    let effects = Rc::clone(&saving);
    store.run_effects_with(Rc::new(move |effect| run(effect, &effects, &sound, &chores)));

    let open = move || store.dispatch(ExternalEvent::Address(self::window().location().hash().unwrap_or_default()));
    open();
    listen(&window, "hashchange", move |_: &Event| open());
    listen(&window, "paste", move |event: &ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|_| closest(event, "input[type=text], input[type=number]").is_none()) {
            store.dispatch(ExternalEvent::Pasted(text));
        }
    });
    listen(&window, "storage", move |event: &StorageEvent| {
        if event.key().is_some_and(|key| key_value::is_profile_key(&key)) {
            let _ = saving.load_profile();
        }
    });
    listen(&window, "wallkick-update-ready", move |_: &Event| {
        store.dispatch(ExternalEvent::Notice(Notice::UpdateReady))
    });
    listen(&window, "wallkick-update", move |_: &Event| store.dispatch(Action::Interrupt));
    follow_language(store);
    heartbeat::start(store);
    gamepad::start(store);
    display::start(store);
    if let Some(body) = document().body() {
        focus::start(store, body.into(), false);
    }
}

fn follow_language(store: Store) {
    let mut shown = "";
    store.ignoring_play().on_revision(Box::new(move || {
        let tag = store.language().0;
        // Setting it restyles the whole page, even to the value it has.
        if std::mem::replace(&mut shown, tag) != tag {
            let _ = document().document_element().map(|root| root.set_attribute("lang", tag));
        }
    }));
}

/// Tells `site/boot.js`.
pub fn announce(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

fn run(effect: Effect, saving: &Saving, sound: &Sound, chores: &Chores) {
    let history = || window().history();
    match effect {
        Effect::Cue(cue, pan) => sound.cue(cue, pan),
        Effect::SaveSetting(item) => saving.keep(&item),
        Effect::Suspend(mode) => saving.suspend(mode),
        Effect::Abandon(mode) => saving.abandon(mode),
        Effect::Finish(finished) => saving.finish(&finished.0, finished.1),
        // Safari throws when the address changes too often, and the screen is right regardless.
        Effect::PushAddress(hash) => {
            drop(history().and_then(|it| it.push_state_with_url(&JsValue::NULL, "", Some(&hash))))
        }
        Effect::ReplaceAddress(hash) => {
            drop(history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&hash))))
        }
        Effect::Update => announce("wallkick-update"),
        other => chores.add(Chore::Effect(other)),
    }
}
