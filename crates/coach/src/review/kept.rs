//! A review as it is kept with its game, and the mistakes that come back from it.

use std::collections::BTreeMap;

use engine::matches::Day;
use engine::matches::timeline::{Timeline, Viewpoint};
use engine::order::sort_by_number;
use serde::{Deserialize, Serialize};

use super::{Hope, Mark, Review};

/// Of two copies, the greater has seen more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mistake {
    pub turn: usize,
    pub is_solved: bool,
    /// The day from which it is asked again.
    pub due: Day,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptReview {
    pub marks: Vec<Option<Mark>>,
    pub mistakes: Vec<Mistake>,
}

impl KeptReview {
    pub fn new(review: &Review, today: Day) -> KeptReview {
        let mistake = |turn| Mistake { turn, is_solved: false, due: today.next() };
        let mut mistakes: Vec<Mistake> = review.puzzles().into_iter().map(mistake).collect();
        sort_by_number(&mut mistakes, |mistake| mistake.turn as i64);
        KeptReview { marks: review.marks.clone(), mistakes }
    }

    /// Whether it could be the review of a game of so many pieces.
    pub fn fits(&self, pieces: u32) -> bool {
        self.marks.len() == pieces as usize
            && self.marks.iter().flatten().all(|mark| mark.accuracy <= 100)
            && self.mistakes.iter().all(|mistake| mistake.turn < self.marks.len())
    }

    /// Older records have one review of the first lane through all its rounds. `None` if it is not of this match.
    pub fn by_round(&self, timeline: &Timeline) -> Option<BTreeMap<Viewpoint, KeptReview>> {
        let mut reviews = BTreeMap::new();
        let mut first = 0;
        for viewpoint in timeline.viewpoints().filter(|viewpoint| viewpoint.lane == 0) {
            let turns = first..first + timeline.track(viewpoint)?.turns().len();
            let within = self.mistakes.iter().filter(|mistake| turns.contains(&mistake.turn));
            let mistakes = within.map(|&mistake| Mistake { turn: mistake.turn - first, ..mistake }).collect();
            first = turns.end;
            reviews.insert(viewpoint, KeptReview { marks: self.marks.get(turns)?.to_vec(), mistakes });
        }
        self.fits(first as u32).then_some(reviews)
    }

    /// The pieces to ask about today: the last save, and then the others in order.
    pub fn due(&self, today: Day) -> impl Iterator<Item = usize> {
        let due = self.mistakes.iter().filter(|mistake| !mistake.is_solved && mistake.due <= today);
        let is_last_save =
            |&turn: &usize| matches!(self.marks.get(turn), Some(Some(Mark { hope: Hope::LastSave, .. })));
        let (first, rest): (Vec<usize>, Vec<usize>) = due.map(|mistake| mistake.turn).partition(is_last_save);
        first.into_iter().chain(rest)
    }

    /// Only a try on a day when it is due counts, since the answer may have been seen just now.
    pub fn note_try(&mut self, turn: usize, is_solved: bool, today: Day) {
        for mistake in self.mistakes.iter_mut().filter(|it| it.turn == turn && !it.is_solved && it.due <= today) {
            *mistake = Mistake { turn, is_solved, due: today.next() };
        }
    }

    /// The order of the two does not matter. Their marks differ if the coach or the tap rate did.
    pub fn merge(&mut self, other: &KeptReview) {
        if other.marks > self.marks {
            self.marks = other.marks.clone();
        }
        for &theirs in &other.mistakes {
            match self.mistakes.binary_search_by_key(&theirs.turn, |ours| ours.turn) {
                Ok(index) => self.mistakes[index] = theirs.max(self.mistakes[index]),
                Err(index) => self.mistakes.insert(index, theirs),
            }
        }
    }
}
