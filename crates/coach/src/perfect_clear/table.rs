//! Remembers what became of positions, in a fixed space: a newer one overwrites an older.

use super::queue::Queue;

/// What searching from a position came to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Verdict {
    pub solved: bool,
    /// Whether some moves were left untried.
    pub partial: bool,
}

/// Each entry is a board, then a queue in 48 bits, a slack in 8 and a verdict in 2.
pub(super) struct Table(Vec<[u64; 2]>);

/// Spreads every bit of a word over all the others.
pub(super) fn mix(word: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let spread = (word ^ word >> 31).wrapping_mul(GOLDEN_RATIO);
    (spread ^ spread >> 29).wrapping_mul(GOLDEN_RATIO).rotate_left(32)
}

impl Table {
    /// Takes `16 << bits` bytes.
    pub fn new(bits: u32) -> Table {
        Table(vec![[0; 2]; 1 << bits])
    }

    fn slot(&self, board: u64, queue: Queue) -> usize {
        mix(board ^ mix(queue.0)) as usize & (self.0.len() - 1)
    }

    /// The verdict of a search that was at least as wide as one with this slack.
    pub fn get(&self, board: u64, queue: Queue, slack: u8) -> Option<Verdict> {
        let [stored, rest] = self.0[self.slot(board, queue)];
        let verdict = Verdict { solved: rest & 1 != 0, partial: rest & 2 != 0 };
        (stored == board && rest >> 16 == queue.0 && (!verdict.partial || (rest >> 8) as u8 >= slack))
            .then_some(verdict)
    }

    pub fn set(&mut self, board: u64, queue: Queue, slack: u8, verdict: Verdict) {
        let slot = self.slot(board, queue);
        let flags = u64::from(verdict.partial) << 1 | u64::from(verdict.solved);
        self.0[slot] = [board, queue.0 << 16 | u64::from(slack) << 8 | flags];
    }
}
