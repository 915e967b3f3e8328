//! Auto-repeat: which controls are held, and when they next act.

use super::{Handling, Micros, micros};

/// The first of `from`, `from + period`, ... that is not before `now`. Timers keep their rhythm this
/// way while they have nothing to do, without being stepped.
pub(super) fn next_beat(from: Micros, period: Micros, now: Micros) -> Micros {
    match now.checked_sub(from) {
        None => from,
        Some(_) if period == 0 => now,
        Some(late) => from + late.div_ceil(period) * period,
    }
}

/// A held direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lean {
    dx: i8,
    repeat_at: Micros,
}

/// The left and right controls. The later of two held directions wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    later: Option<Lean>,
    earlier: Option<Lean>,
}

impl AutoShift {
    fn charge_time(handling: &Handling) -> Micros {
        // With no DAS, a press and release in the same instant must still be one column.
        micros(if handling.das_ms == 0 { handling.arr_ms.max(1) } else { handling.das_ms })
    }

    pub fn press(&mut self, dx: i8, now: Micros, handling: &Handling) {
        if self.later.is_some_and(|lean| lean.dx != dx) {
            self.earlier = self.later;
        }
        self.later = Some(Lean { dx, repeat_at: now + Self::charge_time(handling) });
    }

    pub fn release(&mut self, dx: i8, now: Micros, handling: &Handling) {
        if self.later.is_some_and(|lean| lean.dx == dx) {
            let wait = if handling.recharge_das { Self::charge_time(handling) } else { micros(handling.arr_ms) };
            self.later = self.earlier.map(|lean| Lean { repeat_at: lean.repeat_at.max(now + wait), ..lean });
        }
        self.earlier = None;
    }

    /// The direction in force, and when it next repeats.
    pub fn due(&self, now: Micros, handling: &Handling) -> Option<(i8, Micros)> {
        self.later.map(|lean| (lean.dx, next_beat(lean.repeat_at, micros(handling.arr_ms), now)))
    }

    /// Puts off repeating, in both directions, until `time` at the earliest.
    pub fn hold_until(&mut self, time: Micros) {
        for lean in [&mut self.later, &mut self.earlier].into_iter().flatten() {
            lean.repeat_at = lean.repeat_at.max(time);
        }
    }
}
