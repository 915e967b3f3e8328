//! The browser's side of the extras: the archive, files, the clipboard and the worker.

use std::rc::Rc;

use super::chores::{Chore, Chores};
use super::worker::Line;
use super::{files, filing};
use crate::store::{Arrival, EXTRAS, Effect, Screen, Store};

pub fn connect(store: Store, chores: &Chores) {
    let line = Line::new(store);
    chores.hand_to(Box::new(move |chore| match chore {
        Chore::File(game, slot) => filing::file(store, vec![game], slot),
        Chore::Effect(effect) => run(store, effect, &line),
    }));
    store.dispatch(Arrival::Extras(&EXTRAS));
    if !matches!(store.state().screen, Screen::Records) {
        // For personal bests. The records screen has asked for them itself.
        filing::load_records(store);
    }
}

fn run(store: Store, effect: Effect, line: &Rc<Line>) {
    match effect {
        Effect::File(games) => filing::file(store, games, None),
        Effect::Delete(id) => filing::delete(store, vec![id.key()]),
        Effect::RemoveDamaged(keys) => filing::delete(store, keys),
        Effect::LoadRecords => filing::load_records(store),
        Effect::LoadReplay(id) => filing::load_replay(store, id),
        Effect::GatherGames => filing::gather_games(store),
        Effect::Ask(ticket, job) => line.ask(ticket, &job),
        Effect::CopyLink(hash) => files::copy(&files::link(&hash)),
        Effect::Copy(text) => files::copy(&text),
        Effect::Download { name, text } => drop(files::download(&name, &text)),
        _ => {}
    }
}
