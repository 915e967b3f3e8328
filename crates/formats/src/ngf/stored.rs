//! The placements that were found in a capture, and the bytes in which they are kept.

use engine::matches::timeline::Refusal;
use engine::{Facing, Piece, Placement};
use serde::{Deserialize, Serialize};

use super::field::{HEIGHT, WIDTH};
use crate::envelope::{self, NGF};

const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredCapture {
    pub(super) games: Vec<Result<StoredGame, Refusal>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredGame {
    pub level: u8,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Step {
    /// It locks at its last move, and scores so much for its soft drop.
    Placed(Moves, u16),
    Gap(StoredGap),
    /// The piece in play as the capture ends, and the next. If it lies in the stack, the game is over.
    Last(Moves, Option<Piece>),
}

/// A piece and where it was seen: the milliseconds since the move before, and a [`place_number`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Moves(pub Piece, pub Vec<(u32, u16)>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredGap {
    /// The first of the pieces that it hides, which the piece before had as its preview.
    pub first: Piece,
    pub pieces: u32,
    pub length_ms: u32,
    /// The totals at its end.
    pub lines: u32,
    pub score: u32,
    /// The stack then, from the floor up. `None` if it lasts to the end of the capture.
    pub rows: Option<Vec<[Option<Piece>; WIDTH]>>,
}

pub(super) fn place_number(at: Placement) -> u16 {
    ((at.facing as usize * HEIGHT + at.y as usize) * WIDTH + at.x as usize) as u16
}

pub(super) fn placement(piece: Piece, number: u16) -> Option<Placement> {
    let number = usize::from(number);
    let &facing = Facing::ALL.get(number / (WIDTH * HEIGHT))?;
    Some(Placement { piece, facing, x: (number % WIDTH) as i8, y: (number / WIDTH % HEIGHT) as i8 })
}

impl StoredCapture {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        envelope::seal(NGF, VERSION, self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<StoredCapture> {
        // A frame of over 70 bytes leaves at most a move of a few.
        if bytes.len() > super::MAX_BYTES / 5 { None } else { envelope::read(NGF, VERSION, bytes) }
    }
}
