//! What a match remembers beyond its current games.

use super::Seat;
use crate::engine::{Game, Handling, Input, Locked, Stats, finesse};

/// Lines between splits.
pub const SPLIT_EVERY: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The player's finesse faults.
    pub faults: u32,
    /// The player's clock at every tenth line towards the goal.
    pub splits: Vec<u32>,
    pub was_paused: bool,
    pub(super) earlier: Stats,
    pub(super) earlier_time: u32,
    /// Each seat's latest handling, for the next round.
    pub(super) changed_handling: [Option<Handling>; 2],
}

impl Tally {
    pub(super) fn note_input(&mut self, seat: Seat, input: Input) {
        match input {
            Input::ReleaseAll => self.was_paused |= seat == Seat::Player,
            Input::Handling(handling) => self.changed_handling[seat as usize] = Some(handling),
            _ => {}
        }
    }

    pub(super) fn note_lock(&mut self, game: &Game, locked: &Locked) {
        self.faults += u32::from(finesse::is_fault(game.rules(), locked));
        if let Some(to_go) = game.lines_to_go() {
            let done = u32::from(game.rules().target) - to_go;
            self.splits.resize((done / SPLIT_EVERY) as usize, locked.time);
        }
    }

    pub(super) fn with_earlier_rounds(&self, latest: &Stats) -> Stats {
        let earlier = &self.earlier;
        Stats {
            score: earlier.score + latest.score,
            lines: earlier.lines + latest.lines,
            pieces: earlier.pieces + latest.pieces,
            keys: earlier.keys + latest.keys,
            attack: earlier.attack + latest.attack,
            sent: earlier.sent + latest.sent,
            garbage_cleared: earlier.garbage_cleared + latest.garbage_cleared,
            dug: earlier.dug + latest.dug,
            clears: std::array::from_fn(|size| earlier.clears[size] + latest.clears[size]),
            spins: std::array::from_fn(|size| earlier.spins[size] + latest.spins[size]),
            minis: earlier.minis + latest.minis,
            perfect_clears: earlier.perfect_clears + latest.perfect_clears,
            back_to_backs: earlier.back_to_backs + latest.back_to_backs,
            best_combo: earlier.best_combo.max(latest.best_combo),
            longest_drought: earlier.longest_drought.max(latest.longest_drought),
            ..*latest
        }
    }
}
