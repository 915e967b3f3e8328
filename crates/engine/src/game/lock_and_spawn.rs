//! From one piece to the next: the lock, its clear, top-outs, the goal and the spawn.

use super::{Active, Game, Phase};
use crate::lock_delay::LockDelay;
use crate::{
    AfterTopOut, Event, Goal, Locked, Matrix, Micros, Outcome, Packets, Piece, Placement, Rotation, Scoring, Timing,
    TopOut, Turn, classic, micros, rotate,
};

impl Game {
    pub(super) fn lock(&mut self, dropped: Option<u8>) {
        self.note_pushing();
        let Some(active) = self.active.take() else { return };
        self.hold_used = false;
        if !self.matrix.fits(active.at) {
            self.spawn_at = self.next_entry(active.at, false);
            return self.top_out(TopOut::BlockOut);
        }
        self.garbage.receive_expected(self.stats.pieces + 1);
        let level = self.level();
        let locked = self.settle(&active, dropped);
        self.stats.count(&locked);
        self.stats.score += match self.rules.scoring {
            Scoring::Clears => u64::from(level.max(1)) * u64::from(locked.clear.points()),
            Scoring::Pieces => level.max(1).into(),
            Scoring::Classic => classic::points(locked.clear.lines, self.level()),
        };
        self.events.push(Event::Locked(locked));
        if self.level() > level {
            self.stats.transition_score.get_or_insert(self.stats.score);
            self.events.push(Event::LevelledUp);
        }

        let cleared = locked.clear.lines > 0;
        self.spawn_at = self.next_entry(active.at, cleared);
        if self.lines_to_go() == Some(0) {
            self.end(Outcome::Won);
        } else if cleared {
            self.refill_dig();
        } else if active.at.bottom() >= self.rules.height as i8 && !self.rules.high_entry {
            self.top_out(TopOut::LockOut);
        } else {
            self.raise_garbage();
        }
    }

    /// When the piece after this one enters.
    fn next_entry(&self, locked: Placement, cleared: bool) -> Micros {
        match self.rules.timing {
            Timing::Free => self.now + micros(self.rules.entry_ms + if cleared { self.rules.clear_ms } else { 0 }),
            Timing::Classic => classic::frame_time(classic::entry_frame(self.frame, locked.y, cleared)),
        }
    }

    /// Adds the piece to the stack and clears what it completes.
    pub(super) fn settle(&mut self, active: &Active, dropped: Option<u8>) -> Locked {
        let tucked = self.is_covered(active.at);
        self.matrix.place(active.at);
        if self.rules.timing == Timing::Classic {
            self.matrix.empty_hidden_rows();
        }
        if self.rules.scoring == Scoring::Classic {
            // It knows no combo and no back-to-back.
            self.streak = Default::default();
        }
        let dug = self.matrix.full_garbage_rows();
        let rows = self.matrix.clear_full_rows();
        self.stats.garbage_cleared += dug;
        self.stats.dug += if self.rules.goal == Goal::Garbage { dug } else { 0 };
        let lines = rows.count_ones() as u8;
        let perfect = rows != 0 && self.matrix.is_empty();
        let (clear, packets) = self.attack_table().lock(&mut self.streak, lines, active.spin, perfect, dug > 0);
        let packets = self.cancel_garbage(packets);
        Locked {
            placement: active.at,
            clear,
            rows,
            sent: packets.into_iter().fold(0, u8::saturating_add),
            packets,
            dropped,
            presses: active.presses,
            tucked,
            by_gesture: active.by_gesture,
            time: self.time(),
        }
    }

    /// Returns what is left of each packet.
    fn cancel_garbage(&mut self, packets: Packets) -> Packets {
        let is_opening = self.stats.pieces < self.rules.opening_pieces.into();
        packets.map(|lines| {
            let counts_twice = is_opening && self.garbage.waiting() >= self.stats.sent;
            let left = self.garbage.cancel(lines);
            self.garbage.cancel(if counts_twice { lines } else { 0 });
            left
        })
    }

    fn is_covered(&self, placement: Placement) -> bool {
        let top = self.matrix.stack_height() as i8;
        placement.cells().iter().any(|&(x, y)| (y + 1..top).any(|above| self.matrix.is_solid(x, above)))
    }

    fn raise_garbage(&mut self) {
        if self.garbage.has_arrived(self.now, self.stats.pieces) {
            self.events.push(Event::GarbageRose);
            if !self.garbage.rise(&mut self.matrix, &self.rules, self.now, self.stats.pieces) {
                self.top_out(TopOut::PushOut);
            }
        }
    }

    pub(super) fn refill_dig(&mut self) {
        if let (Goal::Garbage, Some(left)) = (self.rules.goal, self.lines_to_go())
            && !self.garbage.refill_dig(&mut self.matrix, left)
        {
            self.top_out(TopOut::PushOut);
        }
    }

    pub(super) fn spawn_next(&mut self) {
        self.phase = Phase::Playing;
        let initial = std::mem::take(&mut self.initial_actions);
        let mut piece = self.dealer.deal();
        if initial.hold && self.can_hold() {
            piece = self.swap_with_hold(piece);
        }
        self.enter(piece, initial.turn);
        if self.active.is_some() {
            self.events.push(Event::Spawned);
        }
    }

    /// Brings a piece into play, from the queue or from hold. An initial turn comes before it can fall.
    pub(super) fn enter(&mut self, piece: Piece, turn: Option<Turn>) {
        let spawn = if self.rules.high_entry && self.rules.rotation == Rotation::Srs {
            self.matrix.high_spawn(piece, self.streak.combo > 0)
        } else {
            self.kicks().spawn(piece, self.rules.width, self.rules.height)
        };
        let turned = turn.and_then(|turn| rotate(&self.matrix, spawn, turn, self.kicks()));
        let at = turned.map_or(spawn, |turned| turned.placement);
        // Under classic timing, a piece that enters inside the stack can still be steered out of it.
        let is_free = self.rules.timing == Timing::Free;
        if is_free && !self.matrix.fits(at) {
            self.top_out(TopOut::BlockOut);
            if self.outcome().is_some() {
                return;
            }
        }
        self.entry_time = self.time();
        self.active = Some(Active {
            at,
            spin: None,
            spawned_at: self.now,
            fall_at: self.now + self.fall_period().unwrap_or(0),
            lock_delay: LockDelay::new(&self.rules, at.bottom()),
            presses: turn.is_some().into(),
            by_gesture: false,
        });
        self.steering.begin_piece();
        if !(is_free && self.rules.rotation == Rotation::Srs && self.descend()) {
            self.move_to(at, None);
        }
        self.cut_das();
    }

    fn top_out(&mut self, cause: TopOut) {
        if self.rules.top_out == AfterTopOut::Wipe {
            self.matrix = Matrix::new(self.rules.width, self.rules.height);
            self.streak = Default::default();
            self.events.push(Event::Wiped);
            self.refill_dig();
        } else {
            self.end(Outcome::ToppedOut(cause));
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.active = None;
        self.phase = Phase::Ended(outcome);
        self.events.push(Event::Ended(outcome));
    }
}
