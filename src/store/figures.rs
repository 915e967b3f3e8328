//! A player's totals and rates.

use crate::engine::{Game, Stats};
use crate::versus::Match;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub stats: Stats,
    pub level: u32,
    pub time: u32,
    pub faults: u32,
}

impl Figures {
    pub fn of(game: &Match) -> Figures {
        Figures { stats: game.stats(), level: game.player().level(), time: game.time(), faults: game.tally().faults }
    }

    /// For one round, with no count of faults.
    pub fn of_round(game: &Game) -> Figures {
        Figures { stats: *game.stats(), level: game.level(), time: game.time(), faults: 0 }
    }

    /// The share of lines that went in quads, from 0 to 1.
    pub fn quad_share(&self) -> f64 {
        rate((self.stats.lines - self.stats.burnt()).into(), self.stats.lines)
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
