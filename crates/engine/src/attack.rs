//! How much garbage a clear sends, under the standard rules and the League's.

use serde::{Deserialize, Serialize};

use super::{Clear, Matrix, Placement, Spin, Streak};
use crate::choice;

choice! {
    /// Which pieces can spin.
    #[derive(Default, Serialize, Deserialize)]
    Spins {
        /// Only the T, by its corners.
        #[default]
        T = "t",
        /// Also any piece that turns into a place from which it cannot move, as a mini.
        All = "all",
    }
}

choice! {
    /// What a run of difficult clears adds.
    #[derive(Default, Serialize, Deserialize)]
    BackToBack {
        /// One line for each but the first.
        #[default]
        Bonus = "bonus",
        /// The same, and a run of five or more sends a surge as it ends.
        Surge = "surge",
        /// More lines as the run grows.
        Chain = "chain",
    }
}

choice! {
    /// What a combo adds.
    #[derive(Default, Serialize, Deserialize)]
    Combos {
        /// Up to five lines, from a table.
        #[default]
        Table = "table",
        /// A quarter of the clear's own attack for each clear before it.
        Multiplier = "multiplier",
    }
}

choice! {
    /// What a perfect clear sends.
    #[derive(Default, Serialize, Deserialize)]
    PerfectClears {
        /// Ten lines in all.
        #[default]
        Ten = "ten",
        /// Five more lines, and it counts as a difficult clear.
        PlusFive = "plus-five",
        /// Ten more lines.
        PlusTen = "plus-ten",
    }
}

/// The rules that decide what a clear sends. The default is the standard table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AttackRules {
    /// Which pieces can spin.
    pub spins: Spins,
    /// What a run of difficult clears adds.
    pub back_to_back: BackToBack,
    /// What a combo adds.
    pub combos: Combos,
    /// What a perfect clear sends.
    pub perfect_clears: PerfectClears,
    /// Whether a difficult clear that removes garbage sends one more line.
    pub garbage_bonus: bool,
}

/// Those rules at one moment of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackTable {
    pub rules: AttackRules,
    /// Thousandths added to every attack, late in a round.
    pub growth: u32,
}

/// A lock's attacks in the order sent, each with its own hole: a surge's three, the clear's, and a perfect clear's.
pub type Packets = [u8; 5];

/// A run of this many difficult clears holds a surge.
const SURGE_FROM: u8 = 5;
/// One line, in the fixed point that attacks are worked out in.
const ONE: u64 = 1 << 24;
const LN_2: u64 = 11_629_080;

impl Spins {
    /// What a piece that has just turned into place scores, given what its corners make of it.
    #[doc(hidden)]
    pub fn judge(self, matrix: &Matrix, at: Placement, by_corners: Option<Spin>) -> Option<Spin> {
        by_corners.or_else(|| (self == Spins::All && is_immobile(at, |moved| matrix.fits(moved))).then_some(Spin::Mini))
    }
}

#[doc(hidden)]
pub fn is_immobile(at: Placement, fits: impl Fn(Placement) -> bool) -> bool {
    ![(0, 1), (-1, 0), (1, 0), (0, -1)].into_iter().any(|(dx, dy)| fits(at.shifted(dx, dy)))
}

impl Streak {
    /// The lines that the run would send as it ended, where it can surge.
    pub fn charge(self) -> u8 {
        if self.back_to_back >= SURGE_FROM { self.back_to_back - 1 } else { 0 }
    }
}

impl AttackTable {
    /// Counts a lock in the streak, and says what it achieved and sends. `has_dug` is whether it removed garbage.
    #[inline(always)]
    pub fn lock(
        self,
        streak: &mut Streak,
        lines: u8,
        spin: Option<Spin>,
        perfect: bool,
        has_dug: bool,
    ) -> (Clear, Packets) {
        let before = *streak;
        let mut clear = streak.lock(lines, spin, perfect);
        if lines == 0 {
            return (clear, Packets::default());
        }
        if perfect && self.rules.perfect_clears == PerfectClears::PlusFive {
            streak.back_to_back = before.back_to_back.saturating_add(1);
            clear.back_to_back = before.back_to_back > 0;
            clear.chain = before.back_to_back;
        }
        if self.rules.back_to_back == BackToBack::Surge && streak.back_to_back == 0 {
            clear.surge = self.grown(ONE * u64::from(before.charge()));
        }
        let packets = self.packets(clear, has_dug);
        clear.attack = packets.into_iter().fold(0, u8::saturating_add);
        (clear, packets)
    }

    fn packets(self, clear: Clear, has_dug: bool) -> Packets {
        let bonus = self.rules.garbage_bonus && has_dug && clear.is_difficult();
        let own = self.grown(self.with_streak(clear)).saturating_add(bonus.into());
        let (own, perfect) = match self.rules.perfect_clears {
            _ if !clear.perfect => (own, 0),
            PerfectClears::Ten => (0, 10),
            PerfectClears::PlusFive => (own, 5),
            PerfectClears::PlusTen => (own, 10),
        };
        let third = clear.surge.saturating_add(1) / 3;
        [third, third, clear.surge - 2 * third, own, self.grown(ONE * perfect)]
    }

    /// The clear's own attack with its back-to-back and its combo, not yet rounded.
    fn with_streak(self, clear: Clear) -> u64 {
        let chain = u64::from(clear.chain);
        let combo = u64::from(clear.combo);
        let back_to_back = match self.rules.back_to_back {
            BackToBack::Chain if chain > 1 => {
                let level = ONE + ln(ONE + ONE * chain * 4 / 5);
                level / ONE * ONE + (ONE + level % ONE) / 3
            }
            BackToBack::Bonus | BackToBack::Surge | BackToBack::Chain => ONE * chain.min(1),
        };
        let attack = ONE * u64::from(clear.base_attack()) + back_to_back;
        match self.rules.combos {
            Combos::Table => attack + ONE * u64::from(clear.combo_attack()),
            // Any attack of a line or more is past this floor already.
            Combos::Multiplier if attack == 0 && combo >= 2 => ln(ONE + ONE * combo * 5 / 4),
            Combos::Multiplier => attack * (4 + combo) / 4,
        }
    }

    /// In whole lines.
    fn grown(self, attack: u64) -> u8 {
        u8::try_from(attack * (1000 + u64::from(self.growth)) / 1000 / ONE).unwrap_or(u8::MAX)
    }
}

/// The natural logarithm of a number from 1 up, with no floats, so that every device agrees. Each squaring
/// yields one binary digit.
fn ln(number: u64) -> u64 {
    let whole = (number / ONE).ilog2();
    let mut log2 = u64::from(whole);
    let mut rest = number >> whole;
    for _ in 0..ONE.ilog2() {
        rest = rest * rest / ONE;
        let digit = rest / (2 * ONE);
        log2 = 2 * log2 + digit;
        rest >>= digit;
    }
    log2 * LN_2 / ONE
}

#[cfg(test)]
mod tests {
    use super::{ONE, ln};

    #[test]
    fn the_logarithm_is_right_to_six_places() {
        for quarters in 4..1400 {
            let error = ln(ONE * quarters / 4) as f64 / ONE as f64 - (quarters as f64 / 4.0).ln();
            assert!(error.abs() < 1e-6, "{quarters}");
        }
    }
}
