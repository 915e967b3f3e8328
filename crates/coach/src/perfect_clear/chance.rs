//! The share of a pattern's queues that have a perfect clear, counted a slice at a time.

use serde::{Deserialize, Serialize};

use super::gap::Gap;
use super::queue::Queue;
use super::search::Search;
use super::{MAX_NODES, Problem};
use crate::practice::pattern::Pattern;

/// The most queues that a pattern may have.
pub const MAX_QUEUES: u64 = 250_000;
/// The nodes after which no further queue is begun.
const MAX_TOTAL_NODES: u64 = 200_000_000;

/// Why a chance is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooManyQueues { count: u64 },
    Height { lines: u8 },
}

/// How far a [`Chance`] has got, in queues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Those with a perfect clear, the whole queue being known.
    pub solvable: u32,
    /// Those given up at a work limit, any of which may have one.
    pub undecided: u32,
    /// The count is over when this reaches `total`.
    pub done: u32,
    pub total: u32,
}

/// A count under way.
pub struct Chance {
    problem: Problem,
    gaps: Vec<Gap>,
    queues: Vec<Queue>,
    search: Search,
    progress: Progress,
}

impl Chance {
    /// Counts perfect clears of exactly `height` lines, or of any number up to six.
    pub fn new(problem: &Problem, height: Option<u8>, pattern: &Pattern) -> Result<Chance, Refusal> {
        let count = pattern.count();
        if count > MAX_QUEUES {
            return Err(Refusal::TooManyQueues { count });
        }
        let gaps = match height {
            None => problem.gaps().collect(),
            Some(lines) if problem.heights().any(|height| height == lines) => vec![Gap::of(problem.field, lines)],
            Some(lines) => return Err(Refusal::Height { lines }),
        };
        let mut queues: Vec<Queue> = pattern.queues().map(|queue| problem.queue(&queue)).collect();
        // Queues that end alike meet the same positions, so they go together, while the table has those.
        queues.sort_unstable_by_key(|queue| queue.0);
        let progress = Progress { total: queues.len() as u32, ..Progress::default() };
        Ok(Chance { problem: *problem, gaps, queues, search: Search::deciding(problem.hold_allowed), progress })
    }

    /// Works for about `nodes` nodes. It stops only between queues, and always finishes one.
    pub fn step(&mut self, nodes: u64) -> Progress {
        let until = self.search.nodes().saturating_add(nodes);
        while let Some(&queue) = self.queues.get(self.progress.done as usize) {
            self.search.allow(MAX_NODES);
            if self.search.nodes() >= MAX_TOTAL_NODES {
                self.progress.undecided += 1;
            } else if self.gaps.iter().any(|&gap| self.search.run(&self.problem, gap, queue)) {
                self.progress.solvable += 1;
            } else {
                self.progress.undecided += u32::from(self.search.is_spent());
            }
            self.progress.done += 1;
            if self.search.nodes() >= until {
                break;
            }
        }
        self.progress
    }
}
