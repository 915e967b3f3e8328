//! A game's running totals.

use super::{Locked, Piece, Spin};

/// What a game has come to so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Points.
    pub score: u64,
    /// Lines cleared.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Controls pressed.
    pub keys: u32,
    /// Lines of attack, before cancelling.
    pub attack: u32,
    /// Lines of attack, after cancelling.
    pub sent: u32,
    /// Garbage rows cleared.
    pub garbage_cleared: u32,
    /// Garbage rows dug out towards a garbage goal.
    pub dug: u32,
    /// Plain singles, doubles, triples and quads.
    pub clears: [u32; 4],
    /// Full T-spin singles, doubles and triples.
    pub spins: [u32; 3],
    /// Mini spins that cleared.
    pub minis: u32,
    /// Perfect clears.
    pub perfect_clears: u32,
    /// Clears that earned the back-to-back bonus.
    pub back_to_backs: u32,
    /// The longest combo.
    pub best_combo: u8,
    /// Pieces locked since the last I.
    pub drought: u32,
    /// The most that there have been.
    pub longest_drought: u32,
    /// The score as the level first rose.
    pub transition_score: Option<u64>,
    /// The lines that went in the gaps of a capture, in clears of unknown size.
    pub(crate) unseen_lines: u32,
}

impl Stats {
    /// Lines that went in anything but a quad.
    pub fn burnt(&self) -> u32 {
        self.lines.saturating_sub(4 * self.clears[3] + self.unseen_lines)
    }

    pub(super) fn count(&mut self, &Locked { clear, sent, placement, .. }: &Locked) {
        self.pieces += 1;
        self.drought = if placement.piece == Piece::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
        self.sent += u32::from(sent);
        let Some(kind) = usize::from(clear.lines).checked_sub(1) else { return };
        match clear.spin {
            None => self.clears[kind.min(3)] += 1,
            Some(Spin::Full) => self.spins[kind.min(2)] += 1,
            Some(Spin::Mini) => self.minis += 1,
        }
        self.lines += u32::from(clear.lines);
        self.attack += u32::from(clear.attack());
        self.perfect_clears += u32::from(clear.perfect);
        self.back_to_backs += u32::from(clear.back_to_back);
        self.best_combo = self.best_combo.max(clear.combo);
    }
}
