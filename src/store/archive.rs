//! Finished games on their way into and out of storage: watching, deleting, export and import.
//!
//! A game that storage refuses stays in memory, so every game in Records can be watched and exported
//! for as long as the page is open.

use std::collections::{BTreeMap, BTreeSet};

use engine::matches::Match;

use super::{BoardAction, Notice, Shared, SideEffect, State, Undoable};
use crate::profile::export::{Contents, ImportError, Written};
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::worker::Job;

impl Shared {
    /// These are in storage.
    pub(crate) fn add_records(&mut self, records: Vec<Record>) {
        for record in records {
            self.unarchived.remove(&record.id());
            self.records.add(record);
        }
    }

    pub(crate) fn keep_in_memory(&mut self, games: Vec<ArchivedGame>) {
        for game in games {
            self.records.add(game.0.clone());
            self.unarchived.insert(game.0.id(), game);
        }
    }

    pub(crate) fn delete_game(&mut self, id: RecordId) {
        let Some(record) = self.records.remove(id) else { return };
        if let Some(game) = self.unarchived.remove(&id) {
            self.effects.push(SideEffect::DiscardSavedCopy(id));
            self.offer_to_restore(game);
        } else {
            self.effects.push(SideEffect::DeleteGame(record));
        }
    }

    /// Older records, now complete. One that has been deleted meanwhile stays so.
    pub(crate) fn replace_records(&mut self, mut records: Vec<Record>) {
        records.retain(|record| self.records.remove(record.id()).is_some() && self.records.add(record.clone()));
        self.effects.push(SideEffect::ReplaceRecords(records));
    }

    pub(crate) fn forget_game(&mut self, id: RecordId) {
        self.records.remove(id);
        self.unarchived.remove(&id);
    }

    pub(crate) fn download_export(&mut self, Written { files, left_out }: Written) {
        if left_out > 0 {
            self.notify(Notice::LeftOutOfExport(left_out));
        }
        let count = files.len();
        if count > 1 {
            self.notify(Notice::ExportInParts(count));
        }
        for (number, text) in (1..).zip(files) {
            let part = if count > 1 { format!("-{number}") } else { String::new() };
            self.effects.push(SideEffect::Download { name: format!("wallkick-export{part}.json"), text });
        }
    }

    pub(crate) fn start_import(&mut self, text: String) {
        self.notices.retain(Notice::is_lasting);
        self.notify(Notice::Importing);
        self.send_job(Job::Import(text));
    }

    /// Whatever else is under way goes on, since the file may turn out to be damaged.
    pub(crate) fn start_opening(&mut self, job: Job) {
        self.notices.retain(|notice| !matches!(notice, Notice::Tetrio(_)));
        self.notify(Notice::Opening);
        self.send_job(job);
    }
}

impl State {
    pub(crate) fn export(&mut self, stored: Vec<ArchivedGame>) {
        let shared = &mut self.shared;
        // A listed game that storage no longer has goes with no replay, and so is counted as left out.
        let listed = shared.records.all().iter().map(|record| (record.clone(), Vec::new()));
        let games = listed.chain(stored).chain(shared.unarchived.values().cloned());
        // Inserted one by one, since collecting a map would add a sort to the download.
        let mut by_id = BTreeMap::new();
        by_id.extend(games.map(|game| (game.0.id(), game)));
        let unfinished = self.play.all_unfinished().map(Match::to_bytes).collect();
        let items = shared.profile.items();
        shared.send_job(Job::Export(Contents { items, games: by_id.into_values().collect(), unfinished }));
    }

    /// A file's unfinished game never takes the place of one that is here.
    fn import_unfinished(&mut self, replays: &[Vec<u8>]) {
        let mut left_out = 0;
        for game in replays.iter().filter_map(|bytes| Match::from_bytes(bytes).ok()) {
            let kind = game.setup().kind();
            let length = |game: &Match| (game.rounds.len(), game.now());
            match self.play.unfinished(kind) {
                Some(ours) if ours.setup() == game.setup() && length(ours) >= length(&game) => {}
                None if !game.is_decided() => {
                    self.play.adopt((kind, Some(game)), &self.shared);
                    self.shared.effects.push(SideEffect::SaveGame(kind));
                }
                Some(_) | None => left_out += 1,
            }
        }
        if left_out > 0 {
            self.shared.notify(Notice::LeftOutOfImport(left_out));
        }
    }

    /// The games are listed, and the import announced, once storage has answered.
    pub(crate) fn import(&mut self, imported: Result<Contents, ImportError>) {
        let Contents { items, mut games, unfinished } = match imported {
            Ok(imported) => imported,
            Err(error) => return self.shared.notify(Notice::Import(error)),
        };
        self.shared.replace_settings(Undoable::ImportedSettings, |profile| profile.read_items(&items));
        self.reduce_board(BoardAction::ProfileChanged);
        self.import_unfinished(&unfinished);
        for (record, _) in &mut games {
            if let Some(known) = self.shared.records.get(record.id()) {
                record.merge(known);
            }
        }
        // A file may hold a game twice.
        let mut new_ids = BTreeSet::new();
        new_ids.extend(games.iter().map(|(record, _)| record.id()).filter(|&id| !self.shared.records.contains(id)));
        self.shared.effects.push(SideEffect::ArchiveImport { games, new: new_ids.len() });
    }
}
