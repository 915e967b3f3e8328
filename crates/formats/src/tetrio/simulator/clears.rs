//! What a lock earns: points, levels and packets of attack.

use engine::Spin;

use crate::tetrio::options::{GarbageOptions, Levels, Options};

#[derive(Clone, Copy)]
pub struct Lock {
    pub lines: u8,
    pub spin: Option<Spin>,
    pub is_perfect: bool,
    pub has_dug: bool,
}

impl Lock {
    fn is_difficult(self) -> bool {
        self.lines >= 4 || (self.lines > 0 && self.spin.is_some())
    }
}

#[derive(Default)]
pub struct Clears {
    /// Clears in a row, and difficult clears since the last plain one.
    combo: u32,
    chain: u32,
    levels_gained: u32,
    lines_in_level: u32,
}

impl Levels {
    pub(super) fn gravity(self, level: u32) -> f64 {
        let steps = f64::from(level - 1);
        1.0 / (60.0 * (self.base - self.step * steps).max(1e-9).powf(steps))
    }

    fn lines_needed(self, level: u32) -> u32 {
        ((f64::from(level) * self.speed * 5.0).ceil() as u32).max(1)
    }
}

impl Clears {
    pub fn level(&self) -> u32 {
        1 + self.levels_gained
    }

    pub fn has_just_cleared(&self) -> bool {
        self.combo > 0
    }

    /// Returns the lock's points, and its attacks in the order sent.
    pub fn count(&mut self, lock: Lock, options: &Options, multiplier: f64) -> (u64, Vec<u8>) {
        if lock.lines == 0 {
            self.combo = 0;
            return (self.points(lock), Vec::new());
        }
        let gain = match u32::from(options.perfect_clear_chain) {
            gain if lock.is_perfect && gain > 0 => gain,
            _ => lock.is_difficult().into(),
        };
        let broken = if gain == 0 { std::mem::take(&mut self.chain) } else { 0 };
        self.combo += 1;
        self.chain += gain;
        self.lines_in_level += u32::from(lock.lines);
        while let Some(needed) = options.levels.map(|levels| levels.lines_needed(self.level()))
            && self.lines_in_level >= needed
        {
            self.lines_in_level -= needed;
            self.levels_gained += 1;
        }
        (self.points(lock), options.garbage.map_or_else(Vec::new, |it| self.packets(lock, broken, &it, multiplier)))
    }

    fn points(&self, lock: Lock) -> u64 {
        let by_lines: [u64; 5] = match lock.spin {
            None => [0, 100, 300, 500, 800],
            Some(Spin::Mini) => [100, 200, 400, 800, 1600],
            Some(Spin::Full) => [400, 800, 1200, 1600, 2600],
        };
        let own = by_lines[usize::from(lock.lines.min(4))];
        let own = if lock.lines > 0 && self.chain > 1 { own * 3 / 2 } else { own };
        let extra = 50 * u64::from(self.combo.saturating_sub(1)) + if lock.is_perfect { 3500 } else { 0 };
        u64::from(self.level()) * (own + extra)
    }

    /// `broken` is the length of the run that this clear ends.
    fn packets(&self, lock: Lock, broken: u32, options: &GarbageOptions, multiplier: f64) -> Vec<u8> {
        let mut packets = Vec::new();
        if let Some((at, base)) = options.charging.filter(|&(at, _)| broken > at.into()) {
            let surge = (f64::from(broken - u32::from(at) + u32::from(base)) * multiplier).floor();
            let third = (surge / 3.0).round();
            packets.extend([third, third, surge - 2.0 * third]);
        }
        let bonus = options.has_bonus && lock.has_dug && lock.is_difficult();
        packets.push(self.attack(lock, options.is_chaining) * multiplier + f64::from(u8::from(bonus)));
        if lock.is_perfect {
            packets.push(f64::from(options.perfect_clear) * multiplier);
        }
        packets.into_iter().map(|lines| lines as u8).filter(|&lines| lines > 0).collect()
    }

    fn attack(&self, lock: Lock, is_chaining: bool) -> f64 {
        let by_lines =
            if lock.spin == Some(Spin::Full) { [0.0, 2.0, 4.0, 6.0, 10.0] } else { [0.0, 0.0, 1.0, 2.0, 4.0] };
        let back_to_back = match self.chain {
            0 | 1 => 0.0,
            chain if is_chaining && chain > 2 => {
                let level = (f64::from(chain - 1) * 0.8).ln_1p();
                (1.0 + level).floor() + (1.0 + level.fract()) / 3.0
            }
            _ => 1.0,
        };
        let before = f64::from(self.combo - 1);
        let attack = (by_lines[usize::from(lock.lines.min(4))] + back_to_back) * (1.0 + 0.25 * before);
        if before >= 2.0 { attack.max((1.25 * before).ln_1p()) } else { attack }
    }
}
