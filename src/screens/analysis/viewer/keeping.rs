//! The record of the match on show: keeping it, its reviews, and which side was the player's.

use coach::review::KeptReview;

use super::Viewer;
use crate::profile::records::Record;
use crate::route::{ReplayPlace, Route};
use crate::store::{Shared, SideEffect};

impl Viewer {
    pub(super) fn record<'a>(&self, shared: &'a Shared) -> Option<&'a Record> {
        shared.records.of_timeline(&self.timeline)
    }

    fn store_record(&self, record: Record, shared: &mut Shared) {
        shared.records.add(record.clone());
        shared.effects.push(SideEffect::ArchiveGames(vec![(record, self.timeline.source.clone())]));
    }

    pub(super) fn kept_review<'a>(&self, shared: &'a Shared) -> Option<&'a KeptReview> {
        self.record(shared)?.reviews.get(&self.viewpoint)
    }

    /// Changes that review, and stores it.
    pub(crate) fn edit_kept_review(&self, shared: &mut Shared, edit: impl FnOnce(&mut Option<KeptReview>)) {
        let Some(before) = self.record(shared) else { return };
        let mut record = before.clone();
        let mut review = record.reviews.remove(&self.viewpoint);
        edit(&mut review);
        if let Some(review) = review {
            record.reviews.insert(self.viewpoint, review);
        }
        if record != *before {
            self.store_record(record, shared);
        }
    }

    /// Stores an imported match, with the reviews that have been made of it.
    pub(super) fn keep_match(&mut self, shared: &mut Shared) {
        let timeline = &self.timeline;
        // With one date for the visit, a second press stores the same record again.
        let fresh = || Record::of_timeline(timeline, timeline.lane_of(&shared.profile.name), self.opened_at);
        let mut record = self.record(shared).cloned().unwrap_or_else(fresh);
        for (viewpoint, review) in self.finished_reviews() {
            record.reviews.entry(viewpoint).or_insert_with(|| KeptReview::new(review, shared.today()));
        }
        self.address = Some(Route::Game(record.id(), ReplayPlace::default()).to_string());
        shared.effects.push(SideEffect::ArchiveGames(vec![(record, timeline.source.clone())]));
        shared.effects.push(SideEffect::ReplaceAddress(self.address()));
    }

    /// Whether the match is in storage.
    pub fn is_kept(&self, shared: &Shared) -> bool {
        self.record(shared).is_some_and(|record| !shared.unarchived.contains_key(&record.id()))
    }

    /// Whether the lane on show could have been the player's or another's.
    pub fn can_claim(&self, shared: &Shared) -> bool {
        let is_a_persons = self.timeline.setup.people().any(|lane| lane == self.viewpoint.lane);
        is_a_persons && self.record(shared).is_some_and(|record| !record.category.is_ranked())
    }

    pub(super) fn claim_lane(&self, shared: &mut Shared) {
        if self.can_claim(shared)
            && let Some(record) = self.record(shared).cloned()
        {
            let lane = if record.own_lane == Some(self.viewpoint.lane) { None } else { Some(self.viewpoint.lane) };
            self.store_record(record.with_own_lane(&self.timeline, lane), shared);
        }
    }
}
