//! Turns the page's clock into a game's, which stops for pauses.

/// A gap between actions longer than this means that the page was stalled or asleep.
const STALL_MS: u64 = 1500;
const MOST_IDLE_MS: u64 = 5000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    time: u32,
    /// The page's time at which `time` was right, while running.
    read_at: Option<u64>,
}

impl Clock {
    pub fn stopped_at(time: u32) -> Clock {
        Clock { time, read_at: None }
    }

    /// A clock that reads 0 at the page's time `now`.
    pub fn started_at(now: u64) -> Clock {
        Clock { time: 0, read_at: Some(now) }
    }

    pub fn time(self) -> u32 {
        self.time
    }

    pub fn is_running(self) -> bool {
        self.read_at.is_some()
    }

    pub fn start(&mut self, now: u64) {
        self.read_at = Some(now);
    }

    pub fn stop(&mut self) {
        self.read_at = None;
    }

    /// Moves on to the page's time `now`. After a stall it stays where it was, and returns false.
    pub fn catch_up(&mut self, now: u64) -> bool {
        let Some(read_at) = &mut self.read_at else { return true };
        let gap = now.saturating_sub(*read_at);
        *read_at += gap;
        if gap <= STALL_MS {
            self.time = self.time.saturating_add(gap as u32);
        }
        gap <= STALL_MS
    }

    /// The same where a gap is no stall. It counts for as long as garbage can travel.
    pub fn pass_idle_time(&mut self, now: u64) {
        if let Some(read_at) = &mut self.read_at {
            self.time = self.time.saturating_add(now.saturating_sub(*read_at).min(MOST_IDLE_MS) as u32);
            *read_at = now.max(*read_at);
        }
    }

    /// The page's time at which the game's will be `time`, while running.
    pub fn page_time(self, time: u32) -> Option<u64> {
        self.read_at.map(|read_at| read_at + u64::from(time.saturating_sub(self.time)))
    }
}
