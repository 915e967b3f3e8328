//! What storage has refused, and what the browser may take away. What is held back is stored once it can be.

use super::{Notice, Shared, SideEffect};
use crate::profile::records::{ArchivedGame, Record};

/// Whether the browser keeps the right to delete what is stored, and what a player can do about that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Eviction {
    pub is_possible: bool,
    pub can_install: bool,
    /// The date of the last export.
    pub last_backup: Option<u64>,
}

impl Shared {
    /// These are in storage.
    pub(crate) fn add_records(&mut self, records: Vec<Record>) {
        for record in records {
            if self.unarchived.get(&record.id()).is_some_and(|(held, _)| *held == record) {
                self.unarchived.remove(&record.id());
                self.effects.push(SideEffect::DiscardSavedCopy(record.id()));
            }
            self.pool.intake.confirm(record.id(), true);
            self.records.add(record);
        }
    }

    pub(crate) fn keep_in_memory(&mut self, games: Vec<ArchivedGame>) {
        self.has_unsaved = true;
        for game in games {
            self.pool.intake.confirm(game.0.id(), false);
            self.records.add(game.0.clone());
            self.unarchived.insert(game.0.id(), game);
        }
    }

    pub(crate) fn retry_saving(&mut self) {
        if self.has_unsaved {
            let games = self.unarchived.values().cloned().collect();
            self.effects.push(SideEffect::RetrySaving { games, is_rest_saved: true });
        }
    }

    pub(crate) fn note_saving_works(&mut self) {
        if self.unarchived.is_empty() {
            self.has_unsaved = false;
            self.notices.retain(|notice| !matches!(notice, Notice::NotSaving | Notice::ImportedUnsaved(_)));
        }
    }
}
