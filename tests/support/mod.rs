//! Sets up games as a player would draw them, and plays them.
#![allow(dead_code, reason = "each test crate uses its own part")]

use proptest::test_runner::{Config, RngSeed};
use wallkick::engine::*;

/// Seeded, so that every run tries the same cases.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn pieces(letters: &str) -> Vec<Piece> {
    letters.chars().map(|letter| Piece::from_letter(letter).unwrap()).collect()
}

/// The standard rules with no gravity, on a board whose rows are joined by `/`.
pub fn setup_with(queue: &str, board: &str) -> Setup {
    let mut setup = Setup::new(Rules::default(), 1);
    setup.rules.gravity = Gravity::Off;
    setup.position = Some(Position { matrix: Matrix::from_diagram(board), queue: pieces(queue), hold: None });
    setup
}

pub fn game_with(queue: &str, board: &str) -> Game {
    Game::new(&setup_with(queue, board)).unwrap()
}

pub trait Player {
    fn send(&mut self, input: Input) -> Vec<Event>;
    fn wait(&mut self, ms: u32) -> Vec<Event>;
    fn tap(&mut self, control: Control) -> Vec<Event>;
    /// Soft drops until the piece rests.
    fn sink(&mut self);
    fn drop_piece(&mut self) -> Locked;
    /// The piece's leftmost and rightmost columns, counting from 1.
    fn columns(&self) -> (i8, i8);
}

impl Player for Game {
    fn send(&mut self, input: Input) -> Vec<Event> {
        self.apply(self.now(), input)
    }

    fn wait(&mut self, ms: u32) -> Vec<Event> {
        self.advance(self.now() + ms)
    }

    fn tap(&mut self, control: Control) -> Vec<Event> {
        [self.send(Input::Press(control)), self.send(Input::Release(control))].concat()
    }

    fn sink(&mut self) {
        while self.active() != self.ghost() {
            self.tap(Control::SoftDrop);
        }
    }

    fn drop_piece(&mut self) -> Locked {
        match self.tap(Control::HardDrop)[..] {
            [Event::Locked(locked), ..] => locked,
            ref events => panic!("no lock in {events:?}"),
        }
    }

    fn columns(&self) -> (i8, i8) {
        let (left, right) = self.active().unwrap().columns();
        (left + 1, right + 1)
    }
}

/// The control for one of finesse's keys, and how long it is held.
pub fn finesse_press(key: wallkick::engine::Key, das_ms: u32) -> (Control, u32) {
    use wallkick::engine::Key;
    match key {
        Key::Left => (Control::Left, 0),
        Key::Right => (Control::Right, 0),
        Key::DasLeft => (Control::Left, das_ms),
        Key::DasRight => (Control::Right, das_ms),
        Key::RotateRight => (Control::RotateRight, 0),
        Key::RotateLeft => (Control::RotateLeft, 0),
        other => panic!("{other:?} is no part of finesse"),
    }
}
