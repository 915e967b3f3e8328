//! What a game is, going by its setup alone: a mode, the Daily of some date, a race or a match of two people.

use super::{Contest, MatchSetup, Role};
use crate::{Gravity, Locking, Mode, Rules, Ruleset};

pub const FRIENDS_COUNTDOWN_MS: u16 = 3000;
const DAY_MS: u64 = 86_400_000;
/// The seed of 1 January 1970. Each later day's is one more.
const FIRST_DAILY_SEED: u64 = 1_000_000_000_000;
/// The end of the year 9999.
const LAST_DAY: u64 = 2_932_896;

/// A UTC date, as days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Day(u32);

impl Day {
    /// The day of a moment, given in milliseconds since 1970.
    pub fn of(date: u64) -> Day {
        Day((date / DAY_MS).min(LAST_DAY) as u32)
    }

    /// Its first moment, in milliseconds since 1970.
    pub fn start(self) -> u64 {
        u64::from(self.0) * DAY_MS
    }

    pub fn from_number(days: u32) -> Option<Day> {
        (u64::from(days) <= LAST_DAY).then_some(Day(days))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn next(self) -> Day {
        Day::of(self.start() + DAY_MS)
    }

    /// How many days in a row are done, up to this one. This one may still be to do.
    pub fn streak(self, is_done: impl Fn(Day) -> bool) -> usize {
        let days = (0..=self.0).rev().map(Day).skip(usize::from(!is_done(self)));
        days.take_while(|&day| is_done(day)).count()
    }

    pub fn seed(self) -> u64 {
        FIRST_DAILY_SEED + u64::from(self.0)
    }
}

/// Each kind has one unfinished game that is its current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Mode(Mode),
    Daily,
    Race,
    TwoPlayers,
}

impl MatchSetup {
    /// A Daily is a 40-line Sprint with its day's seed.
    pub fn day(&self) -> Option<Day> {
        let is_sprint = self.mode == Mode::Sprint && self.rules.target == Mode::Sprint.rules().target;
        let day = self.seed.checked_sub(FIRST_DAILY_SEED).filter(|&day| day <= LAST_DAY)?;
        (is_sprint && self.chosen_seed && self.true_mode() == Mode::Sprint).then_some(Day(day as u32))
    }

    pub fn kind(&self) -> GameKind {
        if self.has(Role::Replay) {
            GameKind::Race
        } else if self.people().count() > 1 {
            GameKind::TwoPlayers
        } else if self.day().is_some() {
            GameKind::Daily
        } else {
            GameKind::Mode(self.mode)
        }
    }

    /// Its mode if the page could have set it up so, and otherwise Custom. A replay can claim any mode.
    pub fn true_mode(&self) -> Mode {
        let mode = self.mode;
        let played = self.rules;
        // Marathons from before that rule are Marathons still.
        let mut offered = Rules { level_waits: played.level_waits && mode == Mode::Marathon, ..mode.rules() };
        if mode.start_levels().contains(&played.level.into()) {
            offered.level = played.level;
        }
        if mode.targets().contains(&played.target) {
            offered.target = played.target;
        }
        if mode == Mode::Versus {
            offered = Ruleset::of(&played).unwrap_or_default().applied_to(offered);
            offered.high_entry &= played.high_entry;
        }
        // Settings can turn these two off, and friends have a countdown of their own.
        if matches!(played.countdown_ms, 0 | FRIENDS_COUNTDOWN_MS) {
            offered.countdown_ms = played.countdown_ms;
        }
        if played.gravity == Gravity::Off {
            offered.gravity = Gravity::Off;
            offered.locking = Locking::Manual;
        }
        let has_opponent = !self.is_solo() && self.contest() == Contest::Versus;
        if played == offered && has_opponent == (mode == Mode::Versus) { mode } else { Mode::Custom }
    }
}
