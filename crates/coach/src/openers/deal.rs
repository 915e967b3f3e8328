//! Which bags can build an opener, with hold, soft drop and SRS quarter turns.

use std::collections::{BTreeMap, HashMap};

use engine::{Dice, Kicks, Piece, Placement};
use serde::{Deserialize, Serialize};

use super::{Build, OpenerId, Placed};
use crate::{Board, Move, Target};

/// The orders that a bag can come in.
pub const FIRST_BAGS: usize = 5040;
/// How many queues are tried for a drill. The rarest second bag in the book comes far more often.
const MOST_TRIES: usize = 3000;

/// A queue for a drill, and every way to build the opener from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub queue: Vec<Piece>,
    /// For each build that the queue allows: its index, and the next move from each state that can be finished.
    pub guides: Vec<(usize, BTreeMap<Placed, Target>)>,
}

/// Searches one build. What it learns of the board serves every queue.
struct Builder {
    build: &'static Build,
    moves: HashMap<(Placed, usize), Option<Move>>,
}

impl Builder {
    fn all_of(id: OpenerId, bags: u8) -> Vec<(usize, Builder)> {
        let builds = id.opener().builds.iter().enumerate().filter(|(_, build)| build.bags() == bags);
        builds.map(|(index, build)| (index, Builder { build, moves: HashMap::new() })).collect()
    }

    /// The move that puts a part in place, if it can get there now.
    fn move_for(&mut self, placed: Placed, index: usize) -> Option<Move> {
        let build = self.build;
        *self.moves.entry((placed, index)).or_insert_with(|| {
            let placement = build.placement(placed, index)?;
            let rows = build.rows_to_spin(index);
            let open = crate::moves(&Board::of(&build.matrix(placed)), placement.piece, Kicks::Srs);
            let found = open.into_iter().find(|open| open.placement.covers_same_cells(placement))?;
            (rows == 0 || found.spin.is_some() && build.full_rows(placed | 1 << index) & rows == rows).then_some(found)
        })
    }

    /// Each move from a state, with the state and the queue that it leaves. Hold offers the first two pieces.
    fn choices(&mut self, placed: Placed, queue: &[Piece]) -> Vec<(Move, Placed, Vec<Piece>)> {
        let mut choices = Vec::new();
        for (place, &piece) in queue.iter().enumerate().take(2) {
            for (index, part) in self.build.parts.iter().enumerate() {
                if part.piece == piece
                    && placed >> index & 1 == 0
                    && let Some(next) = self.move_for(placed, index)
                {
                    choices.push((next, placed | 1 << index, [&queue[..place], &queue[place + 1..]].concat()));
                }
            }
        }
        choices
    }

    fn can_finish(&mut self, placed: Placed, queue: &[Piece]) -> bool {
        placed == self.build.whole()
            || self.choices(placed, queue).iter().any(|(_, placed, rest)| self.can_finish(*placed, rest))
    }

    /// Adds every state from here that can be finished, and returns whether this one can.
    fn map(&mut self, placed: Placed, queue: &[Piece], guide: &mut BTreeMap<Placed, Target>) -> bool {
        if placed == self.build.whole() || guide.contains_key(&placed) {
            return true;
        }
        for (Move { placement, spin }, next, rest) in self.choices(placed, queue) {
            if self.map(next, &rest, guide) {
                guide.entry(placed).or_insert(Target { placement, spin, plan: Vec::new() });
            }
        }
        guide.contains_key(&placed)
    }
}

fn any_finishes(builders: &mut [(usize, Builder)], queue: &[Piece]) -> bool {
    builders.iter_mut().any(|(_, builder)| builder.can_finish(0, queue))
}

pub fn random_bag(dice: &mut Dice) -> [Piece; 7] {
    let mut bag = Piece::ALL;
    dice.shuffle(&mut bag);
    bag
}

/// One of the [`FIRST_BAGS`].
fn nth_bag(mut number: usize) -> Vec<Piece> {
    let mut left = Piece::ALL.to_vec();
    let mut draw = |choices: usize| {
        let piece = left.remove(number % choices);
        number /= choices;
        piece
    };
    (1..=7).rev().map(&mut draw).collect()
}

impl OpenerId {
    /// How many of the [`FIRST_BAGS`] can build it, in some form or its mirror.
    pub fn bags_that_fit(self) -> usize {
        let mut builders = Builder::all_of(self, 1);
        (0..FIRST_BAGS).filter(|&number| any_finishes(&mut builders, &nth_bag(number))).count()
    }
}

/// The openers that a first bag can build.
pub fn fitting(bag: &[Piece]) -> Vec<OpenerId> {
    OpenerId::all().filter(|&id| any_finishes(&mut Builder::all_of(id, 1), bag)).collect()
}

/// Random bags that allow an opener. `None` if it cannot be built from the `first` bag that was asked for.
pub fn deal(id: OpenerId, bags: u8, first: Option<[Piece; 7]>, seed: u64) -> Option<Deal> {
    let mut builders = Builder::all_of(id, bags);
    let mut dice = Dice::new(seed);
    let mut draw = || {
        let mut queue = first.unwrap_or_else(|| random_bag(&mut dice)).to_vec();
        queue.extend(random_bag(&mut dice));
        queue.truncate(7 * usize::from(bags));
        queue
    };
    let queue = (0..MOST_TRIES).map(|_| draw()).find(|queue| any_finishes(&mut builders, queue))?;
    let guide = |(index, mut builder): (usize, Builder)| {
        let mut guide = BTreeMap::new();
        builder.map(0, &queue, &mut guide).then_some((index, guide))
    };
    Some(Deal { guides: builders.into_iter().filter_map(guide).collect(), queue })
}

impl Deal {
    /// The first build that these locks follow and that can still be finished, and how far it has got.
    pub fn follow(&self, id: OpenerId, locks: &[Placement]) -> Option<(&'static Build, Placed, Option<&Target>)> {
        self.guides.iter().find_map(|(index, guide)| {
            let build = &id.opener().builds[*index];
            let placed = locks.iter().try_fold(0, |placed, &lock| build.after(placed, lock))?;
            let next = guide.get(&placed);
            (next.is_some() || placed == build.whole()).then_some((build, placed, next))
        })
    }
}
