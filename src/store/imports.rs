//! TETR.IO's files: opening a match, keeping it, and taking up its settings.

use super::board::BoardAction;
use super::screens::settings::SettingsForm;
use super::screens::viewer::Viewer;
use super::{Effect, Notice, Screen, Shared, State, Undoable};
use crate::matches::timeline::Timeline;
use crate::profile::records::Record;
use crate::review::KeptReview;
use crate::route;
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
    pub(super) fn open_import(&mut self, timeline: Result<Box<Timeline>, TetrioError>) {
        self.shared.dismiss(&Notice::Opening);
        match timeline {
            Ok(timeline) => self.show_stored(Viewer::new(*timeline, &self.shared)),
            Err(error) => self.shared.notify(Notice::Tetrio(error)),
        }
    }

    /// Stores the match on show, with the reviews that have been made of it.
    pub(super) fn keep_match(&mut self) {
        let (Screen::Viewer(viewer), shared) = (&mut self.screen, &mut self.shared) else { return };
        let timeline = &viewer.timeline;
        // With one date for the visit, a second press stores the same record again.
        let fresh = || Record::of_timeline(timeline, timeline.lane_of(&shared.profile.name), viewer.opened_at);
        let mut record = shared.records.of_timeline(timeline).cloned().unwrap_or_else(fresh);
        for (viewpoint, review) in viewer.finished_reviews() {
            record.reviews.entry(viewpoint).or_insert_with(|| KeptReview::new(review, shared.today()));
        }
        let address = route::game_hash(record.id());
        shared.effects.push(Effect::ArchiveGames(vec![(record, timeline.source.clone())]));
        viewer.address = Some(address);
        shared.effects.push(Effect::ReplaceAddress(viewer.hash()));
    }

    /// Whether the imported match on show is in storage.
    pub fn is_match_kept(&self) -> bool {
        let record = self.viewer().and_then(|viewer| self.shared.records.of_timeline(&viewer.timeline));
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
