//! Recorded games for the tests of replays, matches and profiles: random ones, and well-played ones.
#![allow(dead_code, reason = "each test crate uses its own part")]

#[path = "../engine/stacker.rs"]
mod stacker;

use wallkick::engine::Control::*;
use wallkick::engine::Key;
use wallkick::engine::field::Field;
use wallkick::engine::finesse;
use wallkick::engine::*;
use wallkick::replay::{Recording, Replay, ReplayError, Timeline};
use wallkick::versus::{BotSettings, MatchSetup, Seat};

pub const DATE: u64 = 1_800_000_000_000;

/// Changes about half of the fields, often to an end of their range.
pub fn scramble<T>(fields: &[Field<T>], mut value: T, dice: &mut Dice) -> T {
    for field in fields {
        let (min, max) = field.kind.range();
        if let Some(&to) = [min, max, min + dice.roll((max - min + 1) as usize) as u32].get(dice.roll(6)) {
            (field.set)(&mut value, to);
        }
    }
    value
}

pub fn random_setup(dice: &mut Dice) -> MatchSetup {
    let mut setup = MatchSetup::new(Mode::ALL[dice.roll(Mode::ALL.len())], u64::MAX >> dice.roll(64));
    setup.rules = scramble(Rules::FIELDS, setup.rules, dice);
    setup.handling = scramble(Handling::FIELDS, setup.handling, dice);
    setup.chosen_seed = dice.roll(2) == 0;
    setup.bot = (dice.roll(3) == 0).then(|| bot(1 + dice.roll(4) as u8));
    if dice.roll(4) == 0 {
        // Soon won, so that play can go on.
        (setup.mode, setup.rules.width, setup.rules.goal, setup.rules.target) = (Mode::Marathon, 4, Goal::Lines, 1);
    }
    setup
}

/// A wait, and then any input at all from either seat.
pub fn random_input(dice: &mut Dice) -> (u32, Seat, Input) {
    let controls = [Left, Right, SoftDrop, StepDown, RotateRight, RotateLeft, Rotate180, Hold, HardDrop, HardDrop];
    let control = controls[dice.roll(controls.len())];
    let mut out_of_range = Handling::default();
    out_of_range.soft_drop = 0;
    let input = match dice.roll(30) {
        0 => Input::Handling(scramble(Handling::FIELDS, Handling::default(), dice)),
        1 => [Input::ReleaseAll, Input::Gesture, Input::Garbage(3), Input::Handling(out_of_range)][dice.roll(4)],
        2 | 3 => Input::PlayOn,
        4..12 => Input::Release(control),
        _ => Input::Press(control),
    };
    let longest_wait = [1, 40, 1500][dice.roll(3)];
    (dice.roll(longest_wait) as u32, [Seat::Player, Seat::Opponent][dice.roll(2)], input)
}

/// Like the page, it stops once the recording is full.
pub fn play_at_random(game: &mut Recording, inputs: usize, dice: &mut Dice) {
    for _ in 0..inputs {
        if game.is_full() {
            return;
        }
        let (wait, seat, input) = random_input(dice);
        // Some times run backwards.
        game.apply((game.state().now() + wait).saturating_sub(5), seat, input);
    }
    wait(game, dice.roll(3000) as u32);
}

pub fn random_game(seed: u64) -> Recording {
    let dice = &mut Dice::new(seed);
    let mut game = Recording::new(random_setup(dice)).unwrap();
    play_at_random(&mut game, dice.roll(400), dice);
    game
}

pub fn bot(first_to: u8) -> BotSettings {
    BotSettings { level: 3, speed: 10, first_to }
}

pub fn new_game(mode: Mode, seed: u64) -> Recording {
    Recording::new(MatchSetup::new(mode, seed)).unwrap()
}

pub fn wait(game: &mut Recording, ms: u32) {
    game.advance(game.state().now() + ms);
}

pub fn send(game: &mut Recording, seat: Seat, input: Input) {
    game.apply(game.state().now(), seat, input);
}

/// Holds a control for `ms`.
pub fn press(game: &mut Recording, seat: Seat, control: Control, ms: u32) {
    send(game, seat, Input::Press(control));
    wait(game, ms);
    send(game, seat, Input::Release(control));
}

/// Places a piece sensibly, by the fewest keys, at a person's pace.
pub fn place_piece(game: &mut Recording, seat: Seat) {
    wait(game, 150);
    let Some(locked) = stacker::play_piece(&mut game.state().game(seat).unwrap().clone(), 0) else { return };
    for step in finesse::shortest(locked.placement) {
        match step {
            Key::Left => press(game, seat, Left, 50),
            Key::Right => press(game, seat, Right, 50),
            Key::DasLeft => press(game, seat, Left, 350),
            Key::DasRight => press(game, seat, Right, 350),
            Key::RotateRight => press(game, seat, RotateRight, 0),
            Key::RotateLeft => press(game, seat, RotateLeft, 0),
            other => panic!("{other:?} is no part of finesse"),
        }
        wait(game, 40);
    }
    press(game, seat, HardDrop, 0);
}

/// Places the player's pieces until the game ends or its clock passes `ms`.
pub fn play_until(mut game: Recording, ms: u32) -> Recording {
    while game.state().outcome().is_none() && game.state().now() < ms {
        place_piece(&mut game, Seat::Player);
    }
    game
}

pub fn won_sprint(seed: u64) -> Recording {
    let game = play_until(new_game(Mode::Sprint, seed), 600_000);
    assert_eq!(game.state().outcome(), Some(Outcome::Won));
    game
}

/// What the page does with a link.
pub fn open(text: &str) -> Result<Timeline, ReplayError> {
    Replay::from_text(text).and_then(Timeline::new)
}

/// The bytes after a few changes, removals and insertions, and perhaps a cut.
pub fn damage(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.roll(3) {
        let at = dice.roll(bytes.len());
        match dice.roll(6) {
            _ if bytes.is_empty() => {}
            0 => bytes.truncate(at),
            1 => drop(bytes.remove(at)),
            2 => bytes.insert(at, dice.roll(256) as u8),
            3 => bytes[at] = bytes[dice.roll(bytes.len())],
            _ => bytes[at] ^= 1 << dice.roll(8),
        }
    }
    bytes
}

pub fn damage_text(text: &str, dice: &mut Dice) -> String {
    String::from_utf8_lossy(&damage(text.as_bytes(), dice)).into_owned()
}
