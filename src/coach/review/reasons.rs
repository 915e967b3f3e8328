//! Explains a move by the evaluation's features: before it, after it, and after the better one.

use serde::{Deserialize, Serialize};

use crate::coach::eval::Feature::{self, *};
use crate::coach::eval::{Counts, Weights, count_move, count_position};
use crate::coach::search::Problem;
use crate::coach::{Aim, Move};
use crate::engine::{Clear, Spin};

/// How a move fell short of the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It shuts in an empty cell, or piles more on one.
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
    TooHigh,
    Uneven,
    /// It does no harm at once, but the coming pieces fit worse.
    AwkwardQueue,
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
}

pub struct Contrast {
    aim: Aim,
    before: Counts,
    played: Effect,
    better: Effect,
}

impl Contrast {
    pub fn of(problem: &Problem, played: Move, better: Move, aim: Aim) -> Contrast {
        let spins = Weights::of(aim).values_spins();
        let effect = |of: Move| {
            let (mut node, mut counts, outlook) = (problem.start, Counts::NONE, problem.outlook(1));
            let outcome = node.play(of);
            count_move(of.placement.piece, outcome, outlook, &mut counts);
            count_position(&node, outlook, spins, &mut counts);
            Effect { clear: outcome.clear, fatal: outcome.fatal, counts }
        };
        let mut before = Counts::NONE;
        count_position(&problem.start, problem.outlook(0), spins, &mut before);
        Contrast { aim, before, played: effect(played), better: effect(better) }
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
        let (played, better) = (self.played.clear, self.better.clear);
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
        let covers = self.raised(&[Holes]) > 0 || self.raised(&[Cover]) > 0;
        let blocks_well = self.before.of(&[WellRows]) >= 2 && self.lowered(&[WellRows]) && covers;
        let charges = [
            (self.played.fatal && !self.better.fatal).then_some(Reason::TooHigh),
            self.missed_clear(),
            self.spoils_slot().then_some(Reason::SpoilsTSlot),
            (blocks_well && self.aim != Aim::Dig).then_some(Reason::BlocksWell),
            (self.raised(&[GarbageCover]) > 0).then_some(Reason::BuriesGarbage),
            covers.then_some(Reason::CoversHole),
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
