//! What a move and a position are worth: counts of features, times weights.

mod digging;
mod slots;
mod stack;
mod weights;

pub(super) use stack::Stack;
pub(super) use weights::features;
pub use weights::{FEATURES, Feature, Interests, Weights};

use engine::{Piece, Spin};

use super::node::{Node, Outcome};

/// Takes the counts. The search only sums them, and the review keeps them apart.
pub trait Tally {
    fn add(&mut self, feature: Feature, count: i32);
}

/// A running total under some weights.
pub struct Sum<'a> {
    pub weights: &'a Weights,
    pub total: i32,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, feature: Feature, count: i32) {
        self.total += self.weights.0[feature as usize] * count;
    }
}

/// Each feature's count.
pub struct Counts([i32; FEATURES]);

impl Counts {
    pub const NONE: Counts = Counts([0; FEATURES]);

    /// The total over some features.
    pub fn of(&self, features: &[Feature]) -> i32 {
        features.iter().map(|&feature| self.0[feature as usize]).sum()
    }
}

impl Tally for Counts {
    fn add(&mut self, feature: Feature, count: i32) {
        self.0[feature as usize] += count;
    }
}

/// What is known of the pieces after a move.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// How many more moves the search will make.
    pub moves_left: i32,
    /// Pieces until the next T in the queue, or a guess at it.
    pub t_wait: i32,
    /// Whether no piece follows, so that the position promises nothing.
    pub is_final: bool,
}

/// Counts what a move earned, which stays earned whatever follows.
#[inline(always)]
pub fn count_move(piece: Piece, outcome: Outcome, outlook: Outlook, tally: &mut impl Tally) {
    let clear = outcome.clear;
    tally.add(Feature::WastedT, (piece == Piece::T && (clear.spin.is_none() || clear.lines == 0)).into());
    tally.add(Feature::Rises, outcome.has_risen.into());
    let kind = match (clear.spin, clear.lines) {
        (_, 0) => return,
        _ if clear.perfect => Feature::PerfectClear,
        (None, 1) => Feature::Single,
        (None, 2) => Feature::Double,
        (None, 3) => Feature::Triple,
        (None, _) => Feature::Quad,
        (Some(Spin::Mini), _) if piece == Piece::T => Feature::MiniSpin,
        (Some(Spin::Mini), _) => Feature::OtherSpin,
        (Some(Spin::Full), 1) => Feature::SpinSingle,
        (Some(Spin::Full), 2) => Feature::SpinDouble,
        (Some(Spin::Full), _) => Feature::SpinTriple,
    };
    tally.add(kind, 1);
    tally.add(Feature::Attack, clear.attack().into());
    tally.add(Feature::Surge, clear.surge.into());
    tally.add(Feature::Attacks, clear.attack().min(1).into());
    tally.add(Feature::Spike, clear.attack().saturating_sub(4).into());
    tally.add(Feature::Cancelled, outcome.cancelled.into());
    tally.add(Feature::Haste, i32::from(clear.attack()) * outlook.moves_left);
    tally.add(Feature::Points, clear.points() as i32 / 50);
    tally.add(Feature::Dug, outcome.dug.into());
}

/// Counts what a position promises and threatens.
#[inline(always)]
pub fn count_position(node: &Node, outlook: Outlook, interests: Interests, tally: &mut impl Tally) {
    tally.add(Feature::BackToBack, node.streak.back_to_back.min(1).into());
    tally.add(Feature::Chain, node.streak.back_to_back.min(5).into());
    tally.add(Feature::Charge, node.streak.charge().into());
    tally.add(Feature::Combo, node.streak.combo.min(8).into());
    tally.add(Feature::HeldT, (node.spare == Some(Piece::T)).into());
    tally.add(Feature::HeldI, (node.spare == Some(Piece::I)).into());

    let mut stack = stack::Stack::of(node.board);
    stack.count_danger(i32::from(node.incoming) + i32::from(node.risen), tally);
    stack.count_garbage_cover(node.garbage_rows, tally);
    if interests.digging {
        digging::count_work(&stack, node.garbage_rows, tally);
    }
    if interests.spins {
        let t_wait = if node.spare == Some(Piece::T) { 0 } else { outlook.t_wait };
        slots::use_slots(&mut stack, t_wait, tally);
    }
    stack.count_holes(tally);
    stack.count_surface(tally);
}
