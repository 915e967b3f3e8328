//! The summary kept of each finished game, and how games are ranked.

mod category;
mod names;
mod record;
mod stored;

use coach::insights::{Count, RoundFacts};
use engine::matches::Day;
use engine::matches::timeline::Timeline;

pub use category::Category;
pub use names::is_same_name;
pub use record::{ArchivedGame, LAST_DATE, Record, RecordId, Standing};
pub use stored::{StoredRecord, timeline_of_stored};

/// Every record, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    games: Vec<Record>,
    /// Kept up to date, because play shows the best at every key. Like the next, it is a sorted list, as a tree
    /// would add to the first download.
    bests: Vec<(Category, RecordId)>,
    /// The id of every match that does not rank, in the order of their fingerprints. A match can be stored under several.
    copies: Vec<RecordId>,
}

impl Records {
    pub fn all(&self) -> &[Record] {
        &self.games
    }

    /// Returns whether the record was new. If not, the two copies merge.
    pub fn add(&mut self, mut record: Record) -> bool {
        if let Ok(index) = self.games.binary_search_by_key(&record.id(), Record::id) {
            self.games[index].merge(&record);
            return false;
        }
        let twin = self.twin_of(&record);
        if let Some(twin) = twin {
            self.note_copy(&record);
            record.merge(&self.games.remove(twin));
        }
        self.add_new(record);
        twin.is_none()
    }

    /// The same for a game that has just been played, and so has no copy to merge with.
    pub fn add_new(&mut self, record: Record) {
        if let Err(index) = self.games.binary_search_by_key(&record.id(), Record::id) {
            self.note_copy(&record);
            if self.is_new_best(&record) {
                self.set_best(record.category, Some(record.id()));
            }
            self.games.insert(index, record);
        }
    }

    fn note_copy(&mut self, record: &Record) {
        let id = record.id();
        if !record.category.is_ranked()
            && let Err(index) = self.copies.binary_search_by_key(&(id.1, id), |&other| (other.1, other))
        {
            self.copies.insert(index, id);
        }
    }

    fn set_best(&mut self, category: Category, best: Option<RecordId>) {
        self.bests.retain(|&(other, _)| other != category);
        let index = self.bests.partition_point(|&(other, _)| other < category);
        if let Some(best) = best {
            self.bests.insert(index, (category, best));
        }
    }

    fn ids_with(&self, fingerprint: u32) -> impl Iterator<Item = RecordId> {
        let first = self.copies.partition_point(|id| id.1 < fingerprint);
        self.copies[first..].iter().copied().take_while(move |id| id.1 == fingerprint)
    }

    /// Where the record of the same match is, of whatever date.
    fn twin_of(&self, record: &Record) -> Option<usize> {
        let mut alike =
            self.ids_with(record.fingerprint).filter_map(|id| self.games.binary_search_by_key(&id, Record::id).ok());
        alike.find(|&index| self.games[index].is_same_match(record))
    }

    /// The ids under which storage may hold further copies of a match that is no longer listed.
    pub fn copies_of(&self, id: RecordId) -> Vec<RecordId> {
        self.ids_with(id.1).filter(|&other| other != id && !self.contains(other)).collect()
    }

    pub fn get(&self, id: RecordId) -> Option<&Record> {
        self.games.get(self.games.binary_search_by_key(&id, Record::id).ok()?)
    }

    /// The record of a game, going by its checksum and, since that is short, by its length.
    pub fn of_timeline(&self, timeline: &Timeline) -> Option<&Record> {
        self.games.iter().rfind(|record| record.is_of(timeline))
    }

    /// Each game that has mistakes of the player's own to ask about today, oldest first, with how many.
    pub fn due_mistakes(&self, today: Day) -> impl Iterator<Item = (RecordId, usize)> {
        let count = move |record: &Record| record.own_reviews().map(|(_, review)| review.due(today).count()).sum();
        self.games.iter().map(move |record| (record.id(), count(record))).filter(|&(_, count)| count > 0)
    }

    /// Whether the same game has a record.
    pub fn has_game_of(&self, record: &Record) -> bool {
        self.contains(record.id()) || self.twin_of(record).is_some()
    }

    /// The record that an imported game already has: as an import of either player's file, or from when it was played here.
    pub fn earlier_copy(&self, imported: &Record) -> Option<&Record> {
        let own_score = |record: &Record| {
            let own = imported.rounds.iter().filter(|round| Some(round.viewpoint.lane) == record.own_lane);
            own.map(|round| round.count(Count::Score)).sum::<u64>()
        };
        let is_played_here = |record: &&Record| {
            (record.fingerprint, record.origin) == (imported.fingerprint, imported.origin)
                && record.category.is_ranked()
                && record.score == own_score(record)
        };
        match self.twin_of(imported) {
            Some(index) => Some(&self.games[index]),
            None => self.games.iter().find(|record| is_played_here(record) || record.is_other_players_copy(imported)),
        }
    }

    /// Takes in what a worker has made of a game's rounds, and returns its record, unless that has been deleted.
    pub fn take_rounds(&mut self, id: RecordId, rounds: &[RoundFacts]) -> Option<&Record> {
        let index = self.games.binary_search_by_key(&id, Record::id).ok()?;
        let record = &mut self.games[index];
        record.take_rounds(rounds);
        // Its lane may have been chosen while it had no rounds to add up.
        if record.category == Category::IMPORTED {
            record.set_own_lane(record.own_lane);
        }
        Some(record)
    }

    pub fn contains(&self, id: RecordId) -> bool {
        self.get(id).is_some()
    }

    pub fn remove(&mut self, id: RecordId) -> Option<Record> {
        let removed = self.games.remove(self.games.binary_search_by_key(&id, Record::id).ok()?);
        self.set_best(removed.category, self.top(removed.category, 1).first().map(|best| best.id()));
        Some(removed)
    }

    /// A category's games that rank, oldest first.
    pub fn ranked(&self, category: Category) -> impl Iterator<Item = &Record> {
        self.games.iter().filter(move |record| record.category == category && record.is_ranked())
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
        self.get(self.bests.iter().find(|&&(other, _)| other == category)?.1)
    }

    /// The best of its category among the other games.
    pub fn best_other_than(&self, record: &Record) -> Option<&Record> {
        self.top(record.category, 2).into_iter().find(|other| other.id() != record.id())
    }

    fn is_new_best(&self, record: &Record) -> bool {
        if !record.is_ranked() {
            return false;
        }
        match self.best(record.category) {
            Some(best) => record.beats(best) || (!best.beats(record) && record.id() < best.id()),
            None => true,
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
