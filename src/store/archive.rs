//! Finished games on their way into and out of storage: watching, deleting, export and import.
//!
//! A game that storage refuses stays in memory, so every game in Records can be watched and exported
//! for as long as the page is open.

use super::board::BoardAction;
use super::{Effect, Notice, Shared, State, Undoable};
use crate::profile::export::{ImportError, Imported};
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::replay::Replay;
use crate::worker::Job;

impl Shared {
    /// These are in storage.
    pub(super) fn add_records(&mut self, records: Vec<Record>) {
        for record in records {
            self.unarchived.remove(&record.id());
            self.records.add(record);
        }
    }

    pub(super) fn keep_in_memory(&mut self, games: Vec<ArchivedGame>) {
        for game in games {
            self.records.add(game.0.clone());
            self.unarchived.insert(game.0.id(), game);
        }
    }

    pub(super) fn delete_game(&mut self, id: RecordId) {
        let Some(record) = self.records.remove(id) else { return };
        if let Some(game) = self.unarchived.remove(&id) {
            self.effects.push(Effect::DiscardSavedCopy(id));
            self.offer_to_restore(game);
        } else {
            self.effects.push(Effect::DeleteGame(record));
        }
    }

    pub(super) fn export(&mut self, mut games: Vec<ArchivedGame>) {
        games.retain(|(record, replay)| !replay.is_empty() && !self.unarchived.contains_key(&record.id()));
        games.extend(self.unarchived.values().cloned());
        games.sort_by_key(|(record, _)| record.id());
        let is_missing = |record: &&Record| games.binary_search_by_key(&record.id(), |game| game.0.id()).is_err();
        let missing = self.records.all().iter().filter(is_missing).count();
        if missing > 0 {
            self.notify(Notice::LeftOutOfExport(missing));
        }
        self.send_job(Job::Export { items: self.profile.items(), games });
    }

    pub(super) fn download_export(&mut self, text: String) {
        self.effects.push(Effect::Download { name: "wallkick-export.json".to_owned(), text });
    }

    pub(super) fn start_import(&mut self, text: String) {
        self.notices.retain(Notice::is_lasting);
        self.notify(Notice::Importing);
        self.send_job(Job::Import(text));
    }
}

impl State {
    pub(super) fn watch_record(&mut self, id: RecordId) {
        match self.shared.unarchived.get(&id) {
            Some((_, replay)) => self.open_replay(Replay::from_bytes(replay)),
            None => self.shared.effects.push(Effect::LoadReplay(id)),
        }
    }

    /// The games are listed, and the import announced, once storage has answered.
    pub(super) fn import(&mut self, imported: Result<Imported, ImportError>) {
        let Imported { items, games } = match imported {
            Ok(imported) => imported,
            Err(error) => return self.shared.notify(Notice::Import(error)),
        };
        self.shared.replace_settings(Undoable::ImportedSettings, |profile| profile.read_items(&items));
        self.reduce_board(BoardAction::ProfileChanged);
        let mut ids: Vec<RecordId> = games.iter().map(|(record, _)| record.id()).collect();
        ids.sort();
        ids.dedup();
        let new = ids.into_iter().filter(|&id| !self.shared.records.contains(id)).count();
        self.shared.effects.push(Effect::ArchiveImport { games, new });
    }
}
