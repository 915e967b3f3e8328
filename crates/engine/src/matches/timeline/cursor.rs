//! One moment of a round, in all its lanes.

use super::{TimelineRound, TrackPlace};
use crate::matches::{LaneEvents, LaneId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    places: Vec<(LaneId, TrackPlace)>,
    now: u32,
}

impl Cursor {
    /// After all that happens by `time`.
    pub fn at_time(round: &TimelineRound, time: u32) -> Cursor {
        let now = time.min(round.end());
        Cursor { places: round.with_lanes().map(|(lane, track)| (lane, track.at_time(now))).collect(), now }
    }

    /// As one of a lane's pieces spawns. Past its last piece, the end.
    pub fn at_turn(round: &TimelineRound, shown: LaneId, turn: usize) -> Cursor {
        let own = round.with_lanes().find(|&(lane, _)| lane == shown);
        let Some(now) = own.and_then(|(_, track)| track.turns().get(turn)).map(|turn| turn.time) else {
            return Cursor::at_time(round, u32::MAX);
        };
        let places = round.with_lanes().map(|(lane, track)| {
            let place = if lane == shown { track.at_turn(turn) } else { track.at_time(now) };
            (lane, place)
        });
        Cursor { places: places.collect(), now }
    }

    pub fn now(&self) -> u32 {
        self.now
    }

    pub fn place(&self, lane: LaneId) -> Option<&TrackPlace> {
        self.places.iter().find(|(other, _)| *other == lane).map(|(_, place)| place)
    }

    /// When something next happens in any lane. `None` at the end.
    pub fn next_time(&self, round: &TimelineRound) -> Option<u32> {
        round.with_lanes().zip(&self.places).filter_map(|((_, track), (_, place))| track.next_time(place)).min()
    }

    pub fn play_to(&mut self, round: &TimelineRound, time: u32) -> LaneEvents {
        self.now = time.min(round.end()).max(self.now);
        let mut events = Vec::new();
        for ((lane, track), (_, place)) in round.with_lanes().zip(&mut self.places) {
            track.play(place, self.now, usize::MAX, &mut |event| events.push((lane, event)));
        }
        events
    }
}
