//! Grades a placement by how much worse it was than the best one, and says why.

mod loss;
mod plain;
mod reasons;

pub(crate) use loss::Loss;
pub use reasons::Reason;

use engine::{Placement, Spin};
use plain::Contrast;
use serde::{Deserialize, Serialize};

use super::advice::Choices;
use super::eval::Weights;
use super::{Advice, Aim, Gain, Line, Move, Prospect, Situation, classic};

/// Positions kept at each ply: in the search for the best move, and in following up one move.
const FIRST_LOOK: [usize; 2] = [64, 24];
/// The same before a move is called a mistake.
const SECOND_LOOK: [usize; 2] = [600, 240];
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
    /// The best that can follow the move played, and the same for the best move.
    pub own_line: Prospect,
    pub best_line: Prospect,
    pub gain: Gain,
    /// Whether the position before the move was still worth saving.
    pub is_savable: bool,
}

impl Verdict {
    /// For the best move itself. `is_lost` if even that tops out.
    pub(super) fn flawless(situation: &Situation, best: Advice, line: &[Move], is_lost: bool) -> Verdict {
        let line = Prospect::of(situation, line);
        Verdict {
            grade: Grade::Best,
            accuracy: 100,
            reason: None,
            best,
            own_line: line.clone(),
            best_line: line,
            gain: Gain::of(situation),
            is_savable: !is_lost && situation.rows.len() <= SAVABLE_ROWS,
        }
    }

    /// For another move.
    pub(super) fn after(self, loss: Loss, own_line: Prospect, reason: Option<Reason>) -> Verdict {
        let loss = if reason.is_some() { loss } else { loss.unexplained() };
        let grade = loss.grade();
        let reason = if grade.is_error() { reason } else { None };
        Verdict { grade, accuracy: loss.accuracy(), reason, own_line, ..self }
    }
}

/// Grades a placement, in the situation at its piece's spawn, before any hold. `None` if the
/// player did not have that piece, or it cannot lie there.
pub fn grade(situation: &Situation, played: Placement, spin: Option<Spin>) -> Option<Verdict> {
    grade_with(situation, Move { placement: played, spin }, 1)
}

/// The same with searches that are so many times as wide, and that pass over no move.
pub fn grade_with(situation: &Situation, played: Move, effort: usize) -> Option<Verdict> {
    if let Some(pace) = &situation.pace {
        return classic::grade(situation, pace, played.placement);
    }
    let mut choices = choices_with(situation, played.placement)?;
    // Matches come by the hundred, and what skimming expects of a move was measured on them.
    choices.problem.skims = effort == 1 && matches!(situation.aim, Aim::Attack | Aim::League);
    let verdict = look(situation, &choices, played, FIRST_LOOK.map(|width| effort * width))?;
    // A narrow search can miss the one way out of a position.
    if verdict.grade < Grade::Mistake && !verdict.best_line.tops_out {
        return Some(verdict);
    }
    look(situation, &choices, played, SECOND_LOOK.map(|width| effort * width))
}

fn look(situation: &Situation, choices: &Choices, played: Move, [width, follow_up]: [usize; 2]) -> Option<Verdict> {
    let weights = Weights::of(situation.aim);
    let search = |openings: &[Move], width: usize| choices.search(&weights, openings, width);
    let best = search(&choices.openings, width)?;
    let better = best.moves[0];
    if better.is_same(played) {
        return Some(Verdict::flawless(situation, choices.advice(&best)?, &best.moves, best.tops_out()));
    }
    if best.wins() {
        return compare(situation, choices, &search(&[played], width)?, &best);
    }
    // Both moves get the same effort, so that the wider search does not count against the player.
    compare(situation, choices, &search(&[played], follow_up)?, &search(&[better], follow_up)?)
}

/// `None` if the placement is not one that could have been made.
fn choices_with(situation: &Situation, played: Placement) -> Option<Choices> {
    let mut choices = Choices::of(situation);
    if played.piece != situation.active.piece && Some(played.piece) != situation.piece_after_hold() {
        // With no previews and an empty hold, holding brings a piece that could not be seen.
        if !situation.can_hold || situation.piece_after_hold().is_some() {
            return None;
        }
        choices.problem.start.spare = Some(played.piece);
    }
    choices.problem.start.board.fits(played).then_some(choices)
}

fn compare(situation: &Situation, choices: &Choices, own: &Line, best: &Line) -> Option<Verdict> {
    let lost = own.loss_against(best);
    let is_lost = own.tops_out() && best.tops_out();
    if (lost == 0 || is_lost)
        && let Some(advice) = choices.advice(own)
    {
        return Some(Verdict::flawless(situation, advice, &own.moves, is_lost));
    }
    let verdict = Verdict::flawless(situation, choices.advice(best)?, &best.moves, is_lost);
    let own_line = Prospect::of(situation, &own.moves);
    if best.wins() {
        return Some(verdict.after(Loss::at_the_finish(lost), own_line, Some(Reason::DelaysFinish)));
    }
    let loss = Loss::of(lost, situation);
    let loss = if own.tops_out() {
        loss
    } else {
        Contrast::of(&choices.problem, own, best.moves[0], situation.aim).softening(loss)
    };
    Some(verdict.after(loss, own_line, Reason::between(situation, &own.moves, &best.moves)))
}
