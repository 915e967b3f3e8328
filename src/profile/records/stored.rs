//! A record's bytes in storage, in each version.

use serde::Deserialize;

use super::{Category, Record};
use crate::replay::Replay;

const VERSION: u8 = 2;

/// Version 1 had only the mode and the goal for a category, and no day.
#[derive(Deserialize)]
struct RecordV1 {
    date: u64,
    fingerprint: u32,
    mode: u8,
    goal: u32,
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
    /// Its category is incomplete until [`Record::upgraded`] has seen its replay.
    Old(Record),
}

impl StoredRecord {
    pub fn from_bytes(bytes: &[u8]) -> Option<StoredRecord> {
        match bytes.split_first()? {
            (&VERSION, body) => postcard::from_bytes(body).ok().map(StoredRecord::Current),
            (1, body) => postcard::from_bytes::<RecordV1>(body).ok().map(|old| StoredRecord::Old(old.into())),
            _ => None,
        }
    }
}

impl From<RecordV1> for Record {
    fn from(old: RecordV1) -> Record {
        Record {
            date: old.date,
            fingerprint: old.fingerprint,
            category: Category { mode: old.mode, is_daily: false, goal: old.goal, level: 1, speed_and_length: None },
            won: old.won,
            score: old.score,
            time: old.time,
            lines: old.lines,
            pieces: old.pieces,
            was_paused: old.was_paused,
            chosen_seed: old.chosen_seed,
            no_gravity: old.no_gravity,
            splits: old.splits,
            day: None,
        }
    }
}

impl Record {
    pub fn to_bytes(&self) -> Vec<u8> {
        [vec![VERSION], postcard::to_allocvec(self).unwrap_or_default()].concat()
    }

    /// An old record with the rest of its category. Without a sound replay it stays as it is.
    pub fn upgraded(self, replay: &[u8]) -> Record {
        let Ok(Replay { setup, .. }) = Replay::from_bytes(replay) else { return self };
        Record { category: Category::of_setup(&setup, self.category.goal == 0), day: setup.day(), ..self }
    }
}
