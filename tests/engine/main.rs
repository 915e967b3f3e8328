//! The rules of the game, each as a player would check it.

#[path = "../support/mod.rs"]
mod support;

mod stacker;

mod classic;
mod dealing;
mod falling;
mod garbage;
mod handling;
mod initial_actions;
mod kicks;
mod league;
mod locking;
mod modes;
mod properties;
mod scoring;
mod turns;

use wallkick::engine::{Game, Locked, Setup};

use support::*;

/// [`game_with`], after changing its set-up.
fn game_where(queue: &str, board: &str, change: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = setup_with(queue, board);
    change(&mut setup);
    Game::new(&setup).unwrap()
}

/// A diagram with one row many times over.
fn tower(row: &str, rows: usize) -> String {
    vec![row; rows].join("/")
}

/// The piece's lowest row, counting from 1.
fn row(game: &Game) -> i8 {
    game.active().unwrap().bottom() + 1
}

/// Taps `<` left, `>` right, `x`, `z` and `a` to turn right, left and 180, and `c` hold; `v` sinks.
fn keys(game: &mut Game, keys: &str) {
    use wallkick::engine::Control::*;
    for key in keys.chars() {
        match "<>xzac".find(key) {
            Some(index) => drop(game.tap([Left, Right, RotateRight, RotateLeft, Rotate180, Hold][index])),
            None if key == 'v' => game.sink(),
            None => panic!("no key {key}"),
        }
    }
}

/// [`keys`], then a hard drop.
fn place(game: &mut Game, moves: &str) -> Locked {
    keys(game, moves);
    game.drop_piece()
}

/// Checks that the piece in play locks by itself in exactly `ms`.
#[track_caller]
fn assert_locks_in(game: &mut Game, ms: u32) {
    let before = game.stats().pieces;
    game.wait(ms - 1);
    assert_eq!(game.stats().pieces, before, "locked early");
    game.wait(1);
    assert_eq!(game.stats().pieces, before + 1, "not locked");
}
