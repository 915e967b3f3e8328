//! Explains a move by the evaluation's features: before it, after it, and after the better one.

use engine::{Clear, Spin};
use serde::{Deserialize, Serialize};

use crate::board::height_of;
use crate::eval::Feature::*;
use crate::eval::{Counts, Feature, Interests, Weights, count_move, count_position};
use crate::node::Node;
use crate::search::Problem;
use crate::{Aim, Line, Move};

/// How a move fell short of the best one. Kept reviews store the index, so add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reason {
    /// It shuts in an empty cell that was open.
    MakesHole,
    /// It piles more on a hole that was there.
    CoversHole,
    /// A T-spin of this many lines was there to take.
    MissedTSpin(u8),
    /// It caps the column that finished rows were waiting on.
    BlocksWell,
    MissedQuad,
    MissedPerfectClear,
    BreaksBackToBack,
    /// It spends a T that was better kept for a spin.
    WastesT,
    SpoilsTSlot,
    BuriesGarbage,
    /// It lies over a hole further down in the garbage.
    OverLaterGarbage,
    TooHigh,
    Uneven,
    /// It does no harm at once, but the coming pieces fit worse.
    AwkwardQueue,
    DelaysFinish,
    /// It clears lines that were better kept for a quad.
    NeedlessBurn,
    /// It builds too high for an I to reach a wall in time.
    CutsOffWall,
}

const READY_SLOTS: &[Feature] = &[ReadySlot, HalfTripleSlot, ReadyTripleSlot];
const DANGER: &[Feature] = &[HighStack, HighMiddle];
const ROUGHNESS: &[Feature] = &[Bumps, Notches, Shafts, WellStep];

/// The least change in [`DANGER`] and in [`ROUGHNESS`] that a player would notice.
const NOTICEABLE_DANGER: i32 = 12;
const NOTICEABLE_ROUGHNESS: i32 = 4;

/// What one move does at once.
struct Effect {
    clear: Clear,
    fatal: bool,
    counts: Counts,
    /// The stack as it stands, with no T-slot played ahead.
    bare: Counts,
}

pub struct Contrast {
    aim: Aim,
    before: Counts,
    bare_before: Counts,
    /// Whether the piece lies over a hole above the garbage.
    is_over_own_hole: bool,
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
                fatal: outcome.fatal,
                counts,
                bare: position(&node, 1, Interests::default()),
            }
        };
        let mut node = start;
        let clears: Vec<Clear> = own.moves.iter().take(2).map(|&next| node.play(next, &problem.rules).clear).collect();
        let has_own_hole = |column: u32| (column.count_ones() as i32) < height_of(column);
        let above_garbage = |x: i8| start.board.columns[x as usize].checked_shr(start.garbage_rows.into()).unwrap_or(0);
        Contrast {
            aim,
            before: position(&start, 0, interests),
            bare_before: position(&start, 0, Interests::default()),
            is_over_own_hole: played.placement.cells().iter().any(|&(x, _)| has_own_hole(above_garbage(x))),
            next_clear: clears.get(1).copied().unwrap_or_default(),
            played: effect(played),
            better: effect(better),
        }
    }

    /// Whether the move is sound, and puts off a large clear by just one piece.
    pub fn only_delays(&self) -> bool {
        self.better_clear().is_some() && self.missed_clear().is_none() && !self.makes_hole() && !self.played.fatal
    }

    /// The lines that the move clears for little, where the aim is large clears and the better move keeps them.
    pub fn lines_burnt(&self) -> i32 {
        let played = self.played.clear;
        let better = self.better.clear;
        let is_burn = self.aim_values(BackToBack) && !played.is_difficult() && !played.perfect && better.lines == 0;
        if is_burn { played.lines.into() } else { 0 }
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
    pub fn is_plain_and_sound(&self) -> bool {
        let makes_holes = self.played.counts.of(&[Holes]) > self.before.of(&[Holes]);
        let tidy = !makes_holes && self.raised(&[Cover]) <= 0 && self.raised(ROUGHNESS) < NOTICEABLE_ROUGHNESS;
        let safe = !self.played.fatal && self.raised(DANGER) < NOTICEABLE_DANGER;
        self.aim != Aim::Dig && tidy && safe && self.missed_clear().is_none() && !self.squanders_set_up()
    }

    fn missed_clear(&self) -> Option<Reason> {
        if self.next_clear.attack() < self.better.clear.attack() { self.better_clear() } else { None }
    }

    /// The large clear that the better move makes at once, and the one played does not.
    fn better_clear(&self) -> Option<Reason> {
        let played = self.played.clear;
        let better = self.better.clear;
        match (better.spin, better.lines) {
            _ if played.attack() >= better.attack() => None,
            _ if better.perfect => Some(Reason::MissedPerfectClear),
            (Some(Spin::Full), lines) => Some(Reason::MissedTSpin(lines)),
            (_, 4) => Some(Reason::MissedQuad),
            _ => None,
        }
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

    /// The first that applies, from the gravest and most particular.
    pub fn reason(&self) -> Reason {
        let makes_hole = self.makes_hole() && self.raised(&[Holes]) > 0;
        let piles_on = self.raised(&[Cover]) > 0 && self.played.bare.of(&[Cover]) > self.bare_before.of(&[Cover]);
        let covers = makes_hole || piles_on;
        let blocks_well = self.before.of(&[WellRows]) >= 2 && self.lowered(&[WellRows]) && covers;
        let charges = [
            (self.played.fatal && !self.better.fatal).then_some(Reason::TooHigh),
            self.missed_clear(),
            self.spoils_slot().then_some(Reason::SpoilsTSlot),
            (blocks_well && self.aim != Aim::Dig).then_some(Reason::BlocksWell),
            (self.raised(&[GarbageCover]) > 0).then_some(Reason::BuriesGarbage),
            (covers && self.makes_hole()).then_some(Reason::MakesHole),
            piles_on.then_some(if self.is_over_own_hole { Reason::CoversHole } else { Reason::OverLaterGarbage }),
            (self.raised(DANGER) >= NOTICEABLE_DANGER).then_some(Reason::TooHigh),
            self.breaks_back_to_back().then_some(Reason::BreaksBackToBack),
            self.wastes_t().then_some(Reason::WastesT),
            (self.played.counts.of(ROUGHNESS) > self.better.counts.of(ROUGHNESS)).then_some(Reason::Uneven),
        ];
        charges.into_iter().flatten().next().unwrap_or(Reason::AwkwardQueue)
    }

    fn aim_values(&self, feature: Feature) -> bool {
        Weights::of(self.aim).0[feature as usize] != 0
    }
}
