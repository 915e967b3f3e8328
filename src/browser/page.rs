//! What only the whole page may touch: the address, storage, the worker and the window's keys.

use std::rc::Rc;

use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use web_sys::{Event, StorageEvent};

use super::saving::Saving;
use super::sound::Sound;
use super::worker::WorkerClient;
use super::{device, files, focus, gamepad, heartbeat, keyboard, listen, pointer, record_storage, wake_lock};
use crate::profile::key_value;
use crate::store::{Action, Effect, ExternalEvent, Notice, Store};

pub fn connect(store: Store) {
    let window = window();
    let saving = Rc::new(Saving::load(store));
    keyboard::start(store, &window);
    pointer::start(store, &window);
    let sound = Sound::start(store, &window);
    let services = Services { store, saving: Rc::clone(&saving), sound, worker: WorkerClient::new(store) };
    store.run_effects_with(move |effect| services.run(effect));

    let open = move || store.dispatch(ExternalEvent::Address(self::window().location().hash().unwrap_or_default()));
    open();
    if store.state().record_list().is_none() {
        // For personal bests. The records screen has asked for them itself.
        record_storage::load_records(store);
    }
    listen(&window, "hashchange", move |_: &Event| open());
    files::start(store);
    listen(&window, "storage", move |event: &StorageEvent| {
        if event.key().is_some_and(|key| key_value::is_profile_key(&key)) {
            let _ = saving.load_profile();
        }
    });
    listen(&window, "wallkick-update-ready", move |_: &Event| {
        store.dispatch(ExternalEvent::Notice(Notice::UpdateReady));
    });
    listen(&window, "wallkick-update", move |_: &Event| store.dispatch(Action::Interrupt));
    heartbeat::start(store);
    gamepad::start(store);
    device::start(store);
    wake_lock::start(store);
    if let Some(body) = document().body() {
        focus::start(store, body.into(), false);
    }
}

/// Sends one of the window events that `site/boot.js` and docs/hosting.md know.
pub fn announce(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

struct Services {
    store: Store,
    saving: Rc<Saving>,
    sound: Rc<Sound>,
    worker: Rc<WorkerClient>,
}

impl Services {
    fn run(&self, effect: Effect) {
        let Services { store, ref saving, ref sound, ref worker } = *self;
        match effect {
            Effect::Cue(cue, pan) => sound.cue(cue, pan),
            Effect::SaveSetting(item) => saving.save_setting(&item),
            Effect::SaveProgress(item) => saving.save_progress(&item),
            Effect::SaveGame(mode) => saving.save_game(mode),
            Effect::DiscardSavedGame(mode) => saving.discard_game(mode),
            Effect::FinishGame(finished) => saving.finish_game(&finished.0, finished.1),
            Effect::ArchiveGames(games) => record_storage::archive_games(store, games, None),
            Effect::ArchiveImport { games, new } => record_storage::archive_import(store, games, new),
            Effect::DeleteGame(record) => record_storage::delete_game(store, record),
            Effect::DiscardSavedCopy(id) => saving.discard_finished(id),
            Effect::LoadRecords => record_storage::load_records(store),
            Effect::LoadReplay(id) => record_storage::load_replay(store, id),
            Effect::LoadAllGames => record_storage::load_all_games(store),
            Effect::RemoveDamaged(keys) => {
                // A key is in one kind of storage or the other, and their keys never look alike.
                saving.remove_damaged(&keys);
                record_storage::remove_damaged(store, keys);
            }
            Effect::SendJob(ticket, job) => worker.ask(ticket, &job),
            // Safari throws when the address changes too often, and the screen is right regardless.
            Effect::PushAddress(hash) => {
                let _ = window().history().and_then(|it| it.push_state_with_url(&JsValue::NULL, "", Some(&hash)));
            }
            Effect::ReplaceAddress(hash) => {
                let _ = window().history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&hash)));
            }
            Effect::CopyLink(hash) => files::copy(&files::link(&hash)),
            Effect::Copy(text) => files::copy(&text),
            Effect::Download { name, text } => files::download(&name, &text),
            Effect::Update => announce("wallkick-update"),
        }
    }
}
