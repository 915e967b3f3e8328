//! All of a file that is needed to play it again, and the bytes in which that is kept.

use engine::Control;
use engine::matches::Origin;
use engine::matches::timeline::Refusal;
use serde::{Deserialize, Serialize};

use super::options::{GarbageOptions, LaterOptions, Options};
use super::{Limit, MAX_HOURS, MAX_ROUNDS, TetrioError};
use crate::envelope::{self, TETRIO};

const MAX_FRAMES: u64 = MAX_HOURS as u64 * 3600 * 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredMatch {
    pub(super) origin: Origin,
    pub(super) names: Vec<String>,
    pub(super) rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    /// Indexes into the names, in the file's order.
    pub players: Vec<usize>,
    pub winner: Option<usize>,
    /// One for each of `players`.
    pub games: Result<Vec<Recorded>, Refusal>,
}

/// What the file records of a game, to check the simulator against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Totals {
    pub pieces: u32,
    pub lines: u32,
    pub attack: u32,
    pub sent: u32,
    pub garbage_cleared: u32,
    pub score: u64,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Recorded {
    pub(super) options: Options,
    /// Each with its frame, in order.
    pub(super) inputs: Vec<(u32, Input)>,
    pub(super) last_frame: u32,
    pub(super) ending: Ending,
    pub(super) totals: Totals,
    /// The last board as a diagram, where the file has it.
    pub(super) board: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Input {
    /// `None` is a key that steers nothing. It still divides its frame, at so many tenths.
    Key { control: Option<Control>, tenths: u8, change: KeyChange },
    /// A packet sets out. Its sender had seen ours up to `acknowledged`.
    Attack { id: u32, lines: u32, acknowledged: u32 },
    /// That packet begins to travel.
    Confirm { id: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum KeyChange {
    Down,
    /// Down since before the game began, and so already charged.
    Charged,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ending {
    Won,
    ToppedOut,
    /// The player gave up, or lost the connection.
    Left,
}

impl Recorded {
    /// Whether its time never runs backwards.
    fn is_in_order(&self) -> bool {
        let is_in_frame = |&(_, input): &(u32, Input)| !matches!(input, Input::Key { tenths: 10.., .. });
        self.inputs.is_sorted_by_key(|&(frame, _)| frame) && self.inputs.iter().all(is_in_frame)
    }
}

/// Whether stored bytes are a TETR.IO match, rather than one of Wallkick's own replays.
pub fn is_stored_match(bytes: &[u8]) -> bool {
    bytes.starts_with(&TETRIO)
}

impl StoredMatch {
    pub(super) fn garbage_options(&mut self) -> impl Iterator<Item = &mut GarbageOptions> {
        let games = self.rounds.iter_mut().flat_map(|round| round.games.iter_mut().flatten());
        games.filter_map(|game| game.options.garbage.as_mut())
    }

    /// In version 1 if that can hold it, so that a match that is kept again has the same fingerprint.
    pub fn to_bytes(&self) -> Vec<u8> {
        let games = self.rounds.iter().flat_map(|round| round.games.iter().flatten());
        let later = Vec::from_iter(games.filter_map(|game| Some(game.options.garbage?.later)));
        if later.iter().all(|options| *options == LaterOptions::default()) {
            envelope::seal(TETRIO, 1, self)
        } else {
            envelope::seal(TETRIO, 2, &(self, later))
        }
    }

    fn parse(bytes: &[u8]) -> Option<StoredMatch> {
        let (version, body) = envelope::unseal(TETRIO, bytes)?;
        let (mut stored, rest): (StoredMatch, _) = postcard::take_from_bytes(body).ok()?;
        let later: Vec<LaterOptions> = match version {
            1 if rest.is_empty() => Vec::new(),
            2 => postcard::from_bytes(rest).ok()?,
            _ => return None,
        };
        for (options, later) in stored.garbage_options().zip(later) {
            options.later = later;
        }
        Some(stored)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<StoredMatch, TetrioError> {
        let stored = StoredMatch::parse(bytes).ok_or(TetrioError::Damaged)?;
        let is_sound = |round: &Round| {
            round.players.iter().all(|&player| player < stored.names.len())
                && round.games.iter().all(|games| games.len() == round.players.len() && matches!(games.len(), 1 | 2))
                && round.games.iter().flatten().all(Recorded::is_in_order)
        };
        if stored.origin.is_import() && stored.rounds.iter().all(is_sound) {
            stored.within_limits()
        } else {
            Err(TetrioError::Damaged)
        }
    }

    /// How many frames it takes to play, counting each board.
    pub fn frames(&self) -> u64 {
        self.rounds.iter().flat_map(|round| round.games.iter().flatten()).map(|game| u64::from(game.last_frame)).sum()
    }

    pub(super) fn within_limits(self) -> Result<StoredMatch, TetrioError> {
        if self.rounds.len() > MAX_ROUNDS {
            Err(TetrioError::TooLarge(Limit::Rounds))
        } else if self.frames() > MAX_FRAMES {
            Err(TetrioError::TooLarge(Limit::Hours))
        } else {
            Ok(self)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_past_the_end_of_its_frame_is_damage() {
        let (mut stored, _) = crate::tetrio::read::read(include_str!("../../../../tests/data/sprint.ttr")).unwrap();
        assert!(StoredMatch::from_bytes(&stored.to_bytes()).is_ok());
        stored.rounds[0].games.as_mut().unwrap()[0].inputs[0].1 =
            Input::Key { control: None, tenths: 10, change: KeyChange::Up };
        assert_eq!(StoredMatch::from_bytes(&stored.to_bytes()), Err(TetrioError::Damaged));
    }
}
