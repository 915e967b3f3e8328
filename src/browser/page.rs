//! What only the whole page may touch: the address, storage, the worker and the window's keys.

use std::rc::Rc;

use gloo_file::Blob;
use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use web_sys::Event;

use super::address::Address;
use super::room::RoomLink;
use super::saving::Saving;
use super::sound::Sound;
use super::tabs::{self, News};
use super::worker::WorkerClient;
use super::{
    device, files, focus, gamepad, heartbeat, keyboard, listen, local_storage, pointer, record_storage, wake_lock,
};
use crate::store::{Action, Effect, ExternalEvent, Notice, PauseCause, Relays, Screen, Store, read_relays};

pub fn connect(store: Store) {
    let window = window();
    let (saving, address) = (Rc::new(Saving::new(store)), Address::start(store));
    recover_after_a_kill(store, Rc::clone(&saving), Rc::clone(&address));
    saving.load();
    keyboard::start(store, &window);
    pointer::start(store, &window);
    let (sound, worker) = (Sound::start(store, &window), WorkerClient::new(store));
    let room = RoomLink::new(store);
    let services =
        Services { store, saving: Rc::clone(&saving), address: Rc::clone(&address), sound, worker, room: room.clone() };
    store.run_effects_with(move |effect| services.run(effect));
    store.dispatch(ExternalEvent::Relays(relays()));
    room.restore();

    address.open();
    if store.state().record_list().is_none() {
        // For personal bests. The records screen has asked for them itself.
        record_storage::load_records(store);
    }
    files::start(store);
    tabs::listen_for_news(move |news| match news {
        News::Profile => drop(saving.load_profile()),
        News::Games => saving.load_games(),
        News::RecordsAdded => record_storage::load_records(store),
        News::RecordDeleted(id) => store.dispatch(ExternalEvent::DeletedInAnotherTab(id)),
    });
    listen(&window, "wallkick-update-ready", move |_: &Event| {
        store.dispatch(ExternalEvent::Notice(Notice::UpdateReady));
    });
    listen(&window, "wallkick-update", move |_: &Event| store.dispatch(Action::Interrupt(PauseCause::LookedAway)));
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
            if matches!(store.state().screen, Screen::Play) && !store.state().is_running() {
                address.open();
            }
        }
    });
}

/// Sends one of the window events that `site/boot.js` and docs/hosting.md know.
pub fn announce(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

struct Services {
    store: Store,
    saving: Rc<Saving>,
    address: Rc<Address>,
    sound: Rc<Sound>,
    worker: Rc<WorkerClient>,
    room: RoomLink,
}

impl Services {
    fn run(&self, effect: Effect) {
        let Services { store, ref saving, ref address, ref sound, ref worker, ref room } = *self;
        match effect {
            Effect::Cue(cue, pan) => sound.cue(cue, pan),
            Effect::SaveSetting(item) => saving.save_setting(&item),
            Effect::SaveProgress(item) => saving.save_progress(&item),
            Effect::SaveGame(kind) => saving.save_game(kind),
            Effect::DiscardSavedGame(kind) => saving.discard_game(kind),
            Effect::FinishGame(finished) => saving.finish_game(&finished.0, finished.1),
            Effect::ArchiveGames(games) => record_storage::archive_games(store, games, None),
            Effect::ArchiveImport { games, new } => record_storage::archive_import(store, games, new),
            Effect::ReplaceRecords(records) => record_storage::replace_records(records),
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
            Effect::PushAddress(hash) => address.push(&hash),
            Effect::ReplaceAddress(hash) => address.replace(Some(&hash)),
            Effect::ShareLink(hash) => files::share(store, &files::link(&hash)),
            Effect::Copy(text) => files::copy(store, &text),
            Effect::Download { name, text } => files::download(&name, Blob::new(text.as_str())),
            Effect::Update => announce("wallkick-update"),
            Effect::Room(effect) => room.run(effect),
        }
    }
}
