//! Grades a placement by how much worse it was than the best one, and says why.

mod reasons;

pub use reasons::Reason;

use engine::{Placement, Spin};
use reasons::Contrast;
use serde::{Deserialize, Serialize};

use super::advice::Choices;
use super::eval::Weights;
use super::{Advice, Line, Move, Situation, classic};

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
/// The most that plain stacking costs in accuracy.
const PLAIN_LOSS: i32 = 300;
/// What a line would have been worth as part of a back-to-back quad.
const LOSS_PER_BURNT_LINE: i32 = 250;
/// The loss for each piece by which a move puts off the finish.
const LOSS_PER_PIECE: i32 = 170;
/// A stack higher than this is past teaching anything.
const SAVABLE_ROWS: usize = 14;

/// Kept reviews store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// It follows a known opener. The book gives this grade, and [`grade`] never does.
    Book,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 6] =
        [Grade::Book, Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    pub fn is_error(self) -> bool {
        self > Grade::Good
    }

    /// Its name in `data-grade`.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Book => "book",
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
    /// Whether the position before the move was still worth saving.
    pub is_savable: bool,
}

impl Verdict {
    /// For the best move itself. `is_lost` if even that tops out.
    pub(super) fn flawless(best: Advice, situation: &Situation, is_lost: bool) -> Verdict {
        let is_savable = !is_lost && situation.rows.len() <= SAVABLE_ROWS;
        Verdict { grade: Grade::Best, accuracy: 100, reason: None, best, is_savable }
    }

    /// For a move with one loss as its grade counts it, and another as its accuracy does.
    pub(super) fn after_loss(self, graded: i32, counted: i32, reason: impl FnOnce() -> Reason) -> Verdict {
        let half = HALF_ACCURACY_LOSS.pow(2);
        let lost = i64::from(counted).pow(2);
        let accuracy = ((100 * half + (half + lost) / 2) / (half + lost)) as u8;
        let grade = MOST_LOST.iter().find(|&&(most, _)| graded <= most).map_or(Grade::Blunder, |&(_, grade)| grade);
        Verdict { grade, accuracy, reason: grade.is_error().then(reason), ..self }
    }
}

/// Grades a placement, in the situation at its piece's spawn, before any hold. `None` if the
/// player did not have that piece, or it cannot lie there.
pub fn grade(situation: &Situation, played: Placement, spin: Option<Spin>) -> Option<Verdict> {
    if let Some(pace) = &situation.pace {
        return classic::grade(situation, pace, played);
    }
    let mut choices = Choices::of(situation);
    if played.piece != situation.active.piece && Some(played.piece) != situation.piece_after_hold() {
        // With no previews and an empty hold, holding brings a piece that could not be seen.
        let blind_hold = situation.can_hold && situation.piece_after_hold().is_none();
        choices.problem.start.spare = blind_hold.then_some(played.piece).map(Some)?;
    }
    if !choices.problem.start.board.fits(played) {
        return None;
    }
    let played = Move { placement: played, spin };
    let weights = Weights::of(situation.aim);
    let best = choices.search(&weights, &choices.openings, REVIEW_WIDTH)?;
    let better = best.moves[0];
    let mut verdict = Verdict::flawless(choices.advice(&best)?, situation, best.tops_out());
    if better.is_same(played) {
        return Some(verdict);
    }

    // Both moves get the same effort, so that the wider search does not count against the player.
    let follow_up =
        |first: Move| choices.search(&weights, &[first], if best.wins() { REVIEW_WIDTH } else { FOLLOW_UP_WIDTH });
    let own = follow_up(played)?;
    let contrast = Contrast::of(&choices.problem, &own, better, situation.aim);
    let loss = if own.wins() || best.wins() {
        loss_at_the_finish(&own, &best)
    } else {
        (follow_up(better)?.value - own.value).max(0)
    };
    // Grades are kind to plain stacking. Accuracy is less so, and not at all to burning, so that it tells
    // weak play from strong.
    let (graded, counted) = match contrast.lines_burnt() {
        _ if best.wins() => (loss, loss),
        _ if contrast.only_delays() => (softened(loss, GOOD_LOSS), softened(loss, GOOD_LOSS)),
        _ if !contrast.is_plain_and_sound() => (loss, loss),
        lines if lines > 0 && loss > 0 => (softened(loss, GOOD_LOSS), loss + LOSS_PER_BURNT_LINE * lines),
        _ => (softened(loss, GOOD_LOSS), softened(loss, PLAIN_LOSS)),
    };
    if loss == 0 {
        verdict.best = choices.advice(&own).unwrap_or(verdict.best);
    }
    Some(verdict.after_loss(graded, counted, || if best.wins() { Reason::DelaysFinish } else { contrast.reason() }))
}

/// Small losses stay as they are, and large ones approach the limit.
fn softened(loss: i32, limit: i32) -> i32 {
    limit - limit.pow(2) / (limit + loss)
}

/// By how much later one line finishes than the other, at the least. To pass up a finish that is there to
/// take is always a mistake.
fn loss_at_the_finish(own: &Line, best: &Line) -> i32 {
    let length = |line: &Line| line.moves.len() as i32 + i32::from(!line.wins());
    let pieces = (length(own) - length(best)).max(0);
    LOSS_PER_PIECE * if pieces > 0 && length(best) == 1 { pieces + 2 } else { pieces }
}
