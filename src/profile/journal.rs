//! A second copy of each write to the key-value store, for a browser that is killed before it has put them on disk.
//!
//! Writes are numbered, and the store keeps the number of its last. So whatever the store has lost, its
//! number is lost with it, and tells which of the journal's entries to write again.

use serde::{Deserialize, Serialize};

use super::key_value::KeyValueStore;

const COUNT_KEY: &str = "wallkick.writes";
const VERSION: u8 = 1;
/// Chromium puts `localStorage` on disk within minutes, so an entry this old has done its job.
const KEEP_MS: u64 = 3_600_000;

/// The latest write to one key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    /// `None` for a removal.
    value: Option<String>,
    number: u64,
    /// Milliseconds since 1970.
    date: u64,
}

/// How the store stood when the page opened.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    count: u64,
    date: u64,
}

impl Start {
    pub fn of(storage: &dyn KeyValueStore, date: u64) -> Start {
        Start { count: count(storage), date }
    }
}

/// The number of the last write that the store holds.
fn count(storage: &dyn KeyValueStore) -> u64 {
    storage.get(COUNT_KEY).and_then(|count| count.parse().ok()).unwrap_or(0)
}

fn set_count(storage: &dyn KeyValueStore, count: u64) {
    // Without it the entry is written again at the next load, which does no harm.
    let _ = storage.set(COUNT_KEY, &count.to_string());
}

impl Entry {
    /// Numbers a write that the store has just taken.
    pub fn new(storage: &dyn KeyValueStore, key: &str, value: Option<&str>, date: u64) -> Entry {
        let number = count(storage).saturating_add(1);
        set_count(storage, number);
        Entry { key: key.to_owned(), value: value.map(str::to_owned), number, date }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [vec![VERSION], postcard::to_allocvec(self).unwrap_or_default()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Entry> {
        postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()
    }

    /// Whether the store is sure to have this write on disk.
    pub fn is_spent(&self, start: Start) -> bool {
        self.number <= start.count && start.date.saturating_sub(self.date) > KEEP_MS
    }
}

/// Writes again what the store had lost by the `start`. Returns whether there was any.
pub fn recover(storage: &dyn KeyValueStore, start: Start, now: u64, entries: &[Entry]) -> bool {
    // What a tab has written since the start is new, not lost.
    let lost =
        || entries.iter().filter(|entry| entry.number > start.count && !(start.date..=now).contains(&entry.date));
    for entry in lost() {
        match &entry.value {
            // What does not fit stays in the journal, and is tried again at the next load.
            Some(value) if storage.set(&entry.key, value).is_err() => return true,
            Some(_) => {}
            None => storage.remove(&entry.key),
        }
    }
    lost().map(|entry| entry.number).max().inspect(|&last| set_count(storage, last.max(count(storage)))).is_some()
}
