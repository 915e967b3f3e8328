//! How a match stands, whether it is being played or watched: all that a card or a record says of it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Contest, Figures, LaneId, Match, MatchSetup, Tally};
use crate::order::sort_by_number;
use crate::{Game, Goal, Mode, Outcome};

/// Where a match was played. Records and stored TETR.IO matches have the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    TetrioLeague,
    TetrioRoom,
    TetrioSprint,
    TetrioBlitz,
    TetrioSolo,
    /// In the mode of this index.
    Wallkick(u8),
    Fumen,
    JstrisSprint,
    JstrisCheese,
    JstrisSolo,
    NestrisChamps,
}

impl Origin {
    /// Its own mode, or the nearest.
    pub fn mode(self) -> Mode {
        match self {
            Origin::TetrioLeague | Origin::TetrioRoom => Mode::Versus,
            Origin::TetrioSprint | Origin::JstrisSprint => Mode::Sprint,
            Origin::JstrisCheese => Mode::Dig,
            Origin::NestrisChamps => Mode::Classic,
            Origin::TetrioBlitz => Mode::Ultra,
            Origin::TetrioSolo | Origin::JstrisSolo | Origin::Fumen => Mode::Custom,
            Origin::Wallkick(index) => Mode::ALL.get(usize::from(index)).copied().unwrap_or(Mode::Custom),
        }
    }

    pub fn is_played_here(self) -> bool {
        matches!(self, Origin::Wallkick(_))
    }

    pub fn is_import(self) -> bool {
        !self.is_played_here() && self != Origin::Fumen
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LaneResult {
    /// Over all its rounds. The tally's splits are those of the last.
    pub totals: Figures,
    pub tally: Tally,
    pub wins: u8,
    // The rest is of its last round.
    pub last: Figures,
    pub outcome: Option<Outcome>,
    /// Not once it has been played on.
    pub has_goal: bool,
    pub is_forfeit: bool,
    last_place: usize,
}

impl LaneResult {
    pub(super) fn add_round(&mut self, game: &Game, tally: &Tally, place: usize) {
        self.last = Figures::of(game, tally.faults);
        self.totals = self.totals.and_then(self.last);
        self.tally = Tally {
            faults: self.totals.faults,
            splits: tally.splits.clone(),
            was_paused: self.tally.was_paused || tally.was_paused,
            used_hints: self.tally.used_hints || tally.used_hints,
        };
        self.outcome = game.outcome();
        self.has_goal = game.rules().goal != Goal::None;
        self.last_place = place;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub setup: MatchSetup,
    pub origin: Origin,
    pub lanes: Vec<LaneResult>,
    pub rounds: usize,
    pub is_decided: bool,
}

impl Match {
    pub fn results(&self) -> Results {
        let mut lanes = vec![LaneResult::default(); self.setup.players.len()];
        for round in &self.rounds {
            for (index, (result, lane)) in lanes.iter_mut().zip(round.lanes()).enumerate() {
                result.add_round(lane.game(), lane.tally(), round.place(index));
                result.is_forfeit = lane.is_forfeit;
                result.wins += u8::from(round.winner() == Some(index));
            }
        }
        Results {
            setup: self.setup.clone(),
            origin: Origin::Wallkick(self.setup.mode as u8),
            lanes,
            rounds: self.rounds.len(),
            is_decided: self.is_decided(),
        }
    }
}

impl Results {
    /// Counting from 1: by wins, and then by the last round. Lanes that did equally well share a place.
    pub fn place(&self, lane: LaneId) -> usize {
        let merit = |result: &LaneResult| (result.wins, Reverse(result.last_place));
        1 + self.lanes.iter().filter(|other| merit(other) > merit(&self.lanes[lane])).count()
    }

    /// The lanes, best first.
    pub fn standings(&self) -> Vec<LaneId> {
        let mut lanes: Vec<LaneId> = (0..self.lanes.len()).collect();
        sort_by_number(&mut lanes, |&lane| self.place(lane) as i64);
        lanes
    }

    /// The one lane with the most wins, once the match is decided.
    pub fn champion(&self) -> Option<LaneId> {
        let best = self.standings()[0];
        let wins = self.lanes[best].wins;
        let is_alone = self.lanes.iter().filter(|lane| lane.wins == wins).count() == 1;
        (self.is_decided && wins > 0 && is_alone).then_some(best)
    }

    /// Whether each lane has a time or a score to compare, rather than rounds won.
    pub fn is_one_race(&self) -> bool {
        self.rounds == 1 && (self.setup.is_solo() || self.setup.contest() != Contest::Versus)
    }

    /// A lane's time or score in the last round. `None` if it did not finish a race, or was forfeited.
    pub fn result(&self, lane: LaneId) -> Option<u64> {
        let LaneResult { last, outcome, is_forfeit, .. } = self.lanes[lane];
        match self.setup.contest() {
            _ if is_forfeit => None,
            Contest::Time if outcome != Some(Outcome::Won) => None,
            Contest::Time | Contest::Endurance | Contest::Versus => Some(last.time.into()),
            Contest::Score => Some(last.stats.score),
        }
    }
}
