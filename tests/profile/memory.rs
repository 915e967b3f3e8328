//! Storage in memory, which can be blocked or full.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use wallkick::profile::key_value::{KeyValueStore, Unavailable};

#[derive(Default)]
pub struct Memory {
    pub items: RefCell<BTreeMap<String, String>>,
    pub blocked: bool,
    /// How many more writes succeed, if not all.
    pub writes_left: Cell<Option<usize>>,
    pub bytes_written: Cell<usize>,
}

impl KeyValueStore for Memory {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        // Browsers promise no order.
        if self.blocked { Err(Unavailable) } else { Ok(self.items.borrow().keys().rev().cloned().collect()) }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        if self.blocked || self.writes_left.get() == Some(0) {
            return Err(Unavailable);
        }
        self.writes_left.set(self.writes_left.get().map(|left| left - 1));
        self.bytes_written.set(self.bytes_written.get() + value.len());
        self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
