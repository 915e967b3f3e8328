//! How a player has come on, day by day, from the records and the puzzles.

use std::collections::BTreeMap;

use coach::Reason;
use coach::review::{self, Strength};
use engine::matches::Day;

use super::Profile;
use super::records::{Record, Records};

/// A shorter game is a false start.
const LEAST_PIECES: u32 = 15;
/// How many of the latest reviews the commonest mistakes are counted in.
pub const RECENT_REVIEWS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    PiecesPerSecond,
    KeysPerPiece,
    /// The share of pieces with no fault.
    Finesse,
    Accuracy,
    PuzzleRating,
}

impl Measure {
    pub const ALL: [Measure; 5] =
        [Measure::PiecesPerSecond, Measure::KeysPerPiece, Measure::Finesse, Measure::Accuracy, Measure::PuzzleRating];

    /// What a game adds to a day's figure: an amount, and what that is to be divided by.
    fn of(self, record: &Record) -> Option<(f64, f64)> {
        let pieces = f64::from(record.pieces);
        match self {
            Measure::PiecesPerSecond => (record.time > 0).then_some((pieces, f64::from(record.time) / 1000.0)),
            Measure::KeysPerPiece => Some((record.keys?.into(), pieces)),
            Measure::Finesse => Some((pieces - f64::from(record.faults?), pieces)),
            Measure::Accuracy => Some((pieces * record.accuracy()?, pieces)),
            Measure::PuzzleRating => None,
        }
    }

    /// Its value on each day that has one, oldest first. `utc_offset_ms` gives the player's time zone at a date.
    pub fn by_day(self, records: &Records, profile: &Profile, utc_offset_ms: fn(u64) -> i32) -> Vec<(Day, f64)> {
        if self == Measure::PuzzleRating {
            return profile.training.rating_by_day().map(|(day, rating)| (day, rating.into())).collect();
        }
        let mut days: BTreeMap<Day, (f64, f64)> = BTreeMap::new();
        for record in records.all().iter().filter(|record| record.pieces >= LEAST_PIECES) {
            if let Some((amount, per)) = self.of(record) {
                let total = days
                    .entry(Day::of(record.date.saturating_add_signed(utc_offset_ms(record.date).into())))
                    .or_default();
                *total = (total.0 + amount, total.1 + per);
            }
        }
        days.into_iter().map(|(day, (amount, per))| (day, amount / per)).collect()
    }
}

/// The reasons given in the latest reviews, and how often, the commonest first.
pub fn commonest_mistakes(records: &Records) -> Vec<(Reason, usize)> {
    let reviews = records.all().iter().rev().flat_map(Record::own_reviews).take(RECENT_REVIEWS);
    review::commonest_reasons(reviews.flat_map(|(_, review)| review.marks.iter().flatten()))
}

/// The best that the player's own games show.
pub fn strength(records: &Records) -> Strength {
    let own = records.all().iter().filter(|record| record.own_lane.is_some());
    let mut strengths = own.map(|record| Strength::of(record.origin.is_import(), record.pieces, record.time));
    strengths.find(|&strength| strength == Strength::Experienced).unwrap_or(Strength::Beginner)
}
