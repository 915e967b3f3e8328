//! A match as the viewer and the review see it: a track for each lane of each round, any moment of which can be
//! reached quickly. It comes from inputs, from placements observed in another game's file, or from a fumen's pages.

mod attacks;
mod cursor;
mod refusal;
mod track;
mod turn;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::replay::{self, Purpose, ReplayError};
use super::{BREAK_MS, Contest, LaneId, LaneResult, MatchSetup, Origin, Player, Results, Role, Round};
use crate::Handling;

pub use cursor::Cursor;
pub use refusal::{Figure, Refusal};
pub(super) use track::TrackBuilder;
pub use track::{Gap, Track, TrackPlace};
pub use turn::PlayedPiece;

/// One lane in one round. Records store it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Viewpoint {
    pub round: usize,
    pub lane: LaneId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimelineRound {
    /// Those that took part, in the order of their tracks.
    pub lanes: Vec<LaneId>,
    pub winner: Option<LaneId>,
    pub tracks: Result<Vec<Track>, Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    pub setup: MatchSetup,
    pub origin: Origin,
    /// When it was played, in milliseconds since 1970, if its file says. A kept TETR.IO match does not.
    pub date: Option<u64>,
    /// At least one has tracks.
    pub rounds: Vec<TimelineRound>,
    /// What is stored to keep it. A fumen has nothing.
    pub source: Vec<u8>,
    /// What playing its inputs took, as [`Match::work`](super::Match::work) counts.
    pub work: usize,
    #[serde(skip)]
    results: OnceLock<Results>,
}

impl Round {
    pub(super) fn keep_tracks(&mut self) {
        for lane in &mut self.lanes {
            lane.track = Some(Box::new(TrackBuilder::new(&lane.game)));
        }
    }
}

impl Timeline {
    /// Plays a replay through, once.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Timeline, ReplayError> {
        let game = replay::read(&bytes, Purpose::Watching)?;
        let results = game.results();
        let mode = game.setup.mode;
        let work = game.work();
        let watch = |round: Round| {
            let winner = round.winner();
            let lanes = (0..round.lanes.len()).collect();
            let tracks = round.lanes.into_iter().filter_map(|lane| Some(lane.track?.finish(mode, lane.game, lane.now)));
            TimelineRound { lanes, winner, tracks: Ok(tracks.collect()) }
        };
        let rounds = game.rounds.into_iter().map(watch).collect();
        Ok(Timeline {
            setup: game.setup,
            origin: results.origin,
            date: None,
            rounds,
            source: bytes,
            work,
            results: results.into(),
        })
    }

    pub fn from_text(text: &str) -> Result<Timeline, ReplayError> {
        Timeline::from_bytes(replay::bytes_of_text(text)?)
    }

    /// A match that was played elsewhere. `None` if no round has tracks.
    pub fn observed(
        origin: Origin,
        names: Vec<String>,
        rounds: Vec<TimelineRound>,
        source: Vec<u8>,
    ) -> Option<Timeline> {
        let rules = rounds.iter().find_map(|round| round.tracks.as_ref().ok()?.first())?.rules();
        let players = names.into_iter().map(|name| Player { name, ..Player::new(Role::Person, Handling::default()) });
        let setup = MatchSetup { rules, players: players.collect(), ..MatchSetup::new(origin.mode(), 0) };
        Some(Timeline { setup, origin, date: None, rounds, source, work: 0, results: OnceLock::new() })
    }

    pub fn results(&self) -> &Results {
        self.results.get_or_init(|| {
            let mut lanes = vec![LaneResult::default(); self.setup.players.len()];
            for round in &self.rounds {
                for (lane, track) in round.with_lanes() {
                    let place = 1 + usize::from(round.winner != Some(lane));
                    lanes[lane].add_round(&track.last().game, &track.tally(), place);
                }
                if let Some(winner) = round.winner.and_then(|winner| lanes.get_mut(winner)) {
                    winner.wins += 1;
                }
            }
            Results {
                setup: self.setup.clone(),
                origin: self.origin,
                lanes,
                rounds: self.rounds.len(),
                is_decided: true,
            }
        })
    }

    pub fn track(&self, viewpoint: Viewpoint) -> Option<&Track> {
        let mut tracks = self.rounds.get(viewpoint.round)?.with_lanes();
        tracks.find(|&(lane, _)| lane == viewpoint.lane).map(|(_, track)| track)
    }

    /// Every one that has a track, round by round.
    pub fn viewpoints(&self) -> impl Iterator<Item = Viewpoint> {
        let rounds = self.rounds.iter().enumerate();
        rounds.flat_map(|(number, round)| round.with_lanes().map(move |(lane, _)| Viewpoint { round: number, lane }))
    }

    /// The wanted viewpoint if it has a track. Otherwise that lane's first, or the first of all.
    pub fn nearest(&self, wanted: Viewpoint) -> Viewpoint {
        let nearest = self.viewpoints().min_by_key(|other| (other.lane != wanted.lane, other.round != wanted.round));
        nearest.unwrap_or_default()
    }

    /// The lane of the only player with this name, or of the only person in a game that was played here.
    pub fn lane_of(&self, name: &str) -> Option<LaneId> {
        let people: Vec<LaneId> = self.setup.people().collect();
        let is_named = |&lane: &LaneId| !name.is_empty() && self.setup.players[lane].name == name;
        let named: Vec<LaneId> = people.iter().copied().filter(is_named).collect();
        match (&people[..], &named[..]) {
            (_, &[only]) => Some(only),
            (&[only], _) if self.origin.is_played_here() => Some(only),
            _ => None,
        }
    }

    /// The lane to show to someone who played in none. A race of version 3 does not say that its second is the challenger's.
    pub fn leading_lane(&self) -> LaneId {
        let is_like_a_race = self.setup.players.len() == 2 && self.setup.contest() != Contest::Versus;
        let lane = if is_like_a_race { self.setup.people().last() } else { self.setup.people().next() };
        lane.unwrap_or(0)
    }

    /// The rounds that a lane won before this one.
    pub fn wins_before(&self, lane: LaneId, round: usize) -> u8 {
        self.rounds.iter().take(round).filter(|round| round.winner == Some(lane)).count() as u8
    }

    /// Each round that did not open, counting from 0, and why.
    pub fn refusals(&self) -> impl Iterator<Item = (usize, &Refusal)> {
        self.rounds.iter().enumerate().filter_map(|(number, round)| Some((number, round.tracks.as_ref().err()?)))
    }

    /// The round and the time in it, for a time that is counted through the rounds and their breaks.
    pub fn round_at(&self, mut time: u32) -> (usize, u32) {
        let mut number = 0;
        while number + 1 < self.rounds.len() && time >= self.rounds[number].end() + BREAK_MS {
            time -= self.rounds[number].end() + BREAK_MS;
            number += 1;
        }
        (number, time)
    }
}

impl TimelineRound {
    fn with_lanes(&self) -> impl Iterator<Item = (LaneId, &Track)> {
        self.lanes.iter().copied().zip(self.tracks.iter().flatten())
    }

    /// When its last lane stops.
    pub fn end(&self) -> u32 {
        self.tracks.iter().flatten().map(Track::end).max().unwrap_or(0)
    }
}
