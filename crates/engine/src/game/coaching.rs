//! What practice and the coach need of a game, beyond its public face.

use super::{Game, Phase};
use crate::{
    AttackTable, Control, Event, Goal, Handling, Input, Kicks, Locked, PastAttack, Piece, Placement, Position,
    Rotation, Rules, Setup, SetupError, Spin, Steering, Streak, Timing, classic, gravity, micros,
};

/// What a position does not show of the game that led to it, but still matters to the next pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Carryover {
    pub pieces: u32,
    pub sent: u32,
    pub streak: Streak,
    /// Those that wait, and then those to come.
    pub attacks: Vec<PastAttack>,
}

#[doc(hidden)]
impl Game {
    pub fn streak(&self) -> Streak {
        self.streak
    }

    pub fn carryover(&self) -> Carryover {
        let attacks = self.garbage.ahead(self.rules.width);
        Carryover { pieces: self.stats.pieces, sent: self.stats.sent, streak: self.streak, attacks }
    }

    pub fn carry_over(&mut self, from: &Carryover) {
        self.stats.pieces = from.pieces;
        self.stats.sent = from.sent;
        self.streak = from.streak;
        self.garbage.expect(&from.attacks, from.pieces);
    }

    /// How much of the waiting garbage cannot rise yet after so many more pieces than the one in play, at the pace so far.
    pub fn garbage_in_flight(&self, later: u32) -> u32 {
        let usual = micros(self.time()) / u64::from(self.stats.pieces.max(1));
        let lock_at = self.active.map_or(self.now, |active| active.spawned_at + usual).max(self.now);
        self.garbage.in_flight(lock_at + usual * u64::from(later), self.stats.pieces + 1 + later)
    }

    /// Whether releasing a control could change the game.
    pub fn minds_release(&self, control: Control) -> bool {
        match self.rules.timing {
            Timing::Free => control.repeats() || self.initial_actions.contains(control),
            Timing::Classic => Steering::has_button(control),
        }
    }

    pub fn kicks(&self) -> Kicks {
        match (self.rules.kicks, self.handling.srs_plus) {
            _ if self.rules.rotation == Rotation::Classic => Kicks::Classic,
            (false, _) => Kicks::None,
            (true, false) => Kicks::Srs,
            (true, true) => Kicks::SrsPlus,
        }
    }

    /// Microseconds a row at this level; `None` with no gravity.
    pub fn fall_period(&self) -> Option<u64> {
        let period = gravity::fall_period(&self.rules, self.level())?;
        Some(gravity::hastened(period, &self.rules, self.entry_time))
    }

    pub fn attack_table(&self) -> AttackTable {
        let growth = gravity::time_past(self.rules.late_attack_s, self.time()) / 125;
        AttackTable { rules: self.rules.attack, growth }
    }

    /// Lines or garbage rows still to clear, if that is the goal.
    pub fn lines_to_go(&self) -> Option<u32> {
        let done = match self.rules.goal {
            Goal::Lines => self.stats.lines,
            Goal::Garbage => self.stats.dug,
            Goal::None | Goal::Seconds => return None,
        };
        Some(u32::from(self.rules.target).saturating_sub(done))
    }

    /// Milliseconds still to survive, if that is the goal.
    pub fn time_to_go(&self) -> Option<u32> {
        (self.rules.goal == Goal::Seconds).then(|| (1000 * u32::from(self.rules.target)).saturating_sub(self.time()))
    }

    /// What a player who has seen `previews` pieces can tell is left in the bag: all seven when a
    /// new bag follows, and `None` when the pieces do not come from bags.
    pub fn bag_after(&self, previews: usize) -> Option<Vec<Piece>> {
        self.dealer.bag_after(previews)
    }

    /// How many coming pieces were set by the starting position.
    pub fn set_pieces_left(&self) -> usize {
        self.dealer.set_pieces()
    }

    /// The board, hold, and the piece in play followed by the next `pieces`, seen or not.
    pub fn position(&self, pieces: usize) -> Position {
        let mut dealer = self.dealer.clone();
        let mut queue = Vec::from_iter(self.active().map(|at| at.piece));
        queue.resize_with(queue.len() + pieces, || dealer.deal());
        Position { matrix: self.matrix.clone(), queue, hold: self.held }
    }

    /// Moves the piece in play straight to a placement, for the test vectors. Returns whether it fits.
    pub fn put_piece(&mut self, to: Placement) -> bool {
        let fits = self.active().is_some_and(|from| from.piece == to.piece) && self.matrix.fits(to);
        if fits {
            self.move_to(to, None);
        }
        fits
    }

    /// Locks a piece at a placement with no keys, holding first if it is not the piece in play. `None` if it
    /// is not to hand or does not fit.
    pub fn lock_at(&mut self, placement: Placement, spin: Option<Spin>) -> Option<Locked> {
        if self.active()?.piece != placement.piece {
            self.apply(0, Input::Press(Control::Hold));
        }
        self.put_piece(placement).then(|| self.move_to(placement, spin))?;
        self.lock(Some(0));
        self.advance(0)
            .into_iter()
            .find_map(|event| if let Event::Locked(locked) = event { Some(locked) } else { None })
    }

    /// The same, and then waits for the next piece.
    pub fn play_at(&mut self, placement: Placement, spin: Option<Spin>) -> Option<Locked> {
        let locked = self.lock_at(placement, spin)?;
        // In Classic only a game's first piece hangs, and this one took no frames to use that up.
        self.steering.hang(false);
        while self.active.is_none()
            && let Some(due) = self.next_deadline()
        {
            self.advance(due);
        }
        Some(locked)
    }

    /// A game from another setup that goes on with this one's totals and streak.
    pub fn followed_by(&self, setup: &Setup) -> Result<Game, SetupError> {
        Ok(Game { stats: self.stats, streak: self.streak, ..Game::new(setup)? })
    }

    /// The same position, queue and totals under other rules and handling, with nothing held down
    /// and the piece back at its spawn. The board's size, the randomiser and the clock stay as they were.
    pub fn continued(&self, rules: Rules, handling: Handling) -> Result<Game, SetupError> {
        let Rules { width, height, randomizer, .. } = self.rules;
        let countdown_ms = (self.now() - self.time()) as u16;
        let rules = Rules { width, height, randomizer, countdown_ms, ..rules };
        Setup { handling, ..Setup::new(rules, 0) }.check()?;
        let mut game = Game { rules, handling, phase: Phase::Playing, is_acting: false, ..self.clone() };
        game.release_all();
        game.hard_drop_from = 0;
        game.frame = classic::frame_at(game.now);
        // A piece of another game goes on as it stood: with no time to spare, and on no more garbage than it had.
        game.steering.hang(game.fall_period().is_some() && (!self.is_acting || self.time() == 0));
        game.garbage.restart_clock(game.now);
        if !self.is_acting {
            game.refill_dig();
        }
        if game.outcome().is_some() {
            game.events.clear();
            return Ok(game);
        }
        let piece = game.active.take().map_or_else(|| game.dealer.deal(), |active| active.at.piece);
        game.enter(piece, None);
        game.events.clear();
        Ok(game)
    }
}
