//! Keeps the profile and unfinished games in `localStorage`. Any failure becomes a notice.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use web_sys::Storage;

use super::record_storage::archive_games;
use crate::engine::Mode;
use crate::profile::key_value::{self, KeyValueStore, Unavailable};
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::profile::suspended::{self, SaveSlots, Suspended};
use crate::profile::{Item, Profile};
use crate::replay::Replay;
use crate::store::{ExternalEvent, Notice, Store};

pub struct LocalStorage;

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl KeyValueStore for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let storage = storage()?;
        // Reading can throw where merely having the object does not.
        storage.get_item("wallkick").map_err(|_| Unavailable)?;
        Ok(js_sys::Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        storage().ok()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        storage()?.set_item(key, value).map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(key));
    }
}

pub struct Saving {
    store: Store,
    save_slots: RefCell<SaveSlots>,
    /// Play saves every few seconds, and a notice about that which was dismissed should stay away.
    has_warned: Cell<bool>,
}

pub fn notify(store: Store, notice: Notice) {
    store.dispatch(ExternalEvent::Notice(notice));
}

pub fn report_damage(store: Store, keys: Vec<String>) {
    if !keys.is_empty() {
        notify(store, Notice::Damaged(keys));
    }
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

impl Saving {
    pub fn load(store: Store) -> Saving {
        let saving = Saving { store, save_slots: RefCell::default(), has_warned: Cell::new(false) };
        let loaded = saving.load_profile().and_then(|mut damaged| {
            let (games, mut damaged_games) = suspended::load(&LocalStorage)?;
            saving.restore_games(games);
            damaged.append(&mut damaged_games);
            report_damage(store, damaged);
            Ok(())
        });
        saving.check(loaded);
        saving
    }

    /// Returns the keys that could not be read.
    pub fn load_profile(&self) -> Result<Vec<String>, Unavailable> {
        let mut profile = Profile::default();
        let damaged = key_value::load(&LocalStorage, &mut profile)?;
        self.store.dispatch(ExternalEvent::Profile(Box::new(profile)));
        Ok(damaged)
    }

    fn restore_games(&self, mut games: Vec<Suspended>) {
        while !games.is_empty() {
            let game = games.remove(0);
            if game.is_finished(&games) {
                archive_games(self.store, vec![Record::archive(&game.recording, game.date)], Some(game.slot));
            } else {
                self.save_slots.borrow_mut().adopt(game.slot);
                self.store.dispatch(ExternalEvent::Suspended(Box::new(game.recording)));
            }
        }
    }

    fn check(&self, saved: Result<(), Unavailable>) {
        if saved.is_err() && !self.has_warned.replace(true) {
            notify(self.store, Notice::NotSaving);
        }
    }

    /// A change that the player made by hand says so every time that it fails.
    pub fn save_setting(&self, (name, text): &Item) {
        if key_value::save(&LocalStorage, name, text).is_err() {
            notify(self.store, Notice::NotSaving);
        }
    }

    pub fn discard_finished(&self, id: RecordId) {
        suspended::discard_finished(&LocalStorage, id);
    }

    pub fn save_progress(&self, (name, text): &Item) {
        self.check(key_value::save(&LocalStorage, name, text));
    }

    pub fn save_game(&self, mode: Mode) {
        let state = self.store.state();
        let saved = state
            .play
            .unfinished(mode)
            .map(|game| self.save_slots.borrow_mut().save(&LocalStorage, game.replay(), now()));
        drop(state);
        self.check(saved.unwrap_or(Ok(())));
    }

    pub fn discard_game(&self, mode: Mode) {
        if let Some(slot) = self.save_slots.borrow_mut().release(mode) {
            slot.discard(&LocalStorage);
        }
    }

    pub fn finish_game(&self, replay: &Replay, game: ArchivedGame) {
        let saved = self.save_slots.borrow_mut().save(&LocalStorage, replay, game.0.date);
        let slot = self.save_slots.borrow_mut().release(replay.setup.mode);
        self.check(saved);
        archive_games(self.store, vec![game], slot);
    }

    pub fn remove_damaged(&self, keys: &[String]) {
        keys.iter().for_each(|key| key_value::remove_damaged(&LocalStorage, key));
    }
}
