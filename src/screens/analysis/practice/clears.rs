//! Perfect clears from the position on show, and stepping through them.

use coach::Unsupported;
use coach::perfect_clear::{Found, Problem, Progress};
use coach::practice::Sandbox;
use engine::{Matrix, Placement, Rules};

use super::Solutions;
use crate::profile::settings::Settings;
use crate::store::{Notice, PendingJob, Shared};
use crate::worker::Job;

/// A six-line clear takes 15 pieces, and one more may stay in hold.
const MOST_PIECES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearsAction {
    Find,
    Chance,
    Cancel,
    NextSolution,
    StepBack,
    StepOn,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Clears {
    #[default]
    Unasked,
    /// A search that reached its limit is not certain.
    NotFound {
        is_certain: bool,
    },
    Found(Box<Solutions>),
    Chance(Progress),
}

impl Clears {
    /// What is left of the solution that the player is following.
    pub(crate) fn remaining(&self) -> &[Placement] {
        if let Clears::Found(found) = self { found.remaining() } else { &[] }
    }

    /// The board and placement of a step that the player has not reached.
    pub fn look_ahead(&self) -> Option<(Matrix, Option<Placement>)> {
        if let Clears::Found(found) = self { found.look_ahead() } else { None }
    }

    pub(super) fn stop_looking_ahead(&mut self) {
        self.change_solutions(Solutions::stop_looking_ahead);
    }

    fn change_solutions(&mut self, change: impl FnOnce(&mut Solutions)) {
        if let Clears::Found(found) = self {
            change(found);
        }
    }

    /// Drops half a count whose job has failed, or has been replaced by a hint's.
    pub(super) fn forget_abandoned_count(&mut self, shared: &Shared) {
        let is_counting = matches!(self, Clears::Chance(count) if count.done < count.total);
        if is_counting && !shared.awaits(PendingJob::PerfectClear) {
            *self = Clears::Unasked;
        }
    }

    /// After a lock, an undo or a redo. A solution lasts until the position is set afresh.
    pub(super) fn follow(&mut self, sandbox: &Sandbox) {
        if !matches!(self, Clears::Found(found) if found.is_for(sandbox)) {
            *self = Clears::Unasked;
        }
        self.change_solutions(|found| found.follow(sandbox));
    }

    pub(super) fn reduce(&mut self, action: ClearsAction, sandbox: &Sandbox, shared: &mut Shared) {
        match action {
            ClearsAction::Find => self.ask(search_job(sandbox, &shared.profile.settings), shared),
            ClearsAction::Chance => self.ask(chance_job(sandbox), shared),
            ClearsAction::Cancel => {
                *self = Clears::Unasked;
                shared.cancel(PendingJob::PerfectClear);
            }
            ClearsAction::NextSolution => self.change_solutions(Solutions::show_next),
            ClearsAction::StepBack => self.change_solutions(|found| found.step_by(-1)),
            ClearsAction::StepOn => self.change_solutions(|found| found.step_by(1)),
        }
    }

    fn ask(&mut self, job: Result<Job, Notice>, shared: &mut Shared) {
        *self = Clears::Unasked;
        match job {
            Ok(job) => shared.ask(PendingJob::PerfectClear, job),
            Err(notice) => shared.notify(notice),
        }
    }

    pub(crate) fn take_solutions(&mut self, found: Found, sandbox: &Sandbox, shared: &mut Shared) {
        *self = if found.solutions.is_empty() {
            Clears::NotFound { is_certain: found.complete }
        } else {
            shared.forget_hint();
            Clears::Found(Box::new(Solutions::new(found.solutions, sandbox)))
        };
    }

    pub(crate) fn take_chance(&mut self, progress: Option<Progress>, shared: &mut Shared) {
        *self = progress.map_or(Clears::Unasked, Clears::Chance);
        match progress {
            None => shared.notify(Notice::TooManyQueues),
            Some(count) if count.done < count.total => shared.ask(PendingJob::PerfectClear, Job::MoreChance),
            Some(_) => {}
        }
    }
}

fn check_rules(rules: &Rules) -> Result<(), Notice> {
    let has_kicks = if rules.has_kicks() { Ok(()) } else { Err(Unsupported::NoKicks) };
    coach::covers(rules).and(has_kicks).map_err(Notice::Unsupported)
}

/// A search uses the queue as far as it is set or in sight.
fn search_job(sandbox: &Sandbox, settings: &Settings) -> Result<Job, Notice> {
    let game = sandbox.game();
    let rules = sandbox.game().rules();
    check_rules(rules)?;
    let problem = Problem::of(game.matrix(), game.held(), game.can_hold(), rules.hold).map_err(Notice::Unsolvable)?;
    let known = game.set_pieces_left().max(settings.shown_previews(rules.previews));
    Ok(Job::Solve { problem, queue: game.position(known.min(MOST_PIECES)).queue })
}

/// A chance is that of the board on show, over the queues that could come from here.
fn chance_job(sandbox: &Sandbox) -> Result<Job, Notice> {
    let outlook = sandbox.outlook();
    let rules = sandbox.game().rules();
    check_rules(rules)?;
    let problem = Problem::of(&outlook.matrix, outlook.hold, rules.hold, rules.hold).map_err(Notice::Unsolvable)?;
    Ok(Job::Chance { problem, pattern: outlook.queue.to_string() })
}
