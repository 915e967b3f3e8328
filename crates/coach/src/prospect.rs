//! What a line of play comes to, in figures that a player can check on the board.

use engine::{Piece, Spin};
use serde::{Deserialize, Serialize};

use crate::node::Node;
use crate::search::Problem;
use crate::{Aim, Move, Situation};

/// What a line is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gain {
    Attack,
    Points,
    GarbageRows,
    Lines,
}

impl Gain {
    pub fn of(situation: &Situation) -> Gain {
        match situation.aim {
            _ if situation.pace.is_some() => Gain::Lines,
            Aim::Attack | Aim::League => Gain::Attack,
            Aim::Score => Gain::Points,
            Aim::Dig => Gain::GarbageRows,
            Aim::Clean => Gain::Lines,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    /// Each on the stack as it will then be, less any garbage that rises meanwhile.
    pub moves: Vec<Move>,
    pub attack: u32,
    pub points: u32,
    pub lines: u32,
    /// Garbage rows cleared.
    pub dug: u32,
    /// Lines cleared by full T-spins.
    pub spun: u32,
    /// These three are of the stack at the end. Its height includes garbage that has risen.
    pub height: u8,
    pub holes: u32,
    /// The differences in height between neighbouring columns.
    pub bumps: u32,
    pub tops_out: bool,
}

impl Prospect {
    pub(crate) fn of(situation: &Situation, moves: &[Move]) -> Prospect {
        Prospect::with_end(situation, moves).0
    }

    /// Also gives the position that the moves lead to.
    pub(crate) fn with_end(situation: &Situation, moves: &[Move]) -> (Prospect, Node) {
        let mut node = Problem::start_of(situation);
        let mut prospect = Prospect::default();
        let queue = Problem::of(situation).queue;
        for (index, &played) in moves.iter().enumerate() {
            let has_an_i = played.placement.piece == Piece::I || queue.get(index) == Some(&Piece::I);
            if index > 0 && has_an_i && node.shuts_out_an_i(&situation.rules) {
                prospect.tops_out = true;
                break;
            }
            let outcome = node.play(played, &situation.rules.after(index));
            let lines = u32::from(outcome.clear.lines);
            // The search finds the spins of other pieces than the T only as it plays them.
            prospect.moves.push(Move { spin: outcome.clear.spin, ..played });
            prospect.attack += u32::from(outcome.clear.attack());
            prospect.points += outcome.clear.points() * u32::from(situation.level);
            prospect.lines += lines;
            prospect.dug += u32::from(outcome.dug);
            if played.placement.piece == Piece::T && played.spin == Some(Spin::Full) {
                prospect.spun += lines;
            }
            if outcome.fatal {
                prospect.tops_out = true;
                break;
            }
        }
        let heights = node.board.heights();
        let filled: u32 = node.board.columns.iter().map(|column| column.count_ones()).sum();
        prospect.height = node.height();
        prospect.holes = heights.iter().sum::<i32>() as u32 - filled;
        prospect.bumps = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
        (prospect, node)
    }

    pub fn amount(&self, gain: Gain) -> u32 {
        match gain {
            Gain::Attack => self.attack,
            Gain::Points => self.points,
            Gain::GarbageRows => self.dug,
            Gain::Lines => self.lines,
        }
    }
}
