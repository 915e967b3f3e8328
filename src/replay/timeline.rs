//! A replay played through once, so that any moment of it can be reached quickly.

use super::{Limit, Replay, ReplayError, Spawn, Turn};
use crate::engine::{Act, Event};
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
    /// A moment of a game that has no replay.
    pub(crate) fn still(state: Match, steps: usize) -> Cursor {
        Cursor { state, next_entry: 0, steps }
    }

    /// In such a game, moves the clock.
    pub(crate) fn skip_to(&mut self, time: u32) {
        self.state.skip_to(time);
    }

    /// In such a game, takes a step.
    pub(crate) fn act(&mut self, seat: Seat, act: Act) -> Events {
        self.steps += 1;
        self.state.act(seat, act)
    }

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

#[derive(Clone, Debug)]
pub struct Timeline {
    replay: Replay,
    snapshots: Vec<Cursor>,
    /// For each seat.
    turns: [Vec<Turn>; 2],
    /// The match as each round but the last ended.
    round_ends: Vec<Match>,
    last: Cursor,
}

impl Timeline {
    pub fn new(mut replay: Replay) -> Result<Timeline, ReplayError> {
        let state = Match::new(replay.setup).map_err(|_| ReplayError::Altered)?;
        let mut cursor = Cursor { state, next_entry: 0, steps: 0 };
        let (mut snapshots, mut turns, mut round_ends) = (vec![cursor.clone()], [Vec::new(), Vec::new()], Vec::new());
        let (mut spawns, mut has_held) = ([Spawn::of(cursor.state.player(), 0, 0); 2], [false; 2]);
        while let Some(events) = cursor.step(&replay, replay.end) {
            let (state, round) = (&cursor.state, cursor.state.round());
            for (seat, event) in events {
                let (Some(game), seat) = (state.game(seat), seat as usize) else { continue };
                match event {
                    Event::Spawned => spawns[seat] = Spawn::of(game, cursor.steps, state.now()),
                    Event::Held => has_held[seat] = true,
                    Event::Locked(locked) => {
                        let has_held = std::mem::take(&mut has_held[seat]);
                        turns[seat].push(spawns[seat].locked(game, locked, state.now(), round, has_held));
                    }
                    _ => {}
                }
            }
            if state.is_between_rounds() && round_ends.len() == round {
                round_ends.push(state.clone());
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
        round_ends.truncate(cursor.state.round());
        Ok(Timeline { replay, snapshots, turns, round_ends, last: cursor })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn into_replay(self) -> Replay {
        self.replay
    }

    /// The player's.
    pub fn turns(&self) -> &[Turn] {
        self.turns_of(Seat::Player)
    }

    pub fn turns_of(&self, seat: Seat) -> &[Turn] {
        &self.turns[seat as usize]
    }

    /// The match as each round ends.
    pub fn rounds(&self) -> impl Iterator<Item = &Match> {
        self.round_ends.iter().chain([self.last()])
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
        self.at_step(self.turns().get(turn).map(|turn| turn.step))
    }

    /// The moment after so many steps, or else the end.
    pub fn at_step(&self, step: Option<usize>) -> Cursor {
        let Some(step) = step else { return self.last.clone() };
        let mut cursor = self.snapshots[step / STEPS_PER_SNAPSHOT].clone();
        while cursor.steps < step && cursor.step(&self.replay, self.replay.end).is_some() {}
        cursor
    }
}
