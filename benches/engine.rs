//! The engine: whether a move costs more as a game grows, and how many inputs it takes a second.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use wallkick::engine::{Control, Game, Input, Mode, Setup};

fn main() {
    divan::main();
}

const PIECE: [Control; 5] = [Control::RotateRight, Control::Left, Control::SoftDrop, Control::Right, Control::HardDrop];

fn tap(game: &mut Game, control: Control) {
    black_box(game.apply(game.now() + 30, Input::Press(control)));
    black_box(game.apply(game.now() + 30, Input::Release(control)));
}

/// Zen wipes the board at a top-out, so any number of pieces can be played.
fn zen_after(pieces: usize) -> Game {
    let mut game = Game::new(&Setup::new(Mode::Zen.rules(), 1)).unwrap();
    (0..pieces).flat_map(|_| PIECE).for_each(|control| tap(&mut game, control));
    game
}

/// A tap left and a tap right: four inputs.
#[divan::bench(args = [100, 1000])]
fn move_after_pieces(bencher: Bencher, pieces: usize) {
    let game = zen_after(pieces);
    bencher.counter(ItemsCount::new(4_usize)).with_inputs(|| game.clone()).bench_local_refs(|game| {
        tap(game, Control::Left);
        tap(game, Control::Right);
    });
}

#[divan::bench(counter = ItemsCount::new(1000 * 2 * PIECE.len()))]
fn inputs_of_a_thousand_pieces() -> Game {
    zen_after(1000)
}
