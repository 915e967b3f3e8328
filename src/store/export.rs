//! Export and import, once the worker has written or read the file.

use super::{Effect, Notice, Shared, State};
use crate::profile::export::{ImportError, Imported};
use crate::worker::Job;

impl Shared {
    pub(super) fn start_import(&mut self, text: String) {
        self.send_job(Job::Import(text));
    }

    pub(super) fn download_export(&mut self, text: String) {
        self.effects.push(Effect::Download { name: "wallkick-export.json".to_owned(), text });
    }
}

impl State {
    pub(super) fn import(&mut self, imported: Result<Imported, ImportError>) {
        self.shared.notices.retain(Notice::is_lasting);
        let Imported { items, games } = match imported {
            Ok(imported) => imported,
            Err(error) => return self.shared.notify(Notice::Import(error)),
        };
        self.change_profile(|profile| {
            for (name, text) in &items {
                profile.read_item(name, text);
            }
        });
        let added = games.iter().filter(|(record, _)| self.shared.records.add(record.clone())).count();
        self.shared.effects.push(Effect::ArchiveGames(games));
        self.shared.notify(Notice::Imported(added));
    }
}
