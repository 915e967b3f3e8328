//! The records screen, and export and import.

use super::{Effect, Notice, Shared, State};
use crate::profile::export::{ImportError, Imported};
use crate::profile::records::{Category, RecordId};

const PAGE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryAction {
    /// Shows a ranking, or with `None` the recent games.
    Show(Option<Category>),
    More,
    Watch(RecordId),
    /// Asks the first time, and deletes the second.
    Delete(RecordId),
    Export,
}

#[derive(Debug, Default)]
pub struct Library {
    pub category: Option<Category>,
    pub deleting: Option<RecordId>,
    further_pages: usize,
}

impl Library {
    /// How many games the list shows.
    pub fn length(&self) -> usize {
        PAGE * (1 + self.further_pages)
    }

    pub(super) fn reduce(&mut self, action: LibraryAction, shared: &mut Shared) {
        let asked = self.deleting.take();
        match action {
            LibraryAction::Show(category) => *self = Library { category, ..Library::default() },
            LibraryAction::More => self.further_pages += 1,
            LibraryAction::Watch(id) => shared.effects.push(Effect::LoadReplay(id)),
            LibraryAction::Delete(id) if asked == Some(id) => {
                shared.records.remove(id);
                shared.effects.push(Effect::Delete(id));
            }
            LibraryAction::Delete(id) => self.deleting = Some(id),
            LibraryAction::Export => shared.effects.push(Effect::GatherGames),
        }
    }
}

pub(super) fn download_export(text: String, shared: &mut Shared) {
    shared.effects.push(Effect::Download { name: "wallkick-export.json".to_owned(), text });
}

impl State {
    pub(super) fn import(&mut self, imported: Result<Imported, ImportError>) {
        self.shared.keep_notices(Notice::is_lasting);
        let Imported { items, games } = match imported {
            Ok(imported) => imported,
            Err(error) => return self.shared.notify(Notice::Import(error)),
        };
        self.shared.edit_profile(&|profile| {
            for (name, text) in &items {
                profile.read_item(name, text);
            }
        });
        self.follow_profile();
        let added = games.iter().filter(|(record, _)| self.shared.records.add(record.clone())).count();
        self.shared.effects.push(Effect::File(games));
        self.shared.notify(Notice::Imported(added));
    }
}
