//! Who played each round of a match, and who won.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::engine::Mode;

/// Records and tapes store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    League,
    Room,
    Sprint,
    Blitz,
    Solo,
    /// Played here, as lanes, in the mode of this index. The others are TETR.IO's.
    Lanes(u8),
}

impl Kind {
    /// Its own mode, or the nearest.
    pub fn mode(self) -> Mode {
        match self {
            Kind::League | Kind::Room => Mode::Versus,
            Kind::Sprint => Mode::Sprint,
            Kind::Blitz => Mode::Ultra,
            Kind::Solo => Mode::Custom,
            Kind::Lanes(index) => Mode::ALL.get(usize::from(index)).copied().unwrap_or(Mode::Custom),
        }
    }

    pub fn is_import(self) -> bool {
        !matches!(self, Kind::Lanes(_))
    }
}

/// One player's game in one round. Both count from 0, and `player` is an index into the match's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Side {
    pub round: usize,
    pub player: usize,
}

/// A match or a solo game, with each game as a `G`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rounds<G> {
    pub kind: Kind,
    pub names: Vec<String>,
    pub rounds: Vec<Round<G>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round<G> {
    /// In the file's order.
    pub players: Vec<usize>,
    pub winner: Option<usize>,
    /// One for each of `players`.
    pub games: Result<Vec<G>, Refusal>,
}

impl<G> Rounds<G> {
    /// How many of the first `rounds` a player won.
    pub fn wins(&self, player: usize, rounds: usize) -> u8 {
        self.rounds.iter().take(rounds).filter(|round| round.winner == Some(player)).count() as u8
    }

    /// Every game that opened, in the file's order.
    pub fn sides(&self) -> impl Iterator<Item = Side> {
        let opened = self.rounds.iter().enumerate().filter(|(_, round)| round.games.is_ok());
        opened.flat_map(|(round, it)| it.players.iter().map(move |&player| Side { round, player }))
    }

    /// Each round that did not open, counting from 0, and why.
    pub fn refusals(&self) -> impl Iterator<Item = (usize, &Refusal)> {
        self.rounds.iter().enumerate().filter_map(|(number, round)| Some((number, round.games.as_ref().err()?)))
    }
}
