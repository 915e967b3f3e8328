//! A beam search through hold and the previews, and one piece into the bag. It stops early at an ending.

mod beam;
mod judge;
mod problem;

pub use problem::Problem;

use beam::{Beam, Entry};
use engine::Piece;
use judge::{Judge, Keeper, LOSS, WIN};

use super::Move;
use super::eval::Weights;
use super::movegen::Batch;
use super::simd::LANES;

/// One in this many of the last ply is tried against each piece that could come next.
const SPECULATED_SHARE: usize = 6;

/// What a line loses for each piece by which it puts off the finish. A line of attack is worth 200.
const LOSS_PER_PIECE: i32 = 170;

/// The best moves found, in order, and what they lead to.
#[derive(Clone, Debug)]
pub struct Line {
    pub moves: Vec<Move>,
    pub value: i32,
}

impl Line {
    /// Whether its last move meets the objective.
    pub fn wins(&self) -> bool {
        self.value > WIN / 2
    }

    pub fn tops_out(&self) -> bool {
        self.value < -LOSS / 2
    }

    /// How much worse it is than another. Near the finish that is by how much later it gets there, at the least, and
    /// two pieces more for passing up a finish that is there to take.
    pub fn loss_against(&self, other: &Line) -> i32 {
        if !self.wins() && !other.wins() {
            return (other.value - self.value).max(0);
        }
        let length = |line: &Line| line.moves.len() as i32 + i32::from(!line.wins());
        let pieces = if other.wins() { (length(self) - length(other)).max(i32::from(!self.wins())) } else { 0 };
        LOSS_PER_PIECE * if pieces > 0 && length(other) == 1 { pieces + 2 } else { pieces }
    }
}

/// A search that proceeds in steps of some tens of microseconds.
pub struct Search {
    problem: Problem,
    weights: Weights,
    beam: Beam,
    batch: Box<Batch>,
    /// The positions kept after each move.
    plies: Vec<Vec<Entry>>,
    /// Indices into the last ply that wait to be expanded, grouped by spare piece, the best last.
    waiting: Vec<u32>,
    /// The index and the value of the last ply's best.
    best: (usize, i32),
    expanded: usize,
}

impl Search {
    /// Starts a search that keeps `width` positions a ply and begins with one of `openings`.
    pub fn new(problem: &Problem, weights: &Weights, openings: &[Move], width: usize) -> Search {
        let is_time_short = problem.ending.pieces.is_some() && problem.ending.objective.is_none();
        let weights = &if is_time_short { weights.for_the_last_pieces() } else { *weights };
        let mut search = Search {
            problem: problem.clone(),
            weights: *weights,
            beam: Beam::new(width),
            batch: Batch::new(problem.kicks),
            plies: Vec::new(),
            waiting: Vec::new(),
            best: (0, i32::MIN),
            expanded: 0,
        };
        let judge = Judge::new(weights, problem.rules, problem.outlook(1), problem.ending.objective);
        for &played in openings {
            let start = Entry { node: problem.start, played, parent: 0, earned: 0, value: 0 };
            search.beam.offer(0, &judge.child(&start, played, problem.queue.first().copied()));
        }
        search.finish_ply();
        search
    }

    /// Searches to the end. `None` if there was no opening.
    pub fn run(mut self) -> Option<Line> {
        while self.step() {}
        self.line()
    }

    /// Does a little more, and returns whether any is left.
    pub fn step(&mut self) -> bool {
        let (Some(ply), Some(&first)) = (self.plies.last(), self.waiting.last()) else { return false };
        let spare = ply[first as usize].node.spare;
        let mut parents = Vec::with_capacity(LANES);
        self.batch.clear();
        while parents.len() < LANES
            && let Some(index) = self.waiting.pop_if(|index| ply[*index as usize].node.spare == spare)
        {
            self.batch.push(&ply[index as usize].node.board);
            parents.push(Entry { parent: index, ..ply[index as usize] });
        }
        self.expanded += parents.len();
        match self.problem.queue.get(self.plies.len()) {
            Some(&next) => {
                self.expand(&parents, next, next);
                for spare in spare.into_iter().filter(|&spare| spare != next) {
                    self.expand(&parents, spare, next);
                }
                if self.waiting.is_empty() {
                    self.finish_ply();
                }
            }
            None => self.speculate(&parents, spare),
        }
        !self.waiting.is_empty()
    }

    /// The width of a whole search that would have done as much as this one has so far.
    pub fn width_done(&self) -> usize {
        // The openings are too few to count, and the bag is about as much work as half a ply.
        let half_plies = (2 * self.problem.queue.len()).saturating_sub(3).max(1);
        (2 * self.expanded / half_plies).min(self.beam.width())
    }

    /// The best line, once [`Search::step`] has no more to do.
    pub fn line(&self) -> Option<Line> {
        let (mut index, value) = self.best;
        let mut moves = Vec::new();
        for ply in self.plies.iter().rev() {
            moves.push(ply[index].played);
            index = ply[index].parent as usize;
        }
        moves.reverse();
        (!moves.is_empty()).then_some(Line { moves, value })
    }

    /// The openings that were kept, best first by their own worth, with no look ahead.
    pub fn openings(&self) -> impl Iterator<Item = Move> {
        self.plies.iter().take(1).flatten().map(|entry| entry.played)
    }

    fn finish_ply(&mut self) {
        let ply = self.beam.take();
        if ply.is_empty() {
            self.best.1 = self.best.1.saturating_sub(LOSS);
            return;
        }
        if ply[0].value > WIN / 2 || self.problem.outlook(self.plies.len() + 1).is_final {
            self.best = (0, ply[0].value);
            return self.plies.push(ply);
        }
        let is_last = self.plies.len() + 1 >= self.problem.queue.len();
        let expanded = if is_last { ply.len().min(self.beam.width().div_ceil(SPECULATED_SHARE)) } else { ply.len() };
        self.waiting = (0..expanded as u32).rev().collect();
        self.waiting.sort_by_key(|&index| ply[index as usize].node.spare);
        self.best = (0, if is_last { i32::MIN } else { ply[0].value });
        self.plies.push(ply);
    }

    fn expand(&mut self, parents: &[Entry], piece: Piece, next: Piece) {
        let judge = Judge::new(
            &self.weights,
            self.problem.rules.after(self.plies.len()),
            self.problem.outlook(self.plies.len() + 1),
            self.problem.ending.objective,
        );
        judge.children(&mut self.batch, parents, piece, Some(next), self.problem.skims, &mut self.beam);
    }

    /// Values each parent by its best move, averaged over the pieces that could come next.
    fn speculate(&mut self, parents: &[Entry], spare: Option<Piece>) {
        // An objective that only an unseen piece would meet is not counted as met.
        let rules = self.problem.rules.after(self.plies.len());
        let judge = Judge::new(&self.weights, rules, self.problem.outlook(self.plies.len()), None);
        let mut best_with = |piece: Piece, next: Option<Piece>| {
            let mut best: Vec<i32> = parents.iter().map(|parent| parent.value - LOSS).collect();
            judge.children(&mut self.batch, parents, piece, next, self.problem.skims, &mut best);
            best
        };
        let with_spare = spare.map(|spare| best_with(spare, None));
        let mut totals = [0; LANES];
        for next in self.problem.possible_next() {
            for (lane, value) in best_with(next, Some(next)).into_iter().enumerate() {
                let holding = with_spare.as_ref().map_or(value, |values| values[lane] + judge.worth_of_holding(next));
                totals[lane] += value.max(holding);
            }
        }
        let count = self.problem.possible_next().count() as i32;
        for (parent, total) in parents.iter().zip(totals) {
            if total / count > self.best.1 {
                self.best = (parent.parent as usize, total / count);
            }
        }
    }
}
