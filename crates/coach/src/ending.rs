//! What ends a game or a puzzle, where that is near enough for the search to play for it.

use engine::{Clear, Game, Goal, Spin};
use serde::{Deserialize, Serialize};

/// A goal further off than this many lines changes nothing within the pieces in sight.
const NEAR_LINES: u32 = 8;
/// The pieces in sight, at most.
const NEAR_PIECES: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objective {
    /// Clear this many more lines.
    Lines(u8),
    /// Leave no more than this many rows of garbage.
    GarbageLeft(u8),
    /// Make a full T-spin of at least this many lines.
    TSpin(u8),
    PerfectClear,
    /// Bring the stack down to this many rows.
    Height(u8),
}

/// How things stand after a move.
#[derive(Clone, Copy)]
pub struct Standing {
    pub clear: Clear,
    /// Lines since the objective was set.
    pub lines: u8,
    pub garbage_rows: u8,
    pub height: u8,
}

impl Objective {
    #[inline(always)]
    pub fn is_met(self, Standing { clear, lines, garbage_rows, height }: Standing) -> bool {
        match self {
            Objective::Lines(wanted) => lines >= wanted,
            Objective::GarbageLeft(most) => garbage_rows <= most,
            Objective::TSpin(wanted) => clear.spin == Some(Spin::Full) && clear.lines >= wanted,
            Objective::PerfectClear => clear.perfect,
            Objective::Height(most) => height <= most,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// The sooner it is met, the better.
    pub objective: Option<Objective>,
    /// How many more pieces can be placed, the one in play included.
    pub pieces: Option<u8>,
}

impl Ending {
    /// Time left counts as the pieces that fit into it at the player's pace so far.
    pub(super) fn of(game: &Game) -> Ending {
        let to_go = game.lines_to_go().filter(|&lines| lines <= NEAR_LINES).map(|lines| lines as u8);
        let objective = to_go.map(|lines| match game.rules().goal {
            Goal::Garbage => Objective::GarbageLeft(0),
            _ => Objective::Lines(lines),
        });
        let at_pace = |ms: u32| (u64::from(ms) * u64::from(game.stats().pieces)).checked_div(game.time().into());
        let pieces = if game.stats().pieces > 0 { game.time_to_go().and_then(at_pace) } else { None };
        Ending { objective, pieces: pieces.filter(|&pieces| pieces <= NEAR_PIECES).map(|pieces| pieces.max(1) as u8) }
    }
}
