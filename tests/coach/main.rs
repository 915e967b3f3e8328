//! The coach, held to the real engine.

#[path = "../support/mod.rs"]
mod support;

mod moves;

use support::Player;
use wallkick::coach::*;
use wallkick::engine::*;

fn situation(game: &Game, aim: Aim) -> Situation {
    Situation::of(game, 5, aim).unwrap()
}

/// Presses the keys as the bot does, and returns the lock.
fn press(game: &mut Game, keys: &[Key]) -> Locked {
    game.send(Input::Handling({
        let mut handling = bot_handling();
        handling.srs_plus = game.handling().srs_plus;
        handling
    }));
    let start = game.now();
    let events = inputs(keys).into_iter().flat_map(|(offset, input)| game.apply(start + offset, input));
    let locks: Vec<Locked> =
        events.filter_map(|event| if let Event::Locked(lock) = event { Some(lock) } else { None }).collect();
    assert_eq!(locks.len(), 1, "{keys:?}");
    locks[0]
}
