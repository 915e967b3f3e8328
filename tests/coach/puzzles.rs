//! The benchmark runs the same checks on 1,000 of each kind.

use coach::puzzles::{self, Puzzle, PuzzleKind};
use engine::matches::Day;

use crate::puzzling::*;

#[test]
fn puzzles_are_distinct_and_solvable_and_a_weak_bot_fails_more_of_those_rated_hard() {
    let all: Vec<Puzzle> =
        PuzzleKind::ALL.iter().flat_map(|&kind| (0..18).map(move |seed| puzzles::make(kind, seed))).collect();
    assert!(are_distinct(&all) && all.iter().all(solution_works));
    let (weak, strong) = (shares_solved(&all, 3), shares_solved(&all, 7));
    assert!(weak[0] > weak[1] && weak[1] > weak[2] && weak[2] < strong[2], "{weak:?} {strong:?}");
}

#[test]
fn a_stronger_player_gets_harder_puzzles() {
    let mean = |rating| (0..6).map(|seed| puzzles::near(None, rating, seed).rating).sum::<u16>() / 6;
    for rating in [600, 1100, 1600] {
        assert!(mean(rating).abs_diff(rating) < 200, "{rating}: {}", mean(rating));
    }
}

#[test]
fn each_day_has_one_puzzle_of_its_own() {
    let day = Day::of(1_800_000_000_000);
    assert_eq!(puzzles::daily(day), puzzles::daily(day));
    assert_ne!(puzzles::daily(day), puzzles::daily(day.next()));
}
