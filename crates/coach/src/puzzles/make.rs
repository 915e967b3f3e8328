//! Turns a position into a puzzle: finds its shortest solution, proves it and rates it.

use std::ops::RangeInclusive;

use engine::matches::Day;
use engine::{Dice, Game, Key, Position, Rules, Setup};

use super::positions::{self, Lead};
use super::{Puzzle, PuzzleKind, situation};
use crate::practice::lessons::Status;
use crate::{Move, Target};

/// Positions kept in the search for the shortest solution.
const SOLVING_WIDTH: usize = 100;
/// A puzzle is harder for each of these widths that fails to solve it.
const TRIAL_WIDTHS: [usize; 5] = [1, 3, 9, 27, 81];

const EASIEST_RATING: usize = 450;
/// What each further piece, failed width, soft drop and hold adds to that.
const PER_PIECE: usize = 160;
const PER_FAILED_WIDTH: usize = 130;
const PER_SOFT_DROP: usize = 70;
const PER_HOLD: usize = 25;

/// How many puzzles are made to choose one near a rating, and how near is near enough.
const CANDIDATES: usize = 4;
const NEAR: u16 = 100;
const DAILY_RATING: u16 = 1200;

impl PuzzleKind {
    /// How many pieces its solutions take.
    fn lengths(self) -> RangeInclusive<usize> {
        match self {
            PuzzleKind::FindSpin => 1..=3,
            PuzzleKind::BuildSpin => 4..=6,
            PuzzleKind::Dig | PuzzleKind::PerfectClear | PuzzleKind::Rescue => 2..=6,
        }
    }
}

/// The puzzle of a seed, of any length.
pub fn make(kind: PuzzleKind, seed: u64) -> Puzzle {
    let mut dice = Dice::new(seed);
    let length = kind.lengths().start() + dice.roll(kind.lengths().count());
    make_of_length(kind, length, &mut dice)
}

/// The puzzle nearest to a rating, of a few. With no kind given, any that comes that hard will do.
pub fn near(kind: Option<PuzzleKind>, rating: u16, seed: u64) -> Puzzle {
    let mut dice = Dice::new(seed);
    let length = 1 + usize::from(rating).saturating_sub(EASIEST_RATING) / (PER_PIECE + PER_FAILED_WIDTH / 2);
    let suits = |kind: &PuzzleKind| (length.min(6) - 1..=length + 1).any(|length| kind.lengths().contains(&length));
    let kinds: Vec<PuzzleKind> = PuzzleKind::ALL.iter().copied().filter(suits).collect();
    let kind = kind.unwrap_or_else(|| kinds[dice.roll(kinds.len())]);
    let mut candidate =
        |length: usize| make_of_length(kind, length.clamp(*kind.lengths().start(), *kind.lengths().end()), &mut dice);
    let mut best = candidate(length);
    for _ in 1..CANDIDATES {
        if best.rating.abs_diff(rating) <= NEAR {
            break;
        }
        let other = candidate(if best.rating < rating { length + 1 } else { length - 1 });
        best = std::cmp::min_by_key(best, other, |puzzle| puzzle.rating.abs_diff(rating));
    }
    best
}

/// The same for everyone on a day.
pub fn daily(day: Day) -> Puzzle {
    near(None, DAILY_RATING, day.seed())
}

fn make_of_length(kind: PuzzleKind, length: usize, dice: &mut Dice) -> Puzzle {
    loop {
        if let Some(puzzle) = positions::find(kind, length, dice).and_then(|lead| Puzzle::of(kind, lead)) {
            return puzzle;
        }
    }
}

impl Puzzle {
    fn of(kind: PuzzleKind, Lead { game, objective, moves }: Lead) -> Option<Puzzle> {
        let Position { matrix, queue, hold } = game.position(game.rules().previews.into());
        let mut puzzle =
            Puzzle { kind, board: matrix.to_diagram(), hold, queue, objective, solution: Vec::new(), rating: 0 };
        let game = puzzle.game(false)?;
        let most = if moves.is_empty() { *kind.lengths().end() } else { moves.len() };
        let found = crate::best_line(&situation(&game, kind, objective, most as u8)?, SOLVING_WIDTH)?;
        let moves = if found.wins() { found.moves } else { moves };
        // The last piece must be one that the player can see from the start.
        let in_sight = puzzle.queue.len() - usize::from(hold.is_none());
        if !kind.lengths().contains(&moves.len()) || moves.len() > in_sight {
            return None;
        }
        puzzle.solution =
            moves.iter().map(|&Move { placement, spin }| Target { placement, spin, plan: Vec::new() }).collect();
        let keys = puzzle.prove(true).and(puzzle.prove(false))?;

        let seen = puzzle.situation(&game)?;
        let fails = |&&width: &&usize| !crate::best_line(&seen, width).is_some_and(|line| line.wins());
        let count = |wanted: Key| keys.iter().filter(|&&key| key == wanted).count();
        let rating = EASIEST_RATING
            + PER_PIECE * (moves.len() - 1)
            + PER_FAILED_WIDTH * TRIAL_WIDTHS.iter().take_while(fails).count()
            + PER_SOFT_DROP * count(Key::Sink)
            + PER_HOLD * count(Key::Hold);
        Some(Puzzle { rating: rating as u16, ..puzzle })
    }

    fn game(&self, srs_plus: bool) -> Option<Game> {
        let mut setup = Setup::new(Rules::default().weightless(), 0);
        setup.handling.srs_plus = srs_plus;
        setup.position = Some(self.position());
        Game::new(&setup).ok()
    }

    /// Plays the solution by keys through the engine, and returns them if it meets the objective.
    fn prove(&self, srs_plus: bool) -> Option<Vec<Key>> {
        let mut game = self.game(srs_plus)?;
        let mut locks = Vec::new();
        let mut pressed = Vec::new();
        for step in &self.solution {
            if self.status(&game, &locks) != Status::Going {
                return None;
            }
            let keys = crate::keys_to(&self.situation(&game)?, step.placement, step.spin)?;
            locks.push(crate::press(&mut game, &keys)?);
            pressed.extend(keys);
        }
        (self.status(&game, &locks) == Status::Solved).then_some(pressed)
    }
}
