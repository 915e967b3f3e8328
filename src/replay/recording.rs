//! A match being played, and the replay that grows with it.

use super::{Entries, Entry, MAX_INPUTS, MAX_MS, Replay, ReplayError, Timeline, format};
use crate::engine::{Input, SetupError};
use crate::versus::{Events, Match, MatchSetup, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    replay: Replay,
    state: Match,
}

impl From<Timeline> for Recording {
    fn from(timeline: Timeline) -> Recording {
        Recording { state: timeline.last().clone(), replay: timeline.into_replay() }
    }
}

impl Recording {
    pub fn new(setup: MatchSetup) -> Result<Recording, SetupError> {
        Ok(Recording { replay: Replay { setup, entries: Entries::default(), end: 0 }, state: Match::new(setup)? })
    }

    /// Goes on from where a replay stops.
    pub fn resume(replay: Replay) -> Result<Recording, ReplayError> {
        Timeline::new(replay).map(Recording::from)
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    /// Whether it is about to outgrow what a replay may hold.
    pub fn is_full(&self) -> bool {
        self.replay.entries.len() + 1000 > MAX_INPUTS
            || self.replay.end > MAX_MS - 10_000
            || self.state.work() + 50_000 > self.replay.most_work()
    }

    pub fn advance(&mut self, time: u32) -> Events {
        let events = self.state.advance(time);
        self.replay.end = self.state.now();
        events
    }

    pub fn apply(&mut self, time: u32, seat: Seat, input: Input) -> Events {
        let mut events = self.advance(time);
        if let Some(input) = format::storable(input).filter(|&input| self.state.accepts(seat, input)) {
            self.replay.entries.push(Entry { time: self.replay.end, seat, input });
            events.append(&mut self.state.apply(self.replay.end, seat, input));
        }
        events
    }
}
