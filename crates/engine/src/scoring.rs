//! Points and attack.

use serde::{Deserialize, Serialize};

use super::Spin;

/// What a lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clear {
    /// Lines cleared, 0 to 4.
    pub lines: u8,
    /// The kind of spin, if it was one.
    pub spin: Option<Spin>,
    /// Whether it earned the back-to-back bonus.
    pub back_to_back: bool,
    /// How many clears in a row came just before it.
    pub combo: u8,
    /// Whether it left the board empty.
    pub perfect: bool,
    /// How many back-to-back bonuses in a row it makes.
    pub chain: u8,
    /// The lines of its attack that come from ending such a run.
    pub surge: u8,
    pub(crate) attack: u8,
}

impl Clear {
    /// Whether it starts or keeps a back-to-back chain.
    pub fn is_difficult(self) -> bool {
        self.lines == 4 || (self.lines > 0 && self.spin.is_some())
    }

    /// Its points at level 1.
    pub fn points(self) -> u32 {
        let lines = usize::from(self.lines.min(4));
        let own = match self.spin {
            None => [0, 100, 300, 500, 800][lines],
            Some(Spin::Mini) => [100, 200, 400, 800, 1600][lines],
            Some(Spin::Full) => [400, 800, 1200, 1600, 1600][lines],
        };
        let perfect = match (self.perfect, lines) {
            (false, _) => 0,
            (true, 4) if self.back_to_back => 3200,
            (true, _) => [0, 800, 1200, 1800, 2000][lines],
        };
        (if self.back_to_back { own * 3 / 2 } else { own }) + 50 * u32::from(self.combo) + perfect
    }

    /// The lines of garbage it sends.
    pub fn attack(self) -> u8 {
        self.attack
    }

    #[doc(hidden)]
    pub fn base_attack(self) -> u8 {
        let by_lines = if self.spin == Some(Spin::Full) { [0, 2, 4, 6, 6] } else { [0, 0, 1, 2, 4] };
        by_lines[usize::from(self.lines.min(4))]
    }

    pub(super) fn combo_attack(self) -> u8 {
        const COMBO: [u8; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        COMBO[usize::from(self.combo).min(COMBO.len() - 1)]
    }
}

/// What earlier locks add to the next clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Streak {
    /// Clears in a row so far.
    pub combo: u8,
    /// Difficult clears since the last plain one.
    pub back_to_back: u8,
}

impl Streak {
    /// Counts a lock, and says what it achieved but for its attack, which is the rules' to work out.
    #[doc(hidden)]
    pub fn lock(&mut self, lines: u8, spin: Option<Spin>, perfect: bool) -> Clear {
        let mut clear = Clear { lines, spin, perfect, ..Clear::default() };
        if lines == 0 {
            self.combo = 0;
        } else {
            clear.combo = self.combo;
            clear.chain = if clear.is_difficult() { self.back_to_back } else { 0 };
            clear.back_to_back = clear.chain > 0;
            let back_to_back = clear.chain.saturating_add(clear.is_difficult().into());
            *self = Streak { combo: self.combo.saturating_add(1), back_to_back };
        }
        clear
    }
}
