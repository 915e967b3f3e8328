//! Puzzles without end. Each is made from a seed, by play and search, and proved by playing its solution.

mod make;
mod positions;

use engine::{Game, Locked, Matrix, Piece, Position, choice};
pub use make::{daily, make, near};
use serde::{Deserialize, Serialize};

use crate::practice::lessons::Status;
use crate::{Aim, Ending, Objective, Situation, Standing, Target};

choice! {
    /// Their names are in links: never rename one.
    #[derive(Serialize, Deserialize)]
    PuzzleKind {
        FindSpin = "find-t-spin",
        BuildSpin = "build-t-spin",
        Dig = "dig",
        PerfectClear = "perfect-clear",
        Rescue = "rescue",
    }
}

impl PuzzleKind {
    fn aim(self) -> Aim {
        match self {
            PuzzleKind::FindSpin | PuzzleKind::BuildSpin => Aim::Attack,
            PuzzleKind::Dig => Aim::Dig,
            PuzzleKind::PerfectClear | PuzzleKind::Rescue => Aim::Clean,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    /// As [`Matrix::from_diagram`] reads it.
    board: String,
    hold: Option<Piece>,
    queue: Vec<Piece>,
    pub objective: Objective,
    /// One way to meet it. Any other counts that takes no more pieces.
    pub solution: Vec<Target>,
    pub rating: u16,
}

impl Puzzle {
    pub fn position(&self) -> Position {
        Position { matrix: Matrix::from_diagram(&self.board), queue: self.queue.clone(), hold: self.hold }
    }

    /// How it stands in a game that began at its position, and has made these locks.
    pub fn status(&self, game: &Game, locks: &[Locked]) -> Status {
        let lines = game.stats().lines as u8;
        let matrix = game.matrix();
        let standing = |lock: &Locked| Standing {
            clear: lock.clear,
            lines,
            garbage_rows: matrix.garbage_rows() as u8,
            height: matrix.stack_height(),
        };
        if locks.last().is_some_and(|lock| self.objective.is_met(standing(lock))) {
            Status::Solved
        } else if locks.len() >= self.solution.len() || game.outcome().is_some() {
            Status::Failed
        } else {
            Status::Going
        }
    }

    /// The solution's next move, if the locks so far were the solution's.
    pub fn next_step(&self, locks: &[Locked]) -> Option<&Target> {
        let is_on_track =
            locks.iter().zip(&self.solution).all(|(lock, step)| lock.placement.covers_same_cells(step.placement));
        if is_on_track { self.solution.get(locks.len()) } else { None }
    }

    /// What the bot is told of such a game.
    pub fn situation(&self, game: &Game) -> Option<Situation> {
        let pieces = (self.solution.len() as u8).saturating_sub(game.stats().pieces as u8);
        situation(game, self.kind, self.objective, pieces)
    }
}

/// A puzzle must not need a step of one row, which a player with an instant soft drop cannot make.
fn situation(game: &Game, kind: PuzzleKind, objective: Objective, pieces: u8) -> Option<Situation> {
    let ending = Ending { objective: Some(objective), pieces: Some(pieces) };
    Some(Situation { ending, can_step: false, ..Situation::of(game, game.rules().previews.into(), kind.aim())? })
}
