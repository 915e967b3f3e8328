//! How the controls feel.

use super::setup::check_ranges;
use crate::{field, fields};

/// A player's own settings that change what their inputs do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Handling {
    /// The delay before a held direction repeats, 0 to 1000.
    pub das_ms: u16,
    /// The time between repeats, 0 (straight to the wall) to 500.
    pub arr_ms: u16,
    /// Soft drop's speed as a multiple of gravity, 1 to [`Handling::INSTANT`].
    pub soft_drop: u8,
    /// The pause in repeating after a rotation or a spawn, 0 to 500.
    pub das_cut_ms: u16,
    /// Whether a direction waits out DAS again when the opposite one is released.
    pub recharge_das: bool,
    /// How long a hard drop is ignored after a piece locks by itself, 0 to 200.
    pub drop_guard_ms: u16,
    /// Whether the I uses the symmetric SRS+ kicks.
    pub srs_plus: bool,
    /// Whether a turn or hold that is pressed while no piece is in play, and is still down when the next
    /// one enters, applies to that piece.
    pub initial_actions: bool,
    /// Whether soft drop multiplies a gravity of at least three rows a second, rather than one.
    pub soft_drop_floor: bool,
    /// Whether the pause of [`Handling::das_cut_ms`] comes only after a piece was pushed against something.
    pub cut_at_wall: bool,
}

impl Default for Handling {
    fn default() -> Handling {
        Handling {
            das_ms: 167,
            arr_ms: 33,
            soft_drop: 20,
            das_cut_ms: 0,
            recharge_das: false,
            drop_guard_ms: 50,
            srs_plus: false,
            initial_actions: true,
            soft_drop_floor: false,
            cut_at_wall: false,
        }
    }
}

fields! {
    /// One member of [`Handling`]. Add new ones at the end, with 0 for how the game played before:
    /// replays store them in this order.
    HandlingField of Handling {
        Das = field!("das", das_ms, 0..=1000),
        Arr = field!("arr", arr_ms, 0..=500),
        SoftDrop = field!("soft-drop", soft_drop, 1..=41),
        DasCut = field!("das-cut", das_cut_ms, 0..=500),
        RechargeDas = field!("recharge-das", recharge_das, switch),
        DropGuard = field!("drop-guard", drop_guard_ms, 0..=200),
        SrsPlus = field!("srs-plus", srs_plus, switch),
        InitialActions = field!("initial-actions", initial_actions, switch),
        SoftDropFloor = field!("soft-drop-floor", soft_drop_floor, switch),
        CutAtWall = field!("cut-at-wall", cut_at_wall, switch),
    }
}

impl Handling {
    /// The value of [`Handling::soft_drop`] that goes all the way at once.
    pub const INSTANT: u8 = 41;

    #[doc(hidden)]
    pub fn is_in_range(&self) -> bool {
        check_ranges(Handling::FIELDS, self).is_ok()
    }
}
