//! One round of a film, acted out.

use std::sync::Arc;

use crate::engine::{Act, Event};
use crate::film::{Film, Side};
use crate::replay::{Cursor, Spawn, Turn};
use crate::versus::{Events, Seat};

const STEPS_PER_SNAPSHOT: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Reel {
    pub film: Arc<Film>,
    pub side: Side,
    /// Every board's, in order of time. Each is a step.
    acts: Vec<(u32, Seat, Act)>,
    snapshots: Vec<Cursor>,
    pub turns: Vec<Turn>,
    pub last: Cursor,
}

impl Reel {
    /// `None` if that round did not open.
    pub fn of(film: Arc<Film>, side: Side) -> Option<Reel> {
        let takes = film.takes(side);
        let side = Side { player: takes.first()?.0, ..side };
        let boards = Seat::ALL.into_iter().zip(takes);
        let mut acts: Vec<(u32, Seat, Act)> =
            boards.flat_map(|(seat, (_, take))| take.acts.iter().map(move |&(time, act)| (time, seat, act))).collect();
        acts.sort_by_key(|&(time, ..)| time);

        let mut cursor = Cursor::still(film.start(side)?, 0);
        let mut reel =
            Reel { film, side, acts, snapshots: vec![cursor.clone()], turns: Vec::new(), last: cursor.clone() };
        let (mut spawn, mut has_held) = (Spawn::of(cursor.state().player(), 0, 0), false);
        while let Some(events) = reel.step(&mut cursor, u32::MAX) {
            let (game, now) = (cursor.state().player(), cursor.state().now());
            for (_, event) in events.into_iter().filter(|&(seat, _)| seat == Seat::Player) {
                match event {
                    Event::Spawned => spawn = Spawn::of(game, cursor.steps(), now),
                    Event::Held => has_held = true,
                    Event::Locked(locked) => {
                        reel.turns.push(spawn.locked(game, locked, now, 0, std::mem::take(&mut has_held)))
                    }
                    _ => {}
                }
            }
            if cursor.steps().is_multiple_of(STEPS_PER_SNAPSHOT) {
                reel.snapshots.push(cursor.clone());
            }
        }
        Some(Reel { last: cursor, ..reel })
    }

    pub fn next_time(&self, cursor: &Cursor) -> Option<u32> {
        self.acts.get(cursor.steps()).map(|&(time, ..)| time)
    }

    /// Takes the next step if it comes by `until`, and otherwise lets time pass until then.
    pub fn step(&self, cursor: &mut Cursor, until: u32) -> Option<Events> {
        let &(time, seat, act) = self.acts.get(cursor.steps())?;
        cursor.skip_to(time.min(until));
        (time <= until).then(|| cursor.act(seat, act))
    }

    pub fn at_time(&self, time: u32) -> Cursor {
        let mut cursor = self.at_step(self.acts.partition_point(|&(at, ..)| at <= time));
        self.step(&mut cursor, time);
        cursor
    }

    pub fn at_step(&self, step: usize) -> Cursor {
        let mut cursor = self.snapshots[step / STEPS_PER_SNAPSHOT].clone();
        while cursor.steps() < step && self.step(&mut cursor, u32::MAX).is_some() {}
        cursor
    }
}
