//! From one piece to the next: the lock, the garbage, hold and the spawn.

use engine::{Act, ActedLock, Control, Piece, Placement};

use super::Simulator;
use super::clears::Lock;
use super::piece::Falling;
use crate::tetrio::stored::Ending;

impl Simulator<'_> {
    pub(super) fn hard_drop(&mut self) {
        let rows = self.piece.slam(&self.matrix);
        self.totals.score += 2 * u64::from(rows);
        self.lock(Some(rows));
    }

    pub(super) fn lock(&mut self, dropped: Option<u8>) {
        let Falling { at, spin, presses, .. } = self.piece;
        self.matrix.place(at);
        let dug = self.matrix.full_garbage_rows();
        let lines = self.matrix.clear_full_rows().count_ones() as u8;
        let lock = Lock { lines, spin, is_perfect: lines > 0 && self.matrix.is_empty(), has_dug: dug > 0 };
        let (points, packets) = self.clears.count(lock, self.options, self.multiplier);
        let (attack, sent) = self.send(&packets);

        let totals = &mut self.totals;
        totals.pieces += 1;
        totals.lines += u32::from(lines);
        totals.attack += u32::from(attack);
        totals.sent += u32::from(sent);
        totals.garbage_cleared += dug;
        totals.score += points;
        let keys = self.keys.presses;
        let score = totals.score;
        let level = self.clears.level().min(30) as u8;
        self.show(Act::Lock(ActedLock { placement: at, spin, dropped, presses, attack, sent, keys, score, level }));
        if let Some(levels) = self.options.levels {
            self.gravity = levels.gravity(self.clears.level());
        }

        if self.options.line_goal.is_some_and(|goal| self.totals.lines >= goal.into()) {
            self.end(Ending::Won, Some(Act::Win));
        } else if self.options.has_lock_out && lines == 0 && at.bottom() >= self.matrix.height() as i8 {
            self.end(Ending::ToppedOut, Some(Act::TopOut { is_lock_out: true }));
        } else {
            self.raise_garbage(lines == 0);
            self.has_held = false;
            let next = self.bags.deal();
            self.enter(next, Act::Spawn);
        }
    }

    /// Returns the attack, before cancelling and after.
    fn send(&mut self, packets: &[u8]) -> (u8, u8) {
        let is_opening = self.options.garbage.is_some_and(|it| self.totals.pieces < it.opening_pieces.into());
        let Some(options) = &self.options.garbage else { return (0, 0) };
        packets.iter().fold((0, 0), |(attack, sent), &lines| {
            (attack.saturating_add(lines), sent.saturating_add(self.garbage.send(lines, is_opening, options)))
        })
    }

    fn raise_garbage(&mut self, may_rise: bool) {
        let Some(options) = &self.options.garbage else { return };
        if !may_rise {
            self.garbage.note_clear(self.frame + u32::from(self.subframe >= 1.0), options);
        }
        let holes = if may_rise { self.garbage.rise(self.frame, options) } else { Vec::new() };
        for (index, hole) in holes.into_iter().enumerate() {
            self.matrix.raise(hole);
            self.show(Act::Rise { hole, is_first: index == 0 });
        }
        self.show_incoming();
    }

    /// A row that rises under the piece in play pushes that up too.
    pub(super) fn raise_one_row(&mut self) {
        let Some(hole) = self.options.garbage.and_then(|options| self.garbage.rise_one(self.frame, &options)) else {
            return;
        };
        self.matrix.raise(hole);
        self.show(Act::Rise { hole, is_first: true });
        self.show_incoming();
        if !self.matrix.fits(self.piece.at) {
            self.piece.lift(1);
            self.show(Act::Move(self.piece.at));
        }
        if !self.matrix.fits(self.piece.at) {
            self.end(Ending::ToppedOut, Some(Act::TopOut { is_lock_out: false }));
        }
    }

    pub(super) fn hold(&mut self) {
        if !std::mem::replace(&mut self.has_held, true) {
            let next = self.held.replace(self.piece.at.piece).unwrap_or_else(|| self.bags.deal());
            self.enter(next, Act::Hold);
        }
    }

    fn enter(&mut self, piece: Piece, act: fn(Placement) -> Act) {
        self.cut_das();
        self.piece = Falling::new(&self.matrix, piece);
        if self.options.has_clutch && self.clears.has_just_cleared() {
            self.piece.clutch(&self.matrix);
        }
        if !self.matrix.fits(self.piece.at) {
            return self.end(Ending::ToppedOut, Some(Act::TopOut { is_lock_out: false }));
        }
        self.show(act(self.piece.at));
        let handling = self.options.handling;
        if handling.has_initial_hold && self.keys.is_down(Control::Hold) && !self.has_held {
            return self.hold();
        }
        if handling.has_initial_turn
            && let Some(turn) = self.keys.held_turn()
        {
            self.turn(turn);
        }
        self.slam_if_heavy();
    }
}
