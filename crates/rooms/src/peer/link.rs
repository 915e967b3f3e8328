//! What a member knows of their own connection, and of the others'.

use super::{AWAY_MS, PATIENCE_MS};
use crate::messages::Beat;

/// Four heartbeats.
const QUIET_MS: u64 = 2000;
/// A longer step is a page that was frozen, and that was not trying to connect.
const SLOWEST_TICK_MS: u64 = 1000;
/// The most lag that is allowed for in setting a clock by the host's. More is a passing stall.
const MOST_LAG_MS: u16 = 400;
/// The most messages of one kind that a member is heard to send in a second, and the most at once.
const MOST_A_SECOND: u64 = 50;
const MOST_AT_ONCE: u64 = 200;

pub struct Link {
    pub now: u64,
    /// The time during which our own heartbeats have been coming back.
    pub online_ms: u64,
    /// The part of that by which others' silence is timed, and all the rest. Our own outage, or the relay's, never
    /// counts against them, and after it they have as long again to come back.
    pub counted_ms: u64,
    pub excused_ms: u64,
    pub lag: u16,
    began_at: u64,
    echo_at: Option<u64>,
    /// How long this outage has lasted while the page ran, and what is left of the others' time after the last.
    down_ms: u64,
    grace_ms: u64,
}

impl Link {
    pub fn new(now: u64) -> Link {
        Link {
            now,
            online_ms: 0,
            counted_ms: 0,
            excused_ms: 0,
            lag: 0,
            began_at: now,
            echo_at: None,
            down_ms: 0,
            grace_ms: 0,
        }
    }

    pub fn advance(&mut self, now: u64) {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        if self.is_online() {
            let excused = passed.min(self.grace_ms);
            self.grace_ms -= excused;
            self.excused_ms += excused;
            self.counted_ms += passed - excused;
            self.online_ms += passed;
        } else {
            self.excused_ms += passed;
            self.down_ms += passed.min(SLOWEST_TICK_MS);
        }
    }

    pub fn is_online(&self) -> bool {
        self.echo_at.is_some_and(|at| self.now - at <= QUIET_MS)
    }

    /// Whether it has been offline for long enough to say so.
    pub fn is_down(&self) -> bool {
        self.down_ms > QUIET_MS && self.now - self.began_at > PATIENCE_MS
    }

    pub fn hear_echo(&mut self, own: &Beat) {
        self.echo_at = Some(self.now);
        self.grace_ms = self.grace_ms.max(std::mem::take(&mut self.down_ms)).min(AWAY_MS);
        self.lag = u16::try_from(self.now.saturating_sub(own.sent_at)).unwrap_or(u16::MAX);
    }

    /// About how long a heartbeat has been on its way.
    pub fn delay_of(&self, beat: &Beat) -> u64 {
        u64::from(beat.lag.min(MOST_LAG_MS) + self.lag.min(MOST_LAG_MS)) / 2
    }
}

/// A member's latest heartbeat.
pub struct Presence {
    pub beat: Beat,
    /// In our time online, and in the time that counts against them.
    pub heard_at: u64,
    pub counted_from: u64,
    pub allowance: Allowance,
}

impl Presence {
    pub fn is_here(&self, link: &Link) -> bool {
        link.online_ms - self.heard_at <= QUIET_MS && !self.beat.is_leaving
    }
}

/// Limits a rate. Only messages that prove genuine use it up, so that a forger cannot silence anyone.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    /// When all that has been used will have come back.
    full_at: u64,
}

impl Allowance {
    pub fn is_spent(self, now: u64) -> bool {
        self.full_at > now + MOST_AT_ONCE * 1000 / MOST_A_SECOND
    }

    pub fn spend(&mut self, now: u64) {
        self.full_at = self.full_at.max(now) + 1000 / MOST_A_SECOND;
    }
}
