//! `localStorage`, with a [journal](crate::profile::journal) of its writes in IndexedDB.
//!
//! Only `localStorage` can be written as the page closes, but Chromium puts it on disk up to a minute late.

use std::cell::RefCell;

use js_sys::{Date, Uint8Array};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::database::{self, Access};
use crate::profile::journal::{self, Entry, Start};
use crate::profile::key_value::{KeyValueStore, Unavailable};

const JOURNAL: &str = "wallkick-journal";
const ENTRIES: &str = "entries";

/// `localStorage` alone.
pub struct Unjournalled;

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl KeyValueStore for Unjournalled {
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

pub struct LocalStorage;

impl KeyValueStore for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        Unjournalled.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        Unjournalled.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        Unjournalled.set(key, value).inspect(|()| note_write(key, Some(value)))
    }

    fn remove(&self, key: &str) {
        Unjournalled.remove(key);
        note_write(key, None);
    }
}

thread_local! {
    /// Writes that come together go to the journal in one transaction.
    static WAITING: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
}

fn note_write(key: &str, value: Option<&str>) {
    let entry = Entry::new(&Unjournalled, key, value, Date::now() as u64);
    if WAITING.with_borrow(Vec::is_empty) {
        // A failure loses only the second copy.
        spawn_local(async { drop(write_waiting().await) });
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(entry));
}

async fn write_waiting() -> Result<(), database::Unavailable> {
    let entries = WAITING.take();
    let transaction = database::begin(JOURNAL, &[ENTRIES], Access::Write).await?;
    let store = transaction.object_store(ENTRIES)?;
    for entry in entries {
        store.put(&Uint8Array::from(&entry.to_bytes()[..]), Some(&entry.key.into()))?;
    }
    database::commit(transaction).await
}

/// Writes again what a killed browser lost, and tidies the journal. Gives whether anything had been lost.
pub fn recover() -> impl Future<Output = Result<bool, database::Unavailable>> {
    let start = Start::of(&Unjournalled, Date::now() as u64);
    async move {
        let transaction = database::begin(JOURNAL, &[ENTRIES], Access::Write).await?;
        let store = transaction.object_store(ENTRIES)?;
        let stored = store.get_all(None, None)?.await?;
        let entries: Vec<Entry> =
            stored.iter().filter_map(|value| Entry::from_bytes(&database::bytes(value))).collect();
        for entry in entries.iter().filter(|entry| entry.is_spent(start)) {
            store.delete(JsValue::from(&entry.key))?;
        }
        Ok(journal::recover(&Unjournalled, start, Date::now() as u64, &entries))
    }
}
