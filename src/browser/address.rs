//! The address and the history. Each entry is marked with its visit, so that Back can return to its screen.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::listen;
use crate::store::{ExternalEvent, Store};

pub struct Address {
    store: Store,
    /// Tells this page's marks from those made before a reload.
    prefix: String,
    /// The hash of the screen on show.
    hash: RefCell<String>,
}

fn current_hash() -> String {
    window().location().hash().unwrap_or_default()
}

impl Address {
    pub fn start(store: Store) -> Rc<Address> {
        let prefix = format!("{}:", getrandom::u32().unwrap_or_default());
        let address = Rc::new(Address { store, prefix, hash: RefCell::default() });
        let follower = Rc::clone(&address);
        // Unlike `hashchange`, it also comes between two entries with the same hash.
        listen(&window(), "popstate", move |_: &Event| follower.follow());
        address
    }

    pub fn open(&self) {
        self.store.dispatch(ExternalEvent::Address(current_hash()));
        self.replace(None);
    }

    fn follow(&self) {
        let mark = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
        let visit = mark.and_then(|mark| mark.strip_prefix(&self.prefix)?.parse().ok());
        match visit {
            Some(visit) => self.store.dispatch(ExternalEvent::Return(visit, current_hash())),
            None if current_hash() == self.hash.take() => {
                self.store.dispatch(ExternalEvent::SameAddress(current_hash()))
            }
            None => self.store.dispatch(ExternalEvent::Address(current_hash())),
        }
        self.replace(None);
    }

    fn mark(&self) -> JsValue {
        format!("{}{}", self.prefix, self.store.state().visit).into()
    }

    // Safari throws when the address changes too often, and the screen is right regardless.

    pub fn push(&self, hash: &str) {
        let _ = window().history().and_then(|history| history.push_state_with_url(&self.mark(), "", Some(hash)));
        self.hash.replace(current_hash());
    }

    pub fn replace(&self, hash: Option<&str>) {
        let _ = window().history().and_then(|history| history.replace_state_with_url(&self.mark(), "", hash));
        self.hash.replace(current_hash());
    }
}
