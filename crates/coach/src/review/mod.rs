//! The review of a whole game: a mark for each piece, and what to work on.

mod drill;
mod habits;
mod kept;
mod last_save;

pub use drill::{Drill, Strength};
use engine::matches::timeline::{PlayedPiece, Track};
use engine::order::sort_by_number;
use engine::{Game, Placement, Spin};
pub use habits::{Habit, commonest_reasons, slowest};
pub use kept::{KeptReview, Mistake};
use last_save::Rescue;
pub use last_save::{Downfall, has_survived, pieces_to_survive};
use serde::{Deserialize, Serialize};

use crate::openers::{self, OpenerId};
use crate::{Aim, Grade, Move, Pace, Reason, Situation, Verdict};

/// A perfect clear is made of all the pieces since an empty board, or of the last four lines' worth if that is more than
/// eight lines ago.
const PERFECT_CLEAR_PIECES: (usize, usize) = (10, 20);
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
    pub hope: Hope,
}

/// Whether the position before a move could be saved. Records store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hope {
    /// It is lost, or too high to teach anything.
    None,
    Savable,
    /// It is the last of a lost game that could be.
    LastSave,
}

impl Mark {
    /// For a move that needs no search.
    const fn sound(grade: Grade) -> Mark {
        Mark { grade, accuracy: 100, reason: None, wanted_hold: false, hope: Hope::Savable }
    }

    pub fn of(verdict: &Verdict) -> Mark {
        Mark {
            grade: verdict.grade,
            accuracy: verdict.accuracy,
            reason: verdict.reason,
            wanted_hold: verdict.best.hold,
            hope: if verdict.is_savable { Hope::Savable } else { Hope::None },
        }
    }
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

/// With only what the player could see. `tap_rate` is what the coach counts on in Classic: taps a second, or 0 for DAS.
pub fn situation(game: &Game, track: &Track, tap_rate: u8) -> Option<Situation> {
    Some(Situation::for_player(game, game.rules().previews.into(), aim(track))?.tapping(tap_rate))
}

/// A placement for the coach to grade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub situation: Situation,
    pub played: Placement,
    pub spin: Option<Spin>,
}

impl Question {
    pub fn about(track: &Track, turn: usize, tap_rate: u8) -> Option<Question> {
        let PlayedPiece { locked, lifted, .. } = *track.turns().get(turn)?;
        let played = locked.placement.shifted(0, -(lifted.min(40) as i8));
        let situation = situation(&track.branch_at(turn), track, tap_rate)?;
        Some(Question { situation, played, spin: locked.clear.spin })
    }

    pub fn answer(&self) -> Option<Verdict> {
        crate::grade(&self.situation, self.played, self.spin)
    }
}

/// One step of a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    Grade(Question),
    /// The next move in a try at saving a lost game.
    Rescue(Situation),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Grade(Option<Box<Verdict>>),
    Rescue(Option<Move>),
}

impl Query {
    pub fn answer(&self) -> Reply {
        match self {
            Query::Grade(question) => Reply::Grade(question.answer().map(Box::new)),
            Query::Rescue(situation) => {
                Reply::Rescue(crate::advise(situation).map(|it| Move { placement: it.placement, spin: it.spin }))
            }
        }
    }
}

/// It is made one search at a time, so that the page can show progress and stop.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// One for each piece graded so far; `None` where the coach had nothing to say.
    marks: Vec<Option<Mark>>,
    /// For every piece, the opener that it follows.
    openers: Vec<Option<OpenerId>>,
    /// Of a lost game. It goes back a piece at a time, until it survives or has gone too far.
    rescue: Option<Rescue>,
}

/// Whether a piece is one of a perfect clear that was completed.
fn is_in_perfect_clear(turns: &[PlayedPiece], turn: usize) -> bool {
    let (usual, most) = PERFECT_CLEAR_PIECES;
    let Some(ahead) = turns[turn..].iter().take(most).position(|later| later.locked.clear.perfect) else {
        return false;
    };
    ahead < usual || turns[..=turn].iter().rev().take(most - ahead).any(|earlier| earlier.height == 0)
}

/// For each of a track's first turns, the opener that it follows, in a game where openers are of use.
pub(crate) fn book_moves(track: &Track, turns: &[PlayedPiece]) -> Vec<Option<OpenerId>> {
    let game = &track.last().game;
    let is_opening_sound = aim(track) != Aim::Dig && crate::covers(game.rules()).is_ok() && Pace::of(game).is_none();
    if is_opening_sound { openers::recognise(turns) } else { vec![None; turns.len()] }
}

/// Whether a perfect clear that follows a piece could lie on the other side of a gap.
fn is_near_gap(track: &Track, turn: usize) -> bool {
    track.gaps().iter().any(|gap| gap.turn > turn && gap.turn < turn + PERFECT_CLEAR_PIECES.1)
}

impl Review {
    pub fn new(track: &Track) -> Review {
        let is_covered = crate::covers(track.last().game.rules()).is_ok();
        let turns = track.turns();
        let last = if is_covered { turns.len().checked_sub(1) } else { None };
        Review {
            marks: Vec::new(),
            openers: book_moves(track, turns),
            rescue: last.and_then(|last| Rescue::starting_at(track, last)),
        }
    }

    /// Makes the whole review here and now.
    pub fn of(track: &Track, tap_rate: u8) -> Review {
        Review::graded_by(track, tap_rate, |pieces, grade| (0..pieces).map(grade).collect())
    }

    /// The same, where `grade_all` is given the number of pieces and may share them among threads.
    pub fn graded_by(
        track: &Track,
        tap_rate: u8,
        grade_all: impl FnOnce(usize, &(dyn Fn(usize) -> Option<Mark> + Sync)) -> Vec<Option<Mark>>,
    ) -> Review {
        let mut review = Review::new(track);
        let search = |turn| Some(Mark::of(&Question::about(track, turn, tap_rate)?.answer()?));
        review.marks =
            grade_all(review.openers.len(), &|turn| review.mark_at_sight(track, turn).or_else(|| search(turn)));
        while let Some(query) = review.next_query(track, tap_rate) {
            review.take(track, &query.answer());
        }
        review
    }

    /// Takes up a review that was kept, unless it is of another number of pieces. The moves that save the game are not
    /// kept, so further queries find them again.
    pub fn restore(&mut self, track: &Track, marks: &[Option<Mark>]) {
        if marks.len() == self.openers.len() {
            self.marks = marks.to_vec();
            self.rescue = self.last_save().and_then(|turn| Rescue::starting_at(track, turn));
        }
    }

    /// The mark of a piece that needs no search.
    fn mark_at_sight(&self, track: &Track, turn: usize) -> Option<Mark> {
        if self.opener(turn).is_some() {
            Some(Mark::sound(Grade::Book))
        } else if is_in_perfect_clear(track.turns(), turn) && !is_near_gap(track, turn) {
            Some(Mark::sound(Grade::Best))
        } else {
            None
        }
    }

    /// Does all that needs no search, up to the next step that does.
    pub fn next_query(&mut self, track: &Track, tap_rate: u8) -> Option<Query> {
        for turn in self.marks.len()..self.openers.len() {
            if let Some(mark) = self.mark_at_sight(track, turn) {
                self.marks.push(Some(mark));
            } else if let Some(question) = Question::about(track, turn, tap_rate) {
                return Some(Query::Grade(question));
            } else {
                self.marks.push(None);
            }
        }
        while let Some(rescue) = &self.rescue {
            if rescue.has_survived(track) {
                self.marks[rescue.turn].get_or_insert(Mark::sound(Grade::Good)).hope = Hope::LastSave;
                break;
            } else if let Some(situation) = rescue.situation(track, tap_rate) {
                return Some(Query::Rescue(situation));
            }
            self.give_up_rescue(track);
        }
        None
    }

    pub fn take(&mut self, track: &Track, reply: &Reply) {
        match reply {
            Reply::Grade(verdict) => self.marks.push(verdict.as_deref().map(Mark::of)),
            Reply::Rescue(played) => {
                if !played.zip(self.rescue.as_mut()).is_some_and(|(played, rescue)| rescue.play(played)) {
                    self.give_up_rescue(track);
                }
            }
        }
    }

    /// No move survives from its piece, so the one that was played did no great harm.
    fn give_up_rescue(&mut self, track: &Track) {
        let Some(Rescue { turn, .. }) = self.rescue.take() else { return };
        if let Some(mark) = &mut self.marks[turn] {
            mark.grade = mark.grade.min(Grade::Inaccuracy);
            mark.hope = Hope::None;
        }
        self.rescue = turn.checked_sub(1).and_then(|earlier| Rescue::starting_at(track, earlier));
    }

    /// Whether every piece has its grade, and a lost game has been searched for its last save.
    pub fn is_complete(&self) -> bool {
        self.marks.len() == self.openers.len() && (self.rescue.is_none() || self.last_save().is_some())
    }

    pub fn last_save(&self) -> Option<usize> {
        self.marks.iter().rposition(|mark| mark.is_some_and(|mark| mark.hope == Hope::LastSave))
    }

    pub fn downfall(&self, track: &Track) -> Option<Downfall> {
        Some(Downfall::of(track, self.last_save()?))
    }

    /// The moves by which the coach survives from the last save, once it has found them.
    pub fn saving_moves(&self, track: &Track) -> Option<&[Move]> {
        let rescue = self.rescue.as_ref()?;
        rescue.has_survived(track).then_some(&rescue.moves)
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

    /// The pieces worth trying again: the last save, and then in order the worst error of each run of errors, in a
    /// position that could still be saved. Of many, the worst are kept.
    pub fn puzzles(&self) -> Vec<usize> {
        let badness = |&turn: &usize| self.mark(turn).map_or(0, |it| 101 * it.grade as i64 - i64::from(it.accuracy));
        let is_savable = |&turn: &usize| self.mark(turn).is_some_and(|mark| mark.hope == Hope::Savable);
        let all: Vec<usize> = (0..self.marks.len()).collect();
        let runs = all.split(|&turn| !self.is_error(turn));
        let mut turns: Vec<usize> =
            runs.filter_map(|run| run.iter().rev().copied().filter(is_savable).max_by_key(badness)).collect();
        sort_by_number(&mut turns, |turn| -badness(turn));
        turns.truncate(MOST_PUZZLES - usize::from(self.last_save().is_some()));
        sort_by_number(&mut turns, |&turn| turn as i64);
        self.last_save().into_iter().chain(turns).collect()
    }
}
