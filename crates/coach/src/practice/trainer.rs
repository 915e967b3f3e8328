//! The finesse trainer: one target at a time, on an empty board.

use engine::finesse::{self, ROUTES};
use engine::{Dice, Key, Locked, Placement, Rules};

use super::{Pattern, Start, Weaknesses};

/// What each recent fault adds to a placement's chance, where one never missed has 1.
const FAULT_WEIGHT: usize = 12;

/// What the trainer makes of a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongPlace,
    TooManyKeys,
}

/// Asks for placements, and more often for those that the player gets wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trainer {
    dice: Dice,
    target: Placement,
    missed: bool,
}

impl Trainer {
    pub fn new(seed: u64, weaknesses: &Weaknesses) -> Trainer {
        let mut dice = Dice::new(seed);
        Trainer { target: pick(&mut dice, weaknesses, None), dice, missed: false }
    }

    pub fn starting_with(self, target: Placement) -> Trainer {
        Trainer { target, ..self }
    }

    /// Where the piece should go.
    pub fn target(&self) -> Placement {
        self.target
    }

    /// The position to try it from. Hold has the same piece, so that a swap cannot lose it.
    pub fn start(&self) -> Start {
        Start { queue: Pattern::fixed(&[self.target.piece]), hold: Some(self.target.piece), ..Start::default() }
    }

    /// The fewest keys to the target, once it has been missed.
    pub fn hint(&self) -> Option<Vec<Key>> {
        self.missed.then(|| finesse::shortest(self.target))
    }

    /// Judges a try and remembers it. The target stays until a try is right. A hold only
    /// brings the same piece, and so is a wasted key.
    pub fn judge(&mut self, locked: &Locked, has_held: bool, weaknesses: &mut Weaknesses) -> Verdict {
        let verdict = if !locked.placement.covers_same_cells(self.target) {
            Verdict::WrongPlace
        } else if has_held || finesse::is_fault(&Rules::default(), locked) {
            Verdict::TooManyKeys
        } else {
            Verdict::Right
        };
        self.missed = verdict != Verdict::Right;
        if !finesse::is_exempt(locked) {
            weaknesses.note_try(self.target, self.missed);
        }
        if !self.missed {
            self.target = pick(&mut self.dice, weaknesses, Some(self.target));
        }
        verdict
    }
}

fn pick(dice: &mut Dice, weaknesses: &Weaknesses, last: Option<Placement>) -> Placement {
    let mut tickets = Vec::new();
    for route in ROUTES.iter().flatten().filter(|route| Some(route.placement) != last) {
        let weight = 1 + FAULT_WEIGHT * weaknesses.recent_faults(route.placement) as usize;
        tickets.resize(tickets.len() + weight, route.placement);
    }
    tickets[dice.roll(tickets.len())]
}
