//! The queue of games whose figures or reviews are still to be made. It is worked out from the records, so it
//! needs no storage of its own to go on after a reload.

use coach::insights::RoundFacts;
use engine::matches::Role;
use engine::matches::timeline::Viewpoint;

use super::Errand;
use crate::profile::records::{ArchivedGame, Category, Record, RecordId};
use crate::store::{Shared, SideEffect};
use crate::worker::{Job, Study};

/// Insights is worked out again no more often than this, but for the last few games.
const REFRESH_MS: u64 = 1000;

/// With no rounds to review, it asks only for the figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub game: RecordId,
    to_review: Vec<Viewpoint>,
}

#[derive(Default)]
pub struct Reviews {
    /// The next is last.
    queue: Vec<Order>,
    /// In rounds, each counted for every player, since the queue was last empty. Both are 0 while it is.
    pub done: usize,
    pub total: usize,
    /// The games that did not open, or on which a worker failed. They are tried again after a reload.
    pub failed: Vec<RecordId>,
    /// Imports are always reviewed. Games that were played here are, once Insights has been opened.
    pub(crate) includes_own_games: bool,
    refreshed_at: u64,
}

impl Order {
    fn size(&self) -> usize {
        self.to_review.len().max(1)
    }

    fn includes(&self, other: &Order) -> bool {
        self.game == other.game && other.to_review.iter().all(|round| self.to_review.contains(round))
    }

    /// A game that storage has refused is still in memory.
    pub fn errand(&self, in_memory: Option<&ArchivedGame>, tap_rate: u8) -> Errand {
        let study = |replay| Study { replay, to_review: self.to_review.clone(), tap_rate };
        match in_memory {
            Some((_, replay)) => Errand::Job(Job::Study(study(replay.clone()))),
            None => Errand::Stored(self.game, study(Vec::new())),
        }
    }
}

impl Reviews {
    pub(super) fn next(&mut self) -> Option<Order> {
        self.queue.pop()
    }

    fn give_up(&mut self, game: RecordId) {
        if !self.failed.contains(&game) {
            self.failed.push(game);
        }
    }

    pub(super) fn put_back(&mut self, order: Order) {
        self.queue.push(order);
    }
}

/// `None` if the player's own rounds, or the others', have their reviews.
fn order_for(record: &Record, is_own: bool, tap_rate: u8) -> Option<Order> {
    let is_wanted = |round: &&RoundFacts| {
        let lane = round.viewpoint.lane;
        let is_replay = record.players.get(lane).is_some_and(|player| player.role == Role::Replay);
        round.marks_for(tap_rate).is_none() && !is_replay && (record.own_lane == Some(lane)) == is_own
    };
    let to_review = Vec::from_iter(record.rounds.iter().filter(is_wanted).map(|round| round.viewpoint));
    if to_review.is_empty() { None } else { Some(Order { game: record.id(), to_review }) }
}

impl Shared {
    /// Figures come first, then the player's own reviews, and then their opponents', each with the newest game first.
    pub(crate) fn plan_reviews(&mut self) {
        let reviews = &self.pool.reviews;
        let tap_rate = self.profile.settings.tap_rate;
        let in_hand = Vec::from_iter(self.pool.orders());
        let is_wanted = |record: &&Record| {
            (reviews.includes_own_games || record.category == Category::IMPORTED)
                && !reviews.failed.contains(&record.id())
        };
        let records = || self.records.all().iter().filter(is_wanted);
        let mut queue = Vec::from_iter(records().filter_map(|record| order_for(record, false, tap_rate)));
        queue.extend(records().filter_map(|record| order_for(record, true, tap_rate)));
        let lacking = records().filter(|record| record.rounds.is_empty());
        queue.extend(lacking.map(|record| Order { game: record.id(), to_review: Vec::new() }));
        queue.retain(|order| !in_hand.iter().any(|held| held.includes(order)));
        let left: usize = queue.iter().chain(in_hand).map(Order::size).sum();

        let reviews = &mut self.pool.reviews;
        reviews.queue = queue;
        if left == 0 {
            reviews.done = 0;
        }
        reviews.total = reviews.done + left;
    }

    /// Returns whether it is time to show the new figures.
    pub(super) fn take_study(&mut self, order: Order, rounds: &[RoundFacts]) -> bool {
        let record = self.records.take_rounds(order.game, rounds).cloned();
        match record {
            Some(_) if rounds.is_empty() => self.pool.reviews.give_up(order.game),
            Some(record) => match self.unarchived.get_mut(&order.game) {
                Some((held, _)) => *held = record,
                None => self.effects.push(SideEffect::ReplaceRecords(vec![record])),
            },
            None => {}
        }
        self.pool.reviews.done += order.size();
        // With their figures, games can be reviewed.
        let has_figures_to_make = self.pool.reviews.queue.last().is_some_and(|next| next.to_review.is_empty());
        let ends_a_stage = self.pool.reviews.queue.is_empty() || (order.to_review.is_empty() && !has_figures_to_make);
        if ends_a_stage {
            self.plan_reviews();
        }
        let reviews = &mut self.pool.reviews;
        let is_due = ends_a_stage || self.now.ms >= reviews.refreshed_at + REFRESH_MS;
        if is_due {
            reviews.refreshed_at = self.now.ms;
        }
        is_due
    }
}
