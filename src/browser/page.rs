//! What only the whole page may touch: the address, storage and the window's keys.

use std::rc::Rc;

use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use web_sys::Event;

use super::address::Address;
use super::saving::Saving;
use super::tabs::{self, News};
use super::{device, files, focus, gamepad, heartbeat, keyboard, listen, local_storage, pointer, wake_lock};
use crate::store::{
    ExternalEvent, Notice, PauseCause, Relays, ScreensEvent, SideEffect, Store, StoreAction, read_relays,
};

pub fn connect(store: Store) {
    let window = window();
    let saving = Rc::new(Saving::new(store));
    let address = Address::start(store);
    recover_after_a_kill(store, Rc::clone(&saving), Rc::clone(&address));
    saving.load();

    keyboard::start(store, &window);
    pointer::start(store, &window);

    let services = Services { store, saving: Rc::clone(&saving), address: Rc::clone(&address) };
    store.run_effects_with(move |effect| services.run(effect));
    store.dispatch(ExternalEvent::Relays(relays()));
    address.open();
    files::start(store);
    tabs::listen_for_news(move |news| match news {
        News::Profile => drop(saving.load_profile()),
        News::Games => saving.load_games(),
        News::RecordsAdded => store.carry_out(SideEffect::LoadRecords),
        // The records are read once the screens have come.
        News::RecordDeleted(_) | News::Focus if !store.state().has_screens() => {}
        News::RecordDeleted(id) => store.dispatch(ScreensEvent::DeletedInAnotherTab(id)),
        News::Focus => store.dispatch(ScreensEvent::Tab { is_this_one: false }),
    });
    listen(&window, "wallkick-update-ready", move |_: &Event| {
        store.dispatch(ExternalEvent::Notice(Notice::UpdateReady));
    });
    listen(&window, "wallkick-update", move |_: &Event| store.dispatch(StoreAction::Interrupt(PauseCause::LookedAway)));
    heartbeat::start(store);
    gamepad::start(store);
    device::start(store);
    wake_lock::start(store);
    if let Some(body) = document().body() {
        focus::start(store, body.into(), false);
    }
}

fn relays() -> Relays {
    let tag = document().query_selector("meta[name=wallkick-relays]").ok().flatten();
    read_relays(&tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default())
}

/// The page does not wait for the journal, which has something to add only after a kill.
fn recover_after_a_kill(store: Store, saving: Rc<Saving>, address: Rc<Address>) {
    let recovery = local_storage::recover();
    spawn_local(async move {
        if recovery.await.is_ok_and(|has_recovered| has_recovered) {
            saving.load();
            // `#/` may now stand for another game.
            if store.state().is_play_screen() && !store.state().is_running() {
                address.open();
            }
        }
    });
}

/// Sends one of the window events that `site/boot.js` and docs/programmers/page.md know.
pub fn announce(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

struct Services {
    store: Store,
    saving: Rc<Saving>,
    address: Rc<Address>,
}

impl Services {
    /// Gives back the effects that a chunk carries out.
    fn run(&self, effect: SideEffect) -> Option<SideEffect> {
        let Services { store, ref saving, ref address } = *self;
        match effect {
            SideEffect::SaveSetting(item) => saving.save_setting(&item),
            SideEffect::SaveProgress(item) => saving.save_progress(&item),
            SideEffect::SaveGame(kind) => saving.save_game(kind),
            SideEffect::DiscardSavedGame(kind) => saving.discard_game(kind),
            SideEffect::ChangeSpareGames { added, removed, replaced } => {
                saving.change_spares(added, &removed, &replaced)
            }
            SideEffect::SwitchGame(spare) => saving.switch_game(*spare),
            SideEffect::RetrySaving { games, .. } => {
                return Some(SideEffect::RetrySaving { games, is_rest_saved: saving.retry() });
            }
            SideEffect::FinishGame(finished) => saving.finish_game(&finished.0, finished.1),
            // A sound that came late would be worse than none.
            SideEffect::Cue(..) if !store.state().has_screens() => {}
            SideEffect::DiscardSavedCopy(id) => saving.discard_finished(id),
            SideEffect::RemoveDamaged(keys) => {
                // A key is in one kind of storage or the other, and their keys never look alike.
                saving.remove_damaged(&keys);
                return Some(SideEffect::RemoveDamaged(keys));
            }
            SideEffect::PushAddress(hash) => address.push(&hash),
            SideEffect::ReplaceAddress(hash) => address.replace(Some(&hash)),
            SideEffect::Update => announce("wallkick-update"),
            SideEffect::Cue(..)
            | SideEffect::ArchiveSaved(..)
            | SideEffect::ArchiveGames(_)
            | SideEffect::ArchiveImport { .. }
            | SideEffect::ReplaceRecords(_)
            | SideEffect::DeleteGame(_)
            | SideEffect::EraseGames(_)
            | SideEffect::NoteBackup
            | SideEffect::Install
            | SideEffect::LoadRecords
            | SideEffect::LoadReplay(_)
            | SideEffect::LoadAllGames
            | SideEffect::SendJob(..)
            | SideEffect::ShareLink(..)
            | SideEffect::Copy(_)
            | SideEffect::Download { .. }
            | SideEffect::Errand(..)
            | SideEffect::StopWorker(_)
            | SideEffect::ListFiles(_)
            | SideEffect::ReadFile(..)
            | SideEffect::LoadChunk(_)
            | SideEffect::Relay(_) => return Some(effect),
        }
        None
    }
}
