//! TETR.IO's files: opening a match, keeping it, and taking up its settings.

use std::sync::Arc;

use super::board::BoardAction;
use super::screens::settings::SettingsForm;
use super::screens::viewer::Viewer;
use super::{Effect, Notice, Screen, Shared, State, Undoable};
use crate::film::{Film, Side};
use crate::footage::Footage;
use crate::profile::records::Record;
use crate::review::KeptReview;
use crate::tetrio::{Controls, TetrioError};
use crate::worker::Job;

impl Shared {
    /// Whatever else is under way goes on, since the file may turn out to be damaged.
    pub(super) fn start_opening(&mut self, job: Job) {
        self.notices.retain(|notice| !matches!(notice, Notice::Tetrio(_)));
        self.notify(Notice::Opening);
        self.send_job(job);
    }
}

impl State {
    /// The first round that opened or, from the list of due mistakes, the first that has any. The side is the
    /// one with the player's name, if any has it.
    pub(super) fn side_to_open(&self, film: &Film) -> Option<Side> {
        let kept = self.shared.records.of_source(&film.source).and_then(|record| record.filmed.as_ref());
        let is_due = |(_, review): &(&Side, &KeptReview)| review.due(self.shared.today()).next().is_some();
        let due =
            kept.filter(|_| matches!(self.screen, Screen::DueMistakes)).and_then(|it| it.reviews.iter().find(is_due));
        let player = film.played.names.iter().position(|name| *name == self.shared.profile.name).unwrap_or(0);
        due.map(|(&side, _)| side).or(film.played.sides().next().map(|first| Side { player, ..first }))
    }

    pub(super) fn open_film(&mut self, film: Result<Film, TetrioError>) {
        let film = match film {
            Ok(film) => Arc::new(film),
            Err(error) => return self.shared.notify(Notice::Tetrio(error)),
        };
        match self.side_to_open(&film).and_then(|side| Footage::of_film(film, side)) {
            Some(footage) => self.show_stored(Viewer::new(footage, None, &self.shared)),
            None => self.shared.notify(Notice::Tetrio(TetrioError::Damaged)),
        }
    }

    pub(super) fn show_side(&mut self, side: Side) {
        if let Some(viewer) = self.viewer().and_then(|viewer| viewer.for_side(side, &self.shared)) {
            self.show_replay(Screen::Viewer(Box::new(viewer)));
        }
    }

    /// Stores the match on show, with the reviews that have been made of it.
    pub(super) fn keep_match(&mut self) {
        let Some(viewer) = self.viewer() else { return };
        let Some((film, _)) = viewer.footage.film() else { return };
        let reviews =
            viewer.finished_reviews().map(|(side, review)| (side, KeptReview::new(review, self.shared.today())));
        // With one date for the visit, a second press stores the same record again.
        let date = self.shared.records.of_source(&film.source).map_or(viewer.opened_at, |kept| kept.date);
        let game = (Record::of_film(film, date, reviews.collect()), film.source.clone());
        self.shared.effects.push(Effect::ArchiveGames(vec![game]));
    }

    /// Whether the imported match on show is in storage.
    pub fn is_match_kept(&self) -> bool {
        let record = self.viewer().and_then(|viewer| self.shared.record_of(&viewer.footage));
        record.is_some_and(|record| !self.shared.unarchived.contains_key(&record.id()))
    }

    pub(super) fn offer_controls(&mut self, controls: Result<Controls, TetrioError>) {
        match controls {
            Ok(controls) => {
                self.show(Screen::NewControls(controls));
                self.shared.effects.push(Effect::PushAddress("#/settings".to_owned()));
            }
            Err(error) => self.shared.notify(Notice::Tetrio(error)),
        }
    }

    /// Either answer leads to Settings.
    pub(super) fn answer_controls(&mut self, is_wanted: bool) {
        let Screen::NewControls(controls) = &self.screen else { return };
        let (controls, form) = (controls.clone(), SettingsForm::new(&mut self.shared));
        self.show(Screen::Settings(Box::new(form)));
        self.shared.effects.push(Effect::ReplaceAddress("#/settings".to_owned()));
        if is_wanted {
            self.shared.replace_settings(Undoable::ImportedSettings, |profile| controls.apply(profile));
            self.reduce_board(BoardAction::ProfileChanged);
        }
    }
}
