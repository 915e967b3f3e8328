//! Quick games that come upon positions worth asking about.

use engine::{Dice, Game, Goal, Input, Locked, Rules, Setup, Spin};

use super::PuzzleKind;
use crate::perfect_clear::{self, Problem};
use crate::{Aim, Move, Objective, Situation};

/// A game that has had no T-spin by now is given up.
const MOST_PIECES: usize = 40;
const PIECES_IN_FOUR_LINES: usize = 10;
/// A stack to be saved is this high.
const DANGER_ROWS: std::ops::RangeInclusive<u8> = 15..=17;

pub(super) struct Lead {
    pub game: Game,
    pub objective: Objective,
    /// The moves that met it in the game, where they are known.
    pub moves: Vec<Move>,
}

/// A position whose objective is likely to take `length` pieces.
pub(super) fn find(kind: PuzzleKind, length: usize, dice: &mut Dice) -> Option<Lead> {
    match kind {
        PuzzleKind::FindSpin | PuzzleKind::BuildSpin => before_a_spin(length, dice),
        PuzzleKind::Dig => mid_dig(length, dice),
        PuzzleKind::PerfectClear => before_a_perfect_clear(length, dice),
        PuzzleKind::Rescue => in_danger(length, dice),
    }
}

fn new_game(rules: Rules, dice: &mut Dice) -> Option<Game> {
    Game::new(&Setup::new(rules, dice.roll(u32::MAX as usize) as u64)).ok()
}

fn play(game: &mut Game, aim: Aim, previews: usize, width: usize) -> Option<Locked> {
    let Move { placement, spin } = crate::best_line(&Situation::of(game, previews, aim)?, width)?.moves[0];
    game.lock_at(placement, spin)
}

fn before_a_spin(length: usize, dice: &mut Dice) -> Option<Lead> {
    let mut game = new_game(Rules::default(), dice)?;
    let opening = 6 + dice.roll(10);
    let mut history: Vec<(Game, Move)> = Vec::new();
    while history.len() < MOST_PIECES {
        let before = game.clone();
        let Locked { placement, clear, .. } = play(&mut game, Aim::Attack, 3, 3)?;
        history.push((before, Move { placement, spin: clear.spin }));
        if history.len() >= opening.max(length) && clear.spin == Some(Spin::Full) && clear.lines > 0 {
            let (mut games, moves): (Vec<Game>, Vec<Move>) = history.drain(history.len() - length..).unzip();
            return Some(Lead { game: games.swap_remove(0), objective: Objective::TSpin(clear.lines), moves });
        }
    }
    None
}

fn mid_dig(length: usize, dice: &mut Dice) -> Option<Lead> {
    let mut rules = Rules::default();
    rules.goal = Goal::Garbage;
    rules.target = 5 + dice.roll(5) as u16;
    let mut game = new_game(rules, dice)?;
    // A player who is after points leaves something to dig through.
    for _ in 0..2 + dice.roll(5) {
        play(&mut game, Aim::Score, 1, 1)?;
    }
    let left = (game.matrix().garbage_rows() as usize).checked_sub((length + dice.roll(2)).div_ceil(2))?;
    Some(Lead { game, objective: Objective::GarbageLeft(left as u8), moves: Vec::new() })
}

fn before_a_perfect_clear(length: usize, dice: &mut Dice) -> Option<Lead> {
    let mut game = new_game(Rules::default(), dice)?;
    let problem = Problem::of(game.matrix(), None, true, true).ok()?;
    let found = perfect_clear::solve(&problem, &game.position(PIECES_IN_FOUR_LINES).queue, 1);
    let solution = found.solutions.first()?;
    let (played, rest) = solution.split_at_checked(solution.len().checked_sub(length)?)?;
    for &placement in played {
        game.lock_at(placement, None)?;
    }
    let moves = rest.iter().map(|&placement| Move { placement, spin: None }).collect();
    Some(Lead { game, objective: Objective::PerfectClear, moves })
}

fn in_danger(length: usize, dice: &mut Dice) -> Option<Lead> {
    let mut game = new_game(Rules::default(), dice)?;
    while game.matrix().stack_height() < *DANGER_ROWS.start() || game.incoming() > 0 {
        if game.incoming() == 0 {
            game.apply(0, Input::Garbage(dice.roll(4) as u8));
        }
        play(&mut game, Aim::Score, 1, 1)?;
    }
    let height = Some(game.matrix().stack_height()).filter(|height| DANGER_ROWS.contains(height))?;
    let objective = Objective::Height(height - (1 + length / 2 + dice.roll(2)) as u8);
    Some(Lead { game, objective, moves: Vec::new() })
}
