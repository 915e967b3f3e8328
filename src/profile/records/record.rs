//! One finished match, and whose it was.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use coach::insights::{Count, RoundEnd, RoundFacts, Totals};
use coach::review::{self, KeptReview};
use engine::matches::timeline::{Timeline, Viewpoint};
use engine::matches::{Day, LaneId, LaneResult, Match, Origin, Results, Role};
use engine::{Gravity, Mode, Outcome, Rule, Rules, finesse};
use serde::{Deserialize, Serialize};

use super::Category;

/// The end of the year 9999.
pub const LAST_DATE: u64 = 253_402_300_799_999;
const CLOCKS_DIFFER_MS: u64 = 3_600_000;

/// Version 7 of a record. All of it but the date, the own lane and the reviews is worked out from the replay.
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
    /// For Insights, each lane in each round. It is empty until a worker has been through the replay.
    pub rounds: Vec<RoundFacts>,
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
        Record::in_category(Category::of(results), results, source, own_lane, date)
    }

    /// A game from a file or a paste. Anyone may have played it, so even a Wallkick replay does not rank.
    pub fn imported(timeline: &Timeline, own_lane: Option<LaneId>, date: u64) -> Record {
        Record::in_category(Category::IMPORTED, timeline.results(), &timeline.source, own_lane, date)
    }

    /// The same as it is first read, with its rounds. `file_date` stands in if the game has no date of its own.
    pub fn of_file(timeline: &Timeline, file_date: u64) -> Record {
        let date = timeline.date.filter(|&date| date <= LAST_DATE).unwrap_or(file_date.min(LAST_DATE));
        Record { rounds: RoundFacts::all(timeline), ..Record::imported(timeline, None, date) }
    }

    fn in_category(
        category: Category,
        results: &Results,
        source: &[u8],
        own_lane: Option<LaneId>,
        date: u64,
    ) -> Record {
        let setup = &results.setup;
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
        let named = if setup.is_solo() && category.is_ranked() { 0 } else { results.lanes.len() };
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
            used_hints: if category.is_ranked() {
                tally.used_hints
            } else {
                results.lanes.iter().any(|it| it.tally.used_hints)
            },
            splits: if category.is_ranked() { tally.splits.clone() } else { Vec::new() },
            keys: own_lane.map(|_| totals.stats.keys),
            faults: (own_lane.is_some() && finesse::applies(&setup.rules)).then_some(tally.faults),
            chosen_seed: setup.chosen_seed,
            no_gravity: setup.rules.gravity == Gravity::Off && results.origin.is_played_here(),
            day: setup.day(),
            reviews: BTreeMap::new(),
            own_rules: if category.is_custom() { own_rules(&setup.rules) } else { Vec::new() },
            rounds: Vec::new(),
        }
    }

    pub fn of_timeline(timeline: &Timeline, own_lane: Option<LaneId>, date: u64) -> Record {
        Record::new(timeline.results(), &timeline.source, own_lane, date)
    }

    /// Makes a lane of a match that does not rank the player's, or none, with the totals of its rounds.
    pub fn set_own_lane(&mut self, lane: Option<LaneId>) {
        let own = Vec::from_iter(self.rounds.iter().filter(|round| Some(round.viewpoint.lane) == lane));
        let totals: Totals = own.iter().copied().map(Totals::of).sum();
        let count = |count: Count| totals.count(count) as u32;
        let most_wins = self.players.iter().map(|player| player.wins).max().unwrap_or(0);
        let leaders = Vec::from_iter((0..self.players.len()).filter(|&lane| self.players[lane].wins == most_wins));
        self.won = if self.is_contest() {
            most_wins > 0 && lane.is_some_and(|lane| leaders == [lane])
        } else {
            own.last().is_some_and(|round| round.end == RoundEnd::Won)
        };
        self.own_lane = lane;
        self.score = totals.count(Count::Score);
        self.time = count(Count::Time);
        self.lines = count(Count::Lines);
        self.pieces = count(Count::Pieces);
        self.keys = lane.map(|_| count(Count::Keys));
        self.faults = (count(Count::FinessePieces) > 0).then(|| count(Count::Faults));
    }

    /// Whether anyone was played against. A replay that was raced is nobody.
    pub fn is_contest(&self) -> bool {
        self.players.len() > 1 && self.players.iter().all(|player| player.role != Role::Replay)
    }

    pub fn id(&self) -> RecordId {
        RecordId(self.date, self.fingerprint)
    }

    /// A room's match or an imported one is dated by each device that keeps it.
    pub fn is_same_match(&self, other: &Record) -> bool {
        let results = |record: &Record| Vec::from_iter(record.players.iter().map(|it| (it.name.clone(), it.wins)));
        !self.category.is_ranked()
            && (self.fingerprint, self.origin) == (other.fingerprint, other.origin)
            && results(self) == results(other)
    }

    /// Each player of a match on TETR.IO can save it. The files differ in how long they follow each round's winner.
    pub(super) fn is_other_players_copy(&self, other: &Record) -> bool {
        let losses = |record: &Record| {
            let lost = record.rounds.iter().filter(|round| round.end.is_loss());
            Vec::from_iter(lost.map(|round| {
                let name = record.players.get(round.viewpoint.lane).map(|player| player.name.clone());
                (name, round.count(Count::Pieces), round.count(Count::Score))
            }))
        };
        let has_player = |player: &Standing| other.players.iter().any(|it| it.name == player.name);
        self.origin == other.origin
            && self.origin.is_import()
            && self.date.abs_diff(other.date) <= CLOCKS_DIFFER_MS
            && self.players.iter().all(has_player)
            && self.is_contest()
            && !losses(self).is_empty()
            && losses(self) == losses(other)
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
        let rounds = std::mem::take(&mut self.rounds);
        let date = self.date.min(other.date);
        let claim = |record: &Record| (record.picks, record.own_lane.map(Reverse));
        if claim(other) > claim(self) {
            *self = other.clone();
        }
        self.reviews = reviews;
        self.date = date;
        // Marks from the background can be made again, so it does not matter whose they are.
        self.rounds.clone_from(&other.rounds);
        self.take_rounds(&rounds);
    }

    /// Takes in the rounds if it has none, and any marks that they have. Those of a kept review come first.
    pub fn take_rounds(&mut self, rounds: &[RoundFacts]) {
        if self.rounds.is_empty() {
            self.rounds = rounds.to_vec();
        }
        for (ours, theirs) in self.rounds.iter_mut().zip(rounds).filter(|(_, theirs)| theirs.marks.is_some()) {
            ours.clone_from(theirs);
        }
        for round in &mut self.rounds {
            if let Some(review) = self.reviews.get(&round.viewpoint) {
                round.keep(&review.marks);
            }
        }
    }

    pub fn round(&self, viewpoint: Viewpoint) -> Option<&RoundFacts> {
        self.rounds.iter().find(|round| round.viewpoint == viewpoint)
    }

    /// The reviews of the player's own play.
    pub fn own_reviews(&self) -> impl Iterator<Item = (Viewpoint, &KeptReview)> {
        let reviews = self.reviews.iter().map(|(&viewpoint, review)| (viewpoint, review));
        reviews.filter(|(viewpoint, _)| Some(viewpoint.lane) == self.own_lane)
    }

    /// The player's own, over the rounds that have been reviewed.
    pub fn accuracy(&self) -> Option<f64> {
        let in_rounds = self.rounds.iter().filter(|round| Some(round.viewpoint.lane) == self.own_lane);
        let mut marks = Vec::from_iter(in_rounds.filter_map(|round| round.marks.as_ref()).flatten().copied());
        if self.rounds.is_empty() {
            marks.extend(self.own_reviews().flat_map(|(_, review)| &review.marks));
        }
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
