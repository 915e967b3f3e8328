//! The shortest keys to every placement that the player can make now.
//!
//! This walks the engine's own matrix and rotation, from wherever the piece is, with 180s and
//! gravity. The bitboard generator, which is far faster, serves the look-ahead.

use engine::{Block, Game, Key, Matrix, Piece, Placement, Spin};

use super::situation::{VISIBLE_ROWS, WIDTH};
use super::{Move, Situation, hands};

/// Microseconds that a quick player needs to steer a piece. One that reaches the stack sooner has
/// to be steered along it.
const STEERING_TIME: u32 = 500_000;
/// The fastest fall, in microseconds a row, at which a player can stop a piece at a chosen row.
const STEPPING_PERIOD: u32 = 250_000;

/// In order of preference among routes of one length.
const STEERING_KEYS: [Key; 9] = [
    Key::RotateRight,
    Key::RotateLeft,
    Key::Left,
    Key::Right,
    Key::DasLeft,
    Key::DasRight,
    Key::Rotate180,
    Key::Sink,
    Key::StepDown,
];

/// A move, and how to make it.
pub(super) struct Route {
    pub to: Move,
    pub keys: Vec<Key>,
}

/// The fewest keys that lock a piece on the cells of `placement` with that spin, hold included.
pub fn keys_to(situation: &Situation, placement: Placement, spin: Option<Spin>) -> Option<Vec<Key>> {
    let wanted = Move { placement, spin };
    routes(situation).into_iter().find(|route| route.to.is_same(wanted)).map(|route| route.keys)
}

/// One route for each distinct move, with and without hold.
pub(super) fn routes(situation: &Situation) -> Vec<Route> {
    let matrix = matrix_of(&situation.rows);
    let game = situation.hands.as_ref().and_then(|hands| hands.game(situation, matrix.clone()));
    let mut routes = Vec::new();
    Walk::new(situation, &matrix, situation.active).explore(&[], game.as_ref(), &mut routes);
    if let Some(start) = situation.piece_after_hold().and_then(|piece| entry(situation, &matrix, piece)) {
        Walk::new(situation, &matrix, start).explore(&[Key::Hold], game.as_ref(), &mut routes);
    }
    routes
}

fn matrix_of(rows: &[u16]) -> Matrix {
    let mut matrix = Matrix::new(WIDTH as u8, VISIBLE_ROWS);
    for (y, row) in (0..=i8::MAX).zip(rows) {
        for x in 0..WIDTH as i8 {
            matrix.set(x, y, (row >> x & 1 == 1).then_some(Block::Garbage));
        }
    }
    matrix
}

fn entry(situation: &Situation, matrix: &Matrix, piece: Piece) -> Option<Placement> {
    let spawn = if situation.rules.has_high_entry {
        matrix.high_spawn(piece, situation.streak.combo > 0)
    } else {
        matrix.spawn(piece)
    };
    let spawn = Some(spawn).filter(|&at| matrix.fits(at))?;
    Some(Some(spawn.shifted(0, -1)).filter(|&at| matrix.fits(at)).unwrap_or(spawn))
}

/// A place that the piece has been steered to, from an earlier step by one key.
#[derive(Clone, Copy)]
struct Step {
    at: Move,
    from: Option<(usize, Key)>,
    landing: Placement,
}

/// A breadth-first search over one piece's positions.
struct Walk<'a> {
    situation: &'a Situation,
    matrix: &'a Matrix,
    /// Whether gravity is so fast that the piece rests between any two keys.
    grounded: bool,
    can_step: bool,
    steps: Vec<Step>,
    /// By row, facing and spin, with bit `x` for column `x`.
    seen: [[[u16; 3]; 4]; 40],
}

impl<'a> Walk<'a> {
    fn new(situation: &'a Situation, matrix: &'a Matrix, start: Placement) -> Walk<'a> {
        let period = situation.fall_period.unwrap_or(u32::MAX);
        let clearance = (start.bottom() - matrix.stack_height() as i8).max(1) as u32;
        let grounded = period.saturating_mul(clearance) < STEERING_TIME;
        let can_step = situation.can_step && !grounded && period >= STEPPING_PERIOD;
        let mut walk = Walk { situation, matrix, grounded, can_step, steps: Vec::new(), seen: [[[0; 3]; 4]; 40] };
        if matrix.fits(start) {
            walk.visit(Move { placement: start, spin: None }, None);
        }
        walk
    }

    fn visit(&mut self, at: Move, from: Option<(usize, Key)>) {
        let Placement { facing, x, y, .. } = at.placement;
        let seen = &mut self.seen[y as usize][facing as usize][at.spin.map_or(0, |spin| 1 + spin as usize)];
        if *seen >> x & 1 == 0 {
            *seen |= 1 << x;
            let landing = match from {
                Some((earlier, Key::StepDown | Key::Sink)) => self.steps[earlier].landing,
                _ => self.matrix.landing(at.placement),
            };
            self.steps.push(Step { at, from, landing });
        }
    }

    /// Given a person's `game`, it keeps only the routes that they have the time for.
    fn explore(mut self, first_keys: &[Key], game: Option<&Game>, routes: &mut Vec<Route>) {
        // With no gravity, only a drop locks a piece, so a player with no key for it has to click.
        let last_key = if self.situation.can_press(Key::Drop) || self.situation.fall_period.is_none() {
            Key::Drop
        } else {
            Key::Fall
        };
        let mut dropped: Vec<Move> = Vec::new();
        let mut index = 0;
        while let Some(&step) = self.steps.get(index) {
            let resting = step.landing == step.at.placement;
            let to = Move { placement: step.landing, spin: if resting { step.at.spin } else { None } };
            if !dropped.contains(&to) {
                dropped.push(to);
                if !routes.iter().any(|route| route.to.is_same(to)) {
                    let keys = [first_keys, &self.keys(index), &[last_key]].concat();
                    if game.is_none_or(|game| hands::makes(game, &keys, to)) {
                        routes.push(Route { to, keys });
                    }
                }
            }
            for key in STEERING_KEYS {
                if self.allows(key, resting) {
                    self.visit(self.press(step, key), Some((index, key)));
                }
            }
            index += 1;
        }
    }

    fn allows(&self, key: Key, resting: bool) -> bool {
        match key {
            _ if resting && self.situation.locks_on_landing => false,
            _ if !self.situation.can_press(key) => false,
            Key::Sink => !resting,
            Key::StepDown => !resting && self.can_step,
            Key::DasLeft | Key::DasRight => !self.grounded,
            _ => resting || !self.grounded,
        }
    }

    /// Where a key takes the piece, which is nowhere new if it is blocked.
    fn press(&self, step: Step, key: Key) -> Move {
        let from = step.at.placement;
        match key {
            Key::StepDown => Move { placement: from.shifted(0, -1), spin: None },
            Key::Sink => Move { placement: step.landing, spin: None },
            _ => {
                let Some((placement, spin)) = key.steer(from, self.matrix, self.situation.kicks) else {
                    return step.at;
                };
                // A piece that has slid into place can slide back, so only a turn makes a spin here.
                Move { placement, spin: self.situation.rules.attack.rules.spins.judge(self.matrix, placement, spin) }
            }
        }
    }

    fn keys(&self, last: usize) -> Vec<Key> {
        let trail = std::iter::successors(self.steps[last].from, |&(earlier, _)| self.steps[earlier].from);
        let mut keys: Vec<Key> = trail.map(|(_, key)| key).collect();
        keys.reverse();
        keys
    }
}
