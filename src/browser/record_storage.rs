//! Stores and loads finished games for the store. Any failure becomes a notice.

use leptos::task::spawn_local;

use super::archive;
use super::local_storage::LocalStorage;
use super::saving::{notify, report_damage};
use super::tabs::{self, News};
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::profile::suspended::Slot;
use crate::store::{Notice, ScreensEvent, Store};

/// Up to this many records are read in one go. Of more, the newest are shown while the rest load.
const FIRST_RECORDS: u32 = 200;

/// Returns whether the games are in storage. If not, the store keeps them in memory.
async fn store_games(store: Store, games: Vec<ArchivedGame>) -> bool {
    if archive::add(&games).await.is_err() {
        store.dispatch(ScreensEvent::NotArchived(games));
        return false;
    }
    store.dispatch(ScreensEvent::Records(games.into_iter().map(|(record, _)| record).collect()));
    tabs::tell(News::RecordsAdded);
    true
}

/// Discards the slot once the games are safely stored.
pub fn archive_games(store: Store, games: Vec<ArchivedGame>, slot: Option<Slot>) {
    spawn_local(async move {
        if !store_games(store, games).await {
            notify(store, Notice::NotSaving);
        } else if let Some(slot) = slot {
            slot.discard(&LocalStorage);
        }
    });
}

/// A failure is no news.
pub fn retry(store: Store, games: Vec<ArchivedGame>, is_rest_saved: bool) {
    spawn_local(async move {
        if store_games(store, games).await && is_rest_saved {
            store.dispatch(ScreensEvent::SavingWorks);
        }
    });
}

pub fn erase_games(store: Store, ids: Vec<RecordId>) {
    spawn_local(async move {
        if archive::delete(&Vec::from_iter(ids.iter().map(|id| id.key()))).await.is_err() {
            return notify(store, Notice::NotSaving);
        }
        for id in ids {
            tabs::tell(News::RecordDeleted(id));
        }
    });
}

pub fn archive_import(store: Store, games: Vec<ArchivedGame>, new: usize) {
    spawn_local(async move {
        let is_stored = store_games(store, games).await;
        notify(store, if is_stored { Notice::Imported(new) } else { Notice::ImportedUnsaved(new) });
    });
}

/// A game that cannot be deleted is listed again.
pub fn delete_game(store: Store, record: Record) {
    spawn_local(async move {
        if let Ok(replay) = archive::take(record.id()).await {
            tabs::tell(News::RecordDeleted(record.id()));
            store.dispatch(ScreensEvent::Deleted((record, replay)));
        } else {
            store.dispatch(ScreensEvent::Records(vec![record]));
            notify(store, Notice::NotSaving);
        }
    });
}

pub fn remove_damaged(store: Store, keys: Vec<String>) {
    spawn_local(async move { archive::delete(&keys).await.unwrap_or_else(|_| notify(store, Notice::NotSaving)) });
}

pub fn load_records(store: Store) {
    // A game shows only the best, and for that it needs them all.
    let is_awaited = !store.state().is_play_screen() && store.state().shared.records.all().is_empty();
    spawn_local(async move {
        if is_awaited && let Ok(newest) = archive::newest(FIRST_RECORDS).await {
            store.dispatch(ScreensEvent::Records(newest));
        }
        let Ok((records, old_games, damaged)) = archive::records().await else {
            return notify(store, Notice::NotSaving);
        };
        store.dispatch(ScreensEvent::Records(records));
        if !old_games.is_empty() {
            store.dispatch(ScreensEvent::OldGames(old_games));
        }
        report_damage(store, damaged);
    });
}

/// If this fails, what they have gained is worked out again after the next load.
pub fn replace_records(records: Vec<Record>) {
    spawn_local(async move { drop(archive::replace_records(records).await) });
}

pub fn load_replay(store: Store, id: RecordId) {
    spawn_local(async move {
        match archive::replay(id).await.ok().filter(|bytes| !bytes.is_empty()) {
            Some(bytes) => store.dispatch(ScreensEvent::Replay(bytes)),
            None => notify(store, Notice::GameGone),
        }
    });
}

/// Hands the store every game. If they cannot be read, the settings are still worth exporting.
pub fn load_all_games(store: Store) {
    spawn_local(async move {
        let games = archive::all_games().await.inspect_err(|_| notify(store, Notice::NotSaving));
        store.dispatch(ScreensEvent::AllGames(games.unwrap_or_default()));
    });
}
