//! A record's bytes in storage, in each version.

use std::collections::BTreeMap;

use coach::insights::RoundFacts;
use coach::review::KeptReview;
use engine::Mode;
use engine::matches::timeline::{Timeline, Viewpoint};
use engine::matches::{Day, Origin, Role};
use formats::kept;
use serde::Deserialize;

use super::{Category, Record, Standing};

const VERSION: u8 = 7;

/// What versions 1 to 4 begin with. Version 1 has a category of its own.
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

/// What follows that in version 4. Version 3 lacks the last member, and version 2 has only the first.
#[derive(Default, Deserialize)]
struct OldDetails {
    day: Option<Day>,
    keys: Option<u32>,
    faults: Option<u32>,
    /// Of the first lane, through all its rounds.
    review: Option<KeptReview>,
    unranked: Option<OldUnranked>,
}

/// An imported match, or one with friends. It does not say whose lane was whose.
#[derive(Deserialize)]
struct OldUnranked {
    origin: Origin,
    /// Each name, and the rounds that it won.
    players: Vec<(String, u8)>,
    reviews: BTreeMap<Viewpoint, KeptReview>,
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
        // A zero byte is a member that is not there.
        let padded = |body: &[u8], zeros: usize| [body, &[0; 4][..zeros]].concat();
        let (&version, body) = bytes.split_first()?;
        let record = match version {
            VERSION => postcard::from_bytes(body).ok()?,
            5 | 6 => postcard::from_bytes(&padded(body, usize::from(VERSION - version))).ok()?,
            2..=4 => {
                let (old, details): (OldRecord<Category>, _) =
                    postcard::from_bytes(&padded(body, [4, 1, 0][usize::from(version - 2)])).ok()?;
                let category = old.category;
                old.with(category, details)?
            }
            1 => {
                let old: OldRecord<(u8, u32)> = postcard::from_bytes(body).ok()?;
                let (mode, goal) = old.category;
                old.with(
                    Category { mode, is_daily: false, goal, level: 1, speed_and_length: None },
                    OldDetails::default(),
                )?
            }
            _ => return None,
        };
        let lanes = record.players.len().max(1);
        let is_sound = record.own_lane.is_none_or(|lane| lane < lanes)
            && record.rounds.iter().all(|round| round.viewpoint.lane < lanes)
            && record.reviews.values().all(|review| review.fits(review.marks.len() as u32));
        let was_solo = record.category.is_ranked() && record.category.mode() != Mode::Versus;
        let is_complete =
            version >= 6 || (!record.category.is_custom() && (version == 5 || (version >= 3 && was_solo)));
        is_sound.then_some(if is_complete { StoredRecord::Current(record) } else { StoredRecord::Old(record) })
    }
}

impl<C> OldRecord<C> {
    fn with(self, category: Category, details: OldDetails) -> Option<Record> {
        let OldDetails { day, keys, faults, review, unranked } = details;
        if review.as_ref().is_some_and(|review| !review.fits(self.pieces)) {
            return None;
        }
        let mut record = Record {
            date: self.date,
            fingerprint: self.fingerprint,
            category,
            origin: Origin::Wallkick(category.mode),
            players: Vec::new(),
            own_lane: Some(0),
            picks: 0,
            won: self.won,
            score: self.score,
            time: self.time,
            lines: self.lines,
            pieces: self.pieces,
            was_paused: self.was_paused,
            used_hints: false,
            splits: self.splits,
            keys,
            faults,
            chosen_seed: self.chosen_seed,
            no_gravity: self.no_gravity,
            day,
            reviews: BTreeMap::new(),
            own_rules: Vec::new(),
            rounds: Vec::new(),
        };
        record.reviews.extend(review.map(|review| (Viewpoint::default(), review)));
        if let Some(OldUnranked { origin, players, reviews }) = unranked {
            let standing = |&(ref name, wins): &(String, u8)| {
                let place = 1 + players.iter().filter(|&&(_, other)| other > wins).count() as u8;
                Standing { name: name.clone(), role: Role::Person, wins, place, result: None }
            };
            let players = players.iter().map(standing).collect();
            // Its figures were the first lane's, whoever that was.
            record = Record {
                origin,
                players,
                reviews,
                own_lane: None,
                won: false,
                score: 0,
                time: 0,
                lines: 0,
                pieces: 0,
                ..record
            };
        }
        Some(record)
    }
}

/// The game that is stored with a record: a replay, or a game from elsewhere. The page leaves this to the worker.
pub fn timeline_of_stored(bytes: &[u8]) -> Option<Timeline> {
    if kept::is_import(bytes) { kept::open(bytes) } else { Timeline::from_bytes(bytes.to_vec()).ok() }
}

impl Record {
    pub fn to_bytes(&self) -> Vec<u8> {
        [vec![VERSION], postcard::to_allocvec(self).unwrap_or_default()].concat()
    }

    /// An old record with what it lacks. Its own lane is the one with the player's `name`, if that is clear.
    pub fn upgraded(self, timeline: &Timeline, name: &str) -> Record {
        let mut record = Record::of_timeline(timeline, timeline.lane_of(name), self.date);
        record.reviews = self.reviews;
        if record.category == Category::IMPORTED {
            record.take_rounds(&RoundFacts::all(timeline));
        }
        // Only a match against the bot has had several rounds in one review.
        if record.category.mode() == Mode::Versus
            && let Some(whole) = record.reviews.remove(&Viewpoint::default())
        {
            record.reviews = whole.by_round(timeline).unwrap_or_default();
        }
        record
    }
}
