//! Where the pieces come from.

use std::collections::VecDeque;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Piece, Randomizer};

/// Random numbers that stay the same in every release, as replays need. It draws raw words,
/// because rand's ranges and shuffles may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro128PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        ((u64::from(self.0.next_u32()) * sides as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(last + 1));
        }
    }
}

/// A set queue, followed by random pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    dice: Dice,
    randomizer: Randomizer,
    queue: VecDeque<Piece>,
    /// How many pieces at the front of the queue were set rather than drawn.
    set_pieces: usize,
}

impl Dealer {
    const LOOKAHEAD: usize = 7;

    pub fn new(seed: u64, randomizer: Randomizer, first: &[Piece]) -> Dealer {
        let queue = first.to_vec().into();
        let mut dealer = Dealer { dice: Dice::new(seed), randomizer, queue, set_pieces: first.len() };
        dealer.refill();
        dealer
    }

    pub fn with_bags(seed: u64, randomizer: Randomizer, bags: &[Piece]) -> Dealer {
        Dealer { set_pieces: 0, ..Dealer::new(seed, randomizer, bags) }
    }

    fn refill(&mut self) {
        while self.queue.len() < Self::LOOKAHEAD {
            let mut batch = Piece::ALL;
            match self.randomizer {
                Randomizer::Bag => self.dice.shuffle(&mut batch),
                Randomizer::Uniform => batch.fill_with(|| Piece::ALL[self.dice.roll(7)]),
                Randomizer::Classic => {
                    let mut last = self.queue.back().copied();
                    for piece in &mut batch {
                        *piece = self.roll_classic(last);
                        last = Some(*piece);
                    }
                }
            }
            for piece in batch {
                self.queue.push_back(piece);
            }
        }
    }

    /// An eighth face, or the last piece again, is rolled once more.
    fn roll_classic(&mut self, last: Option<Piece>) -> Piece {
        let first = Piece::ALL.get(self.dice.roll(8)).copied().filter(|&piece| Some(piece) != last);
        first.unwrap_or_else(|| Piece::ALL[self.dice.roll(7)])
    }

    pub fn deal(&mut self) -> Piece {
        let piece = self.queue.pop_front().expect("the queue is kept filled");
        self.set_pieces = self.set_pieces.saturating_sub(1);
        self.refill();
        piece
    }

    pub fn upcoming(&self) -> impl Iterator<Item = Piece> {
        self.queue.iter().copied()
    }

    pub fn set_pieces(&self) -> usize {
        self.set_pieces
    }

    /// What the bag still holds once `seen` upcoming pieces are out, in a fixed order.
    pub fn bag_after(&self, seen: usize) -> Option<Vec<Piece>> {
        if self.randomizer != Randomizer::Bag || self.set_pieces > seen {
            return None;
        }
        // The queue ends where a bag ends.
        let left = self.queue.len().checked_sub(seen)? % 7;
        let in_bag = |piece: &Piece| left == 0 || self.upcoming().skip(seen).take(left).any(|next| next == *piece);
        Some(Piece::ALL.into_iter().filter(in_bag).collect())
    }
}
