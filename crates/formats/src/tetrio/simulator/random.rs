//! TETR.IO's random numbers, and the bags that it deals from them.

use engine::Piece::{self, I, J, L, O, S, T, Z};

use crate::tetrio::options::Options;

const MODULUS: i64 = 2_147_483_647;
/// The most previews that the page shows.
const LOOKAHEAD: usize = 7;

/// Park and Miller's generator.
pub struct Random(i64);

impl Random {
    pub fn new(seed: f64) -> Random {
        let state = seed as i64 % MODULUS;
        Random(if state > 0 { state } else { state + MODULUS - 1 })
    }

    /// From 0 up to 1.
    pub fn draw(&mut self) -> f64 {
        self.0 = self.0 * 16_807 % MODULUS;
        (self.0 - 1) as f64 / (MODULUS - 1) as f64
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.draw() * limit as f64) as usize
    }
}

pub struct Bags {
    random: Random,
    pieces: Vec<Piece>,
    dealt: usize,
}

impl Bags {
    pub fn new(options: &Options) -> Bags {
        let mut bags = Bags { random: Random::new(options.seed), pieces: Vec::new(), dealt: 0 };
        bags.add_bag();
        while options.avoids_szo && matches!(bags.pieces[0], S | Z | O) {
            bags.pieces.rotate_left(1);
        }
        bags
    }

    fn add_bag(&mut self) {
        let mut bag = [Z, L, O, S, I, J, T];
        for last in (1..bag.len()).rev() {
            bag.swap(last, self.random.below(last + 1));
        }
        self.pieces.extend(bag);
    }

    pub fn deal(&mut self) -> Piece {
        self.dealt += 1;
        if self.pieces.len() < self.dealt + LOOKAHEAD {
            self.add_bag();
        }
        self.pieces[self.dealt - 1]
    }

    pub fn into_dealt(self) -> Vec<Piece> {
        self.pieces
    }
}
