//! Grades a placement by how much worse it was than the best one, and says why.

use serde::{Deserialize, Serialize};

use super::advice::Choices;
use super::eval::{Counts, Feature, Weights, count_move, count_position};
use super::search::Problem;
use super::{Advice, Aim, Move, Situation};
use crate::engine::{Clear, Placement, Spin};

/// Positions kept at each ply in the search for the best move.
const REVIEW_WIDTH: usize = 96;
/// The same in following up one move.
const FOLLOW_UP_WIDTH: usize = 32;

/// The most that a move of each grade but the last may lose. A line of attack is worth 200.
const MOST_LOST: [(i32, Grade); 4] =
    [(20, Grade::Best), (GOOD_LOSS, Grade::Good), (350, Grade::Inaccuracy), (800, Grade::Mistake)];
const GOOD_LOSS: i32 = 180;
/// The loss at which a move's accuracy is 50.
const HALF_ACCURACY_LOSS: i64 = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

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

/// The review of one placement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub grade: Grade,
    /// From 0 to 100.
    pub accuracy: u8,
    /// Given for every grade below [`Grade::Good`].
    pub reason: Option<Reason>,
    pub best: Advice,
}

/// Grades a placement, in the situation at its piece's spawn, before any hold. `None` if the
/// player did not have that piece, or it cannot lie there.
pub fn grade(situation: &Situation, played: Placement, spin: Option<Spin>) -> Option<Verdict> {
    let mut choices = Choices::of(situation);
    if played.piece != situation.active.piece && Some(played.piece) != situation.piece_after_hold() {
        // With no previews and an empty hold, holding brings a piece that could not be seen.
        let blind_hold = situation.can_hold && situation.piece_after_hold().is_none();
        choices.problem.start.spare = blind_hold.then_some(played.piece).map(Some)?;
    }
    let played = Some(Move { placement: played, spin }).filter(|_| choices.problem.start.board.fits(played))?;
    let weights = Weights::of(situation.aim);
    let best = choices.search(&weights, &choices.openings, REVIEW_WIDTH)?;
    let better = best.moves[0];
    let mut verdict = Verdict { grade: Grade::Best, accuracy: 100, reason: None, best: choices.advice(&best)? };
    if better.is_same(played) {
        return Some(verdict);
    }

    // Both moves get the same effort, so that the wider search does not count against the player.
    let follow_up = |weights: &Weights, first: Move| choices.search(weights, &[first], FOLLOW_UP_WIDTH);
    let own = follow_up(&weights, played)?;
    let mut loss = (follow_up(&weights, better)?.value - own.value).max(0);
    let contrast = Contrast::of(&choices.problem, played, better, weights);
    if contrast.is_plain_and_sound(situation.aim) {
        loss = GOOD_LOSS * loss.min(1000) / (loss.min(1000) + GOOD_LOSS);
    }
    verdict.grade = MOST_LOST.iter().find(|&&(most, _)| loss <= most).map_or(Grade::Blunder, |&(_, grade)| grade);
    let (half, lost) = (HALF_ACCURACY_LOSS.pow(2), i64::from(loss).pow(2));
    verdict.accuracy = ((100 * half + (half + lost) / 2) / (half + lost)) as u8;
    verdict.reason = (verdict.grade > Grade::Good).then(|| contrast.reason());
    if loss == 0 {
        verdict.best = choices.advice(&own).unwrap_or(verdict.best);
    }
    Some(verdict)
}

/// What one move does at once.
struct Effect {
    clear: Clear,
    fatal: bool,
    counts: Counts,
}

impl Effect {
    fn of(problem: &Problem, played: Move, spins: bool) -> Effect {
        let (mut node, mut counts, outlook) = (problem.start, Counts::NONE, problem.outlook(1));
        let outcome = node.play(played);
        count_move(played.placement.piece, outcome, outlook, &mut counts);
        count_position(&node, outlook, spins, &mut counts);
        Effect { clear: outcome.clear, fatal: outcome.fatal, counts }
    }
}

/// The features before the move, after it, and after the better one.
struct Contrast {
    before: Counts,
    played: Effect,
    better: Effect,
    weights: Weights,
}

const HOLES: &[Feature] = &[Feature::Holes, Feature::HoleRows, Feature::Overhangs, Feature::Cover, Feature::DeepCover];
const READY_SLOTS: &[Feature] = &[Feature::ReadySlot, Feature::HalfTripleSlot, Feature::ReadyTripleSlot];
const DANGER: &[Feature] = &[Feature::HighStack, Feature::HighMiddle];
const ROUGHNESS: &[Feature] =
    &[Feature::Bumps, Feature::Cliffs, Feature::Notches, Feature::Shafts, Feature::RowTransitions, Feature::WellStep];

impl Contrast {
    fn of(problem: &Problem, played: Move, better: Move, weights: Weights) -> Contrast {
        let (mut before, spins) = (Counts::NONE, weights.values_spins());
        count_position(&problem.start, problem.outlook(0), spins, &mut before);
        Contrast {
            before,
            played: Effect::of(problem, played, spins),
            better: Effect::of(problem, better, spins),
            weights,
        }
    }

    /// How much the move added to some features.
    fn added(&self, features: &[Feature]) -> i32 {
        self.played.counts.of(features) - self.before.of(features)
    }

    /// How much more the better move gets from some features.
    fn cost(&self, features: &[Feature]) -> i32 {
        self.better.counts.worth(features, &self.weights) - self.played.counts.worth(features, &self.weights)
    }

    /// Whether the move is simple, tidy stacking that passes up nothing in plain sight. Such play
    /// scores less than the bot's, but is no error.
    fn is_plain_and_sound(&self, aim: Aim) -> bool {
        let rougher = self.before.worth(ROUGHNESS, &self.weights) - self.played.counts.worth(ROUGHNESS, &self.weights);
        aim != Aim::Dig
            && !self.played.fatal
            && self.missed_clear().is_none()
            && self.added(&[Feature::Holes]) <= 0
            && self.cost(DANGER) < GOOD_LOSS
            && rougher.min(self.cost(ROUGHNESS)) < GOOD_LOSS / 2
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

    fn reason(&self) -> Reason {
        let gained = |features: &[Feature]| self.added(features) > 0;
        let lost = |features: &[Feature]| self.added(features) < 0 && self.played.clear.lines == 0;
        let blocks_well = self.before.of(&[Feature::WellRows]) >= 2 && lost(&[Feature::WellRows]) && gained(HOLES);
        let charges = [
            (Reason::TooHigh, self.played.fatal, i32::MAX),
            (Reason::SpoilsTSlot, lost(READY_SLOTS), self.cost(READY_SLOTS) + self.cost(HOLES).max(0) + 2),
            (
                Reason::BuriesGarbage,
                gained(&[Feature::GarbageCover]),
                self.cost(HOLES) + self.cost(&[Feature::GarbageCover]) + 2,
            ),
            (Reason::BlocksWell, blocks_well, self.cost(HOLES) + 1),
            (Reason::CoversHole, gained(HOLES), self.cost(HOLES)),
            (Reason::BreaksBackToBack, self.added(&[Feature::BackToBack]) < 0, 2 * self.cost(&[Feature::BackToBack])),
            (Reason::WastesT, true, self.cost(&[Feature::WastedT])),
            (Reason::TooHigh, true, self.cost(DANGER)),
            (Reason::Uneven, true, self.cost(ROUGHNESS)),
        ];
        let heaviest =
            charges.into_iter().filter(|&(_, applies, cost)| applies && cost > 20).max_by_key(|charge| charge.2);
        self.missed_clear().or(heaviest.map(|charge| charge.0)).unwrap_or(Reason::AwkwardQueue)
    }
}
