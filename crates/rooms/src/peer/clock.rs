//! The room's time. The host keeps it on its page's clock, which no change of date can move.

use super::AWAY_MS;

/// A guest's reading can be this far ahead through lag alone.
const MOST_ERROR_MS: u64 = 400;
/// The date and the page's clock drift apart by less than this between two messages.
const JUMP_MS: u64 = 1000;

#[derive(Default)]
pub struct RoomClock {
    /// The room's time, less the page's.
    offset: Option<i64>,
    /// The date, less the page's time.
    date_offset: Option<i64>,
    /// How far a host lets its guests move it on.
    doubt_ms: u64,
}

impl RoomClock {
    pub fn time(&self, now: u64) -> Option<u64> {
        Some(now.saturating_add_signed(self.offset?))
    }

    /// It never goes back, so the reading that was delayed least holds.
    pub fn advance_to(&mut self, time: u64, now: u64) {
        self.offset = self.offset.max(Some((time as i64).saturating_sub(now as i64)));
    }

    /// The page's clock stands still in a reload, and on some devices in their sleep. The guests' clocks have not.
    pub fn doubt(&mut self) {
        self.doubt_ms = AWAY_MS;
    }

    /// A date that jumps may have been set, or may show that the device slept.
    pub fn note_date(&mut self, date: u64, now: u64) {
        let date_offset = date as i64 - now as i64;
        if self.date_offset.replace(date_offset).is_some_and(|before| before.abs_diff(date_offset) > JUMP_MS) {
            self.doubt();
        }
    }

    pub fn hear_guest(&mut self, their_time: u64, now: u64) {
        let Some(time) = self.time(now) else { return };
        let behind = their_time.saturating_sub(time).min(self.doubt_ms);
        if behind > MOST_ERROR_MS {
            self.doubt_ms -= behind;
            self.advance_to(time + behind, now);
        }
    }
}
