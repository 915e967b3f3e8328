//! Plays a game's events. They say what happened, falls included, so there is no clock to simulate.

use engine::{Act, ActedLock, Clear, Kicks, Matrix, Piece, Placement, Spin, Streak, Turn, corner_spin, rotate};

use super::stored::Action;
use super::{JstrisError, scoring};

const WIDTH: u8 = 10;
const HEIGHT: u8 = 20;
/// Garbage that comes this soon after a piece enters is the refill for the piece before.
const REFILL_MS: u32 = 20;

pub(super) struct Simulator<'a> {
    bags: &'a [Piece],
    dealt: usize,
    soft_drop_rows: u8,
    matrix: Matrix,
    /// The same without the row above the board, which no piece collides with.
    visible: Matrix,
    at: Placement,
    held: Option<Piece>,
    has_held: bool,
    has_just_turned: bool,
    is_soft_dropping: bool,
    presses: u8,
    keys: u32,
    score: u64,
    streak: Streak,
    pub now: u32,
    pub acts: Vec<(u32, Act)>,
    /// One for each piece.
    pub clears: Vec<Clear>,
    pub garbage_cleared: u32,
    /// The same before the latest piece.
    pub earlier_garbage_cleared: u32,
    pub has_topped_out: bool,
}

impl<'a> Simulator<'a> {
    /// The bags must have a piece for each drop, and two more.
    pub fn new(bags: &'a [Piece], soft_drop_rows: u8) -> Simulator<'a> {
        let matrix = Matrix::new(WIDTH, HEIGHT);
        let mut simulator = Simulator {
            bags,
            dealt: 0,
            soft_drop_rows,
            at: matrix.spawn(bags[0]),
            visible: matrix.clone(),
            matrix,
            held: None,
            has_held: false,
            has_just_turned: false,
            is_soft_dropping: false,
            presses: 0,
            keys: 0,
            score: 0,
            streak: Streak::default(),
            now: 0,
            acts: Vec::new(),
            clears: Vec::new(),
            garbage_cleared: 0,
            earlier_garbage_cleared: 0,
            has_topped_out: false,
        };
        let first = simulator.deal();
        simulator.enter(first, Act::Spawn);
        simulator
    }

    pub fn take(&mut self, action: Action) -> Result<(), JstrisError> {
        // Jstris loses whatever is more than a row above the board, and the engine would show it.
        if self.has_topped_out || self.matrix.stack_height() > HEIGHT + 1 {
            return Err(JstrisError::Ending);
        }
        if matches!(action, Action::Left | Action::Right | Action::Turn(_)) {
            self.presses = self.presses.saturating_add(1);
            self.keys += 1;
        }
        match action {
            Action::Left | Action::RepeatLeft => _ = self.slide(-1, 0, 1),
            Action::Right | Action::RepeatRight => _ = self.slide(1, 0, 1),
            Action::DasLeft => _ = self.slide(-1, 0, WIDTH),
            Action::DasRight => _ = self.slide(1, 0, WIDTH),
            Action::Turn(turn) => self.turn(turn),
            Action::Drop => self.drop(),
            Action::ToggleSoftDrop => {
                self.is_soft_dropping = !self.is_soft_dropping;
                self.keys += u32::from(self.is_soft_dropping);
            }
            Action::Fall if self.is_soft_dropping => self.score += u64::from(self.slide(0, -1, self.soft_drop_rows)),
            Action::Fall => _ = self.slide(0, -1, 1),
            Action::Hold => self.hold(),
            Action::Garbage { hole: WIDTH.., .. } => return Err(JstrisError::Damaged),
            Action::Garbage { rows, hole } => self.raise(rows, hole),
        }
        Ok(())
    }

    /// Leaves out a piece that entered as the game ended.
    pub fn finish(mut self, ending: Option<Act>) -> Vec<(u32, Act)> {
        self.acts.pop_if(|(_, act)| matches!(act, Act::Spawn(_)));
        self.show(Act::Score(self.score));
        if let Some(ending) = ending {
            self.show(ending);
        }
        self.acts
    }

    fn show(&mut self, act: Act) {
        self.acts.push((self.now, act));
    }

    fn deal(&mut self) -> Piece {
        self.dealt += 1;
        self.bags[self.dealt - 1]
    }

    fn enter(&mut self, piece: Piece, act: fn(Placement) -> Act) {
        let above = self.matrix.spawn(piece);
        self.at = if self.visible.fits(above.shifted(0, -1)) { above.shifted(0, -1) } else { above };
        self.has_just_turned = false;
        self.presses = 0;
        if self.matrix.fits(self.at) {
            self.show(act(self.at));
        } else {
            self.has_topped_out = true;
        }
    }

    /// Returns how many steps it went.
    fn slide(&mut self, dx: i8, dy: i8, most: u8) -> u8 {
        let mut steps = 0;
        while steps < most && self.visible.fits(self.at.shifted(dx, dy)) {
            self.at = self.at.shifted(dx, dy);
            steps += 1;
        }
        if steps > 0 {
            self.has_just_turned = false;
            self.show(Act::Move(self.at));
        }
        steps
    }

    fn turn(&mut self, turn: Turn) {
        let Some(rotated) = rotate(&self.visible, self.at, turn, Kicks::Srs) else { return };
        // Of the engine's kicks for a 180, Jstris has only the first.
        if turn != Turn::Half || rotated.kick <= 1 {
            self.at = rotated.placement;
            self.has_just_turned = true;
            self.show(Act::Move(self.at));
        }
    }

    fn hold(&mut self) {
        if !self.has_held {
            self.has_held = true;
            self.keys += 1;
            let next = self.held.replace(self.at.piece).unwrap_or_else(|| self.deal());
            self.enter(next, Act::Hold);
        }
    }

    fn drop(&mut self) {
        let placement = self.visible.landing(self.at);
        let dropped = (self.at.y - placement.y) as u8;
        let is_spin = self.has_just_turned && dropped == 0;
        let mut spin = if is_spin { corner_spin(&self.matrix, placement, false) } else { None };
        self.matrix.place(placement);
        self.earlier_garbage_cleared = self.garbage_cleared;
        self.garbage_cleared += self.matrix.full_garbage_rows();
        let lines = self.matrix.clear_full_rows().count_ones() as u8;
        self.update_visible();
        // Only a single can be a mini.
        if lines > 1 && spin.is_some() {
            spin = Some(Spin::Full);
        }
        let clear = self.streak.lock(lines, spin, lines > 0 && self.matrix.is_empty());
        self.clears.push(clear);
        self.score += 2 * u64::from(dropped) + scoring::points(clear);
        self.keys += 1;
        let attack = scoring::attack(clear);
        self.show(Act::Lock(ActedLock {
            placement,
            spin,
            dropped: Some(dropped),
            presses: self.presses,
            attack,
            sent: attack,
            keys: self.keys,
            score: self.score,
            level: 1,
        }));
        self.has_held = false;
        if placement.bottom() >= HEIGHT as i8 {
            self.has_topped_out = true;
        } else {
            let next = self.deal();
            self.enter(next, Act::Spawn);
        }
    }

    fn raise(&mut self, rows: u8, hole: u8) {
        // A refill goes before the spawn, so that the piece is graded on the board that the player saw.
        let now = self.now;
        let spawn = self.acts.pop_if(|(time, act)| matches!(act, Act::Spawn(_)) && now - *time <= REFILL_MS);
        for row in 0..rows.min(HEIGHT) {
            self.matrix.raise(hole);
            self.show(Act::Rise { hole, is_first: row == 0 });
        }
        self.update_visible();
        while !self.visible.fits(self.at) {
            self.at.y += 1;
        }
        self.show(if spawn.is_some() { Act::Spawn(self.at) } else { Act::Move(self.at) });
    }

    fn update_visible(&mut self) {
        self.visible.clone_from(&self.matrix);
        self.visible.empty_hidden_rows();
    }

    /// Whether garbage has pushed the stack over the top.
    pub fn is_over_the_top(&self) -> bool {
        self.matrix.stack_height() > HEIGHT
    }
}
