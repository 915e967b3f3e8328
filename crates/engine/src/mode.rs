//! The modes, each a value of the rules.

use super::{AfterTopOut, Goal, Gravity, Levelling, Locking, Randomizer, Rotation, Rules, Scoring, Timing};
use crate::choice;

choice! {
    /// A named set of rules.
    Mode {
        /// 150 lines at rising speed.
        Marathon = "marathon",
        /// 40 lines against the clock.
        Sprint = "sprint",
        /// Two minutes for score.
        Ultra = "ultra",
        /// 18 rows of garbage against the clock.
        Dig = "dig",
        /// No goal, and no end.
        Zen = "zen",
        /// One side of a match.
        Versus = "versus",
        /// The standard rules, as a start for the player's own.
        Custom = "custom",
        /// 14 columns, scored by the piece.
        Wide = "wide",
        /// Linear speed-ups and a long lock delay.
        Ramp = "ramp",
        /// One brisk speed, and a new game after each top-out.
        Arcade = "arcade",
        /// One slow speed; pieces lock on landing.
        Endless = "endless",
        /// Garbage that comes ever faster, for as long as the player lasts.
        Survival = "survival",
        /// The 1989 console game, frame for frame.
        Classic = "classic",
    }
}

impl Mode {
    /// The mode's rules, at its usual goal and level.
    pub fn rules(self) -> Rules {
        let standard = Rules::default();
        let steady = Rules { levelling: Levelling::Never, ..standard };
        let race = Rules { countdown_ms: 1000, ..steady };
        let linear = Rules { gravity: Gravity::Linear, ..standard };
        let plain = Rules { randomizer: Randomizer::Uniform, kicks: false, hold: false, ghost: false, ..linear };
        match self {
            Mode::Marathon => Rules { goal: Goal::Lines, target: 150, level_waits: true, ..standard },
            Mode::Sprint => Rules { goal: Goal::Lines, target: 40, ..race },
            Mode::Ultra => Rules { goal: Goal::Seconds, target: 120, ..race },
            Mode::Dig => Rules { goal: Goal::Garbage, target: 18, ..race },
            Mode::Zen => Rules { top_out: AfterTopOut::Wipe, ..steady },
            Mode::Versus => race,
            Mode::Custom => standard,
            Mode::Wide => Rules {
                width: 14,
                scoring: Scoring::Pieces,
                levelling: Levelling::Pieces,
                fall_ms: 990,
                fall_step_ms: 10,
                fall_min_ms: 400,
                locking: Locking::FailedFall,
                ..plain
            },
            Mode::Ramp => Rules { previews: 2, fall_step_ms: 100, fall_min_ms: 50, lock_ms: 1000, ..linear },
            Mode::Arcade => {
                Rules { fall_ms: 250, locking: Locking::FailedFall, top_out: AfterTopOut::Restart, ..plain }
            }
            Mode::Endless => Rules { lock_ms: 0, top_out: AfterTopOut::Wipe, ..plain },
            Mode::Survival => Rules { garbage_ms: 5000, garbage_quickens: true, ..race },
            Mode::Classic => Rules {
                rotation: Rotation::Classic,
                timing: Timing::Classic,
                randomizer: Randomizer::Classic,
                gravity: Gravity::Classic,
                locking: Locking::FailedFall,
                scoring: Scoring::Classic,
                levelling: Levelling::Classic,
                level: 0,
                previews: 1,
                ..plain
            },
        }
    }

    /// The goals that the player may choose between.
    #[doc(hidden)]
    pub fn targets(self) -> &'static [u16] {
        match self {
            Mode::Sprint => &[20, 40, 100],
            Mode::Dig => &[10, 18, 100],
            _ => &[],
        }
    }

    /// The levels that the player may start at. Custom allows any.
    #[doc(hidden)]
    pub fn start_levels(self) -> &'static [u16] {
        const LEVELS: [u16; 21] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 29];
        match self {
            Mode::Classic => &LEVELS,
            _ if self.rules().levelling == Levelling::Never => &[1],
            _ => &LEVELS[1..=15],
        }
    }

    /// Whether the faster game is the better one, rather than the higher score.
    #[doc(hidden)]
    pub fn is_race(self) -> bool {
        matches!(self, Mode::Sprint | Mode::Dig)
    }
}
