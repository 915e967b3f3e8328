//! All that members say to each other.

use engine::matches::{MAX_LANES, MAX_ROUNDS, MatchSetup, clean_name};
use serde::{Deserialize, Serialize};

use super::MAX_MEMBERS;
use super::seal::{Key, Signature, Signed, Statement};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    Beat(Signed<Beat>),
    /// Signed by the host. Any member may pass it on, as they may a batch.
    Lobby(Box<Signed<Lobby>>),
    Batch(Batch),
}

/// A member's heartbeat. It also asks to join, measures lag as it comes back, and asks for what is missing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beat {
    /// How often the member's page has loaded, and a random number for this load. The greater has the seat.
    pub tab: (u32, u32),
    pub count: u32,
    /// By the sender's own clock, and by the room's if it knows that.
    pub sent_at: u64,
    pub room_time: Option<u64>,
    pub lag: u16,
    pub name: String,
    pub wants_seat: bool,
    pub is_leaving: bool,
    pub lobby_version: u32,
    /// The number of the last game that the sender holds whole.
    pub finished_game: u32,
    pub wants: Vec<Want>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneAddress {
    pub game: u32,
    pub round: usize,
    pub lane: usize,
}

/// Asks for whatever a lane has beyond so many moves and that mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Want {
    pub id: LaneAddress,
    pub moves: usize,
    pub mark: u32,
}

/// A lane's moves from the one numbered `from`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub id: LaneAddress,
    pub from: usize,
    pub words: Vec<u32>,
    pub mark: u32,
    /// The owner's, of the [`Tip`] that these moves lead to.
    pub signature: Signature,
}

/// A lane up to some move. One signature of it vouches for all that went before, however that was sent.
#[derive(Serialize)]
pub struct Tip {
    pub id: LaneAddress,
    pub mark: u32,
    pub hash: [u8; 32],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub version: u32,
    /// In the order that they came, so the host is first.
    pub members: Vec<Member>,
    /// Those of the next game, but for its seed.
    pub setup: MatchSetup,
    pub bots: usize,
    /// The latest.
    pub game: Option<Game>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub key: Key,
    pub name: String,
    pub wants_seat: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// The version of the lobby that began it.
    pub number: u32,
    pub setup: MatchSetup,
    pub seats: Vec<Occupant>,
    pub rounds: Vec<RoundPlan>,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub name: String,
    /// Who writes the lane. The host writes a bot's.
    pub owner: Key,
    pub is_bot: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundPlan {
    /// In the room's time.
    pub starts_at: u64,
    pub forfeits: [bool; MAX_LANES],
    /// Where each lane ends, once all have.
    pub ends: Option<Vec<LaneEnd>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneEnd {
    pub moves: usize,
    pub time: u32,
    /// Of those moves, in case their owner told different members different things.
    pub hash: [u8; 8],
}

impl Statement for Beat {
    const KIND: &str = "beat";
}

impl Statement for Lobby {
    const KIND: &str = "lobby";
}

impl Statement for Tip {
    const KIND: &str = "tip";
}

impl Lobby {
    /// Those who would play the next game.
    pub fn seated(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.wants_seat).take(MAX_LANES)
    }

    /// How many bots fit beside them.
    pub fn seated_bots(&self) -> usize {
        self.bots.min(MAX_LANES - self.seated().count())
    }

    /// Even a host is held to the limits.
    pub(super) fn is_sound(&self) -> bool {
        (1..=MAX_MEMBERS).contains(&self.members.len())
            && self.members.iter().all(|member| is_name(&member.name))
            && self.setup.players.is_empty()
            && self.game.as_ref().is_none_or(Game::is_sound)
    }
}

impl RoundPlan {
    pub(super) fn starting_at(starts_at: u64) -> RoundPlan {
        RoundPlan { starts_at, forfeits: [false; MAX_LANES], ends: None }
    }
}

impl Game {
    fn is_sound(&self) -> bool {
        (2..=MAX_LANES).contains(&self.seats.len())
            && self.seats.iter().all(|seat| is_name(&seat.name))
            && self.setup.players.is_empty()
            && (1..=MAX_ROUNDS).contains(&self.rounds.len())
            && self.rounds.iter().filter_map(|round| round.ends.as_ref()).all(|ends| ends.len() == self.seats.len())
    }
}

pub(super) fn is_name(name: &str) -> bool {
    !name.is_empty() && name == clean_name(name)
}
