//! TETR.IO's replays and settings. docs/tetrio.md says what is read.
//!
//! A file is read into a [`Tape`] of options and inputs, which is also what is kept. The simulator plays
//! that into a [`Film`], which the page's own engine can act out.

mod controls;
mod error;
mod film;
mod json;
mod options;
mod read;
mod simulator;
mod tape;

pub use controls::{Controls, read_controls};
pub use error::{Figure, Limit, Refusal, TetrioError};
pub use film::{Film, Take};
pub use json::{looks_like_controls, looks_like_replay};
use serde::{Deserialize, Serialize};
pub use tape::{Tape, is_tape};

pub const MAX_BYTES: usize = 20_000_000;
pub const MAX_ROUNDS: usize = 100;
/// The most play in one file, counting each board.
pub const MAX_HOURS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    League,
    Room,
    Sprint,
    Blitz,
    Solo,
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

/// Reads and plays a `.ttr` or `.ttrm` file.
pub fn open(text: &str) -> Result<Film, TetrioError> {
    Film::of(read::read(text)?)
}

/// Plays the bytes of a match that was kept.
pub fn open_kept(bytes: &[u8]) -> Result<Film, TetrioError> {
    Film::of(Tape::from_bytes(bytes)?)
}
