//! The pool of workers, one for each core. They read the files that are brought, and then review the kept games.
//!
//! The worker that gives hints and plays the bot is not one of them, so it never waits for them.

mod intake;
mod reviews;

pub(crate) use intake::Single;
pub use intake::{ChosenFile, Intake, Item};
pub use reviews::Reviews;

use super::{PendingJob, SideEffect, State};
use crate::profile::records::RecordId;
use crate::reading::ReadError;
use crate::worker::{Answer, Job, Study};

/// A job for a worker, whose input the browser may have to fetch first.
#[derive(Debug, PartialEq)]
pub enum Errand {
    Job(Job),
    /// Reads a file that the browser holds.
    File {
        number: usize,
        is_alone: bool,
    },
    /// The study lacks its replay, which is in storage.
    Stored(RecordId, Study),
}

enum Work {
    /// A file of this name.
    Reading(String),
    Studying(reviews::Order),
}

#[derive(Default)]
pub struct Pool {
    pub intake: Intake,
    pub reviews: Reviews,
    /// What each worker is doing. It is empty while none is running.
    workers: Vec<Option<Work>>,
    /// Whether reviews are waiting for a game, or the review on show, to end.
    gives_way: bool,
    /// Whether the player has turned to another tab, which does the reviews meanwhile.
    is_in_another_tab: bool,
}

impl Pool {
    fn is_reading(&self) -> bool {
        self.workers.iter().any(|work| matches!(work, Some(Work::Reading(_))))
    }

    fn orders(&self) -> impl Iterator<Item = &reviews::Order> {
        self.workers.iter().filter_map(|work| if let Some(Work::Studying(order)) = work { Some(order) } else { None })
    }

    /// Whether files are being read, or their games stored.
    pub fn is_importing(&self) -> bool {
        self.is_reading() || self.intake.has_work()
    }
}

impl State {
    /// Whether a game is in play, or the player is waiting for a review that they asked for.
    fn needs_the_cores(&self) -> bool {
        (self.status().is_live() && !self.is_replay()) || self.shared.awaits(PendingJob::Review)
    }

    /// Whether that has changed while there are reviews to make.
    pub(super) fn must_settle_pool(&self) -> bool {
        let pool = &self.shared.pool;
        pool.reviews.total > 0 && pool.gives_way != self.needs_the_cores()
    }

    /// Stops the reviews that must give way, and gives each idle worker the next thing to do.
    pub(crate) fn settle_pool(&mut self) {
        self.shared.pool.gives_way = self.needs_the_cores();
        let shared = &mut self.shared;
        let pool = &mut shared.pool;
        let may_review = !(pool.gives_way || pool.is_in_another_tab || pool.is_importing());
        let cores = usize::from(shared.device.cores).max(1);
        // A game leaves one core for files, or a file dropped on it would get no answer.
        let readers = if pool.gives_way { 1 } else { cores };
        let was_running = !pool.workers.is_empty();
        pool.workers.resize_with(cores, || None);
        for (worker, work) in pool.workers.iter_mut().enumerate() {
            if !may_review && let Some(Work::Studying(order)) = work.take_if(|work| matches!(work, Work::Studying(_))) {
                pool.reviews.put_back(order);
                shared.effects.push(SideEffect::StopWorker(worker));
            }
            if work.is_some() {
                continue;
            }
            if worker < readers
                && let Some((name, errand)) = pool.intake.next(shared.now.date)
            {
                *work = Some(Work::Reading(name));
                shared.effects.push(SideEffect::Errand(worker, errand));
            } else if may_review && let Some(order) = pool.reviews.next() {
                let errand = order.errand(shared.unarchived.get(&order.game), shared.profile.settings.tap_rate);
                *work = Some(Work::Studying(order));
                shared.effects.push(SideEffect::Errand(worker, errand));
            }
        }
        if pool.workers.iter().all(Option::is_none) && !pool.intake.has_work() {
            pool.workers.clear();
            // A worker never gives back the memory that a large file took.
            if was_running {
                shared.effects.extend((0..cores).map(SideEffect::StopWorker));
            }
        }
    }

    /// Takes a worker's answer, or with `None` its failure. Returns whether the screen has new figures to show.
    pub(crate) fn take_from_pool(&mut self, worker: usize, answer: Option<Answer>) -> bool {
        let Some(slot) = self.shared.pool.workers.get_mut(worker) else { return false };
        match (answer, slot.is_some()) {
            (Some(Answer::WarmedUp), _) | (_, false) => {}
            (Some(Answer::Found(name, found)), _) => self.take_found(name, found),
            (last, _) => match (slot.take(), last) {
                (Some(Work::Studying(order)), Some(Answer::Studied(rounds))) => {
                    return self.shared.take_study(order, &rounds);
                }
                (Some(Work::Studying(order)), _) => return self.shared.take_study(order, &[]),
                (Some(Work::Reading(name)), last) => {
                    if last.is_none() {
                        self.take_found(name, Err(ReadError::Failed));
                    }
                    self.shared.finish_file();
                }
                (None, _) => {}
            },
        }
        false
    }

    /// The player has come to this tab, or turned to another.
    pub(crate) fn note_tab(&mut self, is_this_one: bool) {
        if is_this_one && self.shared.pool.is_in_another_tab {
            // The other one has stored the reviews that it made.
            self.shared.effects.push(SideEffect::LoadRecords);
        }
        self.shared.pool.is_in_another_tab = !is_this_one;
    }
}
