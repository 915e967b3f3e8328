//! Finished games on their way into and out of storage: watching, deleting, export and import.
//!
//! A game that storage refuses stays in memory, so every game in Records can be watched and exported
//! for as long as the page is open.

use std::collections::BTreeMap;

use super::board::BoardAction;
use super::{Effect, Notice, PendingJob, Shared, State, Undoable};
use crate::footage::Footage;
use crate::profile::export::{Contents, ImportError, Written};
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::replay::{Recording, Replay};
use crate::review::KeptReview;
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

    /// The record of a game that is being watched, if it is one of the player's own or was kept.
    pub(super) fn record_of(&self, footage: &Footage) -> Option<&Record> {
        match footage.film() {
            Some((film, _)) => self.records.of_source(&film.source),
            None => self.records.of_replay(&footage.replay()?.to_bytes(), footage.last()),
        }
    }

    pub(super) fn kept_review(&self, footage: &Footage) -> Option<&KeptReview> {
        self.record_of(footage)?.review_of(footage.film().map(|(_, side)| side))
    }

    /// Changes the review that is kept with such a game, and stores it.
    pub(super) fn edit_review(&mut self, footage: &Footage, edit: impl FnOnce(&mut Option<KeptReview>)) {
        let Some(before) = self.record_of(footage) else { return };
        let (side, mut review) = (footage.film().map(|(_, side)| side), self.kept_review(footage).cloned());
        edit(&mut review);
        let record = review.map(|review| before.clone().with_review(side, review)).filter(|record| record != before);
        let bytes =
            || footage.film().map(|(film, _)| film.source.clone()).or_else(|| Some(footage.replay()?.to_bytes()));
        if let Some(game) = record.and_then(|record| Some((record, bytes()?))) {
            self.records.add(game.0.clone());
            self.effects.push(Effect::ArchiveGames(vec![game]));
        }
    }

    pub(super) fn forget_game(&mut self, id: RecordId) {
        self.records.remove(id);
        self.unarchived.remove(&id);
    }

    pub(super) fn download_export(&mut self, Written { files, left_out }: Written) {
        if left_out > 0 {
            self.notify(Notice::LeftOutOfExport(left_out));
        }
        let count = files.len();
        if count > 1 {
            self.notify(Notice::ExportInParts(count));
        }
        for (number, text) in (1..).zip(files) {
            let part = if count > 1 { format!("-{number}") } else { String::new() };
            self.effects.push(Effect::Download { name: format!("wallkick-export{part}.json"), text });
        }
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
            Some((_, replay)) => self.open_stored(replay.clone()),
            None => {
                self.shared.wait_for(PendingJob::StoredReplay);
                self.shared.effects.push(Effect::LoadReplay(id));
            }
        }
    }

    pub(super) fn race_record(&mut self, id: RecordId) {
        match self.shared.unarchived.get(&id) {
            Some((_, replay)) => self.race_stored(&replay.clone()),
            None => {
                self.shared.wait_for(PendingJob::StoredRival);
                self.shared.effects.push(Effect::LoadReplay(id));
            }
        }
    }

    pub(super) fn export(&mut self, stored: Vec<ArchivedGame>) {
        let shared = &mut self.shared;
        // A listed game that storage no longer has goes with no replay, and so is counted as left out.
        let listed = shared.records.all().iter().map(|record| (record.clone(), Vec::new()));
        let games = listed.chain(stored).chain(shared.unarchived.values().cloned());
        let games: BTreeMap<RecordId, ArchivedGame> = games.map(|game| (game.0.id(), game)).collect();
        let unfinished = self.play.all_unfinished().map(|game| game.replay().to_bytes()).collect();
        let items = shared.profile.items();
        shared.send_job(Job::Export(Contents { items, games: games.into_values().collect(), unfinished }));
    }

    /// A file's unfinished game never takes the place of one that is here.
    fn import_unfinished(&mut self, replays: &[Vec<u8>]) {
        let mut left_out = 0;
        for game in replays.iter().filter_map(|bytes| Replay::from_bytes(bytes).and_then(Recording::resume).ok()) {
            let (theirs, kind) = (game.replay(), game.replay().setup.kind());
            match self.play.unfinished(kind).map(Recording::replay) {
                Some(ours) if ours.setup == theirs.setup && ours.end >= theirs.end => {}
                None if game.state().outcome().is_none() => {
                    self.play.adopt((kind, Some(game)), &self.shared);
                    self.shared.effects.push(Effect::SaveGame(kind));
                }
                Some(_) | None => left_out += 1,
            }
        }
        if left_out > 0 {
            self.shared.notify(Notice::LeftOutOfImport(left_out));
        }
    }

    /// The games are listed, and the import announced, once storage has answered.
    pub(super) fn import(&mut self, imported: Result<Contents, ImportError>) {
        let Contents { items, mut games, unfinished } = match imported {
            Ok(imported) => imported,
            Err(error) => return self.shared.notify(Notice::Import(error)),
        };
        self.shared.replace_settings(Undoable::ImportedSettings, |profile| profile.read_items(&items));
        self.reduce_board(BoardAction::ProfileChanged);
        self.import_unfinished(&unfinished);
        for (record, _) in &mut games {
            if let Some(known) = self.shared.records.get(record.id()) {
                record.merge_review(known);
            }
        }
        let mut ids: Vec<RecordId> = games.iter().map(|(record, _)| record.id()).collect();
        ids.sort();
        ids.dedup();
        let new = ids.into_iter().filter(|&id| !self.shared.records.contains(id)).count();
        self.shared.effects.push(Effect::ArchiveImport { games, new });
    }
}
