//! From what a move loses against the best one, to its grade and its accuracy. A line of attack is worth 200.

use super::Grade;
use crate::{Aim, Situation};

/// The most that a move may lose and be the best, or good.
const BEST_LOSS: i32 = 20;
pub(super) const GOOD_LOSS: i32 = 180;
/// The most that an inaccuracy and a mistake may lose, once that is weighed by what is at stake.
const INACCURACY_LOSS: i32 = 1000;
const MISTAKE_LOSS: i32 = 2400;
/// The most that plain stacking costs in accuracy.
pub(super) const PLAIN_LOSS: i32 = 220;
/// The loss at which a move's accuracy is 50.
const HALF_ACCURACY_LOSS: i64 = 350;
/// Any more is a top-out.
const GREATEST_LOSS: i32 = 100_000;

/// Stakes, in percent. They rise evenly between these heights, which include the garbage that waits.
const LOW_STAKE: (i32, i32) = (6, 50);
const HIGH_STAKE: (i32, i32) = (16, 150);

#[derive(Clone, Copy, Debug)]
pub struct Loss {
    /// As its grade counts it, and as its accuracy does.
    pub(super) graded: i32,
    pub(super) counted: i32,
    stake: i32,
}

impl Loss {
    pub const NONE: Loss = Loss { graded: 0, counted: 0, stake: 0 };

    /// A low stack has time to mend a slip, and a high one has not. In a race, time itself is at stake.
    pub fn of(lost: i32, situation: &Situation) -> Loss {
        let (low, least) = LOW_STAKE;
        let (high, most) = HIGH_STAKE;
        let height = (situation.rows.len() as i32 + i32::from(situation.incoming)).clamp(low, high);
        let is_race = matches!(situation.aim, Aim::Clean | Aim::Dig);
        let stake = if is_race { most } else { least + (most - least) * (height - low) / (high - low) };
        let lost = lost.min(GREATEST_LOSS);
        Loss { graded: lost, counted: lost, stake }
    }

    pub fn at_the_finish(lost: i32) -> Loss {
        Loss { graded: lost, counted: lost, stake: HIGH_STAKE.1 }
    }

    /// An error whose fault cannot be named counts as plain stacking does.
    pub(super) fn unexplained(self) -> Loss {
        if self.grade().is_error() {
            Loss { graded: GOOD_LOSS, counted: self.counted.min(PLAIN_LOSS), ..self }
        } else {
            self
        }
    }

    pub fn grade(self) -> Grade {
        let weighed = self.graded * self.stake / 100;
        if self.graded <= BEST_LOSS {
            Grade::Best
        } else if self.graded <= GOOD_LOSS {
            Grade::Good
        } else if weighed <= INACCURACY_LOSS {
            Grade::Inaccuracy
        } else if weighed <= MISTAKE_LOSS {
            Grade::Mistake
        } else {
            Grade::Blunder
        }
    }

    /// From 0 to 100.
    pub fn accuracy(self) -> u8 {
        let half = HALF_ACCURACY_LOSS.pow(2);
        let lost = i64::from(self.counted).pow(2);
        ((100 * half + (half + lost) / 2) / (half + lost)) as u8
    }
}
