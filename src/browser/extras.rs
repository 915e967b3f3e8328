//! The browser's side of the extras: the archive, files, the clipboard and the worker.

use std::rc::Rc;

use super::chores::{Chore, Chores};
use super::worker::WorkerClient;
use super::{files, record_storage};
use crate::store::{EXTRAS, Effect, ExternalEvent, Screen, Store};

pub fn connect(store: Store, chores: &Chores) {
    let line = WorkerClient::new(store);
    chores.hand_to(Box::new(move |chore| match chore {
        Chore::File(game, slot) => record_storage::file(store, vec![game], slot),
        Chore::Effect(effect) => run(store, effect, &line),
    }));
    store.dispatch(ExternalEvent::Extras(&EXTRAS));
    if !matches!(store.state().screen, Screen::Records) {
        // For personal bests. The records screen has asked for them itself.
        record_storage::load_records(store);
    }
}

fn run(store: Store, effect: Effect, line: &Rc<WorkerClient>) {
    match effect {
        Effect::File(games) => record_storage::file(store, games, None),
        Effect::Delete(id) => record_storage::delete(store, vec![id.key()]),
        Effect::RemoveDamaged(keys) => record_storage::delete(store, keys),
        Effect::LoadRecords => record_storage::load_records(store),
        Effect::LoadReplay(id) => record_storage::load_replay(store, id),
        Effect::GatherGames => record_storage::gather_games(store),
        Effect::Ask(ticket, job) => line.ask(ticket, &job),
        Effect::CopyLink(hash) => files::copy(&files::link(&hash)),
        Effect::Copy(text) => files::copy(&text),
        Effect::Download { name, text } => drop(files::download(&name, &text)),
        _ => {}
    }
}
