//! Perfect clears from the position on show, and stepping through them.

use crate::coach;
use crate::engine::{Matrix, Placement};
use crate::perfect_clear::{Found, Problem, Progress};
use crate::practice::Room;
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
    Found(Solutions),
    Chance(Progress),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solutions {
    start: Matrix,
    pub all: Vec<Vec<Placement>>,
    pub index: usize,
    /// The placement on show.
    pub step: usize,
    /// How many of its placements the player has made.
    played: usize,
}

impl Clears {
    /// Where the piece in play belongs.
    pub(super) fn next_placement(&self) -> Option<Placement> {
        let Clears::Found(found) = self else { return None };
        found.all[found.index].get(found.played).copied()
    }

    /// The board and placement of a step that the player has not reached.
    pub fn look_ahead(&self) -> Option<(Matrix, Option<Placement>)> {
        let Clears::Found(found) = self else { return None };
        let solution = Some(&found.all[found.index]).filter(|_| found.step != found.played)?;
        let mut matrix = found.start.clone();
        for &placement in &solution[..found.step] {
            matrix.place(placement);
            matrix.clear_full_rows();
        }
        Some((matrix, solution.get(found.step).copied()))
    }

    pub(super) fn stop_looking_ahead(&mut self) {
        self.change_solutions(|found| found.step = found.played);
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

    /// A solution lasts for as long as the player keeps to it.
    pub(super) fn follow(&mut self, placed: Placement) {
        let kept_to = self.next_placement().is_some_and(|next| next.covers_same_cells(placed));
        match self {
            Clears::Found(found) if kept_to && found.played + 1 < found.all[found.index].len() => {
                found.all = vec![found.all.swap_remove(found.index)];
                (found.index, found.played, found.step) = (0, found.played + 1, found.played + 1);
            }
            _ => *self = Clears::Unasked,
        }
    }

    pub(super) fn reduce(&mut self, action: ClearsAction, room: &Room, shared: &mut Shared) {
        match action {
            ClearsAction::Find => self.ask(search_job(room, &shared.profile.settings), shared),
            ClearsAction::Chance => self.ask(chance_job(room), shared),
            ClearsAction::Cancel => {
                *self = Clears::Unasked;
                shared.cancel(PendingJob::PerfectClear);
            }
            ClearsAction::NextSolution => self.change_solutions(|found| {
                (found.index, found.step) = ((found.index + 1) % found.all.len(), found.played);
            }),
            ClearsAction::StepBack => self.change_solutions(|found| found.step = found.step.saturating_sub(1)),
            ClearsAction::StepOn => {
                self.change_solutions(|found| found.step = (found.step + 1).min(found.all[found.index].len() - 1));
            }
        }
    }

    fn ask(&mut self, job: Result<Job, Notice>, shared: &mut Shared) {
        *self = Clears::Unasked;
        match job {
            Ok(job) => shared.ask(PendingJob::PerfectClear, job),
            Err(notice) => shared.notify(notice),
        }
    }

    pub(in crate::store) fn take_solutions(&mut self, found: Found, room: &Room, shared: &mut Shared) {
        *self = if found.solutions.is_empty() {
            Clears::NotFound { is_certain: found.complete }
        } else {
            shared.forget_hint();
            let start = room.game().matrix().clone();
            Clears::Found(Solutions { start, all: found.solutions, index: 0, step: 0, played: 0 })
        };
    }

    pub(in crate::store) fn take_chance(&mut self, progress: Option<Progress>, shared: &mut Shared) {
        *self = progress.map_or(Clears::Unasked, Clears::Chance);
        match progress {
            None => shared.notify(Notice::TooManyQueues),
            Some(count) if count.done < count.total => shared.ask(PendingJob::PerfectClear, Job::MoreChance),
            Some(_) => {}
        }
    }
}

/// A search uses the queue as far as it is set or in sight.
fn search_job(room: &Room, settings: &Settings) -> Result<Job, Notice> {
    let (game, rules) = (room.game(), room.game().rules());
    coach::covers(rules).map_err(Notice::Unsupported)?;
    let problem = Problem::of(game.matrix(), game.held(), game.can_hold(), rules.hold).map_err(Notice::Unsolvable)?;
    let known = game.set_pieces_left().max(settings.shown_previews(rules.previews));
    Ok(Job::Solve { problem, queue: game.position(known.min(MOST_PIECES)).queue })
}

/// A chance is the set position's, over its whole pattern, or over one bag if it has none.
fn chance_job(room: &Room) -> Result<Job, Notice> {
    let (start, rules) = (room.start(), room.game().rules());
    coach::covers(rules).map_err(Notice::Unsupported)?;
    let problem = Problem::of(&start.matrix, start.hold, rules.hold, rules.hold).map_err(Notice::Unsolvable)?;
    let pattern = Some(start.queue.to_string()).filter(|pattern| !pattern.is_empty());
    Ok(Job::Chance { problem, pattern: pattern.unwrap_or_else(|| "*p7".to_owned()) })
}
