//! The perfect-clear finder: the first solution from an empty board, and the chance for a whole bag.

use std::time::Instant;

use coach::perfect_clear::{Chance, Problem, solve};
use coach::practice::pattern::Pattern;
use wallkick::engine::{Game, Matrix, Rules, Setup};

const SEEDS: usize = 500;

fn main() {
    first_solution_percentiles();
    divan::main();
}

fn problem(board: &str) -> Problem {
    Problem::of(&Matrix::from_diagram(board), None, true, true).unwrap()
}

/// Divan reports no percentiles, and the slow queues are the ones that a player notices.
fn first_solution_percentiles() {
    let mut times = Vec::from_iter((0..SEEDS as u64).map(|seed| {
        let queue = Game::new(&Setup::new(Rules::default(), seed)).unwrap().position(10).queue;
        let start = Instant::now();
        assert_eq!(solve(&problem(""), &queue, 1).solutions.len(), 1);
        start.elapsed()
    }));
    times.sort();
    let [median, slow, slowest] = [SEEDS / 2, SEEDS * 95 / 100, SEEDS - 1].map(|rank| times[rank]);
    println!("first perfect clear, {SEEDS} seeds: median {median:.2?}, 95th percentile {slow:.2?}, most {slowest:.2?}");
}

#[divan::bench(sample_count = 3, args = [
    "####....../####....../####....../####......",
    "##......../##......../###......#/#######..#/######...#/#######.##",
])]
fn chance_for_a_bag(board: &str) -> u32 {
    Chance::new(&problem(board), None, &Pattern::parse("*p7").unwrap()).unwrap().step(u64::MAX).solvable
}
