//! What a member knows of their own connection, and of the others'.

use super::PATIENCE_MS;
use crate::messages::Beat;

/// Four heartbeats.
const QUIET_MS: u64 = 2000;
/// The most lag that is allowed for in setting a clock by the host's. More is a passing stall.
const MOST_LAG_MS: u16 = 400;
/// The most messages of one kind that a member is heard to send in a second, and the most at once.
const MOST_A_SECOND: u64 = 50;
const MOST_AT_ONCE: u64 = 200;

pub struct Link {
    pub now: u64,
    /// The time during which our own heartbeats have been coming back. Others are timed by it, so that our
    /// own outage, or the relay's, never counts against them.
    pub online_ms: u64,
    pub offline_ms: u64,
    pub lag: u16,
    /// The host's clock, less ours.
    pub host_offset: Option<i64>,
    began_at: u64,
    echo_at: Option<u64>,
}

impl Link {
    pub fn new(now: u64) -> Link {
        Link { now, online_ms: 0, offline_ms: 0, lag: 0, host_offset: None, began_at: now, echo_at: None }
    }

    pub fn advance(&mut self, now: u64) {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        *if self.is_online() { &mut self.online_ms } else { &mut self.offline_ms } += passed;
    }

    pub fn is_online(&self) -> bool {
        self.echo_at.is_some_and(|at| self.now - at <= QUIET_MS)
    }

    /// Whether it has been offline for long enough to say so.
    pub fn is_down(&self) -> bool {
        !self.is_online() && self.now - self.began_at > PATIENCE_MS
    }

    pub fn hear_echo(&mut self, own: &Beat) {
        self.echo_at = Some(self.now);
        self.lag = u16::try_from(self.now.saturating_sub(own.sent_at)).unwrap_or(u16::MAX);
    }

    /// The heartbeat that was delayed least gives the best reading.
    pub fn hear_host(&mut self, host: &Beat) {
        let on_the_way = (host.lag.min(MOST_LAG_MS) + self.lag.min(MOST_LAG_MS)) / 2;
        let reading = (host.sent_at as i64).saturating_add(on_the_way.into()).saturating_sub(self.now as i64);
        self.host_offset = self.host_offset.max(Some(reading));
    }

    pub fn host_time(&self) -> Option<u64> {
        Some(self.now.saturating_add_signed(self.host_offset?))
    }
}

/// A member's latest heartbeat.
pub struct Presence {
    pub beat: Beat,
    /// In our time online.
    pub heard_at: u64,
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
