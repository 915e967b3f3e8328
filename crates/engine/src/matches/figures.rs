//! What is counted of a lane: totals, rates, faults and splits.

use crate::{Game, Locked, Stats, finesse};

/// Lines between splits.
pub const SPLIT_EVERY: u32 = 10;

/// What a lane remembers that its game does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Finesse faults.
    pub faults: u32,
    /// The clock at every tenth line towards the goal.
    pub splits: Vec<u32>,
    pub was_paused: bool,
    pub used_hints: bool,
}

impl Tally {
    pub(super) fn note_lock(&mut self, game: &Game, locked: &Locked) {
        self.faults += u32::from(finesse::is_fault(game.rules(), locked));
        if let Some(to_go) = game.lines_to_go() {
            let done = u32::from(game.rules().target) - to_go;
            self.splits.resize((done / SPLIT_EVERY) as usize, locked.time);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub stats: Stats,
    pub level: u32,
    pub time: u32,
    pub faults: u32,
}

impl Figures {
    pub fn of(game: &Game, faults: u32) -> Figures {
        Figures { stats: *game.stats(), level: game.level(), time: game.time(), faults }
    }

    /// These and a later round's together.
    pub(super) fn and_then(self, later: Figures) -> Figures {
        let earlier = self.stats;
        let latest = later.stats;
        let stats = Stats {
            score: earlier.score + latest.score,
            lines: earlier.lines + latest.lines,
            pieces: earlier.pieces + latest.pieces,
            keys: earlier.keys + latest.keys,
            attack: earlier.attack + latest.attack,
            sent: earlier.sent + latest.sent,
            garbage_cleared: earlier.garbage_cleared + latest.garbage_cleared,
            dug: earlier.dug + latest.dug,
            clears: std::array::from_fn(|size| earlier.clears[size] + latest.clears[size]),
            spins: std::array::from_fn(|size| earlier.spins[size] + latest.spins[size]),
            unseen_lines: earlier.unseen_lines + latest.unseen_lines,
            minis: earlier.minis + latest.minis,
            perfect_clears: earlier.perfect_clears + latest.perfect_clears,
            back_to_backs: earlier.back_to_backs + latest.back_to_backs,
            best_combo: earlier.best_combo.max(latest.best_combo),
            longest_drought: earlier.longest_drought.max(latest.longest_drought),
            ..latest
        };
        Figures { stats, level: later.level, time: self.time + later.time, faults: self.faults + later.faults }
    }

    /// The share of lines that went in quads, from 0 to 1.
    pub fn quad_share(&self) -> f64 {
        let in_quads = 4 * self.stats.clears[3];
        rate(in_quads.into(), in_quads + self.stats.burnt())
    }

    pub fn attack_per_piece(&self) -> f64 {
        rate(self.stats.attack.into(), self.stats.pieces)
    }

    /// Lines of attack and of garbage cleared, in 100 seconds.
    pub fn versus_score(&self) -> f64 {
        rate(100_000.0 * f64::from(self.stats.attack + self.stats.garbage_cleared), self.time)
    }

    pub fn pieces_per_second(&self) -> f64 {
        rate(1000.0 * f64::from(self.stats.pieces), self.time)
    }

    pub fn keys_per_piece(&self) -> f64 {
        rate(self.stats.keys.into(), self.stats.pieces)
    }

    pub fn attack_per_minute(&self) -> f64 {
        rate(60_000.0 * f64::from(self.stats.attack), self.time)
    }
}

fn rate(amount: f64, per: u32) -> f64 {
    if per == 0 { 0.0 } else { amount / f64::from(per) }
}
