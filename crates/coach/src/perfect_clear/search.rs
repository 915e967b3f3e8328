//! A depth-first search that tries the smoothest stacks first, in ever wider passes.
//!
//! A pass has some slack, and taking the nth best move uses up n of it. So an early mistake costs
//! a narrow pass rather than its whole subtree, and the last pass still tries everything.

use std::ops::Range;

use engine::Placement;

use super::Problem;
use super::gap::Gap;
use super::moves::{self, Reach};
use super::queue::Queue;
use super::table::{Table, Verdict, mix};

const UNLIMITED: u8 = u8::MAX;
const PASSES: [u8; 9] = [2, 4, 6, 8, 11, 14, 18, 24, UNLIMITED];

#[derive(Clone, Copy)]
struct Move {
    roughness: u8,
    /// Which of the queue's first two pieces.
    place: u8,
    shape: u8,
    spot: u8,
}

/// How the pieces so far cut up the rows, whatever order they came in.
#[derive(Clone, Copy, Default)]
struct Tiling {
    hash: u64,
    /// The leftmost cell of each row of the starting board that has been cleared.
    cleared: u64,
}

impl Tiling {
    fn with(self, placement: Placement, cells: u64, cleared: u64) -> Tiling {
        let tile = self.on_starting_board(cells) << 3 | placement.piece as u64;
        Tiling { hash: self.hash.wrapping_add(mix(tile)), cleared: self.cleared | self.on_starting_board(cleared) }
    }

    fn on_starting_board(self, mut cells: u64) -> u64 {
        let mut rows = self.cleared;
        while rows != 0 {
            let below = (rows - 1) & !rows;
            cells = cells & below | (cells & !below) << 10;
            rows &= rows - 1;
        }
        cells
    }
}

/// The solutions wanted, and those found.
struct List {
    most: usize,
    tilings: Vec<u64>,
    solutions: Vec<Vec<Placement>>,
}

pub(super) struct Search {
    hold_allowed: bool,
    table: Table,
    /// `None` when it only matters whether there is a solution.
    list: Option<List>,
    nodes: u64,
    node_limit: u64,
    path: Vec<Placement>,
    /// The moves of every position on the path.
    moves: Vec<Move>,
}

impl Search {
    pub fn listing(hold_allowed: bool, most: usize) -> Search {
        Search::new(hold_allowed, Table::new(17), Some(List { most, tilings: Vec::new(), solutions: Vec::new() }))
    }

    /// A search whose findings serve every later queue.
    pub fn deciding(hold_allowed: bool) -> Search {
        Search::new(hold_allowed, Table::new(19), None)
    }

    fn new(hold_allowed: bool, table: Table, list: Option<List>) -> Search {
        Search { hold_allowed, table, list, nodes: 0, node_limit: 0, path: Vec::new(), moves: Vec::new() }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Sets how many more nodes it may visit.
    pub fn allow(&mut self, nodes: u64) {
        self.node_limit = self.nodes + nodes;
    }

    pub fn is_spent(&self) -> bool {
        self.nodes > self.node_limit
    }

    pub fn into_solutions(self) -> Vec<Vec<Placement>> {
        self.list.map(|list| list.solutions).unwrap_or_default()
    }

    fn must_stop(&self) -> bool {
        self.is_spent() || self.list.as_ref().is_some_and(|list| list.solutions.len() >= list.most)
    }

    /// Whether it found a way to fill the gap.
    pub fn run(&mut self, problem: &Problem, gap: Gap, queue: Queue) -> bool {
        let queue = queue.first(gap.pieces() + u32::from(self.hold_allowed));
        if queue.len() < gap.pieces() {
            return false;
        }
        let in_play = usize::from(self.hold_allowed && problem.hold.is_some());
        let places = if problem.can_hold { self.places(queue) } else { in_play..in_play + 1 };
        let mut solved = false;
        for slack in PASSES {
            if self.must_stop() {
                break;
            }
            let verdict = self.expand(gap, queue, places.clone(), slack, Tiling::default());
            solved |= verdict.solved;
            if !verdict.partial {
                break;
            }
        }
        solved
    }

    fn places(&self, queue: Queue) -> Range<usize> {
        0..1 + usize::from(self.hold_allowed && queue.take(0) != queue.take(1))
    }

    fn visit(&mut self, gap: Gap, queue: Queue, slack: u8, tiling: Tiling) -> Verdict {
        if gap.0 == 0 {
            if let Some(list) = self.list.as_mut().filter(|list| !list.tilings.contains(&tiling.hash)) {
                list.tilings.push(tiling.hash);
                list.solutions.push(self.path.clone());
            }
            return Verdict { solved: true, partial: false };
        }
        let key = if self.hold_allowed { queue.either_order() } else { queue };
        // A solved position gives new solutions to each tiling that reaches it, so a list files it under both.
        let solved_as = if self.list.is_some() { gap.0 ^ tiling.hash } else { gap.0 };
        if let Some(verdict) = self.table.get(gap.0, key, slack).or_else(|| self.table.get(solved_as, key, slack)) {
            return verdict;
        }
        let verdict = self.expand(gap, queue, self.places(queue), slack, tiling);
        if !self.is_spent() {
            self.table.set(if verdict.solved { solved_as } else { gap.0 }, key, slack, verdict);
        }
        verdict
    }

    fn expand(&mut self, gap: Gap, queue: Queue, places: Range<usize>, mut slack: u8, tiling: Tiling) -> Verdict {
        self.nodes += 1;
        let first = self.moves.len();
        places.for_each(|place| self.list_moves(gap, queue, place));
        self.moves[first..].sort_by_key(|candidate| candidate.roughness);

        let sheltered = moves::sheltered(gap);
        let mut reach = [None, None];
        let mut verdict = Verdict::default();
        for index in first..self.moves.len() {
            let Move { place, shape, spot, .. } = self.moves[index];
            let place = usize::from(place);
            let shape = usize::from(shape);
            let Some((piece, rest)) = queue.take(place) else { continue };
            let cells = moves::shapes(piece)[shape].cells << spot;
            let placement = match cells & sheltered {
                0 => Some(moves::placement(piece, shape, spot)),
                _ => reach[place].get_or_insert_with(|| Reach::new(gap, piece)).placement(shape, spot),
            };
            let Some(placement) = placement else { continue };
            let (left, cleared) = gap.filled(cells);
            self.path.push(placement);
            let below = self.visit(left, rest, slack, tiling.with(placement, cells, cleared));
            self.path.pop();
            verdict = Verdict { solved: verdict.solved || below.solved, partial: verdict.partial || below.partial };
            if verdict.solved && self.list.is_none() {
                verdict.partial = false;
                break;
            }
            if slack == 0 || self.must_stop() {
                verdict.partial |= index + 1 < self.moves.len();
                break;
            }
            slack -= u8::from(slack != UNLIMITED);
        }
        self.moves.truncate(first);
        verdict
    }

    /// Adds the resting places of one piece that leave some hope, whether or not it can reach them.
    fn list_moves(&mut self, gap: Gap, queue: Queue, place: usize) {
        let Some((piece, rest)) = queue.take(place) else { return };
        let stock = rest.stock(gap.pieces() - 1);
        for (index, shape) in (0..).zip(moves::shapes(piece)) {
            let mut spots = shape.resting(gap);
            while spots != 0 {
                let spot = spots.trailing_zeros() as u8;
                spots &= spots - 1;
                let (left, cleared) = gap.filled(shape.cells << spot);
                // A lower perfect clear is listed by itself, not as the start of a taller one.
                let ends_early = cleared != 0 && left.0 != 0 && left.stack() == 0 && self.list.is_some();
                if !ends_early && left.may_be_filled(stock) {
                    self.moves.push(Move { roughness: left.roughness() as u8, place: place as u8, shape: index, spot });
                }
            }
        }
    }
}
