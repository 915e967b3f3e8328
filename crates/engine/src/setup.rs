//! What a game starts from.

use super::field::Field;
use super::{Handling, Matrix, Piece, Rules};

/// A board, a queue and a held piece to start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The stack. Its full rows are cleared, for nothing, before play.
    pub matrix: Matrix,
    /// The first pieces, starting with the one in play. Random ones follow.
    pub queue: Vec<Piece>,
    /// The held piece.
    pub hold: Option<Piece>,
}

/// Plain data that anyone may edit. [`Game::new`](super::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// The player's handling at the start.
    pub handling: Handling,
    /// The same seed gives the same pieces and garbage.
    pub seed: u64,
    /// Where to start, if not from an empty board.
    pub position: Option<Position>,
}

/// Why a [`Setup`] is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A rule or handling value is out of range.
    #[error("{name} must be from {min} to {max}")]
    OutOfRange {
        /// Which value, by its name in links.
        name: &'static str,
        /// The least it may be.
        min: u32,
        /// The most it may be.
        max: u32,
    },
    /// The position's matrix is not the size that the rules give.
    #[error("the position's board is not the size that the rules give")]
    WrongSize,
}

impl Setup {
    /// An empty board with the default handling.
    pub fn new(rules: Rules, seed: u64) -> Setup {
        Setup { rules, handling: Handling::default(), seed, position: None }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        check_ranges(Rules::FIELDS, &self.rules)?;
        check_ranges(Handling::FIELDS, &self.handling)?;
        match self.position.as_ref().map(|position| (position.matrix.width(), position.matrix.height())) {
            Some(size) if size != (self.rules.width, self.rules.height) => Err(SetupError::WrongSize),
            _ => Ok(()),
        }
    }
}

pub(super) fn check_ranges<T>(fields: &[Field<T>], of: &T) -> Result<(), SetupError> {
    fields.iter().find(|field| !field.kind.allows((field.get)(of))).map_or(Ok(()), |field| {
        let (min, max) = field.kind.range();
        Err(SetupError::OutOfRange { name: field.name, min, max })
    })
}
