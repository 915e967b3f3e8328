//! The coach's speed, and the checks too slow for the tests: perft, matches, imports, digging, Classic and puzzles.
//! `WALLKICK_CHECK=dig` runs one of them alone.

#[path = "../tests/tetrio/corpus.rs"]
mod corpus;
#[path = "../tests/coach/playing.rs"]
mod playing;
#[path = "../tests/coach/puzzling.rs"]
mod puzzling;
#[path = "../tests/conformance/vectors.rs"]
mod vectors;

use std::time::Instant;

use coach::puzzles::{self, Puzzle, PuzzleKind};
use coach::review::Review;
use coach::tuning::play_classic;
use coach::{Aim, Board, LEVELS, Situation};
use divan::Bencher;
use playing::{duel, duel_under, new_game, pieces_to_dig, press, situation};
use wallkick::engine::{Matrix, Mode, Piece, Ruleset, Stats};

/// Rows with fewer nodes than this are over too soon to time.
const FEWEST_TIMED_NODES: u64 = 5_000_000;
const MATCHES: u64 = 20;
const DIGS: u64 = 20;
const CLASSIC_GAMES: u64 = 100;
const PUZZLES: u64 = 1000;

fn main() {
    let checks: [(&str, fn()); 8] = [
        ("speed", divan::main),
        ("perft", || vectors::each_row("perft.tsv", check_perft)),
        ("levels", play_levels),
        ("league", play_league),
        ("imports", review_imports),
        ("dig", dig),
        ("classic", classic),
        ("puzzles", check_puzzles),
    ];
    let wanted = std::env::var("WALLKICK_CHECK").ok();
    checks
        .iter()
        .filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name))
        .for_each(|(_, check)| check());
}

fn dig() {
    let total: u32 = (1..=DIGS).map(|seed| pieces_to_dig(100, seed)).sum();
    println!("the hint digs 100 rows in {:.1} pieces, as a mean of {DIGS}", f64::from(total) / DIGS as f64);
}

/// Each game stops with the clear that reaches line 230.
fn classic() {
    let games = (1..=CLASSIC_GAMES).map(|seed| *play_classic(18, seed, 230, |seen| coach::advise(&seen)).stats());
    let mut games: Vec<Stats> = games.collect();
    games.sort_by_key(|stats| stats.score);
    let [low, median, high] = [1, 2, 3].map(|quarter| {
        let index = quarter * games.len() / 4;
        (games[index - 1].score + games[index].score) / 2
    });
    let total = |count: fn(&Stats) -> u32| games.iter().map(count).sum::<u32>();
    println!("from level 18 with DAS, the hint scores {median} by line 230, with quartiles of {low} and {high}");
    println!("  {} of {CLASSIC_GAMES} games get there", total(|stats| (stats.lines >= 230).into()));
    println!("  {}% of lines go in quads", 400 * total(|stats| stats.clears[3]) / total(|stats| stats.lines));
}

fn check_puzzles() {
    for &kind in PuzzleKind::ALL {
        let all: Vec<Puzzle> = (0..PUZZLES).map(|seed| puzzles::make(kind, seed)).collect();
        assert!(puzzling::are_distinct(&all) && all.iter().all(puzzling::solution_works), "{kind:?}");
        let ratings = || all.iter().map(|puzzle| puzzle.rating);
        println!("{kind:?}: rated {:?} to {:?}", ratings().min(), ratings().max());
        for level in [2, 4, 6] {
            println!("  level {level} solves {:?}% of each third, easiest first", puzzling::shares_solved(&all, level));
        }
    }
}

fn play_levels() {
    for level in 2..=LEVELS {
        let wins = (0..MATCHES).filter(|&seed| duel([level, level - 1], seed) == Some(0)).count();
        println!("level {level} beats level {} in {wins} of {MATCHES} games", level - 1);
    }
}

/// Each moves first in half of the games.
fn play_league() {
    let rules = Ruleset::League.applied_to(Mode::Versus.rules());
    for level in [4, 6] {
        let wins = (100..200).filter(|&seed| {
            let (mut bots, side) = ([(level, Aim::Attack); 2], seed as usize % 2);
            bots[side].1 = Aim::League;
            duel_under(rules, bots, seed) == Some(side)
        });
        println!("at level {level}, the League weights beat the Attack weights in {} of 100 games", wins.count());
    }
}

/// Needs `WALLKICK_TETRIO`.
fn review_imports() {
    let (mut points, mut pieces) = (Vec::new(), 0);
    for rows in corpus::table("expected.tsv", 1).into_iter().filter(|rows| rows[0][0].starts_with("league")) {
        let timeline = corpus::open(&rows[0][0]).expect("it is exact");
        for track in rows.iter().filter_map(|row| corpus::track(&timeline, row)) {
            let (review, stats) = (Review::of(&track, 0), track.last().game.stats());
            assert_eq!(review.marks().iter().flatten().count(), stats.pieces as usize, "a placement has no grade");
            points.push([review.accuracy(), f64::from(stats.attack) / f64::from(stats.pieces)]);
            pieces += stats.pieces;
        }
    }
    let mean = |axis: usize| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
    let spread = |a: usize, b: usize| points.iter().map(|it| (it[a] - mean(a)) * (it[b] - mean(b))).sum::<f64>();
    let correlation = spread(0, 1) / (spread(0, 0) * spread(1, 1)).sqrt();
    println!("{} games of {pieces} pieces: accuracy correlates with attack a piece at {correlation:.3}", points.len());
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
