//! Sending the worker a job, and taking its answer.

use super::{Effect, Notice, Screen, Shared, State};
use crate::worker::{Answer, Job, Ticket};

/// What the board on show is waiting for. There is one at a time, and a new one replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PendingJob {
    Hint,
    BotMove,
    Review,
    Puzzle,
    PerfectClear,
    /// Not the worker's, but storage's.
    StoredReplay,
}

#[derive(Default)]
pub(super) struct Jobs {
    pending: Option<PendingJob>,
    /// Only an answer with this ticket is taken, so the worker never needs to be told to stop.
    latest: Ticket,
}

impl Jobs {
    pub fn cancel_any(&mut self) {
        self.pending = None;
    }

    /// Ends the wait, and returns whether the answer with this ticket was still wanted.
    fn complete(&mut self, ticket: Ticket) -> bool {
        ticket == self.latest && self.pending.take().is_some()
    }
}

impl Shared {
    pub(super) fn ask(&mut self, pending: PendingJob, job: Job) {
        self.wait_for(pending);
        self.effects.push(Effect::SendJob(Some(self.jobs.latest), job));
    }

    pub(super) fn wait_for(&mut self, pending: PendingJob) {
        self.jobs = Jobs { pending: Some(pending), latest: self.jobs.latest.wrapping_add(1) };
    }

    /// Sends a job whose answer is wanted whatever the player does meanwhile.
    pub(super) fn send_job(&mut self, job: Job) {
        self.effects.push(Effect::SendJob(None, job));
    }

    pub fn awaits(&self, job: PendingJob) -> bool {
        self.jobs.pending == Some(job)
    }

    pub(super) fn cancel(&mut self, job: PendingJob) {
        self.jobs.pending.take_if(|pending| *pending == job);
    }
}

impl State {
    /// A change of screen cancels the pending job, so a wanted answer finds the screen that asked for it.
    pub(super) fn take_answer(&mut self, ticket: Option<Ticket>, answer: Answer) {
        let shared = &mut self.shared;
        shared.dismiss(&Notice::WorkerFailed);
        if ticket.is_some_and(|ticket| !shared.jobs.complete(ticket)) {
            return;
        }
        match answer {
            Answer::WarmedUp => {}
            Answer::Hint(advice) => shared.show_hint(advice),
            Answer::Keys(advice) => self.show_keys(advice),
            Answer::BotMove(advice) => self.play.take_bot_move(advice, shared),
            Answer::Verdict(verdict) => {
                if let Screen::Viewer(viewer) = &mut self.screen {
                    viewer.take_verdict(verdict, shared);
                } else if let Screen::Puzzles(puzzles) = &mut self.screen {
                    puzzles.take_verdict(verdict, shared);
                }
            }
            Answer::Solutions(found) => {
                if let Screen::Practice(practice) = &mut self.screen {
                    practice.clears.take_solutions(found, &practice.board.room, shared);
                }
            }
            Answer::Chance(progress) => {
                if let Screen::Practice(practice) = &mut self.screen {
                    practice.clears.take_chance(progress, shared);
                }
            }
            Answer::Exported(written) => shared.download_export(written),
            Answer::Imported(imported) => self.import(imported),
        }
    }
}
