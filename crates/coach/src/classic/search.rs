//! A beam search through the previews, and then over each piece that could follow.

use std::cmp::Reverse;

use engine::{Piece, Placement};

use super::eval::{Ceilings, count_move, count_position};
use super::pace::Pace;
use super::reach::{Path, Reach, SAFE_CHARGE, Start};
use super::weights::Weights;
use crate::situation::VISIBLE_ROWS;
use crate::{Board, Move, Situation};

/// The cost of a top-out, beyond anything that a position can be worth.
pub const LOSS: i32 = 100_000;
/// The piece in play, and the previews that are searched.
const DEPTH: usize = 3;

/// How much to search.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Positions kept after each piece.
    pub width: usize,
    /// Whether the last of them are tried against every unseen piece.
    pub guesses: bool,
}

/// Some moves, and what they lead to.
#[derive(Clone, Copy)]
pub struct Line {
    pub board: Board,
    pub moves: [Option<Placement>; DEPTH],
    /// The columns by which the second piece shifts.
    pub next_shifts: i8,
    pub lines: u8,
    charge: u8,
    earned: i32,
    pub value: i32,
}

impl Line {
    pub fn moves(&self) -> Vec<Move> {
        self.moves.iter().flatten().map(|&placement| Move { placement, spin: None }).collect()
    }
}

pub struct Search<'a> {
    situation: &'a Situation,
    pace: &'a Pace,
    pub ceilings: Ceilings,
    pub weights: Weights,
    pub root: Line,
}

impl<'a> Search<'a> {
    pub fn new(situation: &'a Situation, pace: &'a Pace) -> Search<'a> {
        let board = Board::from_rows(&situation.rows);
        let ceilings = Ceilings::of(pace);
        let root =
            Line { board, moves: [None; DEPTH], next_shifts: 0, lines: 0, charge: SAFE_CHARGE, earned: 0, value: 0 };
        Search { situation, pace, ceilings, weights: Weights::of(ceilings.speed()), root }
    }

    /// The line with one more move. With no path, the move is taken to keep the charge.
    pub fn extended(&self, parent: &Line, to: Placement, path: Option<&Path>) -> Line {
        let mut line = *parent;
        let lines = line.board.place(to).count_ones();
        let timed = if self.pace.is_timed() { path } else { None };
        let path = timed.map(|&path| match self.pace.tap_rate {
            0 => path,
            _ => Path { charge: SAFE_CHARGE, ..path },
        });
        if let Some(depth) = line.moves.iter().position(Option::is_none) {
            line.moves[depth] = Some(to);
            if depth == 1
                && let Some(path) = path
            {
                line.next_shifts = path.shifts;
            }
        }
        line.lines += lines as u8;
        line.charge = path.map_or(line.charge, |path| path.charge);
        count_move(lines, path.as_ref(), &mut |feature, count| line.earned += self.weights.0[feature as usize] * count);
        line.value = line.earned - if line.board.used_rows() >> VISIBLE_ROWS == 0 { 0 } else { LOSS / 4 };
        count_position(line.board, &self.ceilings, &mut |feature, count| {
            line.value += self.weights.0[feature as usize] * count;
        });
        line
    }

    fn children(&self, parent: &Line, piece: Piece, paths: &mut Vec<Path>) -> impl Iterator<Item = Line> {
        let Situation { kicks, locks_on_landing, .. } = *self.situation;
        let start = Start::at_spawn(piece, kicks, self.pace, parent.lines, parent.charge);
        Reach::paths(&parent.board, start, kicks, self.pace, !locks_on_landing, paths);
        paths.iter().map(move |path| self.extended(parent, path.to, Some(path)))
    }

    /// The best continuation of any of the lines, which have one move each.
    pub fn best(&self, mut lines: Vec<Line>, effort: Effort) -> Option<Line> {
        let keep_best = |lines: &mut Vec<Line>| {
            lines.sort_by_key(|line| Reverse(line.value));
            lines.truncate(effort.width);
        };
        let mut paths = Vec::new();
        let mut last = self.situation.active.piece;
        keep_best(&mut lines);
        for &piece in self.situation.previews.iter().take(DEPTH - 1) {
            let mut children = Vec::new();
            for parent in lines.iter() {
                children.extend(self.children(parent, piece, &mut paths));
            }
            if children.is_empty() {
                return lines.first().map(|&line| Line { value: line.value - LOSS, ..line });
            }
            keep_best(&mut children);
            lines = children;
            last = piece;
        }
        if effort.guesses {
            for line in &mut lines {
                line.value = self.expected_value(line, last, &mut paths);
            }
        }
        lines.into_iter().min_by_key(|line| Reverse(line.value))
    }

    /// The value after the best move with the piece that follows `last`, averaged by their chances.
    fn expected_value(&self, line: &Line, last: Piece, paths: &mut Vec<Path>) -> i32 {
        let chance = |piece: Piece| match self.pace.avoids_repeats {
            true if piece == last => 2,
            true => 9,
            false => 8,
        };
        let mut best = |piece| self.children(line, piece, paths).map(|child| child.value).fold(-LOSS, i32::max);
        Piece::ALL.into_iter().map(|piece| chance(piece) * best(piece)).sum::<i32>() / 56
    }
}
