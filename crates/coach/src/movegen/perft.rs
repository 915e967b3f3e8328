//! Counts sequences of placements, to check and time the generator.

use engine::{Kicks, Piece};

use super::Batch;
use crate::Board;
use crate::simd::{LANES, accelerated};

/// The number of ways to place `queue` in order under SRS, with no hold.
pub fn perft(board: &Board, queue: &[Piece]) -> u64 {
    let new_ply = |&piece| Ply { piece, boards: [Board::default(); LANES], batch: Batch::new(Kicks::Srs) };
    let mut plies: Vec<Ply> = queue.iter().map(new_ply).collect();
    let Some(first) = plies.first_mut() else { return 1 };
    first.push(board, false);
    (0..plies.len()).map(|depth| drain(&mut plies[depth..])).sum()
}

/// The boards that wait for one piece of the queue.
struct Ply {
    piece: Piece,
    boards: [Board; LANES],
    batch: Box<Batch>,
}

impl Ply {
    /// The last ply only counts, so it need not keep its boards.
    #[inline(always)]
    fn push(&mut self, board: &Board, only_counts: bool) {
        if !only_counts {
            self.boards[self.batch.len] = *board;
        }
        self.batch.push(board);
    }
}

/// Plays out the first ply's boards, and each later ply whenever it fills.
fn drain(plies: &mut [Ply]) -> u64 {
    let [ply, later @ ..] = plies else { return 0 };
    let mut nodes = 0;
    ply.batch.generate(ply.piece);
    accelerated(
        #[inline(always)]
        || {
            if later.is_empty() {
                nodes = ply.batch.count().into();
                return;
            }
            let only_counts = later.len() == 1;
            for lane in 0..ply.batch.len {
                ply.batch.for_each_move(
                    lane,
                    #[inline(always)]
                    |found| {
                        let mut board = ply.boards[lane];
                        board.place(found.placement);
                        later[0].push(&board, only_counts);
                        if later[0].batch.len == LANES {
                            nodes += drain(later);
                        }
                    },
                );
            }
        },
    );
    ply.batch.clear();
    nodes
}
