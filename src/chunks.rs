//! Loads the parts of the page that the game does not wait for.
//!
//! Whatever only one of the three lazy functions reaches is in its chunk, so nothing else may name that code.
//! In a build that is not split, they are plain calls.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use crate::browser::{self, page};
use crate::components::late::PartViews;
use crate::i18n::catalog;
use crate::late_parts;
use crate::screens::records::RecordList;
use crate::screens::{self, room};
use crate::store::{Chunk, ExternalEvent, SideEffect, Store};

#[cfg(split)]
use leptos::wasm_split::{self as splitting, wasm_split};

/// Adds a chunk to the page. It runs under the page's owner, and so has its contexts and lives as long.
type Install = fn(Store);

#[cfg_attr(split, wasm_split(screens, fallible, wasm_split_path = splitting))]
fn screens() -> Result<Install, SplitLoaderError> {
    Ok(|store| {
        catalog::load_english();
        browser::screens::connect(store);
        expect_context::<PartViews>().set(Some(late_parts::of_site));
        store.dispatch(ExternalEvent::ScreensLoaded(screens::reduce));
        // That screen has asked for them itself.
        if store.state().screen::<RecordList>().is_none() {
            store.carry_out(SideEffect::LoadRecords);
        }
    })
}

#[cfg_attr(split, wasm_split(japanese, fallible, wasm_split_path = splitting))]
fn japanese() -> Result<Install, SplitLoaderError> {
    Ok(|store| {
        catalog::load_japanese();
        store.dispatch(ExternalEvent::JapaneseLoaded);
    })
}

#[cfg_attr(split, wasm_split(rooms, fallible, wasm_split_path = splitting))]
fn rooms() -> Result<Install, SplitLoaderError> {
    Ok(room::link::connect)
}

#[cfg(split)]
async fn fetch(chunk: Chunk) -> Result<Install, SplitLoaderError> {
    match chunk {
        Chunk::Screens => screens().await,
        Chunk::Japanese => japanese().await,
        Chunk::Rooms => rooms().await,
    }
}

#[cfg(not(split))]
async fn fetch(chunk: Chunk) -> Result<Install, SplitLoaderError> {
    match chunk {
        Chunk::Screens => screens(),
        Chunk::Japanese => japanese(),
        Chunk::Rooms => rooms(),
    }
}

/// Fetches the chunks once the game is on show, when the page has nothing else to download.
pub fn start(store: Store) {
    provide_context(PartViews::new(None));
    let loader = Loader {
        store,
        owner: StoredValue::new(Owner::current().expect("the page is a component")),
        missing: StoredValue::new(0),
    };
    loader.want(Chunk::Screens);
    loader.want(Chunk::Japanese);
    store.run_effects_with(move |effect| {
        let SideEffect::LoadChunk(chunk) = effect else { return Some(effect) };
        loader.load(chunk);
        None
    });
}

#[derive(Clone, Copy)]
struct Loader {
    store: Store,
    owner: StoredValue<Owner>,
    /// How many of the chunks that are wanted have yet to come.
    missing: StoredValue<usize>,
}

impl Loader {
    fn want(self, chunk: Chunk) {
        *self.missing.write_value() += 1;
        self.load(chunk);
    }

    fn load(self, chunk: Chunk) {
        spawn_local(async move {
            match fetch(chunk).await {
                Ok(install) => self.install(chunk, install),
                Err(_) => self.store.dispatch(ExternalEvent::ChunkFailed(chunk)),
            }
        });
    }

    fn install(self, chunk: Chunk, install: Install) {
        self.owner.get_value().with(|| install(self.store));
        // A room can call the player to its screen at once, and that needs the others' strings and parts.
        if chunk == Chunk::Screens && self.store.state().shared.relays.is_ok() {
            self.want(Chunk::Rooms);
        }
        *self.missing.write_value() -= 1;
        if self.missing.get_value() == 0 {
            page::announce("wallkick-complete");
        }
    }
}
