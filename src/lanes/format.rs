//! Version 3 of a replay, which docs/formats.md describes.

use serde::{Deserialize, Serialize};

use super::{Lane, LaneRecord, MAX_LANES, MAX_ROUNDS, Player, Series, Terms, clean_name, moves};
use crate::engine::Mode;
use crate::replay::format::{handling_from, handling_values, rule_values, rules_from};
use crate::replay::{FREE_WORK, Limit, MAX_INPUTS, MAX_MS, ReplayError, WORK_PER_INPUT, frame};

/// [`Terms`], as they are stored and sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredTerms {
    mode: u8,
    rules: Vec<u32>,
    seed: u64,
    first_to: u8,
    limit: u32,
}

impl From<Terms> for StoredTerms {
    fn from(Terms { mode, rules, seed, first_to, limit }: Terms) -> StoredTerms {
        StoredTerms { mode: mode as u8, rules: rule_values(&rules), seed, first_to, limit }
    }
}

impl StoredTerms {
    pub fn read(&self) -> Result<Terms, ReplayError> {
        let &StoredTerms { seed, first_to, limit, .. } = self;
        let mode = Mode::ALL.get(usize::from(self.mode)).filter(|_| first_to > 0 && limit <= MAX_MS);
        Ok(Terms { mode: *mode.ok_or(ReplayError::Altered)?, rules: rules_from(&self.rules)?, seed, first_to, limit })
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    terms: StoredTerms,
    /// Each name and its handling.
    players: Vec<(String, Vec<u32>)>,
    rounds: Vec<Vec<StoredLane>>,
}

#[derive(Serialize, Deserialize)]
struct StoredLane {
    words: Vec<u32>,
    end: u32,
    is_forfeit: bool,
}

impl Series {
    /// Its rounds that are closed.
    pub fn to_bytes(&self) -> Vec<u8> {
        let store =
            |LaneRecord { moves, end, is_forfeit }| StoredLane { words: moves::pack(&moves, 0), end, is_forfeit };
        let closed = self.rounds.iter().take_while(|round| round.is_closed());
        let stored = Stored {
            terms: self.terms.into(),
            players: self.players.iter().map(|it| (it.name.clone(), handling_values(&it.handling))).collect(),
            rounds: closed.map(|round| round.lanes().iter().map(Lane::record).map(store).collect()).collect(),
        };
        frame::seal(frame::LANES_VERSION, &postcard::to_allocvec(&stored).unwrap_or_default())
    }

    /// Plays it through.
    pub fn from_bytes(bytes: &[u8]) -> Result<Series, ReplayError> {
        let (Ok((stored, [])), true) =
            (postcard::take_from_bytes::<Stored>(frame::open(bytes)?), frame::holds_lanes(bytes))
        else {
            return Err(ReplayError::Altered);
        };
        let is_sound = (2..=MAX_LANES).contains(&stored.players.len())
            && (1..=MAX_ROUNDS).contains(&stored.rounds.len())
            && stored.players.iter().all(|(name, _)| *name == clean_name(name));
        let words: usize = stored.rounds.iter().flatten().map(|lane| lane.words.len()).sum();
        if !is_sound {
            return Err(ReplayError::Altered);
        } else if words > 2 * MAX_INPUTS {
            return Err(ReplayError::TooLarge(Limit::Inputs));
        }
        let player = |(name, values): (String, Vec<u32>)| Ok(Player { name, handling: handling_from(&values)? });
        let players = stored.players.into_iter().map(player).collect::<Result<_, _>>()?;
        let mut series = Series { terms: stored.terms.read()?, players, rounds: Vec::new() };
        for lanes in stored.rounds {
            let read = |StoredLane { words, end, is_forfeit }| {
                Ok(LaneRecord { moves: moves::unpack(&words, 0)?, end, is_forfeit })
            };
            let records: Vec<LaneRecord> = lanes.into_iter().map(read).collect::<Result<_, _>>()?;
            series.rounds.push(series.fresh_round(series.rounds.len()).replayed(&records)?);
            if series.work() > MAX_LANES * FREE_WORK + WORK_PER_INPUT * words {
                return Err(ReplayError::TooLarge(Limit::Work));
            }
        }
        Ok(series)
    }

    /// As [`Match::work`](crate::versus::Match::work) counts it.
    pub fn work(&self) -> usize {
        self.rounds.iter().flat_map(|round| round.lanes()).map(|lane| lane.work).sum()
    }
}
