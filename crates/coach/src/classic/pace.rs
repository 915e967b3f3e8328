//! How fast a piece falls, and how fast the player can move it. Frames count from 1, the next to be played.

use engine::{Game, Gravity, Randomizer, Scoring, Steering, Timing, classic_frames_per_row};
use serde::{Deserialize, Serialize};

/// The taps a second assumed where the player's own handling applies.
const FREE_TAP_RATE: u8 = 10;
/// The frames from one button to the next, for a player who uses DAS.
const DAS_GAP: u16 = 6;
/// More lines than a search can clear.
const LINES_AHEAD: usize = 13;
const SLOWEST: u16 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// By the number of further lines.
    frames_per_row: [u16; LINES_AHEAD],
    /// Taps a second, or 0 for DAS.
    pub(super) tap_rate: u8,
    /// Under classic timing.
    pub(super) steering: Option<Steering>,
    /// Whether the piece waits for the player, as in Practice. The level's speed still decides what is in reach.
    pub(super) is_weightless: bool,
    pub(super) avoids_repeats: bool,
}

/// The frames in which a piece shifts, one column each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cadence {
    /// The direction is down already, with this charge.
    Held(u8),
    /// It is pressed in this frame, and held.
    Pressed(u16),
    Tapped {
        first: u16,
        rate: u8,
    },
}

impl Cadence {
    /// Counting shifts from 0.
    pub fn frame_of(self, shift: u8) -> u16 {
        let shift = u16::from(shift);
        let full = u16::from(Steering::FULL_CHARGE);
        let repeat = full - u16::from(Steering::CHARGE_AFTER_REPEAT);
        match self {
            Cadence::Held(charge) => full.saturating_sub(charge.into()).max(1) + repeat * shift,
            Cadence::Pressed(frame) if shift == 0 => frame,
            Cadence::Pressed(frame) => frame + full + repeat * (shift - 1),
            Cadence::Tapped { first, rate } => first + (60 * shift).div_ceil(rate.into()),
        }
    }

    /// The charge just after so many shifts, which are at least one.
    pub fn charge_after(self, shifts: u8) -> u8 {
        let is_repeat = matches!(self, Cadence::Held(_)) || shifts > 1;
        if is_repeat { Steering::CHARGE_AFTER_REPEAT } else { 0 }
    }
}

impl Pace {
    /// `None` for a game that the search for spins covers.
    pub fn of(game: &Game) -> Option<Pace> {
        let rules = game.rules();
        if rules.has_kicks() && rules.timing == Timing::Free && rules.scoring != Scoring::Classic {
            return None;
        }
        let is_weightless = rules.gravity == Gravity::Off;
        let unfelt = if game.steering().is_some() { classic_frames_per_row(game.level()) } else { SLOWEST };
        Some(Pace {
            frames_per_row: std::array::from_fn(|lines| game.frames_per_row(lines as u32).unwrap_or(unfelt)),
            tap_rate: if game.steering().is_some() { 0 } else { FREE_TAP_RATE },
            steering: game.steering(),
            is_weightless,
            avoids_repeats: rules.randomizer == Randomizer::Classic,
        })
    }

    /// For a player who taps so many times a second, or with 0 uses DAS. It matters only under classic timing.
    pub fn tapping(self, rate: u8) -> Pace {
        // A button has to be up for one frame between two taps.
        if self.is_timed() { Pace { tap_rate: rate.min(30), ..self } } else { self }
    }

    /// Whether keys act a frame at a time.
    pub fn is_timed(&self) -> bool {
        self.steering.is_some()
    }

    pub(super) fn frames_per_row(&self, more_lines: u8) -> u16 {
        self.frames_per_row[usize::from(more_lines).min(LINES_AHEAD - 1)]
    }

    /// The fewest frames between two turns, and before a tuck.
    pub(super) fn gap(&self) -> u16 {
        if self.tap_rate == 0 { DAS_GAP } else { 60_u16.div_ceil(self.tap_rate.into()) }
    }

    /// The fastest that a piece can go sideways.
    pub(super) fn best_cadence(&self) -> Cadence {
        match self.tap_rate {
            0 => Cadence::Held(Steering::FULL_CHARGE),
            rate => Cadence::Tapped { first: 1, rate },
        }
    }
}
