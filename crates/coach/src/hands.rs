//! What one person can press, and in what time. A hint's keys are tried in the real game at their pace.

use engine::matches::MatchSetup;
use engine::{Control, Event, Game, Input, Key, Locked, Matrix, Mode, Piece, Position, Setup};
use serde::{Deserialize, Serialize};

use super::{Move, Situation};

/// From one key to the next, for a quick player and for one who is reading them.
const PACES_MS: [u32; 2] = [100, 200];
/// Longer than any key needs to be held, or any piece to fall.
const LONGEST_WAIT_MS: u32 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands {
    controls: Vec<Control>,
    /// The game's rules at its present level, and the player's handling.
    setup: MatchSetup,
}

impl Hands {
    pub(super) fn new(game: &Game, controls: Vec<Control>) -> Hands {
        let mut setup = MatchSetup::new(Mode::Custom, 0);
        setup.rules = *game.rules();
        setup.rules.level = game.level().min(30) as u8;
        setup.rules.countdown_ms = 0;
        setup.rules.goal = engine::Goal::None;
        setup.players[0].handling = *game.handling();
        Hands { controls, setup }
    }

    pub(super) fn can_press(&self, key: Key) -> bool {
        key == Key::Fall || self.controls.contains(&key.control())
    }

    /// The game with only its stack and the pieces to hand.
    pub(super) fn game(&self, situation: &Situation, matrix: Matrix) -> Option<Game> {
        let queue: Vec<Piece> =
            [situation.active.piece].into_iter().chain(situation.previews.iter().copied()).collect();
        let mut setup = Setup::new(self.setup.rules, 0);
        setup.handling = self.setup.players[0].handling;
        setup.position = Some(Position { matrix, queue, hold: situation.held });
        let mut game = Game::new(&setup).ok()?;
        game.put_piece(situation.active).then_some(game)
    }
}

/// Whether the keys make the move at either pace.
pub(super) fn makes(game: &Game, keys: &[Key], wanted: Move) -> bool {
    PACES_MS.into_iter().all(|pace_ms| {
        let locked = press_by_hand(&mut game.clone(), keys, pace_ms);
        locked.is_some_and(|locked| wanted.is_same(Move::of(&locked)))
    })
}

/// Presses the keys as a person does, up to the first lock.
fn press_by_hand(game: &mut Game, keys: &[Key], pace_ms: u32) -> Option<Locked> {
    let mut events = Vec::new();
    let lock_in =
        |events: &[Event]| events.iter().find_map(|event| if let Event::Locked(it) = event { Some(*it) } else { None });
    for &key in keys {
        events.append(&mut game.advance(game.now() + pace_ms));
        if key != Key::Fall {
            events.append(&mut game.apply(0, Input::Press(key.control())));
        }
        let give_up_at = game.now() + LONGEST_WAIT_MS;
        while lock_in(&events).is_none()
            && is_unfinished(game, key)
            && let Some(due) = game.next_deadline().filter(|&due| due < give_up_at)
        {
            events.append(&mut game.advance(due));
        }
        events.append(&mut game.apply(0, Input::Release(key.control())));
        if let Some(locked) = lock_in(&events) {
            return Some(locked);
        }
    }
    None
}

/// Whether a key that is held has yet to do all that it is for.
fn is_unfinished(game: &Game, key: Key) -> bool {
    let can_go = |dx, dy| game.active().is_some_and(|at| game.matrix().fits(at.shifted(dx, dy)));
    match key {
        Key::DasLeft => can_go(-1, 0),
        Key::DasRight => can_go(1, 0),
        Key::Sink => can_go(0, -1),
        _ => key == Key::Fall,
    }
}
