//! The coach's speed, the perft rows too slow for the tests, and matches between the bot's levels.

#[path = "../tests/coach/playing.rs"]
mod playing;
#[path = "../tests/conformance/vectors.rs"]
mod vectors;

use std::time::Instant;

use divan::Bencher;
use playing::{duel, new_game, press, situation};
use wallkick::coach::{self, Aim, Board, LEVELS, Situation};
use wallkick::engine::{Matrix, Piece};

/// Rows with fewer nodes than this are over too soon to time.
const FEWEST_TIMED_NODES: u64 = 5_000_000;
const MATCHES: u64 = 20;

fn main() {
    divan::main();
    vectors::each_row("perft.tsv", check_perft);
    for level in 2..=LEVELS {
        let wins = (0..MATCHES).filter(|&seed| duel([level, level - 1], seed) == Some(0)).count();
        println!("level {level} beats level {} in {wins} of {MATCHES} games", level - 1);
    }
}

fn check_perft(row: &vectors::Row) {
    let queue: Vec<Piece> = row["queue"].chars().filter_map(Piece::from_letter).collect();
    let start = Instant::now();
    let nodes = coach::perft(&Board::of(&Matrix::from_diagram(row["board"])), &queue);
    assert_eq!(nodes.to_string(), row["nodes"], "{row:?}");
    if nodes >= FEWEST_TIMED_NODES {
        println!("perft {}: {:.0} M nodes/s", row["queue"], nodes as f64 / start.elapsed().as_secs_f64() / 1e6);
    }
}

/// Runs `call` on the positions of a game in turn.
fn bench_over_a_game<T>(bencher: Bencher, call: impl Fn(&Situation) -> T) {
    let mut game = new_game(1);
    let next_position = || {
        let seen = situation(&game, Aim::Attack);
        press(&mut game, &coach::bot_move(&seen, 6, 0).expect("there is a move").keys);
        seen
    };
    bencher.with_inputs(next_position).bench_local_refs(|seen| call(seen));
}

#[divan::bench]
fn advise(bencher: Bencher) {
    bench_over_a_game(bencher, coach::advise);
}

#[divan::bench]
fn grade(bencher: Bencher) {
    bench_over_a_game(bencher, |seen| {
        let weak = coach::bot_move(seen, 1, 0)?;
        coach::grade(seen, weak.placement, weak.spin)
    });
}

#[divan::bench(args = [1, LEVELS])]
fn bot_move(bencher: Bencher, level: u8) {
    bench_over_a_game(bencher, |seen| coach::bot_move(seen, level, 0));
}
