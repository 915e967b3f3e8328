//! The book of openers.

use coach::openers::OpenerId;

use crate::store::{BoardAction, PendingJob, Screen, Shared};
use crate::worker::{Answer, Job};

#[cfg(feature = "web")]
pub(crate) mod view;

pub struct Openers;

impl Screen for Openers {
    /// Has the worker count the bags of the next opener that lacks a count.
    fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        if action == BoardAction::CheckPendingJob
            && shared.is_worker_free()
            && let Some(id) = OpenerId::all().nth(shared.bag_counts.len())
        {
            shared.ask(PendingJob::Content, Job::CountBags(id));
        }
    }

    fn take_answer(&mut self, _job: PendingJob, answer: Answer, shared: &mut Shared) {
        if let Answer::BagCount(count) = answer {
            shared.bag_counts.push(count);
        }
    }
}
