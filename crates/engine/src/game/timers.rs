//! The passing of time: auto-repeat, gravity, locks, spawns and timed garbage.

use super::{Active, Game};
use crate::repeat::next_beat;
use crate::{Event, Goal, Locking, Micros, Outcome, Timing, gravity, micros};

/// No piece locks by itself sooner than this after it spawns, so that no rules can make an endless
/// run of pieces within one instant.
const SHORTEST_LIFE: Micros = 16_000;

#[derive(Clone, Copy)]
enum Timer {
    Frame,
    TimeUp,
    Garbage,
    Spawn,
    Shift(i8),
    SoftDrop,
    Fall,
    Lock,
}

impl Game {
    /// Lets time pass until `time`. One call or a thousand give the same game.
    pub fn advance(&mut self, time: u32) -> Vec<Event> {
        self.run_until(micros(time));
        std::mem::take(&mut self.events)
    }

    /// When something will next happen without an input.
    pub fn next_deadline(&self) -> Option<u32> {
        self.next_timer().and_then(|(at, _)| u32::try_from(at.div_ceil(1000)).ok())
    }

    pub(super) fn run_until(&mut self, time: Micros) {
        let time = time.max(self.now);
        while let Some((at, timer)) = self.next_timer().filter(|&(at, _)| at <= time) {
            self.now = at;
            self.run_frames();
            self.fire(timer);
        }
        if self.outcome().is_none() {
            self.now = time;
            self.run_frames();
        } else {
            // Inputs come in whole milliseconds, and play may go on from here.
            self.now = micros(self.now());
        }
    }

    /// The earliest timer with something to do; of those due together, the first offered.
    fn next_timer(&self) -> Option<(Micros, Timer)> {
        if self.outcome().is_some() || self.is_acting {
            return None;
        }
        let mut first: Option<(Micros, Timer)> = None;
        let mut offer = |at: Micros, timer: Timer| {
            if first.is_none_or(|(earliest, _)| at < earliest) {
                first = Some((at, timer));
            }
        };
        if let Some(at) = self.next_busy_frame() {
            offer(at, Timer::Frame);
        }
        if self.rules.goal == Goal::Seconds {
            let end = micros(u32::from(self.rules.countdown_ms) + 1000 * u32::from(self.rules.target));
            offer(end.max(self.now), Timer::TimeUp);
        }
        if let Some(at) = self.garbage.next_timed(&self.rules) {
            offer(at.max(self.now), Timer::Garbage);
        }
        match &self.active {
            None => offer(self.spawn_at, Timer::Spawn),
            Some(_) if self.rules.timing == Timing::Classic => {}
            Some(active) => self.offer_piece_timers(active, &mut offer),
        }
        first
    }

    fn offer_piece_timers(&self, active: &Active, offer: &mut impl FnMut(Micros, Timer)) {
        if let Some((dx, at)) = self.auto_shift.due(self.now, &self.handling)
            && self.matrix.fits(active.at.shifted(dx, 0))
        {
            offer(at, Timer::Shift(dx));
        }
        let fall_at = |from: Micros| self.fall_period().map(|period| next_beat(active.fall_at, period, from));
        let Some(delay_ends) = active.lock_delay.lock_at() else {
            if let Some(from) = self.soft_drop_at {
                offer(next_beat(from, self.soft_drop_period(), self.now), Timer::SoftDrop);
            }
            if let Some(at) = fall_at(self.now) {
                offer(at, Timer::Fall);
            }
            return;
        };
        let earliest = self.now.max(active.spawned_at + SHORTEST_LIFE);
        let lock_at = match self.rules.locking {
            Locking::Delay => Some(delay_ends.max(earliest)),
            Locking::FailedFall => fall_at(earliest),
            Locking::Manual => None,
        };
        if let Some(at) = lock_at {
            offer(at, Timer::Lock);
        }
    }

    fn fire(&mut self, timer: Timer) {
        match timer {
            // Frames are played before any timer fires.
            Timer::Frame => {}
            Timer::TimeUp => self.end(Outcome::Won),
            Timer::Garbage => {
                self.garbage.receive_timed(self.now);
                // Garbage rises only at a lock, so a player could otherwise outlast it by never placing a piece.
                if self.incoming() > self.rules.height.into() {
                    while self.descend() {}
                    self.lock(None);
                }
            }
            Timer::Spawn => self.spawn_next(),
            Timer::Shift(dx) => {
                self.shift(dx, self.handling.arr_ms == 0);
                self.auto_shift.hold_until(self.now + micros(self.handling.arr_ms));
            }
            Timer::SoftDrop => {
                self.soft_drop_row();
                self.soft_drop_at = Some(self.now + self.soft_drop_period());
            }
            Timer::Fall => {
                self.descend();
            }
            Timer::Lock => {
                self.hard_drop_from = self.now + micros(self.handling.drop_guard_ms);
                self.lock(None);
            }
        }
    }

    /// Microseconds a row while soft drop is held.
    #[doc(hidden)]
    pub fn soft_drop_period(&self) -> u64 {
        gravity::soft_drop_period(self.fall_period(), &self.handling)
    }
}
