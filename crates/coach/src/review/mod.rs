//! The review of a whole game: a mark for each piece, and what to work on.

mod drill;
mod habits;
mod kept;

pub use drill::Drill;
use engine::matches::timeline::Track;
use engine::order::sort_by_number;
use engine::{Placement, Spin};
pub use habits::{Habit, commonest_reasons, slowest};
pub use kept::{KeptReview, Mistake};
use serde::{Deserialize, Serialize};

use crate::openers::{self, OpenerId};
use crate::{Aim, Grade, Pace, Reason, Situation, Verdict};

/// How many of a game's mistakes become puzzles.
const MOST_PUZZLES: usize = 8;

/// What is kept of a verdict. Records store it, so a change is a new version of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    pub grade: Grade,
    /// From 0 to 100.
    pub accuracy: u8,
    pub reason: Option<Reason>,
    /// Whether the best move began with a hold.
    pub wanted_hold: bool,
    pub is_savable: bool,
}

impl Mark {
    const BOOK: Mark = Mark { grade: Grade::Book, accuracy: 100, reason: None, wanted_hold: false, is_savable: true };
}

/// The mean accuracy, from 0 to 1, rounded down to a tenth of a percent.
pub fn accuracy(marks: &[Option<Mark>]) -> f64 {
    let total: usize = marks.iter().flatten().map(|mark| usize::from(mark.accuracy)).sum();
    (10 * total / marks.iter().flatten().count().max(1)) as f64 / 1000.0
}

/// What a game is graded for.
pub fn aim(track: &Track) -> Aim {
    Aim::of(track.mode()).under(track.rules().attack)
}

/// A placement for the coach to grade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub situation: Situation,
    pub played: Placement,
    pub spin: Option<Spin>,
}

impl Question {
    /// With only what the player could see. `tap_rate` is what the coach counts on in Classic: taps a second, or 0 for DAS.
    pub fn about(track: &Track, turn: usize, tap_rate: u8) -> Option<Question> {
        let locked = track.turns().get(turn)?.locked;
        let game = track.at_turn(turn).game;
        let situation = Situation::for_player(&game, game.rules().previews.into(), aim(track))?.tapping(tap_rate);
        Some(Question { situation, played: locked.placement, spin: locked.clear.spin })
    }

    pub fn answer(&self) -> Option<Verdict> {
        crate::grade(&self.situation, self.played, self.spin)
    }
}

/// It is graded one piece at a time, so that the page can show progress and stop.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// One for each piece graded so far; `None` where the coach had nothing to say.
    marks: Vec<Option<Mark>>,
    /// For every piece, the opener that it follows.
    openers: Vec<Option<OpenerId>>,
}

impl Review {
    pub fn new(track: &Track) -> Review {
        let game = &track.last().game;
        let is_opening_sound =
            aim(track) != Aim::Dig && crate::covers(game.rules()).is_ok() && Pace::of(game).is_none();
        let turns = track.turns();
        Review {
            marks: Vec::new(),
            openers: if is_opening_sound { openers::recognise(turns) } else { vec![None; turns.len()] },
        }
    }

    /// Grades every piece here and now.
    pub fn of(track: &Track, tap_rate: u8) -> Review {
        let mut review = Review::new(track);
        while let Some(question) = review.next_question(track, tap_rate) {
            review.add(question.answer().as_ref());
        }
        review
    }

    /// Takes up a review that was kept, unless it is of another number of pieces.
    pub fn restore(&mut self, kept: &KeptReview) {
        if kept.marks.len() == self.openers.len() {
            self.marks.clone_from(&kept.marks);
        }
    }

    /// Marks the pieces that need no search, up to the next that does.
    pub fn next_question(&mut self, track: &Track, tap_rate: u8) -> Option<Question> {
        loop {
            let turn = self.marks.len();
            if self.openers.get(turn)?.is_some() {
                self.marks.push(Some(Mark::BOOK));
            } else if let Some(question) = Question::about(track, turn, tap_rate) {
                return Some(question);
            } else {
                self.marks.push(None);
            }
        }
    }

    pub fn add(&mut self, verdict: Option<&Verdict>) {
        self.marks.push(verdict.map(|&Verdict { grade, accuracy, reason, ref best, is_savable }| Mark {
            grade,
            accuracy,
            reason,
            wanted_hold: best.hold,
            is_savable,
        }));
    }

    pub fn is_complete(&self) -> bool {
        self.marks.len() == self.openers.len()
    }

    pub fn marks(&self) -> &[Option<Mark>] {
        &self.marks
    }

    pub fn mark(&self, turn: usize) -> Option<Mark> {
        *self.marks.get(turn)?
    }

    pub fn opener(&self, turn: usize) -> Option<OpenerId> {
        *self.openers.get(turn)?
    }

    pub fn accuracy(&self) -> f64 {
        accuracy(&self.marks)
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.marks.iter().flatten().filter(|mark| mark.grade == grade).count()
    }

    fn is_error(&self, turn: usize) -> bool {
        self.mark(turn).is_some_and(|mark| mark.grade.is_error())
    }

    /// The first piece from `turn` on that was less than good, going round to the start.
    pub fn next_mistake(&self, turn: usize) -> Option<usize> {
        (turn..self.marks.len()).chain(0..turn).find(|&turn| self.is_error(turn))
    }

    /// The pieces worth trying again, in order. One error leads to the next, so each is the first of its
    /// run, in a position that could still be saved. Of many, the worst are kept.
    pub fn puzzles(&self) -> Vec<usize> {
        let begins_a_run =
            |turn: usize| self.is_error(turn) && !turn.checked_sub(1).is_some_and(|last| self.is_error(last));
        let mut turns: Vec<usize> = (0..self.marks.len())
            .filter(|&turn| begins_a_run(turn) && self.mark(turn).is_some_and(|mark| mark.is_savable))
            .collect();
        sort_by_number(&mut turns, |&turn| self.mark(turn).map_or(0, |mark| mark.accuracy.into()));
        turns.truncate(MOST_PUZZLES);
        sort_by_number(&mut turns, |&turn| turn as i64);
        turns
    }
}
