//! Makes and values the children of a position.

use engine::Piece;

use super::beam::Entry;
use crate::board::Skyline;
use crate::eval::{Feature, Interests, Outlook, Sum, Weights, count_move, count_position};
use crate::movegen::Batch;
use crate::simd::accelerated;
use crate::{GarbageRules, Move, Objective};

/// The cost of a top-out, beyond anything that a position can be worth.
pub const LOSS: i32 = 1_000_000;
/// The same for meeting the objective.
pub const WIN: i32 = 1_000_000;
/// What each line earns on the way to an objective that lines bring nearer.
const PROGRESS: i32 = 120;

/// The most that a search that skims expects of a move that clears nothing, by whether it covers no open cell, one, or
/// more. If even that would not be kept, the move is not valued.
const SKIMMED_GAINS: [i32; 3] = [0, -150, -10_000];

/// Keeps the best children. Each parent is known by its lane.
pub trait Keeper {
    /// The value that a child must beat.
    fn bar(&self, lane: usize) -> i32;

    fn offer(&mut self, lane: usize, child: &Entry);
}

/// The value of each parent's best child.
impl Keeper for Vec<i32> {
    #[inline(always)]
    fn bar(&self, lane: usize) -> i32 {
        self[lane]
    }

    #[inline(always)]
    fn offer(&mut self, lane: usize, child: &Entry) {
        self[lane] = self[lane].max(child.value);
    }
}

/// Values the positions of one ply.
pub struct Judge<'a> {
    weights: &'a Weights,
    rules: GarbageRules,
    outlook: Outlook,
    interests: Interests,
    objective: Option<Objective>,
}

impl<'a> Judge<'a> {
    pub fn new(weights: &'a Weights, rules: GarbageRules, outlook: Outlook, objective: Option<Objective>) -> Judge<'a> {
        Judge { weights, rules, outlook, interests: weights.interests(), objective }
    }

    pub fn worth_of_holding(&self, piece: Piece) -> i32 {
        match piece {
            Piece::T => self.weights.0[Feature::HeldT as usize],
            Piece::I => self.weights.0[Feature::HeldI as usize],
            _ => 0,
        }
    }

    /// Offers the positions that `piece` can make from the parents, whose boards are in the batch.
    pub fn children(
        &self,
        batch: &mut Batch,
        parents: &[Entry],
        piece: Piece,
        next: Option<Piece>,
        skims: bool,
        keeper: &mut impl Keeper,
    ) {
        batch.generate(piece);
        batch.find_spins();
        accelerated(
            #[inline(always)]
            || {
                for (lane, parent) in parents.iter().enumerate() {
                    let skyline = Skyline::of(&parent.node.board);
                    batch.for_each_move(
                        lane,
                        #[inline(always)]
                        |played| {
                            let is_hopeless = skims
                                && parent.value + SKIMMED_GAINS[skyline.cells_covered_by(played.placement).min(2)]
                                    <= keeper.bar(lane)
                                && parent.node.board.clone().fill(played.placement) == 0;
                            if !is_hopeless {
                                keeper.offer(lane, &self.child(parent, played, next));
                            }
                        },
                    );
                }
            },
        );
    }

    /// The position after a move. If its piece was not `next`, that becomes the spare.
    #[inline(always)]
    pub fn child(&self, parent: &Entry, played: Move, next: Option<Piece>) -> Entry {
        let mut node = parent.node;
        if next != Some(played.placement.piece) {
            node.spare = next;
        }
        let is_shut_out =
            node.shuts_out_an_i(&self.rules) && [Some(played.placement.piece), next].contains(&Some(Piece::I));
        let mut outcome = node.play(played, &self.rules);
        // Each move after a top-out costs another, so that of two lost lines the one that lasts longer is played.
        outcome.fatal |= is_shut_out || parent.earned < -LOSS / 2;
        let mut sum = Sum { weights: self.weights, total: parent.earned - if outcome.fatal { LOSS } else { 0 } };
        count_move(played.placement.piece, outcome, self.outlook, &mut sum);
        if let Some(objective) = self.objective {
            sum.total += match objective {
                _ if !outcome.fatal && objective.is_met(node.standing(outcome.clear)) => WIN,
                Objective::Lines(_) | Objective::Height(_) => PROGRESS * i32::from(outcome.clear.lines),
                _ => 0,
            };
        }
        let earned = sum.total;
        if !self.outlook.is_final {
            count_position(&node, self.outlook, self.interests, &mut sum);
        }
        let earned = earned + (sum.total - earned) * self.weights.0[Feature::Passing as usize] / 64;
        Entry { node, played, parent: parent.parent, earned, value: sum.total }
    }
}
