//! The summary kept of each finished game, and how games are ranked.

mod category;
mod filmed;
mod stored;

use std::collections::BTreeMap;

pub use category::Category;
pub use filmed::Filmed;
use serde::{Deserialize, Serialize};
pub use stored::StoredRecord;

use crate::engine::{Gravity, Outcome, finesse};
use crate::replay::Recording;
use crate::review::KeptReview;
use crate::versus::{Day, Match};

/// Version 4 of a record. All of it but the date and the review is worked out from the replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Milliseconds since 1970.
    pub date: u64,
    /// The replay's checksum.
    fingerprint: u32,
    pub category: Category,
    pub won: bool,
    pub score: u64,
    pub time: u32,
    pub lines: u32,
    pub pieces: u32,
    pub was_paused: bool,
    pub chosen_seed: bool,
    pub no_gravity: bool,
    pub splits: Vec<u32>,
    /// Whose Daily it was.
    pub day: Option<Day>,
    /// Controls pressed. `None` only for an older record whose replay is lost.
    pub keys: Option<u32>,
    /// Finesse faults, where the rules define them.
    pub faults: Option<u32>,
    pub review: Option<KeptReview>,
    /// Set for a match from another game, or with friends.
    pub filmed: Option<Filmed>,
}

/// Sorts by date. The same game always has the same id, so storing or importing it again adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordId(u64, u32);

impl RecordId {
    /// Its key in storage.
    pub fn key(self) -> String {
        format!("{:015}-{:010}", self.0, self.1)
    }

    pub fn from_key(key: &str) -> Option<RecordId> {
        let (date, fingerprint) = key.split_once('-')?;
        Some(RecordId(date.parse().ok()?, fingerprint.parse().ok()?))
    }
}

/// A record and the bytes of its replay.
pub type ArchivedGame = (Record, Vec<u8>);

fn fingerprint(replay: &[u8]) -> u32 {
    replay.last_chunk().map_or(0, |&checksum| u32::from_le_bytes(checksum))
}

impl Record {
    pub fn archive(recording: &Recording, date: u64) -> ArchivedGame {
        let replay = recording.replay().to_bytes();
        (Record { date, fingerprint: fingerprint(&replay), ..Record::summary(recording.state()) }, replay)
    }

    /// What a game's record would say, with no date or id.
    pub fn summary(state: &Match) -> Record {
        let stats = state.stats();
        Record {
            date: 0,
            fingerprint: 0,
            category: Category::of(state),
            won: state.outcome() == Some(Outcome::Won),
            score: stats.score,
            time: state.time(),
            lines: stats.lines,
            pieces: stats.pieces,
            was_paused: state.tally().was_paused,
            chosen_seed: state.setup().chosen_seed,
            no_gravity: state.setup().rules.gravity == Gravity::Off,
            splits: state.tally().splits.clone(),
            day: state.setup().day(),
            keys: Some(stats.keys),
            faults: finesse::applies(&state.setup().rules).then_some(state.tally().faults),
            review: None,
            filmed: None,
        }
    }

    pub fn id(&self) -> RecordId {
        RecordId(self.date, self.fingerprint)
    }

    /// Takes in what another copy of the same record knows of its review.
    pub fn merge_review(&mut self, other: &Record) {
        for (side, theirs) in other.reviews() {
            let mut merged = self.review_of(side).unwrap_or(theirs).clone();
            merged.merge(theirs);
            *self = self.clone().with_review(side, merged);
        }
    }

    /// The time or score that it is ranked by; `None` for a race or match that was not won, and
    /// for a filmed one.
    pub fn result(&self) -> Option<u64> {
        if self.filmed.is_some() {
            None
        } else if self.category.is_timed() {
            self.won.then_some(self.time.into())
        } else if self.category.is_endurance() {
            Some(self.time.into())
        } else {
            Some(self.score)
        }
    }

    /// Whether it ranks above another game of its category.
    pub fn beats(&self, other: &Record) -> bool {
        match (self.result(), other.result()) {
            (Some(ours), Some(theirs)) if self.category.is_timed() => ours < theirs,
            (ours, theirs) => ours > theirs,
        }
    }
}

/// Every record, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    games: Vec<Record>,
    /// Kept up to date, because play shows the best at every key.
    bests: BTreeMap<Category, RecordId>,
}

impl Records {
    pub fn all(&self) -> &[Record] {
        &self.games
    }

    /// Returns whether the record was new. If not, the two reviews merge.
    pub fn add(&mut self, record: Record) -> bool {
        match self.games.binary_search_by_key(&record.id(), Record::id) {
            Ok(index) => {
                self.games[index].merge_review(&record);
                false
            }
            Err(index) => {
                if self.is_new_best(&record) {
                    self.bests.insert(record.category, record.id());
                }
                self.games.insert(index, record);
                true
            }
        }
    }

    pub fn get(&self, id: RecordId) -> Option<&Record> {
        self.games.get(self.games.binary_search_by_key(&id, Record::id).ok()?)
    }

    /// The record of the game that these bytes are the replay of, going by its checksum and its length.
    pub fn of_replay(&self, replay: &[u8], game: &Match) -> Option<&Record> {
        let wanted = (fingerprint(replay), game.time(), game.stats().pieces);
        self.games.iter().rfind(|record| (record.fingerprint, record.time, record.pieces) == wanted)
    }

    /// Each game that has mistakes to ask about today, oldest first, with their pieces.
    pub fn due_mistakes(&self, today: Day) -> impl Iterator<Item = (RecordId, Vec<usize>)> {
        let due = move |record: &Record| record.reviews().flat_map(|(_, review)| review.due(today)).collect::<Vec<_>>();
        let reviewed = self.games.iter().map(move |record| (record.id(), due(record)));
        reviewed.filter(|(_, turns)| !turns.is_empty())
    }

    pub fn contains(&self, id: RecordId) -> bool {
        self.get(id).is_some()
    }

    pub fn remove(&mut self, id: RecordId) -> Option<Record> {
        let removed = self.games.remove(self.games.binary_search_by_key(&id, Record::id).ok()?);
        match self.top(removed.category, 1).first().map(|best| best.id()) {
            Some(best) => self.bests.insert(removed.category, best),
            None => self.bests.remove(&removed.category),
        };
        Some(removed)
    }

    /// A category's games that have a result, oldest first.
    pub fn ranked(&self, category: Category) -> impl Iterator<Item = &Record> {
        self.games.iter().filter(move |record| record.category == category && record.result().is_some())
    }

    /// A category's best games, best first. The earlier of two equal games ranks higher.
    pub fn top(&self, category: Category, count: usize) -> Vec<&Record> {
        let mut top: Vec<&Record> = Vec::new();
        for record in self.ranked(category) {
            top.insert(top.partition_point(|better| !record.beats(better)), record);
            top.truncate(count);
        }
        top
    }

    pub fn best(&self, category: Category) -> Option<&Record> {
        self.get(*self.bests.get(&category)?)
    }

    fn is_new_best(&self, record: &Record) -> bool {
        match self.best(record.category) {
            Some(best) => record.beats(best) || (!best.beats(record) && record.id() < best.id()),
            None => record.result().is_some(),
        }
    }

    /// The days in a row, up to this one, whose Daily was finished.
    pub fn daily_streak(&self, day: Day) -> usize {
        day.streak(|day| self.games.iter().any(|record| record.day == Some(day) && record.won))
    }

    /// The categories that have games, in the order of the modes.
    pub fn categories(&self) -> Vec<Category> {
        let mut categories: Vec<Category> = Vec::new();
        for Record { category, .. } in &self.games {
            if let Err(index) = categories.binary_search(category) {
                categories.insert(index, *category);
            }
        }
        categories
    }
}
