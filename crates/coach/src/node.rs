//! A position in the search, and the rules that lead from one to the next.

use engine::{Clear, Packets, Piece, Spin, Spins, Streak, is_immobile};

use super::board::height_of;
use super::situation::VISIBLE_ROWS;
use super::{Board, GarbageRules, Move, Standing};

/// A game between two pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub board: Board,
    /// The piece that may be played in place of the queue's next.
    pub spare: Option<Piece>,
    pub streak: Streak,
    pub incoming: u8,
    /// Lines sent in the game, counted for as long as its opening lasts.
    pub sent: u8,
    /// Garbage that rose during the search. Its holes are unknown, so it only adds height.
    pub risen: u8,
    pub garbage_rows: u8,
    /// Lines cleared during the search.
    pub lines: u8,
}

/// What came of a move.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub clear: Clear,
    /// Garbage rows cleared.
    pub dug: u8,
    /// Waiting garbage cancelled.
    pub cancelled: u8,
    pub has_risen: bool,
    /// Whether the game is lost, or will be when most pieces enter.
    pub fatal: bool,
}

impl Node {
    #[inline(always)]
    pub fn play(&mut self, played: Move, rules: &GarbageRules) -> Outcome {
        let before = self.board;
        let rows = self.board.place(played.placement);
        if rows == 0 {
            let skyline = VISIBLE_ROWS.saturating_sub(self.risen) as i8;
            let is_locked_out =
                !rules.has_high_entry && played.placement.y >= skyline && played.placement.bottom() >= skyline;
            // Cancelling takes the oldest lines, so those in flight are the last to go.
            let rising = self.incoming.saturating_sub(rules.in_flight[0]).min(rules.cap.unwrap_or(u8::MAX));
            self.risen = self.risen.saturating_add(rising);
            self.incoming -= rising;
            let clear = self.streak.lock(0, played.spin, false);
            let fatal = is_locked_out || self.is_blocked(rules);
            return Outcome { clear, dug: 0, cancelled: 0, has_risen: rising > 0, fatal };
        }
        // Only a turn can bring a piece to where it cannot move, so the generator need not mark these.
        let is_stuck = || rules.attack.rules.spins == Spins::All && is_immobile(played.placement, |at| before.fits(at));
        let spin = played.spin.or_else(|| is_stuck().then_some(Spin::Mini));
        let dug = (u64::from(rows) & ((1 << self.garbage_rows) - 1)).count_ones() as u8;
        let lines = rows.count_ones() as u8;
        let perfect = self.board.used_rows() == 0 && self.risen == 0;
        let (clear, packets) = rules.attack.lock(&mut self.streak, lines, spin, perfect, dug > 0);
        self.streak = rules.simplified(self.streak);
        self.lines = self.lines.wrapping_add(lines);
        let waiting = self.incoming;
        if rules.opening_pieces > 0 {
            self.cancel_in_the_opening(packets);
        } else {
            self.incoming = self.incoming.saturating_sub(clear.attack());
        }
        self.garbage_rows -= dug;
        Outcome {
            clear,
            dug,
            cancelled: waiting - self.incoming,
            has_risen: false,
            fatal: !rules.has_high_entry && self.is_blocked(rules),
        }
    }

    /// The stack's, with the garbage that has risen.
    #[inline(always)]
    pub fn height(&self) -> u8 {
        (height_of(self.board.used_rows()) as u8).saturating_add(self.risen)
    }

    fn cancel_in_the_opening(&mut self, packets: Packets) {
        let sent_before = self.sent;
        for lines in packets {
            let cancels = if self.incoming >= sent_before { lines.saturating_mul(2) } else { lines };
            self.sent = self.sent.saturating_add(lines.saturating_sub(self.incoming));
            self.incoming = self.incoming.saturating_sub(cancels);
        }
    }

    #[inline(always)]
    fn is_blocked(&self, rules: &GarbageRules) -> bool {
        let entrance = self.board.columns[3] | self.board.columns[4] | self.board.columns[5];
        entrance >> self.entry_row(rules) != 0
    }

    #[inline(always)]
    fn entry_row(&self, rules: &GarbageRules) -> u8 {
        (VISIBLE_ROWS + u8::from(rules.has_high_entry)).saturating_sub(self.risen)
    }

    /// An I needs a column more to enter than [`Outcome::fatal`] allows for. After a clear, a high entry lifts it clear.
    #[inline(always)]
    pub fn shuts_out_an_i(&self, rules: &GarbageRules) -> bool {
        let is_lifted = rules.has_high_entry && self.streak.combo > 0;
        self.board.columns[6] >> self.entry_row(rules) & 1 == 1 && !is_lifted
    }

    #[inline(always)]
    pub fn standing(&self, clear: Clear) -> Standing {
        Standing { clear, lines: self.lines, garbage_rows: self.garbage_rows, height: self.height() }
    }

    /// Equal for positions with the same future.
    #[inline(always)]
    pub fn fingerprint(&self) -> u64 {
        let spare = self.spare.map_or(7, |piece| piece as u8);
        let Streak { combo, back_to_back } = self.streak;
        let rest = u64::from_le_bytes([spare, combo, back_to_back, self.incoming, self.risen, 0, 0, 0]);
        self.board.columns.as_chunks().0.iter().fold(rest.wrapping_mul(SCRAMBLE), |hash, &[left, right]| {
            (hash.rotate_left(29) ^ (u64::from(left) << 32 | u64::from(right))).wrapping_mul(SCRAMBLE)
        })
    }
}

/// 2^64 divided by the golden ratio, which spreads nearby numbers far apart.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
