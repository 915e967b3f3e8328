//! Finished games on their way into and out of storage: watching, deleting, export and import.
//!
//! A game that storage refuses stays in memory, so every game in Records can be watched and exported
//! for as long as the page is open.

use std::collections::BTreeMap;

use engine::matches::replay::setup_of;
use engine::matches::{Match, MatchSetup};

use super::{BoardAction, Notice, Shared, SideEffect, State, Undoable};
use crate::profile::export::{Contents, ImportError, Written};
use crate::profile::records::{ArchivedGame, Record, RecordId, Records};
use crate::worker::Job;

impl Shared {
    pub(crate) fn delete_game(&mut self, id: RecordId) {
        let Some(record) = self.records.remove(id) else { return };
        let copies = self.records.copies_of(id);
        if !copies.is_empty() {
            self.unarchived.retain(|id, _| !copies.contains(id));
            self.effects.push(SideEffect::EraseGames(copies));
        }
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
        self.effects.push(SideEffect::NoteBackup);
    }

    pub(crate) fn start_import(&mut self, text: String) {
        self.notices.retain(Notice::is_lasting);
        self.notify(Notice::Importing);
        self.send_job(Job::Import(text));
    }

    /// Whatever else is under way goes on, since the file may turn out to be damaged.
    pub(crate) fn start_opening(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::Tetrio(_) | Notice::Read(_)));
        self.notify(Notice::Opening);
    }
}

impl State {
    /// An import that was waiting for them comes first. The export's own copy follows.
    pub(crate) fn take_all_games(&mut self, stored: Vec<ArchivedGame>) {
        match self.shared.waiting_imports.pop_front() {
            Some(contents) => self.merge(contents, &stored),
            None => self.export(stored),
        }
    }

    fn export(&mut self, stored: Vec<ArchivedGame>) {
        let shared = &mut self.shared;
        // A listed game that storage no longer has goes with no replay, and so is counted as left out.
        let listed = shared.records.all().iter().map(|record| (record.clone(), Vec::new()));
        let games = listed.chain(stored).chain(shared.unarchived.values().cloned());
        // Inserted one by one, since collecting a map would add a sort to the download.
        let mut by_id = BTreeMap::new();
        by_id.extend(games.map(|game| (game.0.id(), game)));
        let unfinished = self
            .play
            .spares
            .iter()
            .map(|spare| &spare.game)
            .chain(self.play.all_unfinished())
            .map(Match::to_bytes)
            .collect();
        let items = shared.profile.items();
        shared.send_job(Job::Export(Contents { items, games: by_id.into_values().collect(), unfinished }));
    }

    /// Of two copies of a game the longer is kept, and none of a game that has been finished since.
    /// Returns how many are new or longer.
    fn import_unfinished(&mut self, replays: &[Vec<u8>], finished: &[&ArchivedGame]) -> usize {
        let theirs = Vec::from_iter(replays.iter().filter_map(|bytes| Match::from_bytes(bytes).ok()));
        let ours =
            Vec::from_iter(self.play.all_unfinished().chain(self.play.spares.iter().map(|it| &it.game)).cloned());
        let is_wanted = |setup: MatchSetup| theirs.iter().chain(&ours).any(|game| *game.setup() == setup);
        let alike = finished.iter().filter(|(_, replay)| setup_of(replay).is_ok_and(is_wanted));
        let finished = Vec::from_iter(alike.filter_map(|(_, replay)| Match::from_bytes(replay).ok()));

        let mut added: Vec<Match> = Vec::new();
        for game in theirs.into_iter().filter(|game| !game.is_decided()) {
            if !finished.iter().chain(&ours).chain(&added).any(|other| game.leads_to(other)) {
                added.retain(|shorter| !shorter.leads_to(&game));
                added.push(game);
            }
        }
        let is_outdated = |game: &Match| finished.iter().chain(&added).any(|other| game.leads_to(other));
        let removed = self.play.spares.iter().filter(|it| is_outdated(&it.game)).map(|it| it.slot.clone()).collect();
        let current = self.play.all_unfinished().filter(|game| is_outdated(game)).map(|game| game.setup().kind());
        let replaced = current.filter(|&kind| Some(kind) != self.play.running_kind()).collect();
        let count = added.len();
        self.shared.effects.push(SideEffect::ChangeSpareGames { added, removed, replaced });
        count
    }

    pub(crate) fn import(&mut self, imported: Result<Contents, ImportError>) {
        match imported {
            Err(error) => self.shared.notify(Notice::Import(error)),
            Ok(contents) if contents.unfinished.is_empty() => self.merge(contents, &[]),
            // They may have been finished here.
            Ok(contents) => {
                self.shared.waiting_imports.push_back(contents);
                self.shared.effects.push(SideEffect::LoadAllGames);
            }
        }
    }

    /// The games are listed, and the import announced, once storage has answered.
    fn merge(&mut self, Contents { items, mut games, unfinished }: Contents, stored: &[ArchivedGame]) {
        self.shared.replace_settings(Undoable::ImportedSettings, |profile| profile.read_items(&items));
        self.reduce_board(BoardAction::ProfileChanged);
        let held_back = Vec::from_iter(self.shared.unarchived.values().cloned());
        let resumable =
            self.import_unfinished(&unfinished, &Vec::from_iter(games.iter().chain(stored).chain(&held_back)));
        for (record, _) in &mut games {
            if let Some(known) = self.shared.records.get(record.id()) {
                record.merge(known);
            }
        }
        // A file may hold a game twice.
        let mut unlisted = Records::default();
        for (record, _) in games.iter().filter(|(record, _)| !self.shared.records.has_game_of(record)) {
            unlisted.add(record.clone());
        }
        self.shared.effects.push(SideEffect::ArchiveImport { games, new: unlisted.all().len() + resumable });
    }
}
