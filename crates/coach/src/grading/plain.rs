//! Tells plain, tidy stacking from an error, by the evaluation's features: before a move, after it, and after the
//! better one.

use engine::{Clear, Spin};

use super::Loss;
use super::loss::{GOOD_LOSS, PLAIN_LOSS};
use crate::eval::Feature::*;
use crate::eval::{Counts, Feature, Interests, Weights, count_move, count_position};
use crate::node::Node;
use crate::search::Problem;
use crate::{Aim, Line, Move};

/// With this limit, plain stacking that gives up some nine lines of attack in League is an inaccuracy.
const PLAIN_LEAGUE_LOSS: i32 = 200;
/// What a line would have been worth as part of a back-to-back quad.
const LOSS_PER_BURNT_LINE: i32 = 250;

const READY_SLOTS: &[Feature] = &[ReadySlot, HalfTripleSlot, ReadyTripleSlot];
const DANGER: &[Feature] = &[HighStack, HighMiddle];
const ROUGHNESS: &[Feature] = &[Bumps, Notches, Shafts, WellStep];

/// The least change in [`DANGER`] and in [`ROUGHNESS`] that a player would notice.
const NOTICEABLE_DANGER: i32 = 12;
const NOTICEABLE_ROUGHNESS: i32 = 3;

/// What one move does at once.
struct Effect {
    clear: Clear,
    dug: u8,
    fatal: bool,
    counts: Counts,
    /// The stack as it stands, with no T-slot played ahead.
    bare: Counts,
}

pub struct Contrast {
    aim: Aim,
    before: Counts,
    bare_before: Counts,
    /// What the best follow-up to the move clears with its next piece.
    next_clear: Clear,
    played: Effect,
    better: Effect,
}

impl Contrast {
    /// `own` begins with the move that was played.
    pub fn of(problem: &Problem, own: &Line, better: Move, aim: Aim) -> Contrast {
        let start = problem.start;
        let played = own.moves[0];
        let interests = Weights::of(aim).interests();
        let position = |node: &Node, moves: usize, interests: Interests| {
            let mut counts = Counts::NONE;
            count_position(node, problem.outlook(moves), interests, &mut counts);
            counts
        };
        let effect = |of: Move| {
            let mut node = start;
            let outcome = node.play(of, &problem.rules);
            let mut counts = position(&node, 1, interests);
            count_move(of.placement.piece, outcome, problem.outlook(1), &mut counts);
            Effect {
                clear: outcome.clear,
                dug: outcome.dug,
                fatal: outcome.fatal,
                counts,
                bare: position(&node, 1, Interests::default()),
            }
        };
        let mut node = start;
        let clears: Vec<Clear> = own.moves.iter().take(2).map(|&next| node.play(next, &problem.rules).clear).collect();
        Contrast {
            aim,
            before: position(&start, 0, interests),
            bare_before: position(&start, 0, Interests::default()),
            next_clear: clears.get(1).copied().unwrap_or_default(),
            played: effect(played),
            better: effect(better),
        }
    }

    /// Grades are kind to plain stacking. Accuracy is less so, and not at all to burning, so that it tells weak play
    /// from strong.
    pub fn softening(&self, mut loss: Loss) -> Loss {
        let lost = loss.graded;
        // Small losses stay as they are, and large ones approach the limit.
        let softened = |limit: i32| limit - limit.pow(2) / (limit + lost);
        if self.only_delays() {
            loss.graded = softened(GOOD_LOSS);
            loss.counted = loss.graded;
        } else if self.is_plain_and_sound() {
            let burnt = self.lines_burnt();
            loss.graded = softened(if self.aim == Aim::League { PLAIN_LEAGUE_LOSS } else { GOOD_LOSS });
            loss.counted = if burnt > 0 { lost + LOSS_PER_BURNT_LINE * burnt } else { softened(PLAIN_LOSS) };
        }
        loss
    }

    /// Whether the move is sound, and puts off a large clear by just one piece.
    fn only_delays(&self) -> bool {
        self.passes_up_a_clear() && !self.misses_a_clear() && !self.makes_hole() && self.is_safe()
    }

    fn is_safe(&self) -> bool {
        !self.played.fatal && self.raised(DANGER) < NOTICEABLE_DANGER
    }

    /// The lines that the move clears for little, where the aim is large clears and the better move keeps them.
    /// Clearing garbage is not burning, and neither is a combo.
    fn lines_burnt(&self) -> i32 {
        let played = self.played.clear;
        let is_useful = played.is_difficult() || played.perfect || played.combo > 0 || self.played.dug > 0;
        if self.aim_values(BackToBack) && !is_useful && self.better.clear.lines == 0 { played.lines.into() } else { 0 }
    }

    fn makes_hole(&self) -> bool {
        self.played.bare.of(&[Holes]) > self.bare_before.of(&[Holes])
    }

    /// How far the move raised some features, above both what they were and what the better move
    /// makes them.
    fn raised(&self, features: &[Feature]) -> i32 {
        self.played.counts.of(features) - self.before.of(features).max(self.better.counts.of(features))
    }

    /// Whether the move lowered some features, in the same sense.
    fn lowered(&self, features: &[Feature]) -> bool {
        self.played.counts.of(features) < self.before.of(features).min(self.better.counts.of(features))
    }

    /// Whether the move is simple, tidy stacking that passes up nothing in plain sight. Such play
    /// scores less than the bot's, but is no error.
    fn is_plain_and_sound(&self) -> bool {
        let makes_holes = self.played.counts.of(&[Holes]) > self.before.of(&[Holes]);
        let tidy = !makes_holes && self.raised(&[Cover]) <= 0 && self.raised(ROUGHNESS) < NOTICEABLE_ROUGHNESS;

        self.aim != Aim::Dig && tidy && self.is_safe() && !self.misses_a_clear() && !self.squanders_set_up()
    }

    fn misses_a_clear(&self) -> bool {
        self.passes_up_a_clear() && self.next_clear.attack() < self.better.clear.attack()
    }

    /// Whether the better move makes a large clear at once, and the one played does not.
    fn passes_up_a_clear(&self) -> bool {
        let better = self.better.clear;
        let is_large = better.perfect || better.spin == Some(Spin::Full) || better.lines == 4;
        is_large && self.played.clear.attack() < better.attack()
    }

    /// Whether the move throws away what a slot or a well, already built, needs.
    fn squanders_set_up(&self) -> bool {
        let has_slot = self.before.of(READY_SLOTS) + self.before.of(&[HalfSlot]) > 0;
        let has_well = self.before.of(&[WellRows]) == 4;
        self.spoils_slot() || has_slot && self.wastes_t() || (has_slot || has_well) && self.breaks_back_to_back()
    }

    fn wastes_t(&self) -> bool {
        self.aim_values(WastedT) && self.raised(&[WastedT]) > 0
    }

    fn breaks_back_to_back(&self) -> bool {
        self.aim_values(BackToBack) && self.lowered(&[BackToBack])
    }

    fn spoils_slot(&self) -> bool {
        self.lowered(READY_SLOTS) && self.played.clear.spin.is_none()
    }

    fn aim_values(&self, feature: Feature) -> bool {
        Weights::of(self.aim).0[feature as usize] != 0
    }
}
