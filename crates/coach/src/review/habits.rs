//! The habits that cost a game the most. Costs are in points of accuracy, summed over the pieces.

use engine::matches::timeline::{PlayedPiece, Track};
use engine::order::sort_by_number;
use engine::{Mode, Placement, finesse};

use super::{Drill, Mark, Review, Strength};
use crate::practice::lessons::LessonId;
use crate::{Aim, Grade, Reason};

const MOST_HABITS: usize = 3;
/// A habit that cost less than one whole blunder is not worth a sentence.
const LEAST_COST: usize = 80;
/// Fewer pieces, or fewer lines, say nothing of a habit.
const LEAST_PIECES: usize = 15;
const LEAST_LINES: usize = 6;
/// A player who holds one piece in this many, or fewer, hardly holds.
const RARE_HOLDS: usize = 25;
const COST_OF_A_BURNT_LINE: usize = 40;
/// In a race, and elsewhere.
const COST_OF_A_KEY: [usize; 2] = [15, 4];
/// The same for the time that one piece usually takes.
const COST_OF_A_PIECES_TIME: [usize; 2] = [60, 10];
/// A piece is slow if it takes twice the usual time, and at least this much more.
const SLOW_BY_MS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// `missed` is how often hold had a better move.
    RarelyHolds {
        holds: usize,
        pieces: usize,
        missed: usize,
    },
    /// Lines that went in plain singles, doubles and triples, with no garbage among them and in no combo.
    Burns {
        burnt: usize,
        lines: usize,
    },
    /// Mistakes and blunders, and their commonest reason.
    Misdrops {
        count: usize,
        pieces: usize,
        reason: Reason,
    },
    Finesse {
        faults: usize,
        extra_keys: usize,
        commonest: Placement,
    },
    Slow {
        count: usize,
        lost_ms: u32,
        usual_ms: u32,
    },
}

impl Habit {
    pub fn drill(self, track: &Track) -> Drill {
        let drill = match self {
            Habit::RarelyHolds { .. } => Drill::Lesson(LessonId::Hold),
            Habit::Burns { .. } => Drill::Lesson(LessonId::Well),
            Habit::Misdrops { reason, .. } => Drill::against(reason),
            Habit::Finesse { commonest, .. } => Drill::Finesse(commonest),
            Habit::Slow { .. } => Drill::ShortSprint,
        };
        let game = &track.last().game;
        let time = if track.has_keys() { game.time() } else { u32::MAX };
        match Strength::of(track.is_observed(), game.stats().pieces, time) {
            Strength::Experienced if track.mode() == Mode::Classic => drill.suited_to(Strength::Classic),
            strength => drill.suited_to(strength),
        }
    }
}

type Costed = Option<(Habit, usize)>;

impl Review {
    /// The dearest first. There are none until every piece is graded.
    pub fn habits(&self, track: &Track) -> Vec<Habit> {
        let turns = track.turns();
        let mode = track.mode();
        let has_keys = track.has_keys();
        let stakes = usize::from(!mode.is_race());
        let is_against_the_clock = mode.is_race() || matches!(mode, Mode::Ultra | Mode::Versus | Mode::Survival);
        let found = [
            if track.last().game.rules().hold { self.rare_holds(turns) } else { None },
            if matches!(super::aim(track), Aim::Attack | Aim::Score | Aim::League) { burning(turns) } else { None },
            self.misdrops(),
            if has_keys { finesse_faults(turns, COST_OF_A_KEY[stakes]) } else { None },
            if has_keys && is_against_the_clock { slowness(turns, COST_OF_A_PIECES_TIME[stakes]) } else { None },
        ];
        let mut found: Vec<(Habit, usize)> =
            found.into_iter().flatten().filter(|&(_, cost)| cost >= LEAST_COST && self.is_complete()).collect();
        sort_by_number(&mut found, |&(_, cost)| -(cost as i64));
        found.into_iter().take(MOST_HABITS).map(|(habit, _)| habit).collect()
    }

    fn rare_holds(&self, turns: &[PlayedPiece]) -> Costed {
        let holds = turns.iter().filter(|turn| turn.has_held).count();
        let pieces = turns.len();
        let marks = self.marks.iter().zip(turns).filter(|(_, turn)| !turn.has_held).filter_map(|(&mark, _)| mark);
        let missed: Vec<Mark> = marks.filter(|mark| mark.wanted_hold && mark.grade > Grade::Best).collect();
        let habit = Habit::RarelyHolds { holds, pieces, missed: missed.len() };
        (pieces >= LEAST_PIECES && holds * RARE_HOLDS <= pieces).then(|| (habit, cost_of(&missed)))
    }

    fn misdrops(&self) -> Costed {
        let errors: Vec<Mark> =
            self.marks.iter().flatten().filter(|mark| mark.grade >= Grade::Mistake).copied().collect();
        let &(reason, _) = commonest_reasons(&errors).first()?;
        Some((Habit::Misdrops { count: errors.len(), pieces: self.marks.len(), reason }, cost_of(&errors)))
    }
}

fn cost_of(marks: &[Mark]) -> usize {
    marks.iter().map(|mark| 100 - usize::from(mark.accuracy)).sum()
}

/// Each distinct item and how often it comes, the commonest first.
fn tally<T: Copy>(items: impl IntoIterator<Item = T>, are_alike: impl Fn(T, T) -> bool) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| are_alike(*known, item)) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    sort_by_number(&mut counts, |&(_, count)| -(count as i64));
    counts
}

pub fn commonest_reasons<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Vec<(Reason, usize)> {
    tally(marks.into_iter().filter_map(|mark| mark.reason), |first, second| first == second)
}

fn burning(turns: &[PlayedPiece]) -> Costed {
    let lines: usize = turns.iter().map(|turn| usize::from(turn.locked.clear.lines)).sum();
    let mut burnt = 0;
    for (index, turn) in turns.iter().enumerate() {
        let clear = turn.locked.clear;
        let has_dug = turn.locked.rows.trailing_zeros() < turn.garbage_rows.into();
        let is_in_combo = clear.combo > 0 || turns.get(index + 1).is_some_and(|next| next.locked.clear.combo > 0);
        if !(clear.is_difficult() || super::is_in_perfect_clear(turns, index) || has_dug || is_in_combo) {
            burnt += usize::from(clear.lines);
        }
    }
    (lines >= LEAST_LINES && 2 * burnt > lines).then_some((Habit::Burns { burnt, lines }, COST_OF_A_BURNT_LINE * burnt))
}

fn finesse_faults(turns: &[PlayedPiece], cost_of_a_key: usize) -> Costed {
    let faults = || turns.iter().filter(|turn| turn.is_fault).map(|turn| turn.locked);
    let extra_keys =
        faults().map(|locked| usize::from(locked.presses) - finesse::shortest(locked.placement).len()).sum();
    let &(commonest, _) =
        tally(faults().map(|locked| finesse::on_the_floor(locked.placement)), Placement::covers_same_cells).first()?;
    Some((Habit::Finesse { faults: faults().count(), extra_keys, commonest }, cost_of_a_key * extra_keys))
}

fn median_ms(turns: &[PlayedPiece]) -> Option<u32> {
    let mut times: Vec<u32> = turns.iter().map(|turn| turn.took_ms).collect();
    sort_by_number(&mut times, |&time| time.into());
    times.get(times.len() / 2).copied()
}

fn slowness(turns: &[PlayedPiece], cost_of_a_pieces_time: usize) -> Costed {
    let usual_ms = median_ms(turns).filter(|&ms| ms > 0 && turns.len() >= LEAST_PIECES)?;
    let excesses =
        || turns.iter().map(|turn| turn.took_ms.saturating_sub(usual_ms)).filter(|&ms| ms >= usual_ms.max(SLOW_BY_MS));
    let lost_ms = excesses().sum();
    let cost = cost_of_a_pieces_time.saturating_mul((lost_ms / usual_ms) as usize);
    Some((Habit::Slow { count: excesses().count(), lost_ms, usual_ms }, cost))
}

/// The pieces that took longest, slowest first, leaving out any that took no longer than usual.
pub fn slowest(turns: &[PlayedPiece], count: usize) -> Vec<usize> {
    let usual_ms = median_ms(turns).unwrap_or(0);
    let mut order: Vec<usize> = (0..turns.len()).filter(|&turn| turns[turn].took_ms > usual_ms).collect();
    sort_by_number(&mut order, |&turn| -i64::from(turns[turn].took_ms));
    order.truncate(count);
    order
}
