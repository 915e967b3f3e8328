//! The protocol's messages, as they go over the wire.

use engine::{Facing, Piece, Placement, Spin};
use serde::{Deserialize, Serialize};

use crate::Move;

/// From the front end.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Rules,
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: WireMove,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    /// The protocol has bots ignore the types that they do not know.
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize)]
pub struct Start {
    pub hold: Option<Piece>,
    pub queue: Vec<Piece>,
    pub combo: u32,
    pub back_to_back: bool,
    /// From the floor up.
    pub board: Vec<[Option<char>; 10]>,
    pub randomizer: Option<Randomizer>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[serde(other)]
    Other,
}

/// From the bot.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Info { name: &'static str, version: &'static str, author: &'static str, features: [&'static str; 1] },
    Ready,
    Suggestion { moves: Vec<WireMove> },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WireMove {
    location: Location,
    spin: WireSpin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    #[serde(with = "Orientation")]
    orientation: Facing,
    x: i8,
    y: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Facing", rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WireSpin {
    None,
    Mini,
    Full,
}

impl From<Move> for WireMove {
    fn from(Move { placement: Placement { piece, facing, x, y }, spin }: Move) -> WireMove {
        let spin = match spin {
            None => WireSpin::None,
            Some(Spin::Mini) => WireSpin::Mini,
            Some(Spin::Full) => WireSpin::Full,
        };
        WireMove { location: Location { piece, orientation: facing, x, y }, spin }
    }
}

impl From<WireMove> for Move {
    fn from(WireMove { location: Location { piece, orientation, x, y }, spin }: WireMove) -> Move {
        let spin = match spin {
            WireSpin::None => None,
            WireSpin::Mini => Some(Spin::Mini),
            WireSpin::Full => Some(Spin::Full),
        };
        Move { placement: Placement { piece, facing: orientation, x, y }, spin }
    }
}
