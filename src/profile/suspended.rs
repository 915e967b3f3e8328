//! Unfinished games. Each is a run of parts, and a save rewrites only the last, so its cost does not
//! grow with the game.

use engine::matches::replay::{bytes_of_text, code_of};
use engine::matches::{GameKind, Match, MatchSetup};

use super::key_value::{KeyValueStore, Unavailable};
use super::records::{Record, RecordId};

const PREFIX: &str = "wallkick.game.";
/// A part that has this many moves is left as it is, and the next save begins another.
const MOVES_PER_PART: usize = 512;

/// Where one game lies in storage, and what this tab last saw there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    setup: MatchSetup,
    id: u64,
    last_part: usize,
    last_text: String,
    /// The game's [`Match::move_counts`] before the last part and with it.
    counts_before: Vec<usize>,
    counts: Vec<usize>,
    /// Whether the next save begins another part: this one is full, or was written before the page was loaded.
    is_closed: bool,
    /// The game's round and time, and the date, at that save.
    end: (usize, u32),
    date: u64,
    /// Whether the last save failed, so that this tab holds more of the game than storage does.
    is_behind: bool,
}

fn key(id: u64, part: usize) -> String {
    format!("{PREFIX}{id}.{part}")
}

fn end_of(game: &Match) -> (usize, u32) {
    (game.rounds.len(), game.now())
}

impl Slot {
    fn new(setup: MatchSetup, id: u64) -> Slot {
        Slot {
            setup,
            id,
            last_part: 0,
            last_text: String::new(),
            counts_before: Vec::new(),
            counts: Vec::new(),
            is_closed: false,
            end: (0, 0),
            date: 0,
            is_behind: false,
        }
    }

    /// Whether no other tab has played on from here, or removed the game.
    fn is_intact(&self, storage: &dyn KeyValueStore) -> bool {
        storage.get(&key(self.id, self.last_part)).as_ref() == Some(&self.last_text)
            && storage.get(&key(self.id, self.last_part + 1)).is_none()
    }

    /// Whether the game can be the one saved here, played on.
    fn leads_to(&self, game: &Match) -> bool {
        let has_more = self.counts.iter().zip(game.move_counts()).all(|(&saved, now)| saved <= now);
        self.setup == *game.setup() && self.end <= end_of(game) && has_more
    }

    fn save(&mut self, storage: &dyn KeyValueStore, game: &Match, date: u64) -> Result<(), Unavailable> {
        let before = if self.is_closed { &self.counts } else { &self.counts_before };
        let part = self.last_part + usize::from(self.is_closed);
        let text = format!("{date}:{}", code_of(&game.part_since(before)));
        storage.set(&key(self.id, part), &text)?;
        let counts_before = before.clone();
        let counts = game.move_counts();
        let is_closed = counts.iter().sum::<usize>() >= counts_before.iter().sum::<usize>() + MOVES_PER_PART;
        *self = Slot {
            last_part: part,
            last_text: text,
            counts_before,
            counts,
            is_closed,
            end: end_of(game),
            date,
            ..self.clone()
        };
        Ok(())
    }

    /// Removes the game, unless it has become another tab's.
    pub fn discard(&self, storage: &dyn KeyValueStore) {
        if self.is_intact(storage) {
            for part in (0..=self.last_part).rev() {
                storage.remove(&key(self.id, part));
            }
        }
    }
}

/// A game found in storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspended {
    pub game: Match,
    /// When it was last saved, in milliseconds since 1970.
    pub date: u64,
    pub slot: Slot,
}

fn read(storage: &dyn KeyValueStore, id: u64) -> Option<Suspended> {
    let mut parts = Vec::new();
    let mut last_text = String::new();
    let mut date = 0;
    while let Some(text) = storage.get(&key(id, parts.len())) {
        let (saved, code) = text.split_once(':')?;
        parts.push(bytes_of_text(code).ok()?);
        date = saved.parse().ok()?;
        last_text = text;
    }
    let game = Match::from_parts(&parts).ok()?;
    let slot = Slot {
        last_part: parts.len() - 1,
        last_text,
        counts: game.move_counts(),
        is_closed: true,
        end: end_of(&game),
        date,
        ..Slot::new(game.setup().clone(), id)
    };
    Some(Suspended { game, date, slot })
}

/// Every game that can be read, oldest first, and the keys of the rest.
pub fn load(storage: &dyn KeyValueStore) -> Result<(Vec<Suspended>, Vec<String>), Unavailable> {
    let mut keys = storage.keys()?;
    keys.retain(|key| key.starts_with(PREFIX));
    let mut games: Vec<Suspended> = Vec::new();
    for first_part in keys.clone() {
        let id = first_part[PREFIX.len()..].strip_suffix(".0").and_then(|id| id.parse().ok());
        if let Some(game) = id.and_then(|id| read(storage, id)) {
            let parts: Vec<String> = (0..=game.slot.last_part).map(|part| key(game.slot.id, part)).collect();
            keys.retain(|other| !parts.contains(other));
            games.insert(games.partition_point(|older| older.date <= game.date), game);
        }
    }
    Ok((games, keys))
}

/// Removes the saved copy of a finished game, which would otherwise become a record again at the next load.
pub fn discard_finished(storage: &dyn KeyValueStore, id: RecordId) {
    let (games, _) = load(storage).unwrap_or_default();
    for game in games.iter().filter(|saved| Record::archive(&saved.game, saved.date).0.id() == id) {
        game.slot.discard(storage);
    }
}

/// Saves games beside any others of their kinds. They are dated earlier, so the current ones stay so after a reload.
/// Returns those that storage has refused.
pub fn add(storage: &dyn KeyValueStore, mut games: Vec<Match>, now: u64) -> Vec<Match> {
    if !games.is_empty() {
        let oldest = load(storage).unwrap_or_default().0.first().map_or(now, |saved| saved.date);
        let mut date = oldest.saturating_sub(games.len() as u64 + 1);
        games.retain(|game| {
            date += 1;
            SaveSlots::default().save(storage, game, date).is_err()
        });
    }
    games
}

/// A kind's unfinished game, or that it no longer has one.
pub type Change = (GameKind, Option<Match>);

/// This tab's slots: at most one for each kind of game.
#[derive(Debug, Default)]
pub struct SaveSlots(Vec<Slot>);

impl SaveSlots {
    pub fn adopt(&mut self, slot: Slot) {
        self.release(slot.setup.kind());
        self.0.push(slot);
    }

    /// Forgets a kind's slot, so that the next save takes a new one.
    pub fn release(&mut self, kind: GameKind) -> Option<Slot> {
        self.0.iter().position(|slot| slot.setup.kind() == kind).map(|index| self.0.swap_remove(index))
    }

    /// Takes on the newest of `games` of each kind, and returns what has changed, oldest first. A game that is
    /// `running` here, that no other tab has touched, or that could not be saved stays as it is.
    pub fn catch_up(
        &mut self,
        storage: &dyn KeyValueStore,
        games: Vec<Suspended>,
        running: Option<GameKind>,
    ) -> Vec<Change> {
        let is_stale =
            |slot: &mut Slot| Some(slot.setup.kind()) != running && !slot.is_behind && !slot.is_intact(storage);
        let mut changes: Vec<Change> = self.0.extract_if(.., is_stale).map(|slot| (slot.setup.kind(), None)).collect();
        let kept: Vec<GameKind> = self.0.iter().map(|slot| slot.setup.kind()).chain(running).collect();
        for game in games.into_iter().filter(|saved| !saved.game.is_decided()) {
            let kind = game.slot.setup.kind();
            if !kept.contains(&kind) {
                self.adopt(game.slot);
                changes.retain(|&(other, _)| other != kind);
                changes.push((kind, Some(game.game)));
            }
        }
        changes
    }

    /// Those of `games` that are not the current one of their kind: another tab's, or an imported one.
    pub fn spares(&self, games: &[Suspended]) -> Vec<Suspended> {
        let is_spare =
            |saved: &&Suspended| !saved.game.is_decided() && self.0.iter().all(|slot| slot.id != saved.slot.id);
        games.iter().filter(is_spare).cloned().collect()
    }

    /// Makes a spare game the current one, unless storage lacks some of the game that it would replace.
    pub fn switch_to(&mut self, slot: Slot) -> Result<(), Unavailable> {
        if self.behind().contains(&slot.setup.kind()) {
            return Err(Unavailable);
        }
        // Its next save must be the latest, or a reload would switch back.
        self.adopt(Slot { date: self.next_date(slot.date), ..slot });
        Ok(())
    }

    /// The kinds whose last save failed.
    pub fn behind(&self) -> Vec<GameKind> {
        self.0.iter().filter(|slot| slot.is_behind).map(|slot| slot.setup.kind()).collect()
    }

    /// A date for the next save that is later than any other game's, even if the clock has been set back.
    pub fn next_date(&self, now: u64) -> u64 {
        self.0.iter().map(|slot| slot.date.saturating_add(1)).fold(now, u64::max)
    }

    /// Saves what is new. If another tab has touched the slot, the whole game goes to a fresh one.
    pub fn save(&mut self, storage: &dyn KeyValueStore, game: &Match, date: u64) -> Result<(), Unavailable> {
        let ours = self.release(game.setup().kind()).filter(|slot| slot.leads_to(game) && slot.is_intact(storage));
        let mut slot = ours.unwrap_or_else(|| {
            Slot::new(game.setup().clone(), (date..).find(|&id| storage.get(&key(id, 0)).is_none()).unwrap_or(date))
        });
        let saved = slot.save(storage, game, date);
        self.0.push(Slot { is_behind: saved.is_err(), ..slot });
        saved
    }
}
