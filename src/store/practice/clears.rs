//! Perfect clears from the position on show, and stepping through them.

use crate::engine::{Matrix, Placement};
use crate::perfect_clear::{Problem, Progress};
use crate::practice::Room;
use crate::profile::settings::Settings;
use crate::store::{Notice, PendingJob, Shared};
use crate::worker::{Answer, Job};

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

#[derive(Debug, Default)]
pub enum Clears {
    #[default]
    Unasked,
    /// None was found; `true` if there certainly is none.
    NotFound(bool),
    Found(Solutions),
    Chance(Progress),
}

#[derive(Debug)]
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

    /// Returns whether it was looking ahead.
    pub(super) fn stop_looking_ahead(&mut self) -> bool {
        let Clears::Found(found) = self else { return false };
        std::mem::replace(&mut found.step, found.played) != found.played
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
        match (action, &mut *self) {
            (ClearsAction::Find | ClearsAction::Chance, _) => {
                *self = Clears::Unasked;
                match job(action, room, &shared.profile.settings) {
                    Ok(job) => shared.ask(PendingJob::PerfectClear, job),
                    Err(notice) => shared.notify(notice),
                }
            }
            (ClearsAction::Cancel, _) => {
                *self = Clears::Unasked;
                shared.cancel(PendingJob::PerfectClear);
            }
            (ClearsAction::NextSolution, Clears::Found(found)) => {
                (found.index, found.step) = ((found.index + 1) % found.all.len(), found.played);
            }
            (ClearsAction::StepBack, Clears::Found(found)) => found.step = found.step.saturating_sub(1),
            (ClearsAction::StepOn, Clears::Found(found)) => {
                found.step = (found.step + 1).min(found.all[found.index].len() - 1)
            }
            _ => {}
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, room: &Room, shared: &mut Shared) {
        match answer {
            Answer::Solutions(found) if found.solutions.is_empty() => *self = Clears::NotFound(found.complete),
            Answer::Solutions(found) => {
                shared.forget_hint();
                let start = room.game().matrix().clone();
                *self = Clears::Found(Solutions { start, all: found.solutions, index: 0, step: 0, played: 0 });
            }
            Answer::Chance(None) => {
                *self = Clears::Unasked;
                shared.notify(Notice::TooManyQueues);
            }
            Answer::Chance(Some(progress)) => {
                if progress.done < progress.total {
                    shared.ask(PendingJob::PerfectClear, Job::MoreChance);
                }
                *self = Clears::Chance(progress);
            }
            _ => {}
        }
    }
}

/// A search uses the queue as far as it is set or in sight. A chance is the set position's, over
/// its whole pattern, or one bag if it has none.
fn job(action: ClearsAction, room: &Room, settings: &Settings) -> Result<Job, Notice> {
    let (game, start) = (room.game(), room.start());
    crate::coach::covers(game.rules()).map_err(Notice::Unsupported)?;
    let has_hold = game.rules().hold;
    if action == ClearsAction::Chance {
        let problem = Problem::of(&start.matrix, start.hold, has_hold, has_hold).map_err(Notice::Unsolvable)?;
        let pattern = Some(start.queue.to_string()).filter(|pattern| !pattern.is_empty());
        return Ok(Job::Chance { problem, pattern: pattern.unwrap_or_else(|| "*p7".to_owned()) });
    }
    let problem = Problem::of(game.matrix(), game.held(), game.can_hold(), has_hold).map_err(Notice::Unsolvable)?;
    let known = game.set_pieces_left().max(settings.shown_previews(game.rules().previews));
    Ok(Job::Solve { problem, queue: game.position(known.min(MOST_PIECES)).queue })
}
