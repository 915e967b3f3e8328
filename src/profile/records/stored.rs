//! A record's bytes in storage, in each version.

use serde::Deserialize;

use super::{Category, Record};
use crate::replay::{Recording, Replay};
use crate::review::KeptReview;
use crate::versus::Day;

const VERSION: u8 = 4;

/// Versions 1 and 2, which differ in their category. Version 2 also has a day after these.
#[derive(Deserialize)]
struct OldRecord<C> {
    date: u64,
    fingerprint: u32,
    category: C,
    won: bool,
    score: u64,
    time: u32,
    lines: u32,
    pieces: u32,
    was_paused: bool,
    chosen_seed: bool,
    no_gravity: bool,
    splits: Vec<u32>,
}

/// A record as it was found in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoredRecord {
    Current(Record),
    /// It is incomplete until [`Record::upgraded`] has seen its replay.
    Old(Record),
}

impl StoredRecord {
    pub fn from_bytes(bytes: &[u8]) -> Option<StoredRecord> {
        match bytes.split_first()? {
            (&VERSION, body) => {
                let record: Record = postcard::from_bytes(body).ok()?;
                let pieces =
                    |side: Option<_>, review: &KeptReview| side.map_or(record.pieces, |_| review.marks.len() as u32);
                let is_sound = record.reviews().all(|(side, review)| review.fits(pieces(side, review)));
                is_sound.then_some(StoredRecord::Current(record))
            }
            // It lacks only the last member, and a zero byte says that there is none.
            (3, body) => StoredRecord::from_bytes(&[&[VERSION], body, &[0]].concat()),
            (2, body) => {
                let (old, day): (OldRecord<Category>, Option<Day>) = postcard::from_bytes(body).ok()?;
                let category = old.category;
                Some(StoredRecord::Old(old.with(category, day)))
            }
            (1, body) => {
                let old: OldRecord<(u8, u32)> = postcard::from_bytes(body).ok()?;
                let (mode, goal) = old.category;
                Some(StoredRecord::Old(
                    old.with(Category { mode, is_daily: false, goal, level: 1, speed_and_length: None }, None),
                ))
            }
            _ => None,
        }
    }
}

impl<C> OldRecord<C> {
    fn with(self, category: Category, day: Option<Day>) -> Record {
        Record {
            date: self.date,
            fingerprint: self.fingerprint,
            category,
            won: self.won,
            score: self.score,
            time: self.time,
            lines: self.lines,
            pieces: self.pieces,
            was_paused: self.was_paused,
            chosen_seed: self.chosen_seed,
            no_gravity: self.no_gravity,
            splits: self.splits,
            day,
            keys: None,
            faults: None,
            review: None,
            filmed: None,
        }
    }
}

impl Record {
    pub fn to_bytes(&self) -> Vec<u8> {
        [vec![VERSION], postcard::to_allocvec(self).unwrap_or_default()].concat()
    }

    /// An old record with what it lacks, from playing its replay. Without a sound replay it stays as it is.
    pub fn upgraded(self, replay: &[u8]) -> Record {
        let Ok(game) = Replay::from_bytes(replay).and_then(Recording::resume) else { return self };
        let Record { category, day, keys, faults, .. } = Record::summary(game.state());
        Record { category, day, keys, faults, ..self }
    }
}
