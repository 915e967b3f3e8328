//! The player's totals and rates.

use crate::engine::Stats;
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
