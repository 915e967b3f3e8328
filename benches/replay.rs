//! Replays: opening an hour of fast play, and whether a seek or a save costs more as a game grows.

use std::cell::RefCell;

use divan::Bencher;
use engine::matches::timeline::{Cursor, Timeline};
use engine::matches::{Match, MatchSetup};
use wallkick::engine::{Control, Dice, Input, Mode};
use wallkick::profile::suspended::SaveSlots;

#[path = "../tests/profile/memory.rs"]
mod memory;

fn main() {
    divan::main();
}

const PIECES_PER_SECOND: u32 = 5;
const STEERING: [Control; 4] = [Control::Left, Control::Right, Control::RotateRight, Control::RotateLeft];

/// Three random taps and a hard drop for each piece.
fn play(game: &mut Match, seconds: u32) {
    let mut dice = Dice::new(game.now().into());
    for key in 0..4 * PIECES_PER_SECOND * seconds {
        let control = if key % 4 == 3 { Control::HardDrop } else { STEERING[dice.roll(STEERING.len())] };
        for input in [Input::Press(control), Input::Release(control)] {
            game.write(0, game.now() + 1000 / PIECES_PER_SECOND / 8, input);
        }
    }
}

fn zen(minutes: u32) -> Match {
    let mut game = Match::new(MatchSetup::new(Mode::Zen, 1)).unwrap();
    play(&mut game, 60 * minutes);
    game
}

/// From its code to a timeline.
#[divan::bench]
fn open_an_hour(bencher: Bencher) {
    let code = zen(60).to_code();
    bencher.bench(|| Timeline::from_text(&code).unwrap());
}

/// Each sample is one seek, to a random time.
#[divan::bench(args = [6, 60], sample_count = 2000, sample_size = 1)]
fn seek_in_minutes(bencher: Bencher, minutes: u32) {
    let (timeline, mut dice) = (Timeline::from_bytes(zen(minutes).to_bytes()).unwrap(), Dice::new(1));
    let round = &timeline.rounds[0];
    bencher
        .with_inputs(|| dice.roll(round.end() as usize) as u32)
        .bench_local_values(|time| Cursor::at_time(round, time));
}

/// Each sample is one save, after two more seconds of play.
#[divan::bench(args = [6, 60], sample_count = 60, sample_size = 1)]
fn save_after_minutes(bencher: Bencher, minutes: u32) {
    let (game, storage, mut save_slots) = (RefCell::new(zen(minutes)), memory::Memory::default(), SaveSlots::default());
    let mut save = || save_slots.save(&storage, &game.borrow(), 0).unwrap();
    save();
    bencher.with_inputs(|| play(&mut game.borrow_mut(), 2)).bench_local_values(|()| save());
}
