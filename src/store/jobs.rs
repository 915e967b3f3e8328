//! Sending the worker a job, and taking its answer.

use super::{Notice, Shared, SideEffect};
use crate::worker::{Job, Ticket};

/// What the board on show is waiting for. There is one at a time, and a new one replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PendingJob {
    Hint,
    Review,
    /// The whole verdict on a game's piece, which a kept review does not hold, or on a move of a variation.
    Verdict(usize),
    /// A try at a mistake.
    Attempt,
    /// What the screen is about: a puzzle, a deal, or a count of bags.
    Content,
    PerfectClear,
    /// Not the worker's, but storage's.
    StoredReplay,
    /// The same, to race it.
    StoredRival,
}

#[derive(Default)]
pub(crate) struct Jobs {
    pending: Option<PendingJob>,
    /// Only an answer with this ticket is taken, so the worker never needs to be told to stop.
    latest: Ticket,
}

impl Jobs {
    pub fn cancel_any(&mut self) {
        self.pending = None;
    }

    /// Ends the wait, and returns what it was for, if the answer with this ticket was still wanted.
    pub fn complete(&mut self, ticket: Ticket) -> Option<PendingJob> {
        if ticket == self.latest { self.pending.take() } else { None }
    }
}

impl Shared {
    pub(crate) fn ask(&mut self, pending: PendingJob, job: Job) {
        self.wait_for(pending);
        self.effects.push(SideEffect::SendJob(Some(self.jobs.latest), job));
    }

    pub(crate) fn wait_for(&mut self, pending: PendingJob) {
        self.jobs = Jobs { pending: Some(pending), latest: self.jobs.latest.wrapping_add(1) };
    }

    /// Sends a job whose answer is wanted whatever the player does meanwhile.
    pub(crate) fn send_job(&mut self, job: Job) {
        self.effects.push(SideEffect::SendJob(None, job));
    }

    pub fn awaits(&self, job: PendingJob) -> bool {
        self.jobs.pending == Some(job)
    }

    /// Whether a screen may ask for what it lacks. After a failure, that waits until the notice has gone.
    pub(crate) fn is_worker_free(&self) -> bool {
        self.jobs.pending.is_none() && !self.notices.contains(&Notice::WorkerFailed)
    }

    pub(crate) fn cancel(&mut self, job: PendingJob) {
        self.jobs.pending.take_if(|pending| *pending == job);
    }
}
