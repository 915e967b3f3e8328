//! The coach's speed, and the checks too slow for the tests: perft, matches, imports, Insights, digging, Classic and puzzles.
//! `WALLKICK_CHECK=dig` runs one of them alone.

#[path = "../tests/insights/bots.rs"]
mod bots;
#[path = "../tests/tetrio/corpus.rs"]
mod corpus;
#[path = "coach/grades.rs"]
mod grades;
#[path = "../tests/coach/playing.rs"]
mod playing;
#[path = "../tests/coach/puzzling.rs"]
mod puzzling;
#[path = "../tests/conformance/vectors.rs"]
mod vectors;

use std::time::Instant;

use coach::puzzles::{self, Puzzle, PuzzleKind};
use coach::tuning::play_classic;
use coach::{Aim, Board, LEVELS, Situation};
use divan::Bencher;
use engine::matches::timeline::Timeline;
use playing::{duel, measure_attack_per_minute, new_game, pieces_to_dig, press, situation};
use wallkick::engine::{Matrix, Mode, Piece, Ruleset, Stats};
use wallkick::profile::records::Record;

/// Rows with fewer nodes than this are over too soon to time.
const FEWEST_TIMED_NODES: u64 = 5_000_000;
const MATCHES: u64 = 100;
/// These are not the tests' trials.
const TRIALS: std::ops::Range<u64> = 100..120;
const DIGS: u64 = 20;
const CLASSIC_GAMES: u64 = 100;
const PUZZLES: u64 = 1000;

fn main() {
    let checks: [(&str, fn()); 10] = [
        ("speed", divan::main),
        ("perft", || vectors::each_row("perft.tsv", check_perft)),
        ("levels", play_levels),
        ("attack", check_attack),
        ("league", play_league),
        ("imports", grades::measure),
        ("insights", plant_weaknesses),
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

/// Unlike the tests, with every board reviewed, so that accuracy can be claimed too.
fn plant_weaknesses() {
    use bots::Weakness::*;
    let review = |record: &mut Record, timeline: &Timeline| {
        for round in &mut record.rounds {
            round.review(timeline.track(round.viewpoint).expect("a round has its track"), 0);
        }
    };
    for weakness in [Slow, NoSpins, CoversGarbage, None] {
        let right = TRIALS.filter(|&trial| bots::first_finding(weakness, trial, review) == weakness.metric()).count();
        println!(
            "{weakness:?}: the first sentence is right in {right} of {} trials of {} rounds",
            TRIALS.count(),
            bots::ROUNDS
        );
    }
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

/// Under League rules. Each moves first in half of the games.
fn wins(ours: (u8, Aim), theirs: (u8, Aim)) -> usize {
    let rules = Ruleset::League.applied_to(Mode::Versus.rules());
    let has_won = |&seed: &u64| {
        let side = seed as usize % 2;
        let bots = if side == 0 { [ours, theirs] } else { [theirs, ours] };
        duel(rules, bots, seed) == Some(side)
    };
    (0..MATCHES).filter(has_won).count()
}

fn play_levels() {
    for level in 2..=LEVELS {
        let wins = wins((level, Aim::League), (level - 1, Aim::League));
        println!("level {level} beats level {} in {wins} of {MATCHES} games", level - 1);
    }
}

fn check_attack() {
    let measured = Vec::from_iter((1..=LEVELS).map(measure_attack_per_minute));
    println!("attack a minute by level, at one piece a second: {measured:?}");
    assert_eq!(measured, Vec::from_iter((1..=LEVELS).map(coach::attack_per_minute)));
}

fn play_league() {
    for level in [4, 6] {
        let wins = wins((level, Aim::League), (level, Aim::Attack));
        println!("at level {level}, the League weights beat the Attack weights in {wins} of {MATCHES} games");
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

#[divan::bench]
fn first_ranking(bencher: Bencher) {
    bench_over_a_game(bencher, |seen| coach::Ranker::new(seen.clone()).think().expect("one thought is enough"));
}

#[divan::bench(args = [1, LEVELS])]
fn bot_move(bencher: Bencher, level: u8) {
    bench_over_a_game(bencher, |seen| coach::bot_move(seen, level, 0));
}
