//! Plays puzzles through the engine. The benchmark shares this.

use coach::Situation;
use coach::practice::lessons::Status;
use coach::puzzles::Puzzle;
use wallkick::engine::*;

/// Whether the keys that `choose` gives for each piece solve it.
fn is_solved_by(puzzle: &Puzzle, choose: impl Fn(&Situation, usize) -> Option<Vec<Key>>) -> bool {
    let mut setup = Setup::new(Mode::Custom.rules(), 9);
    (setup.rules.gravity, setup.position) = (Gravity::Off, Some(puzzle.position()));
    let (mut game, mut locks) = (Game::new(&setup).unwrap(), Vec::new());
    while puzzle.status(&game, &locks) == Status::Going {
        let Some(keys) = choose(&puzzle.situation(&game).unwrap(), locks.len()) else { return false };
        locks.push(coach::press(&mut game, &keys).unwrap());
    }
    puzzle.status(&game, &locks) == Status::Solved
}

pub fn solution_works(puzzle: &Puzzle) -> bool {
    is_solved_by(puzzle, |seen, step| coach::keys_to(seen, puzzle.solution[step].placement, puzzle.solution[step].spin))
}

/// The percentage that a level solves, of each third of the puzzles from the easiest rated to the hardest.
pub fn shares_solved(puzzles: &[Puzzle], level: u8) -> Vec<usize> {
    let mut puzzles = puzzles.to_vec();
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    let solves = |puzzle: &&Puzzle| {
        is_solved_by(puzzle, |seen, step| {
            Some(coach::bot_move(seen, level, u64::from(puzzle.rating) + step as u64)?.keys)
        })
    };
    puzzles
        .chunks(puzzles.len().div_ceil(3))
        .map(|third| 100 * third.iter().filter(solves).count() / third.len())
        .collect()
}

pub fn are_distinct(puzzles: &[Puzzle]) -> bool {
    let position = |puzzle: &Puzzle| {
        let Position { matrix, queue, hold } = puzzle.position();
        (matrix, queue, hold)
    };
    puzzles.iter().map(position).collect::<std::collections::HashSet<_>>().len() == puzzles.len()
}
