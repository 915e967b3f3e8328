//! The effects that come with the chunk of screens: sound, the workers, stored games, files and the clipboard.

use gloo_file::Blob;
use leptos::prelude::{document, window};
use web_sys::Event;

use super::persistence::Persistence;
use super::pool::Pool;
use super::sound::Sound;
use super::tabs::{self, News};
use super::{chosen, files, listen, record_storage, worker};
use crate::store::{ScreensEvent, SideEffect, Store};

pub fn connect(store: Store) {
    let sound = Sound::start(store, &window());
    let persistence = Persistence::start(store);
    let ask_coach = worker::connect_coach(store);
    let pool = Pool::new(store);
    follow_focus(store);
    store.run_effects_with(move |effect| {
        match effect {
            SideEffect::Cue(cue, pan) => sound.cue(cue, pan),
            SideEffect::SendJob(ticket, job) => ask_coach(ticket, &job),
            SideEffect::Errand(worker, errand) => pool.run(worker, errand),
            SideEffect::StopWorker(worker) => pool.stop(worker),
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
            SideEffect::ListFiles(source) => chosen::list(store, source),
            SideEffect::ReadFile(source, number) => chosen::open_as_text(store, source, number),
            other => return Some(other),
        }
        None
    });
}

/// Of several tabs, the one that the player was last in makes the reviews. So they are made once, and give way to a
/// game in any tab.
fn follow_focus(store: Store) {
    if !document().hidden() {
        tabs::tell(News::Focus);
    }
    listen(&window(), "focus", move |_: &Event| {
        tabs::tell(News::Focus);
        store.dispatch(ScreensEvent::Tab { is_this_one: true });
    });
}
