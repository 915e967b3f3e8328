//! One piece of a game, from its spawn to its lock.

use crate::engine::{Block, Game, Locked, finesse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The step at which it spawned.
    pub step: usize,
    /// The replay's time then.
    pub time: u32,
    /// Counting from 0.
    pub round: usize,
    /// How many rows of garbage lay at the bottom, and whether nothing lay on them.
    pub garbage_rows: u8,
    pub is_bare: bool,
    pub locked: Locked,
    pub took_ms: u32,
    pub has_held: bool,
    pub is_fault: bool,
}

/// A turn that has yet to lock.
#[derive(Clone, Copy)]
pub(crate) struct Spawn {
    step: usize,
    time: u32,
    garbage_rows: u8,
    is_bare: bool,
}

impl Spawn {
    pub fn of(game: &Game, step: usize, time: u32) -> Spawn {
        let is_garbage = |row: &&[Option<Block>]| row.iter().filter(|&&cell| cell != Some(Block::Garbage)).count() == 1;
        let garbage_rows = game.matrix().rows().take_while(is_garbage).count();
        // Nothing floats, so the next row tells.
        let is_bare = game.matrix().rows().nth(garbage_rows).is_some_and(|row| row.iter().all(Option::is_none));
        Spawn { step, time, garbage_rows: garbage_rows as u8, is_bare }
    }

    pub fn locked(self, game: &Game, locked: Locked, now: u32, round: usize, has_held: bool) -> Turn {
        let Spawn { step, time, garbage_rows, is_bare } = self;
        let is_fault = finesse::is_fault(game.rules(), &locked);
        Turn { step, time, round, garbage_rows, is_bare, locked, took_ms: now - time, has_held, is_fault }
    }
}
