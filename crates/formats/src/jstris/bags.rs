//! The pieces that Jstris deals from a seed.

use engine::Piece;

use super::StoredGame;
use super::stored::GameMode;

const WORD: f64 = 4_294_967_296.0;

/// Johannes Baagøe's generator. Its sums are of 64-bit floats, and must be made in this order.
struct Alea {
    state: [f64; 3],
    carry: f64,
}

/// As JavaScript's `>>> 0`.
fn low_word(number: f64) -> f64 {
    f64::from(number as u64 as u32)
}

/// Stirs a text into a running hash, and returns that as a fraction.
fn stir(hash: &mut f64, text: &str) -> f64 {
    for unit in text.encode_utf16() {
        let scaled = 0.025_196_032_824_169_38 * (*hash + f64::from(unit));
        let product = (scaled - low_word(scaled)) * low_word(scaled);
        *hash = low_word(product) + (product - low_word(product)) * WORD;
    }
    low_word(*hash) / WORD
}

impl Alea {
    fn new(seed: &str) -> Alea {
        let mut hash = f64::from(0xefc8_249d_u32);
        let blank = [(); 3].map(|()| stir(&mut hash, " "));
        Alea { state: blank.map(|part| (part - stir(&mut hash, seed)).rem_euclid(1.0)), carry: 1.0 }
    }

    /// From 0 to just under 1.
    fn draw(&mut self) -> f64 {
        let sum = 2_091_639.0 * self.state[0] + self.carry / WORD;
        self.carry = sum.trunc();
        self.state = [self.state[1], self.state[2], sum.fract()];
        sum.fract()
    }
}

/// Whole bags, with at least so many pieces.
pub(super) fn deal(game: &StoredGame, at_least: usize) -> Vec<Piece> {
    let mut alea = Alea::new(&game.seed);
    let mut pieces = Vec::new();
    while pieces.len() < at_least.max(1) {
        let mut bag = Piece::ALL.to_vec();
        while !bag.is_empty() {
            pieces.push(bag.remove((alea.draw() * bag.len() as f64) as usize));
        }
    }
    // Jstris spares the player some starts with an S or a Z.
    let skewed = pieces.iter().take_while(|piece| matches!(piece, Piece::S | Piece::Z)).count();
    if matches!(game.mode, GameMode::Sprint { .. }) || (game.is_old && skewed == 2) {
        pieces.swap(0, skewed);
    }
    pieces
}
