//! The effects that come with the chunk of screens: sound, the worker, stored games, files and the clipboard.

use gloo_file::Blob;
use leptos::prelude::window;

use super::persistence::Persistence;
use super::sound::Sound;
use super::worker::WorkerClient;
use super::{files, record_storage};
use crate::store::{SideEffect, Store};

pub fn connect(store: Store) {
    let sound = Sound::start(store, &window());
    let persistence = Persistence::start(store);
    let worker = WorkerClient::new(store);
    store.run_effects_with(move |effect| {
        match effect {
            SideEffect::Cue(cue, pan) => sound.cue(cue, pan),
            SideEffect::SendJob(ticket, job) => worker.ask(ticket, &job),
            SideEffect::ArchiveSaved(game, slot) => record_storage::archive_games(store, vec![*game], slot),
            SideEffect::ArchiveGames(games) => record_storage::archive_games(store, games, None),
            SideEffect::RemoveDamaged(keys) => record_storage::remove_damaged(store, keys),
            SideEffect::ArchiveImport { games, new } => record_storage::archive_import(store, games, new),
            SideEffect::ReplaceRecords(records) => record_storage::replace_records(records),
            SideEffect::DeleteGame(record) => record_storage::delete_game(store, record),
            SideEffect::EraseGames(ids) => record_storage::erase_games(store, ids),
            SideEffect::RetrySaving { games, is_rest_saved } => record_storage::retry(store, games, is_rest_saved),
            SideEffect::NoteBackup => persistence.note_backup(),
            SideEffect::Install => persistence.install(),
            SideEffect::LoadRecords => record_storage::load_records(store),
            SideEffect::LoadReplay(id) => record_storage::load_replay(store, id),
            SideEffect::LoadAllGames => record_storage::load_all_games(store),
            SideEffect::ShareLink(kind, hash) => files::share(store, kind, &files::link(&hash)),
            SideEffect::Copy(text) => files::copy(store, &text),
            SideEffect::Download { name, text } => files::download(&name, Blob::new(text.as_str())),
            SideEffect::ReadFile(source) => files::read_chosen(store, source),
            other => return Some(other),
        }
        None
    });
}
