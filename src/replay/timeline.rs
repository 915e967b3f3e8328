//! A replay played through once, so that any moment of it can be reached quickly.

use super::{Limit, Replay, ReplayError};
use crate::engine::finesse;
use crate::engine::{Event, Locked};
use crate::versus::{Events, Match, Seat};

const STEPS_PER_SNAPSHOT: usize = 1024;

/// A moment of a replay. A step is one input, or one instant at which timers fire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    state: Match,
    next_entry: usize,
    steps: usize,
}

impl Cursor {
    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// When the next step is.
    pub fn next_time(&self, replay: &Replay) -> Option<u32> {
        let input = replay.entries.get(self.next_entry).map(|entry| entry.time);
        input.into_iter().chain(self.state.next_deadline()).min().filter(|&time| time <= replay.end)
    }

    /// Takes the next step if it comes by `until`, and otherwise lets time pass until then.
    pub fn step(&mut self, replay: &Replay, until: u32) -> Option<Events> {
        let Some(time) = self.next_time(replay).filter(|&time| time <= until) else {
            self.state.advance(until.min(replay.end));
            return None;
        };
        self.steps += 1;
        if self.state.next_deadline() == Some(time) {
            return Some(self.state.advance(time));
        }
        let entry = replay.entries.get(self.next_entry)?;
        self.next_entry += 1;
        Some(self.state.apply(time, entry.seat, entry.input))
    }
}

/// One of the player's pieces, from its spawn to its lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The step at which it spawned.
    pub step: usize,
    /// The replay's time then.
    pub time: u32,
    pub locked: Locked,
    pub is_fault: bool,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    replay: Replay,
    snapshots: Vec<Cursor>,
    turns: Vec<Turn>,
    last: Cursor,
}

impl Timeline {
    pub fn new(mut replay: Replay) -> Result<Timeline, ReplayError> {
        let state = Match::new(replay.setup).map_err(|_| ReplayError::Altered)?;
        let mut cursor = Cursor { state, next_entry: 0, steps: 0 };
        let (mut snapshots, mut turns) = (vec![cursor.clone()], Vec::new());
        let mut spawn = (0, 0);
        while let Some(events) = cursor.step(&replay, replay.end) {
            for (_, event) in events.into_iter().filter(|&(seat, _)| seat == Seat::Player) {
                match event {
                    Event::Spawned => spawn = (cursor.steps, cursor.state.now()),
                    Event::Locked(locked) => {
                        let is_fault = finesse::is_fault(&replay.setup.rules, &locked);
                        turns.push(Turn { step: spawn.0, time: spawn.1, locked, is_fault });
                    }
                    _ => {}
                }
            }
            let last_input = cursor.next_entry.checked_sub(1).and_then(|index| replay.entries.get(index));
            if last_input.is_some_and(|entry| entry.time > cursor.state.now()) {
                // The clock stops when a game ends, so no recording holds a later input.
                return Err(ReplayError::Altered);
            } else if cursor.state.work() > replay.most_work() {
                return Err(ReplayError::TooLarge(Limit::Work));
            } else if cursor.steps.is_multiple_of(STEPS_PER_SNAPSHOT) {
                snapshots.push(cursor.clone());
            }
        }
        replay.end = cursor.state.now();
        Ok(Timeline { replay, snapshots, turns, last: cursor })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn into_replay(self) -> Replay {
        self.replay
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The match as it ends.
    pub fn last(&self) -> &Match {
        &self.last.state
    }

    /// How many steps it takes to play.
    pub fn steps(&self) -> usize {
        self.last.steps
    }

    /// The moment after all that happens by `time`.
    pub fn at_time(&self, time: u32) -> Cursor {
        let after = self.snapshots.partition_point(|snapshot| snapshot.state.now() <= time);
        let mut cursor = self.snapshots[after - 1].clone();
        while cursor.step(&self.replay, time).is_some() {}
        cursor
    }

    /// The moment a piece spawns; past the last piece, the end.
    pub fn at_turn(&self, turn: usize) -> Cursor {
        let Some(turn) = self.turns.get(turn) else { return self.last.clone() };
        let mut cursor = self.snapshots[turn.step / STEPS_PER_SNAPSHOT].clone();
        while cursor.steps < turn.step && cursor.step(&self.replay, self.replay.end).is_some() {}
        cursor
    }
}
