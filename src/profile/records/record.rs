//! One finished match, and whose it was.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use coach::review::{self, KeptReview};
use engine::matches::timeline::{Timeline, Viewpoint};
use engine::matches::{Day, LaneId, LaneResult, Match, Origin, Results, Role};
use engine::{Gravity, Mode, Outcome, Rule, Rules, finesse};
use serde::{Deserialize, Serialize};

use super::Category;

/// Version 6 of a record. All of it but the date, the own lane and the reviews is worked out from the replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Milliseconds since 1970.
    pub date: u64,
    /// The replay's checksum.
    pub(super) fingerprint: u32,
    pub category: Category,
    pub origin: Origin,
    /// One for each lane. A solo game that was played here has none.
    pub players: Vec<Standing>,
    /// `None` for a spectator, and where it is not known.
    pub own_lane: Option<LaneId>,
    /// How often the player has said which lane was theirs. Of two copies, the later word holds.
    pub picks: u8,
    // These are the own lane's.
    pub won: bool,
    pub score: u64,
    pub time: u32,
    pub lines: u32,
    pub pieces: u32,
    pub was_paused: bool,
    pub used_hints: bool,
    pub splits: Vec<u32>,
    /// Controls pressed. `None` only with no own lane, or for an older record whose replay is lost.
    pub keys: Option<u32>,
    /// Finesse faults, where the rules define them.
    pub faults: Option<u32>,

    pub chosen_seed: bool,
    pub no_gravity: bool,
    /// Whose Daily it was.
    pub day: Option<Day>,
    pub reviews: BTreeMap<Viewpoint, KeptReview>,
    /// In a Custom ranking, each rule that is not the standard one: its index, and its value.
    pub own_rules: Vec<(u8, u32)>,
}

/// How one lane did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub name: String,
    pub role: Role,
    pub wins: u8,
    /// Counting from 1.
    pub place: u8,
    /// Its time or score, in a match of one race.
    pub result: Option<u64>,
}

/// Sorts by date. The same game always has the same id, so storing or importing it again adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordId(u64, pub(super) u32);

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

fn own_rules(rules: &Rules) -> Vec<(u8, u32)> {
    let standard = Mode::Custom.rules();
    let is_own = |rule: &&Rule| **rule != Rule::Countdown && (rule.field().get)(rules) != (rule.field().get)(&standard);
    Rule::ALL.iter().filter(is_own).map(|&rule| (rule as u8, (rule.field().get)(rules))).collect()
}

impl Record {
    /// A match that has been played on this device. Of two people, the first is the device's own player.
    pub fn archive(game: &Match, date: u64) -> ArchivedGame {
        let replay = game.to_bytes();
        (Record::new(&game.results(), &replay, Some(game.setup().first_person()), date), replay)
    }

    /// `source` is what is stored with it.
    pub fn new(results: &Results, source: &[u8], own_lane: Option<LaneId>, date: u64) -> Record {
        let setup = &results.setup;
        let category = Category::of(results);
        // Only one person has played a game that ranks.
        let own_lane = if category.is_ranked() { Some(setup.first_person()) } else { own_lane };
        let own_lane = own_lane.filter(|&lane| lane < results.lanes.len());
        let nobody = LaneResult::default();
        let LaneResult { totals, tally, outcome, .. } = own_lane.map_or(&nobody, |lane| &results.lanes[lane]);
        let is_alone = setup.is_solo() || setup.has(Role::Replay);
        let standing = |lane: LaneId| Standing {
            name: setup.players[lane].name.clone(),
            role: setup.players[lane].role,
            wins: results.lanes[lane].wins,
            place: results.place(lane) as u8,
            result: if results.is_one_race() { results.result(lane) } else { None },
        };
        let named = if setup.is_solo() && results.origin.is_played_here() { 0 } else { results.lanes.len() };
        Record {
            date,
            fingerprint: fingerprint(source),
            category,
            origin: results.origin,
            players: (0..named).map(standing).collect(),
            own_lane,
            picks: 0,
            won: if is_alone {
                *outcome == Some(Outcome::Won)
            } else {
                own_lane.is_some() && results.champion() == own_lane
            },
            score: totals.stats.score,
            time: totals.time,
            lines: totals.stats.lines,
            pieces: totals.stats.pieces,
            was_paused: tally.was_paused && category.is_ranked(),
            used_hints: tally.used_hints,
            splits: tally.splits.clone(),
            keys: own_lane.map(|_| totals.stats.keys),
            faults: (own_lane.is_some() && finesse::applies(&setup.rules)).then_some(tally.faults),
            chosen_seed: setup.chosen_seed,
            no_gravity: setup.rules.gravity == Gravity::Off && results.origin.is_played_here(),
            day: setup.day(),
            reviews: BTreeMap::new(),
            own_rules: if category.is_custom() { own_rules(&setup.rules) } else { Vec::new() },
        }
    }

    pub fn of_timeline(timeline: &Timeline, own_lane: Option<LaneId>, date: u64) -> Record {
        Record::new(timeline.results(), &timeline.source, own_lane, date)
    }

    /// The same, once the player has said which lane was theirs, or that none was.
    pub fn with_own_lane(&self, timeline: &Timeline, lane: Option<LaneId>) -> Record {
        let picks = self.picks.saturating_add(1);
        let reviews = self.reviews.clone();
        Record { picks, reviews, ..Record::of_timeline(timeline, lane, self.date) }
    }

    pub fn id(&self) -> RecordId {
        RecordId(self.date, self.fingerprint)
    }

    /// A room's match or an imported one is dated by each device that keeps it.
    pub(super) fn is_same_match(&self, other: &Record) -> bool {
        let results = |record: &Record| Vec::from_iter(record.players.iter().map(|it| (it.name.clone(), it.wins)));
        !self.category.is_ranked()
            && (self.fingerprint, self.origin) == (other.fingerprint, other.origin)
            && results(self) == results(other)
    }

    pub(super) fn is_of(&self, timeline: &Timeline) -> bool {
        let has_its_length = |lane: LaneId| {
            timeline
                .results()
                .lanes
                .get(lane)
                .is_some_and(|own| (own.totals.time, own.totals.stats.pieces) == (self.time, self.pieces))
        };
        self.fingerprint == fingerprint(&timeline.source)
            && (!self.category.is_ranked() || self.own_lane.is_some_and(has_its_length))
    }

    /// Takes in what another copy of the same record knows. The order of the two does not matter.
    pub fn merge(&mut self, other: &Record) {
        let mut reviews = std::mem::take(&mut self.reviews);
        for (&viewpoint, theirs) in &other.reviews {
            reviews.entry(viewpoint).and_modify(|ours| ours.merge(theirs)).or_insert_with(|| theirs.clone());
        }
        let date = self.date.min(other.date);
        let claim = |record: &Record| (record.picks, record.own_lane.map(Reverse));
        if claim(other) > claim(self) {
            *self = other.clone();
        }
        self.reviews = reviews;
        self.date = date;
    }

    /// The reviews of the player's own play.
    pub fn own_reviews(&self) -> impl Iterator<Item = (Viewpoint, &KeptReview)> {
        let reviews = self.reviews.iter().map(|(&viewpoint, review)| (viewpoint, review));
        reviews.filter(|(viewpoint, _)| Some(viewpoint.lane) == self.own_lane)
    }

    /// The player's own, over the rounds that have been reviewed.
    pub fn accuracy(&self) -> Option<f64> {
        let marks: Vec<_> = self.own_reviews().flat_map(|(_, review)| review.marks.iter().copied()).collect();
        (!marks.is_empty()).then(|| review::accuracy(&marks))
    }

    /// The time or score that its category goes by. `None` for a race or a match that was not won, and in a
    /// category that has no ranking.
    pub fn result(&self) -> Option<u64> {
        if !self.category.is_ranked() {
            None
        } else if self.category.is_timed() {
            self.won.then_some(self.time.into())
        } else if self.category.is_endurance() {
            Some(self.time.into())
        } else {
            Some(self.score)
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.result().is_some() && !self.used_hints
    }

    /// Whether it ranks above another game of its category.
    pub fn beats(&self, other: &Record) -> bool {
        match (self.result(), other.result()) {
            (Some(ours), Some(theirs)) if self.category.is_timed() => ours < theirs,
            (ours, theirs) => ours > theirs,
        }
    }
}
