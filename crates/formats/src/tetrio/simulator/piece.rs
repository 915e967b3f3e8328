//! The piece in play: how it shifts, turns and falls.

use engine::{Control, Kicks, Matrix, Piece, Placement, Spin, Turn, corner_spin, is_immobile, kick_tests, rotate};

use super::Simulator;

const SPAWN_HEIGHT: f64 = 22.04;
const INSTANT_SOFT_DROP: f64 = 41.0;
/// Gravity past which a piece is always on the stack.
const HEAVY: f64 = 20.0;
/// How many turns beyond the lock resets a piece may make before it stops climbing and starts to sink.
const SPARE_TURNS: u32 = 15;
const SAFE_LOCK_ADVANCES: u8 = 7;

pub struct Falling {
    pub at: Placement,
    /// Where the acts last had it.
    pub shown: Placement,
    pub spin: Option<Spin>,
    pub presses: u8,
    /// Whether its last shift was blocked.
    pub is_against_wall: bool,
    /// Of the top of its box. The whole part goes with `at`.
    height: f64,
    lowest_row: f64,
    /// Frames on the stack since the last reset.
    grounded_for: f64,
    /// Shifts and turns since it reached its lowest row, and the turns among them.
    resets: u32,
    turn_resets: u32,
    turns: u32,
}

impl Falling {
    pub fn new(matrix: &Matrix, piece: Piece) -> Falling {
        let at = matrix.spawn(piece).shifted(0, 1);
        Falling {
            at,
            shown: at,
            spin: None,
            presses: 0,
            is_against_wall: false,
            height: SPAWN_HEIGHT,
            lowest_row: SPAWN_HEIGHT.floor(),
            grounded_for: 0.0,
            resets: 0,
            turn_resets: 0,
            turns: 0,
        }
    }

    /// Lifts it to the first place where it fits, if there is one.
    pub fn clutch(&mut self, matrix: &Matrix) {
        if let Some(rows) = (0..Matrix::HIDDEN_ROWS as i8).find(|&rows| matrix.fits(self.at.shifted(0, rows))) {
            self.lift(rows);
        }
    }

    pub fn lift(&mut self, rows: i8) {
        self.at.y += rows;
        self.height += f64::from(rows);
        self.lowest_row += f64::from(rows);
    }

    /// Falls by a row at most. Returns how many rows lower that shows it, or `None` if it is on the stack.
    fn descend(&mut self, matrix: &Matrix, distance: f64) -> Option<u8> {
        let mut height = (1e6 * (self.height - distance)).round() / 1e6;
        if height.fract() == 0.0 {
            height -= 1e-6;
        }
        let rows = (self.height.floor() - height.floor()) as i8;
        if !matrix.fits(self.at.shifted(0, -1)) || !matrix.fits(self.at.shifted(0, -rows)) {
            return None;
        }
        self.height = height;
        self.at = self.at.shifted(0, -rows);
        self.spin = None;
        if height < self.lowest_row {
            self.lowest_row = height.floor();
            self.resets = 0;
            self.turn_resets = 0;
        }
        Some(rows as u8)
    }

    /// Returns how many rows it fell.
    pub fn slam(&mut self, matrix: &Matrix) -> u8 {
        std::iter::from_fn(|| self.descend(matrix, 1.0)).sum()
    }
}

impl Simulator<'_> {
    fn is_out_of_resets(&self) -> bool {
        self.piece.resets >= self.options.lock_resets.into()
    }

    fn reset_lock(&mut self) {
        if !self.is_out_of_resets() {
            self.piece.grounded_for = 0.0;
        }
    }

    pub(super) fn slam_if_heavy(&mut self) {
        let handling = self.options.handling;
        let is_heavy = self.options.may_20g && self.gravity > HEAVY;
        if self.keys.is_down(Control::SoftDrop) {
            let is_instant = handling.soft_drop == INSTANT_SOFT_DROP || self.gravity * handling.soft_drop > HEAVY;
            if is_instant && (handling.prefers_soft_drop || is_heavy) {
                self.totals.score += u64::from(self.piece.slam(&self.matrix));
            }
        } else if is_heavy {
            self.piece.slam(&self.matrix);
        }
    }

    pub(super) fn shift(&mut self, is_right: bool) {
        let to = self.piece.at.shifted(if is_right { 1 } else { -1 }, 0);
        self.piece.is_against_wall = !self.matrix.fits(to);
        if !self.piece.is_against_wall {
            self.piece.at = to;
            self.piece.spin = None;
            self.piece.resets += 1;
            self.slam_if_heavy();
            self.reset_lock();
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let from = self.piece.at;
        let Some(rotated) = rotate(&self.matrix, from, turn, Kicks::SrsPlus) else { return };
        let (tests, _) = kick_tests(Kicks::SrsPlus, from.piece, from.facing, turn);
        let in_box = tests[0];
        let kicked = tests[usize::from(rotated.kick)];
        let (dx, dy) = (kicked.0 - in_box.0, kicked.1 - in_box.1);
        let is_fresh = self.piece.turns <= u32::from(self.options.lock_resets) + SPARE_TURNS;
        let piece = &mut self.piece;
        if rotated.kick > 0 {
            piece.height = if is_fresh { piece.height.ceil() - 0.1 } else { piece.height } + f64::from(dy);
        }
        piece.at = rotated.placement;
        piece.resets += 1;
        piece.turn_resets = (piece.turn_resets + 1).min(63);
        piece.turns += 1;
        self.piece.spin = self.spin(turn != Turn::Half && dx.abs() == 1 && dy == -2);
        self.cut_das();
        self.reset_lock();
    }

    fn spin(&self, is_deep_kick: bool) -> Option<Spin> {
        let at = self.piece.at;
        let options = self.options;
        let is_resting = !self.matrix.fits(at.shifted(0, -1));
        let by_corners = if is_resting { corner_spin(&self.matrix, at, is_deep_kick) } else { None };
        let spins_if_stuck = if at.piece == Piece::T { options.stuck_t_spins } else { options.stuck_others_spin };
        by_corners.or((spins_if_stuck && is_immobile(at, |moved| self.matrix.fits(moved))).then_some(Spin::Mini))
    }

    /// How far gravity, soft drop and too much turning take the piece in this much of a frame.
    fn distance(&self, elapsed: f64) -> f64 {
        let factor = self.options.handling.soft_drop;
        let by_gravity = self.gravity * elapsed;
        let distance = match self.keys.is_down(Control::SoftDrop) {
            true if factor == INSTANT_SOFT_DROP => 400.0 * elapsed,
            true => (by_gravity * factor).max(0.05 * factor),
            false => by_gravity,
        };
        let excess_turns = self.piece.turn_resets.saturating_sub(u32::from(self.options.lock_resets) + SPARE_TURNS);
        distance + 0.5 * elapsed * f64::from(excess_turns)
    }

    pub(super) fn fall(&mut self, elapsed: f64) {
        self.safe_lock = self.safe_lock.saturating_sub(1);
        let mut must_lock = self.is_out_of_resets() && !self.matrix.fits(self.piece.at.shifted(0, -1));
        let mut left = self.distance(elapsed);
        while left > 0.0 && !must_lock {
            let Some(rows) = self.piece.descend(&self.matrix, left.min(1.0)) else {
                self.piece.grounded_for += elapsed;
                must_lock = self.piece.grounded_for > self.options.lock_time || self.is_out_of_resets();
                break;
            };
            self.totals.score += u64::from(rows) * u64::from(self.keys.is_down(Control::SoftDrop));
            left -= left.min(1.0);
        }
        if must_lock {
            self.safe_lock = if self.options.handling.has_safe_lock { SAFE_LOCK_ADVANCES } else { 0 };
            self.lock(None);
        }
    }
}
