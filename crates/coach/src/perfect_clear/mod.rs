//! Finds perfect clears of up to six lines, with SRS quarter turns, tucks and spins.
//!
//! There is no clock here: work is counted in nodes, each a position whose moves were listed.

mod chance;
mod gap;
mod moves;
mod problem;
mod queue;
mod search;
mod table;

use engine::{Piece, Placement};
use search::Search;
use serde::{Deserialize, Serialize};

pub use chance::{Chance, MAX_QUEUES, Progress, Refusal};
pub use problem::{MAX_LINES, Problem, Unsolvable};

/// The most solutions that [`solve`] lists.
pub const MAX_SOLUTIONS: usize = 1000;
/// The most nodes spent on one queue.
pub const MAX_NODES: u64 = 2_000_000;

/// What [`solve`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// Fewest lines first. Each placement is on the board as earlier clears left it, and needs a
    /// hold first if its piece is not the one in play.
    pub solutions: Vec<Vec<Placement>>,
    /// False if [`MAX_NODES`] stopped the search.
    pub complete: bool,
}

/// Up to `most` perfect clears, no two of which cut the rows into the same pieces. The queue starts
/// with the piece in play; when it has run out, the held piece may still be played.
pub fn solve(problem: &Problem, queue: &[Piece], most: usize) -> Found {
    let mut search = Search::listing(problem.hold_allowed, most.min(MAX_SOLUTIONS));
    search.allow(MAX_NODES);
    for gap in problem.gaps() {
        search.run(problem, gap, problem.queue(queue));
    }
    Found { complete: !search.is_spent(), solutions: search.into_solutions() }
}
