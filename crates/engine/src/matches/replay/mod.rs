//! The stored and shared form of a match: its setup, and its timed moves. It holds no result, which comes from
//! playing it. docs/programmers/formats.md describes each version.

mod code;
mod frame;
mod lanes;
mod solo;
pub(super) mod words;

pub use code::{bytes_of_text, code_of, is_code_start, looks_like_replay};
use lanes::StoredMatch;
use serde::{Deserialize, Serialize};
use solo::StoredInputs;

use super::{Lane, LaneId, Match, MatchSetup, Round};

pub(super) use lanes::StoredSetup;
pub(super) use solo::solo_bytes;
pub use words::rule_values;

/// The most inputs in a replay: about nine hours at five pieces a second.
pub const MAX_INPUTS: usize = 1_000_000;
pub const MAX_HOURS: u32 = 24;
pub const MAX_MS: u32 = MAX_HOURS * 3_600_000;
/// The longest text that is read as a replay.
pub const MAX_TEXT_BYTES: usize = 8_000_000;
/// The longest code that is offered as a link.
pub const MAX_LINK_CHARS: usize = 32_000;
/// A game runs by itself between inputs. Allowing only so much [work](Match::work) for
/// each input keeps what a link can ask for in proportion to its length.
pub const FREE_WORK: usize = 350_000;
pub const WORK_PER_INPUT: usize = 12;

/// What a replay is played through for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    PlayingOn,
    /// Each lane then keeps its track.
    Watching,
}

impl Match {
    /// A solo game is written in the oldest version that can hold it. A record's key has its replay's checksum,
    /// so it must come out as it always has, byte for byte.
    pub fn to_bytes(&self) -> Vec<u8> {
        let lane = self.lane(0);
        if self.setup.is_solo() && solo::fits(&self.setup, lane.moves()) {
            solo_bytes(&self.setup, &lane.moves()[..lane.played], lane.now())
        } else {
            StoredMatch::whole(self).to_bytes()
        }
    }

    pub fn to_code(&self) -> String {
        code_of(&self.to_bytes())
    }

    /// Plays a replay through, to where it stops.
    pub fn from_bytes(bytes: &[u8]) -> Result<Match, ReplayError> {
        read(bytes, Purpose::PlayingOn)
    }

    pub fn from_text(text: &str) -> Result<Match, ReplayError> {
        Match::from_bytes(&bytes_of_text(text)?)
    }

    /// How many moves have been written in each lane of each round.
    pub fn move_counts(&self) -> Vec<usize> {
        self.rounds.iter().flat_map(Round::lanes).map(Lane::moves).map(<[_]>::len).collect()
    }

    /// A replay of only what has been written since it had these [`Match::move_counts`].
    pub fn part_since(&self, counts: &[usize]) -> Vec<u8> {
        StoredMatch::part(self, counts).to_bytes()
    }

    /// Plays parts that follow each other. The first may be in versions 1 and 2.
    pub fn from_parts(parts: &[Vec<u8>]) -> Result<Match, ReplayError> {
        let is_inputs = |part: &Vec<u8>| frame::open(part).is_ok_and(|(version, _)| version <= solo::NEWEST_VERSION);
        let (inputs, lanes) = parts.split_at(parts.iter().take_while(|part| is_inputs(part)).count());
        let mut whole: Option<StoredMatch> = None;
        if let Some((first, rest)) = inputs.split_first() {
            let mut joined = StoredInputs::read(frame::open(first)?.1)?;
            for part in rest {
                joined.append(StoredInputs::read(frame::open(part)?.1)?)?;
            }
            let so_far = joined.play(Purpose::PlayingOn)?;
            if lanes.is_empty() {
                return Ok(so_far);
            }
            whole = Some(StoredMatch::part(&so_far, &[]));
        }
        for part in lanes {
            let (version, body) = frame::open(part)?;
            let part = StoredMatch::read(version, body)?;
            match &mut whole {
                Some(whole) => whole.append(part)?,
                None => whole = Some(part),
            }
        }
        whole.ok_or(ReplayError::NotAReplay)?.play(Purpose::PlayingOn)
    }
}

pub(super) fn read(bytes: &[u8], purpose: Purpose) -> Result<Match, ReplayError> {
    let (version, body) = frame::open(bytes)?;
    if version <= solo::NEWEST_VERSION {
        StoredInputs::read(body)?.play(purpose)
    } else {
        StoredMatch::read(version, body)?.play(purpose)
    }
}

/// Without playing it.
pub fn setup_of(bytes: &[u8]) -> Result<MatchSetup, ReplayError> {
    let (version, body) = frame::open(bytes)?;
    Ok(if version <= solo::NEWEST_VERSION {
        StoredInputs::read(body)?.setup
    } else {
        StoredMatch::read(version, body)?.setup
    })
}

/// A replay to give to others: a room's members were told that only the room would see their names.
pub fn without_others_names(bytes: &[u8], own_lane: Option<LaneId>) -> Vec<u8> {
    if let Ok((version, body)) = frame::open(bytes)
        && version > solo::NEWEST_VERSION
        && let Ok(mut stored) = StoredMatch::read(version, body)
        && stored.remove_names(own_lane)
    {
        return stored.to_bytes();
    }
    bytes.to_vec()
}

/// A body, which must have nothing left over.
fn parse<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, ReplayError> {
    match postcard::take_from_bytes(body) {
        Ok((stored, [])) => Ok(stored),
        _ => Err(ReplayError::Altered),
    }
}

impl Round {
    fn played_for(mut self, purpose: Purpose) -> Round {
        if purpose == Purpose::Watching {
            self.keep_tracks();
        }
        self
    }
}

/// Why a link or file is not a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a replay")]
    NotAReplay,
    #[error("the replay is cut short")]
    Cut,
    #[error("the replay has been altered")]
    Altered,
    #[error("the replay is from a newer version (format {0})")]
    Newer(u8),
    #[error("the replay {0}")]
    TooLarge(Limit),
}

/// The limit that a replay has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Limit {
    #[error("is longer than {MAX_TEXT_BYTES} bytes")]
    Text,
    #[error("has more than {MAX_INPUTS} inputs")]
    Inputs,
    #[error("lasts more than {MAX_HOURS} hours")]
    Hours,
    #[error("runs by itself for too long for its number of inputs")]
    Work,
}
