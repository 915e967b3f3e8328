//! The record of the match on show: its reviews, and which side was the player's.

use coach::insights::RoundFacts;
use coach::review::KeptReview;

use super::Viewer;
use crate::profile::records::{Category, Record};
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
            record.take_rounds(&[]);
        }
        if record != *before {
            self.store_record(record, shared);
        }
    }

    /// Whether it is an imported game that is in storage.
    pub fn is_kept(&self, shared: &Shared) -> bool {
        let is_stored = |id| !shared.unarchived.contains_key(&id) && !shared.pool.intake.is_unconfirmed(id);
        self.record(shared).is_some_and(|record| record.category == Category::IMPORTED && is_stored(record.id()))
    }

    /// Whether the lane on show could have been the player's or another's.
    pub fn can_claim(&self, shared: &Shared) -> bool {
        let is_a_persons = self.timeline.setup.people().any(|lane| lane == self.viewpoint.lane);
        is_a_persons && self.record(shared).is_some_and(|record| !record.category.is_ranked())
    }

    pub(super) fn claim_lane(&self, shared: &mut Shared) {
        if self.can_claim(shared)
            && let Some(mut record) = self.record(shared).cloned()
        {
            let lane = if record.own_lane == Some(self.viewpoint.lane) { None } else { Some(self.viewpoint.lane) };
            record.picks = record.picks.saturating_add(1);
            record.take_rounds(&RoundFacts::all(&self.timeline));
            record.set_own_lane(lane);
            self.store_record(record, shared);
        }
    }
}
