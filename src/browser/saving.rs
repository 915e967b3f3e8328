//! Loads what was stored, and stores what the reducer asks for. Any failure becomes a notice.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

use super::{archive, spawn};
use crate::engine::Mode;
use crate::profile::records::{Filed, Record, RecordId};
use crate::profile::shelf::{self, Shelf, Unavailable};
use crate::profile::suspended::{self, Locker, Slot, Suspended};
use crate::profile::{Item, Profile};
use crate::replay::Replay;
use crate::store::{Arrival, Notice, Screen, Store};

/// Up to this many records are read in one go. Of more, the newest are shown while the rest load.
const FIRST_RECORDS: u32 = 200;

struct LocalStorage;

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl Shelf for LocalStorage {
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
    locker: RefCell<Locker>,
    /// Saves come every few seconds, and a notice that was dismissed should stay away.
    has_warned: Cell<bool>,
}

fn notify(store: Store, notice: Notice) {
    store.dispatch(Arrival::Notice(notice));
}

fn report_damage(store: Store, keys: Vec<String>) {
    if !keys.is_empty() {
        notify(store, Notice::Damaged(keys));
    }
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

impl Saving {
    pub fn load(store: Store) -> Saving {
        let saving = Saving { store, locker: RefCell::default(), has_warned: Cell::new(false) };
        let loaded = saving.load_profile().and_then(|mut damaged| {
            let (games, mut damaged_games) = suspended::load(&LocalStorage)?;
            games.into_iter().for_each(|game| saving.take_in(game));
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
        let damaged = shelf::load(&LocalStorage, &mut profile)?;
        self.store.dispatch(Arrival::Profile(Box::new(profile)));
        Ok(damaged)
    }

    fn take_in(&self, Suspended { recording, date, slot }: Suspended) {
        if recording.state().outcome().is_some() {
            // The page closed before this game had been filed.
            self.file(vec![Record::file(&recording, date)], Some(slot));
        } else {
            self.locker.borrow_mut().adopt(slot);
            self.store.dispatch(Arrival::Suspended(Box::new(recording)));
        }
    }

    fn check(&self, saved: Result<(), Unavailable>) {
        if saved.is_err() && !self.has_warned.replace(true) {
            notify(self.store, Notice::NotSaving);
        }
    }

    pub fn keep(&self, (name, text): &Item) {
        self.check(shelf::keep(&LocalStorage, name, text));
    }

    pub fn suspend(&self, mode: Mode) {
        let state = self.store.state();
        let saved =
            state.play.unfinished(mode).map(|game| self.locker.borrow_mut().save(&LocalStorage, game.replay(), now()));
        drop(state);
        self.check(saved.unwrap_or(Ok(())));
    }

    pub fn abandon(&self, mode: Mode) {
        if let Some(slot) = self.locker.borrow_mut().release(mode) {
            slot.discard(&LocalStorage);
        }
    }

    pub fn finish(&self, replay: &Replay, filed: Filed) {
        let saved = self.locker.borrow_mut().save(&LocalStorage, replay, filed.0.date);
        let slot = self.locker.borrow_mut().release(replay.terms.mode);
        self.check(saved);
        self.file(vec![filed], slot);
    }

    /// Discards the slot once the games are safely filed.
    pub fn file(&self, games: Vec<Filed>, slot: Option<Slot>) {
        let store = self.store;
        spawn(async move {
            if archive::file(&games).await.is_err() {
                return notify(store, Notice::NotSaving);
            }
            slot.inspect(|slot| slot.discard(&LocalStorage));
            store.dispatch(Arrival::Records(games.into_iter().map(|(record, _)| record).collect()));
        });
    }

    /// Removes items from both kinds of storage, whose keys never look alike.
    pub fn delete(&self, keys: Vec<String>) {
        keys.iter().for_each(|key| LocalStorage.remove(key));
        let store = self.store;
        spawn(async move { archive::delete(&keys).await.unwrap_or_else(|_| notify(store, Notice::NotSaving)) });
    }

    pub fn load_records(&self) {
        let store = self.store;
        let is_awaited =
            matches!(store.state().screen, Screen::Records) && store.state().shared.records.all().is_empty();
        spawn(async move {
            if is_awaited && let Ok(newest) = archive::newest(FIRST_RECORDS).await {
                store.dispatch(Arrival::Records(newest));
            }
            let Ok((records, damaged)) = archive::records().await else { return notify(store, Notice::NotSaving) };
            store.dispatch(Arrival::Records(records));
            report_damage(store, damaged);
        });
    }

    pub fn load_replay(&self, id: RecordId) {
        let store = self.store;
        spawn(async move {
            match archive::replay(id).await.ok().filter(|bytes| !bytes.is_empty()) {
                Some(bytes) => store.dispatch(Arrival::Replay(Replay::from_bytes(&bytes))),
                None => notify(store, Notice::GameGone),
            }
        });
    }

    /// Hands the store every game. If they cannot be read, the settings are still worth exporting.
    pub fn gather_games(&self) {
        let store = self.store;
        // Someone who exports cares about their data, so this is when to ask that it never be
        // evicted. Firefox asks the player, which must not happen in the middle of a game.
        let manager = window().navigator().storage();
        if !manager.is_undefined() {
            drop(manager.persist().map(JsFuture::from));
        }
        spawn(async move {
            let games = archive::everything().await.inspect_err(|_| notify(store, Notice::NotSaving));
            store.dispatch(Arrival::Games(games.unwrap_or_default()));
        });
    }
}
