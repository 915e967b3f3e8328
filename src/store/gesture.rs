//! What a finger's path means: drag to move, tap to rotate, flick down to drop and up to hold.

use engine::Control;

use super::{State, Status};
use crate::profile::settings::Touch;

/// A touch that strays less than this many cells, and ends within [`TAP_MS`], is a tap.
const TAP_CELLS: f64 = 0.5;
const TAP_MS: f64 = 400.0;
/// A flick is a burst: it goes [`FLICK_BURST`] times as far in its last [`FLICK_MS`] as in the same time before.
/// Speed alone would not do, because a steady drag down a tablet's board is faster than a flick on a phone.
const FLICK_MS: f64 = 250.0;
const FLICK_BURST: f64 = 3.0;
const FLICK_PIXELS: f64 = 36.0;
/// The finger also leaves the screen at this speed or more, over its last [`LIFT_MS`].
const LIFT_PIXELS_PER_MS: f64 = 0.35;
const LIFT_MS: f64 = 80.0;
/// Under classic timing, taps closer together than two frames would count as one.
const CLASSIC_TAP_MS: f64 = 34.0;
/// How many pieces of a first game carry a tip.
const TAUGHT_PIECES: u32 = 8;

/// Where a finger was, in pixels with y down, and when.
#[derive(Clone, Copy, Debug)]
pub struct FingerAt {
    pub x: f64,
    pub y: f64,
    pub ms: f64,
}

/// One finger, from its landing to its lifting.
pub struct Gesture {
    cell_pixels: f64,
    /// Taps to the left of this turn the other way.
    board_left: f64,
    is_classic: bool,
    path: Vec<FingerAt>,
    /// Where the finger was when the piece last followed it.
    anchor: FingerAt,
    has_strayed: bool,
}

impl Gesture {
    pub fn new(start: FingerAt, cell_pixels: f64, board_left: f64, is_classic: bool) -> Gesture {
        let cell_pixels = cell_pixels.max(1.0);
        Gesture { cell_pixels, board_left, is_classic, path: vec![start], anchor: start, has_strayed: false }
    }

    /// The controls to tap, so that the piece follows the finger.
    pub fn moved(&mut self, now: FingerAt) -> Vec<Control> {
        self.note(now);
        let cell = self.cell_pixels;
        let lately = self.place_at(now.ms - LIFT_MS);
        let down = (now.y - lately.y).abs();
        // A flick is never quite straight, and must not move the piece sideways.
        if down > 2.0 * (now.x - lately.x).abs() && down > TAP_CELLS * cell {
            self.anchor.x = now.x;
        }
        let mut taps = Vec::new();
        let least_gap = if self.is_classic { CLASSIC_TAP_MS } else { 0.0 };
        while (now.x - self.anchor.x).abs() >= cell && now.ms - self.anchor.ms >= least_gap {
            let is_right = now.x > self.anchor.x;
            self.anchor = FingerAt { x: self.anchor.x + if is_right { cell } else { -cell }, ..now };
            taps.push(if is_right { Control::Right } else { Control::Left });
        }
        self.anchor.y = self.anchor.y.min(now.y);
        while now.y - self.anchor.y >= cell {
            self.anchor.y += cell;
            taps.push(Control::StepDown);
        }
        taps
    }

    /// The control that a tap or a flick stands for.
    pub fn lifted(&mut self, now: FingerAt) -> Option<Control> {
        self.note(now);
        if !self.has_strayed && now.ms - self.path[0].ms <= TAP_MS {
            return Some(if now.x < self.board_left { Control::RotateLeft } else { Control::RotateRight });
        }
        let [lately, before, long_before] = [LIFT_MS, FLICK_MS, 2.0 * FLICK_MS].map(|ago| self.place_at(now.ms - ago));
        let down = now.y - before.y;
        if down.abs() < FLICK_PIXELS || (now.y - lately.y).abs() <= (now.x - lately.x).abs() {
            return None;
        }
        if down < 0.0 {
            return Some(Control::Hold);
        }
        let is_burst = down >= FLICK_BURST * (before.y - long_before.y);
        let is_moving = now.y - lately.y >= LIFT_PIXELS_PER_MS * LIFT_MS;
        (is_burst && is_moving).then_some(Control::HardDrop)
    }

    fn note(&mut self, now: FingerAt) {
        let start = self.path[0];
        self.has_strayed |= (now.x - start.x).abs().max((now.y - start.y).abs()) > TAP_CELLS * self.cell_pixels;
        self.path.push(now);
    }

    /// A finger at rest sends no events, so it is where it was last seen.
    fn place_at(&self, ms: f64) -> FingerAt {
        self.path[self.path.partition_point(|place| place.ms <= ms).saturating_sub(1)]
    }
}

/// A gesture that a first game teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GestureTip {
    Move,
    Rotate,
    Drop,
    Hold,
}

impl GestureTip {
    const IN_ORDER: [(GestureTip, Control); 4] = [
        (GestureTip::Move, Control::Left),
        (GestureTip::Rotate, Control::RotateRight),
        (GestureTip::Drop, Control::HardDrop),
        (GestureTip::Hold, Control::Hold),
    ];

    pub(crate) fn of(control: Control) -> Option<GestureTip> {
        match control {
            Control::Left | Control::Right => Some(GestureTip::Move),
            Control::RotateLeft | Control::RotateRight => Some(GestureTip::Rotate),
            Control::HardDrop => Some(GestureTip::Drop),
            Control::Hold => Some(GestureTip::Hold),
            Control::SoftDrop | Control::StepDown | Control::Rotate180 => None,
        }
    }
}

impl State {
    /// During the first pieces of a first game, the next gesture that the player has yet to make.
    pub fn gesture_tip(&self) -> Option<GestureTip> {
        let shared = &self.shared;
        let has_gestures = shared.device.is_touch_screen && self.settings().touch != Touch::Buttons;
        let is_in_game = self.is_play_screen() && self.status() == Status::Playing;
        if !has_gestures || !is_in_game || !shared.records.all().is_empty() {
            return None;
        }
        let game = self.game().filter(|game| game.stats().pieces < TAUGHT_PIECES)?;
        let mut offered = GestureTip::IN_ORDER.into_iter().filter(|&(_, control)| game.rules().has(control));
        offered.find(|(tip, _)| !shared.gestures_made.contains(tip)).map(|(tip, _)| tip)
    }
}
