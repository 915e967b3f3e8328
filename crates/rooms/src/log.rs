//! A lane's moves, with the signatures that let any member pass them on.

use engine::matches::{LaneRecord, Timed, moves};
use sha2::{Digest, Sha256};

use super::messages::{Batch, LaneAddress, LaneEnd, Tip, Want};
use super::seal::{Key, Sealer, Signature, Signed};

/// A signature is kept after about this many moves, so that a long lane can be sent and saved in parts.
const PART_MOVES: usize = 256;
const MOST_BATCH_MOVES: usize = 2000;
/// Several times what the fastest player writes.
const MOST_MOVES_A_SECOND: usize = 150;

#[derive(Clone, Copy)]
struct SignedTip {
    moves: usize,
    mark: u32,
    signature: Signature,
}

#[derive(Clone, Default)]
pub(super) struct Log {
    pub moves: Vec<Timed>,
    hasher: Sha256,
    /// One at the end of each part, and the latest.
    tips: Vec<SignedTip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    New,
    /// It has nothing that is not here already.
    Stale,
    /// Moves before it are missing.
    Gap,
    Refused,
}

fn hashed(mut hasher: Sha256, moves: &[Timed], time: u32) -> Sha256 {
    for word in moves::pack(moves, time) {
        hasher.update(word.to_le_bytes());
    }
    hasher
}

pub(super) fn end_of(record: &LaneRecord) -> LaneEnd {
    let hash = hashed(Sha256::new(), &record.moves, 0).finalize();
    LaneEnd { moves: record.moves.len(), time: record.end, hash: std::array::from_fn(|index| hash[index]) }
}

impl Log {
    pub fn mark(&self) -> u32 {
        self.tips.last().map_or(0, |tip| tip.mark)
    }

    fn time_before(&self, index: usize) -> u32 {
        index.checked_sub(1).map_or(0, |last| self.moves[last].0)
    }

    /// Where the part that the latest tip ends begins.
    fn part_start(&self) -> usize {
        self.tips.iter().rev().nth(1).map_or(0, |tip| tip.moves)
    }

    fn push(&mut self, moves: &[Timed], hasher: Sha256, mark: u32, signature: Signature) {
        if self.moves.len() - self.part_start() < PART_MOVES {
            self.tips.pop();
        }
        self.moves.extend_from_slice(moves);
        self.tips.push(SignedTip { moves: self.moves.len(), mark, signature });
        self.hasher = hasher;
    }

    fn batch(&self, id: LaneAddress, from: usize, SignedTip { moves, mark, signature }: SignedTip) -> Batch {
        Batch { id, from, words: moves::pack(&self.moves[from..moves], self.time_before(from)), mark, signature }
    }

    /// For the owner: signs new moves. Returns the batch to send, and the part to save.
    pub fn sign(&mut self, id: LaneAddress, new: &[Timed], mark: u32, sealer: &Sealer) -> (Batch, Batch) {
        let from = self.moves.len();
        let hasher = hashed(self.hasher.clone(), new, self.time_before(from));
        let signature = sealer.sign(Tip { id, mark, hash: hasher.clone().finalize().into() }).signature;
        self.push(new, hasher, mark, signature);
        let tip = SignedTip { moves: self.moves.len(), mark, signature };
        (self.batch(id, from, tip), self.batch(id, self.part_start(), tip))
    }

    pub fn accept(&mut self, batch: &Batch, owner: Key, sealer: &Sealer) -> Fit {
        let &Batch { id, from, mark, signature, .. } = batch;
        if from > self.moves.len() {
            return Fit::Gap;
        }
        let Ok(moves) = moves::unpack(&batch.words, self.time_before(from)) else { return Fit::Refused };
        let Some(new) = moves.get(self.moves.len() - from..).filter(|new| !new.is_empty() || mark > self.mark()) else {
            return Fit::Stale;
        };
        let is_sound = mark >= self.mark()
            && new.iter().all(|&(time, _)| (self.mark()..=mark).contains(&time))
            && new.len() <= MOST_BATCH_MOVES + PART_MOVES
            && self.moves.len() + new.len() <= MOST_MOVES_A_SECOND * (2 + mark as usize / 1000);
        if !is_sound {
            return Fit::Refused;
        }
        let hasher = hashed(self.hasher.clone(), new, self.time_before(self.moves.len()));
        let body = Tip { id, mark, hash: hasher.clone().finalize().into() };
        if !sealer.verify(&Signed { body, key: owner, signature }) {
            return Fit::Refused;
        }
        self.push(new, hasher, mark, signature);
        Fit::New
    }

    /// As much of what is wanted as one packet takes.
    pub fn supply(&self, Want { id, moves, mark }: Want) -> Option<Batch> {
        let mut beyond = self.tips.iter().filter(|tip| (tip.moves, tip.mark) > (moves, mark));
        let first = beyond.next()?;
        let tip = beyond.rfind(|tip| tip.moves - moves <= MOST_BATCH_MOVES).unwrap_or(first);
        Some(self.batch(id, moves, *tip))
    }

    /// The lane as the host has ended it. `None` while any of it is missing.
    pub fn up_to(&self, end: LaneEnd, is_forfeit: bool) -> Option<LaneRecord> {
        if self.mark() < end.time {
            return None;
        }
        let moves = self.moves.get(..end.moves)?.to_vec();
        Some(LaneRecord { moves, end: end.time, is_forfeit })
    }
}
