//! Garbage that the room adds.

use engine::{Goal, Rules};

const SLOW_MS: u16 = 4000;
const FAST_MS: u16 = 1500;
/// More rows than anyone will dig.
const ENDLESS_ROWS: u16 = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pressure {
    #[default]
    None,
    /// Rows to dig, which are topped up as they go.
    Cheese,
    SlowGarbage,
    FastGarbage,
    /// The player's own attack, sent back.
    Backfire,
}

impl Pressure {
    pub const ALL: [Pressure; 5] =
        [Pressure::None, Pressure::Cheese, Pressure::SlowGarbage, Pressure::FastGarbage, Pressure::Backfire];

    pub(super) fn applied_to(self, mut rules: Rules) -> Rules {
        match self {
            Pressure::Cheese => {
                rules.goal = Goal::Garbage;
                rules.target = ENDLESS_ROWS;
            }
            Pressure::SlowGarbage => rules.garbage_ms = SLOW_MS,
            Pressure::FastGarbage => rules.garbage_ms = FAST_MS,
            Pressure::None | Pressure::Backfire => {}
        }
        rules
    }
}
