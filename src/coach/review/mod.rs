//! Grades a placement by how much worse it was than the best one, and says why.

mod reasons;

pub use reasons::Reason;

use reasons::Contrast;
use serde::{Deserialize, Serialize};

use super::advice::Choices;
use super::eval::Weights;
use super::{Advice, Move, Situation};
use crate::engine::{Placement, Spin};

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

impl Grade {
    pub const ALL: [Grade; 5] = [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// Its name in `data-grade`.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Good => "good",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        }
    }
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
    let contrast = Contrast::of(&choices.problem, played, better, situation.aim);
    if contrast.is_plain_and_sound() {
        // Small losses stay as they are, and large ones approach the limit of a good move.
        loss = GOOD_LOSS - GOOD_LOSS.pow(2) / (GOOD_LOSS + loss);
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
