//! Quick games for the tuner, played on the search's own board.

use engine::{Dice, Kicks, Piece};

use super::Subject;
use crate::Aim;
use crate::eval::{Feature, Weights};
use crate::node::Node;
use crate::search::{Problem, Search};
use crate::situation::{WIDTH, piece_set};

/// The piece in play and five previews.
const PIECES_IN_SIGHT: usize = 6;
/// What a top-out costs, in lines of attack.
const TOP_OUT_COST: f64 = 20.0;
const POINTS_PER_ATTACK: f64 = 400.0;
/// The sizes of the attacks that an opponent sends, each as likely as another.
const ATTACKS: [u8; 10] = [1, 1, 2, 3, 4, 5, 5, 5, 5, 7];
const DIG_ROWS: u8 = 9;

/// How a game is set up.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub aim: Aim,
    /// Positions kept at each ply.
    pub width: usize,
    pub pieces: u32,
    /// The percentage of moves after which an attack arrives.
    pub pressure: usize,
}

pub(super) fn named_weights(aim: Aim) -> Vec<(String, i32)> {
    Feature::ALL.iter().map(|feature| format!("{feature:?}")).zip(Weights::of(aim).0).collect()
}

impl Subject for Trial {
    fn weights(&self) -> Vec<(String, i32)> {
        named_weights(self.aim)
    }

    fn fixed(&self) -> Vec<usize> {
        let unit = match self.aim {
            Aim::Attack | Aim::League => Feature::Attack,
            Aim::Score => Feature::Points,
            Aim::Dig => Feature::Dug,
            Aim::Clean => Feature::Holes,
        };
        vec![unit as usize]
    }

    /// What the weights achieve per piece: lines sent, 400s of points, rows dug, or the depth of
    /// the stack's top below the tenth row, in tens. A top-out costs, and wipes the board.
    fn play(&self, weights: &[i32], seed: u64, is_quiet: bool) -> f64 {
        let trial = Trial { pressure: if is_quiet { 0 } else { self.pressure }, ..*self };
        let weights = Weights(std::array::from_fn(|index| weights[index]));
        let mut table =
            Table { node: Node::default(), queue: Vec::new(), bag: Vec::new(), dice: Dice::new(seed), hole: 0 };
        (0..self.pieces).map(|_| table.turn(&trial, &weights)).sum::<f64>() / f64::from(self.pieces)
    }
}

struct Table {
    node: Node,
    queue: Vec<Piece>,
    bag: Vec<Piece>,
    dice: Dice,
    /// The last hole of a dig, which the next never repeats.
    hole: usize,
}

impl Table {
    fn turn(&mut self, trial: &Trial, weights: &Weights) -> f64 {
        self.deal();
        while trial.aim == Aim::Dig && self.node.garbage_rows < DIG_ROWS {
            self.hole = (self.hole + 1 + self.dice.roll(WIDTH - 1)) % WIDTH;
            self.raise_over(self.hole, 1);
        }
        let problem = Problem::new(self.node, &self.queue, true, Some(piece_set(&self.bag)), Kicks::Srs);
        let line = Search::new(&problem, weights, &problem.openings(), trial.width).run();
        let Some(played) = line.map(|line| line.moves[0]) else { return self.top_out() };
        self.node = problem.start;
        self.queue = problem.queue;
        let next = self.queue.remove(0);
        if next != played.placement.piece {
            self.node.spare = Some(next);
        }
        let outcome = self.node.play(played, &problem.rules);
        if outcome.fatal {
            return self.top_out();
        }
        if self.dice.roll(100) < trial.pressure {
            let lines = ATTACKS[self.dice.roll(ATTACKS.len())];
            // The protocol gives no warning of garbage, so the search must do without.
            self.raise(lines.saturating_sub(outcome.clear.attack()));
        }
        match trial.aim {
            Aim::Attack | Aim::League => outcome.clear.attack().into(),
            Aim::Score => f64::from(outcome.clear.points()) / POINTS_PER_ATTACK,
            Aim::Dig => outcome.dug.into(),
            Aim::Clean => 1.0 - f64::from(self.node.board.used_rows().count_ones()) / 10.0,
        }
    }

    fn deal(&mut self) {
        while self.queue.len() < PIECES_IN_SIGHT || self.bag.is_empty() {
            match self.bag.pop() {
                Some(piece) => self.queue.push(piece),
                None => {
                    self.bag = Piece::ALL.to_vec();
                    self.dice.shuffle(&mut self.bag);
                }
            }
        }
    }

    fn raise(&mut self, lines: u8) {
        let hole = self.dice.roll(WIDTH);
        self.raise_over(hole, lines);
    }

    fn raise_over(&mut self, hole: usize, lines: u8) {
        for (x, column) in self.node.board.columns.iter_mut().enumerate() {
            *column = *column << lines | if x == hole { 0 } else { (1 << lines) - 1 };
        }
        self.node.garbage_rows += lines;
    }

    fn top_out(&mut self) -> f64 {
        self.node = Node::default();
        -TOP_OUT_COST
    }
}
