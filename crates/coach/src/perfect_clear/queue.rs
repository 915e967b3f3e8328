//! The pieces still to play.

use engine::Piece;

/// Up to sixteen pieces, three bits each, the first lowest. The held piece counts as the first, so
/// hold is simply the choice between the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Queue(pub u64);

/// The pieces that matter to [`Gap::may_be_filled`](super::gap::Gap::may_be_filled).
#[derive(Clone, Copy)]
pub(super) struct Stock {
    pub i: u32,
    pub t: u32,
    pub l_and_j: u32,
    /// Whether one piece will be left over.
    pub has_spare: bool,
}

const LOW_BITS: u64 = ((1 << 48) - 1) / 7;

impl Queue {
    pub fn of(pieces: impl Iterator<Item = Piece>) -> Queue {
        Queue((0..16).zip(pieces).map(|(place, piece)| (piece as u64 + 1) << (3 * place)).sum())
    }

    pub fn len(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).div_ceil(3)
    }

    pub fn first(self, count: u32) -> Queue {
        Queue(self.0 & ((1 << (3 * count)) - 1))
    }

    /// The first or second piece, and the queue without it.
    pub fn take(self, place: usize) -> Option<(Piece, Queue)> {
        let code = (self.0 >> (3 * place) & 7) as usize;
        let rest = if place == 0 { self.0 >> 3 } else { self.0 >> 3 & !7 | self.0 & 7 };
        Some((Piece::ALL[code.checked_sub(1)?], Queue(rest)))
    }

    /// The same for both orders of the first two pieces, which hold makes alike.
    pub fn either_order(self) -> Queue {
        let first = self.0 & 7;
        let second = self.0 >> 3 & 7;
        Queue(self.0 & !63 | first.min(second) << 3 | first.max(second))
    }

    pub fn stock(self, needed: u32) -> Stock {
        let count = |piece: Piece| {
            let differs = self.0 ^ (LOW_BITS * (piece as u64 + 1));
            (!(differs | differs >> 1 | differs >> 2) & LOW_BITS).count_ones()
        };
        let l_and_j = count(Piece::L) + count(Piece::J);
        Stock { i: count(Piece::I), t: count(Piece::T), l_and_j, has_spare: self.len() > needed }
    }
}
