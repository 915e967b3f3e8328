//! One piece of a game, from its spawn to its lock.

use crate::{Block, Game, Locked, finesse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedPiece {
    /// How much of its track had been played as it spawned, and the time then.
    pub played: usize,
    pub time: u32,
    /// How many rows of garbage lay at the bottom, and whether nothing lay on them.
    pub garbage_rows: u8,
    pub is_bare: bool,
    /// The stack's, as it spawned.
    pub height: u8,
    /// Rows of garbage that rose under it while it was in play, as they can in another game.
    pub lifted: u8,
    pub locked: Locked,
    pub took_ms: u32,
    pub has_held: bool,
    pub is_fault: bool,
}

/// A turn that has yet to lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spawn {
    pub played: usize,
    pub time: u32,
    pub garbage_rows: u8,
    pub is_bare: bool,
    pub height: u8,
    pub lifted: u8,
    pub has_held: bool,
}

impl Spawn {
    pub fn of(game: &Game, played: usize, time: u32) -> Spawn {
        let is_garbage = |row: &&[Option<Block>]| row.iter().filter(|&&cell| cell != Some(Block::Garbage)).count() == 1;
        let garbage_rows = game.matrix().rows().take_while(is_garbage).count();
        // Nothing floats, so the next row tells.
        let is_bare = game.matrix().rows().nth(garbage_rows).is_some_and(|row| row.iter().all(Option::is_none));
        Spawn {
            played,
            time,
            garbage_rows: garbage_rows as u8,
            is_bare,
            height: game.matrix().stack_height(),
            lifted: 0,
            has_held: false,
        }
    }

    pub fn locked(self, game: &Game, locked: Locked, now: u32) -> PlayedPiece {
        let Spawn { played, time, garbage_rows, is_bare, height, lifted, has_held } = self;
        let is_fault = finesse::is_fault(game.rules(), &locked);
        PlayedPiece {
            played,
            time,
            garbage_rows,
            is_bare,
            height,
            lifted,
            locked,
            took_ms: now - time,
            has_held,
            is_fault,
        }
    }
}
