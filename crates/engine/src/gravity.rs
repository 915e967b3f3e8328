//! How long a piece takes to fall one row.

use super::{Gravity, Handling, Micros, Rules, classic, micros};

/// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, for levels 1 to 20.
const CURVE: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// `None` when there is no gravity.
pub(super) fn fall_period(rules: &Rules, level: u32) -> Option<Micros> {
    let steps = level.saturating_sub(1);
    match rules.gravity {
        Gravity::Curve => Some(CURVE[(steps as usize).min(CURVE.len() - 1)].into()),
        Gravity::Linear => {
            let speed_up = u32::from(rules.fall_step_ms).saturating_mul(steps);
            Some(micros(u32::from(rules.fall_ms).saturating_sub(speed_up).max(rules.fall_min_ms.into())))
        }
        Gravity::Off => None,
        Gravity::Classic => Some(classic::frame_time(classic::frames_per_row(level).into())),
    }
}

/// A fall period as it has shrunk by some time of the game's clock.
pub(super) fn hastened(period: Micros, rules: &Rules, time: u32) -> Micros {
    const SECOND: u64 = 1_000_000;
    // In thousandths of a row a second.
    let gain = u64::from(time_past(rules.late_gravity_s, time)) * 21 / 100;
    (period * 1000 * SECOND / (1000 * SECOND + period * gain)).max(period.min(CURVE[19].into()))
}

/// The milliseconds since a round became late. With a start of 0 it never does.
pub(super) fn time_past(start_s: u16, time: u32) -> u32 {
    if start_s == 0 { 0 } else { time.saturating_sub(1000 * u32::from(start_s)) }
}

/// Zero when soft drop is instant.
pub(super) fn soft_drop_period(fall_period: Option<Micros>, handling: &Handling) -> Micros {
    let slowest = Micros::from(CURVE[0]) / if handling.soft_drop_floor { 3 } else { 1 };
    match handling.soft_drop {
        Handling::INSTANT => 0,
        factor => fall_period.map_or(slowest, |period| period.min(slowest)) / Micros::from(factor),
    }
}

#[cfg(test)]
mod tests {
    use super::CURVE;

    #[test]
    fn the_table_is_the_formula() {
        for (steps, period) in (0..).zip(CURVE) {
            let seconds = (0.8 - 0.007 * f64::from(steps)).powi(steps);
            assert_eq!(f64::from(period), (seconds * 1e6).round());
        }
    }
}
