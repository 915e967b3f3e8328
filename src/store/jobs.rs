//! Sending the worker a job, and taking its answer.

use super::{Effect, Notice, Screen, Shared, State};
use crate::worker::{Answer, Job, Ticket};

/// What the board on show is waiting for. There is one at a time, and a new one replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PendingJob {
    Hint,
    Review,
    /// The best move at this piece, which a kept review does not hold.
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
pub(super) struct Jobs {
    pending: Option<PendingJob>,
    /// Only an answer with this ticket is taken, so the worker never needs to be told to stop.
    latest: Ticket,
}

impl Jobs {
    pub fn cancel_any(&mut self) {
        self.pending = None;
    }

    /// Ends the wait, and returns what it was for, if the answer with this ticket was still wanted.
    fn complete(&mut self, ticket: Ticket) -> Option<PendingJob> {
        self.pending.take_if(|_| ticket == self.latest)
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

    /// Whether a screen may ask for what it lacks. After a failure, that waits until the notice has gone.
    pub(super) fn is_worker_free(&self) -> bool {
        self.jobs.pending.is_none() && !self.notices.contains(&Notice::WorkerFailed)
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
        let job = ticket.and_then(|ticket| shared.jobs.complete(ticket));
        if ticket.is_some() && job.is_none() {
            return;
        }
        match answer {
            Answer::WarmedUp => {}
            Answer::Hint(advice) => shared.show_hint(advice),
            Answer::Keys(advice) => self.show_keys(advice),
            Answer::BotMove(seed, advice) => {
                self.play.take_bot_move(seed, advice.as_ref(), shared);
                self.room.take_bot_move(seed, advice.as_ref());
            }
            Answer::Verdict(verdict) => match (&mut self.screen, job) {
                (Screen::Viewer(viewer), Some(PendingJob::Verdict(turn))) => viewer.remember(turn, verdict),
                (Screen::Mistakes(mistakes), Some(PendingJob::Verdict(turn))) => {
                    mistakes.viewer.remember(turn, verdict)
                }
                (Screen::Viewer(viewer), _) => viewer.take_verdict(verdict, shared),
                (Screen::Mistakes(mistakes), _) => mistakes.take_verdict(verdict, shared),
                _ => {}
            },
            Answer::Puzzle(puzzle) => {
                if let Screen::Puzzles(puzzles) = &mut self.screen {
                    puzzles.take_puzzle(puzzle, shared);
                }
            }
            Answer::Deal(deal) => {
                if let Screen::OpenerDrill(drill) = &mut self.screen {
                    drill.take_deal(deal, shared);
                }
            }
            Answer::FittingOpeners(fitting) => {
                if let Screen::WhichOpener(quiz) = &mut self.screen {
                    quiz.fitting = Some(fitting);
                }
            }
            Answer::BagCount(count) => shared.bag_counts.push(count),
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
            Answer::Opened(timeline) => self.open_import(timeline),
            Answer::Upgraded(records) => shared.replace_records(records),
            Answer::Controls(controls) => self.offer_controls(controls),
        }
    }
}
