//! Classic timing: a pad that is read once a frame, and the counters by which it moves the piece.

use serde::{Deserialize, Serialize};

use super::{Control, Kicks, Matrix, Placement, Rotated, Turn, rotate};

/// How long the game's first piece waits.
const HANG_FRAMES: u16 = 96;
/// Soft drop takes its first step in this frame of the press, and then one in every second frame.
const FIRST_SOFT_DROP: u8 = 3;

const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const TURN_RIGHT: u8 = 8;
const TURN_LEFT: u8 = 16;
const DIRECTIONS: u8 = LEFT | RIGHT | DOWN;

/// A control's bit on the pad, or 0 if the pad has no such button.
fn button(control: Control) -> u8 {
    match control {
        Control::Left => LEFT,
        Control::Right => RIGHT,
        Control::SoftDrop | Control::StepDown => DOWN,
        Control::RotateRight => TURN_RIGHT,
        Control::RotateLeft => TURN_LEFT,
        Control::Rotate180 | Control::Hold | Control::HardDrop => 0,
    }
}

/// Why a piece tries to go down a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Descent {
    Gravity,
    SoftDrop,
}

/// What one frame does to the piece, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Frame {
    pub shifted: Option<Placement>,
    pub turned: Option<Rotated>,
    pub descent: Option<Descent>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steering {
    held: u8,
    /// Pressed since the last frame. A click can be shorter than a frame, and must still be read.
    tapped: u8,
    /// For how many more frames a click of the Down button counts as held, so that it moves a row.
    click_frames: u8,
    /// What the last frame read.
    read: u8,
    charge: u8,
    frames_in_row: u16,
    hang: u16,
    /// Counts up to the next step of a soft drop, and is 0 without one.
    soft_drop: u8,
    soft_drop_steps: u8,
}

impl Steering {
    /// The charge at which a held direction moves the piece.
    pub const FULL_CHARGE: u8 = 16;
    /// The charge that such a move leaves.
    pub const CHARGE_AFTER_REPEAT: u8 = 10;

    /// The DAS counter.
    pub fn charge(&self) -> u8 {
        self.charge
    }

    /// Whether the last frame found a control down.
    pub fn was_down(&self, control: Control) -> bool {
        self.read & button(control) != 0
    }

    /// In how many frames gravity next moves the piece.
    pub fn frames_to_fall(&self, frames_per_row: u16) -> u16 {
        frames_per_row.saturating_sub(self.frames_in_row).max(self.hang + 1)
    }

    pub(super) fn has_button(control: Control) -> bool {
        button(control) != 0
    }

    pub(super) fn press(&mut self, control: Control) {
        self.held |= button(control);
        self.tapped |= button(control);
        if control == Control::StepDown {
            self.click_frames = FIRST_SOFT_DROP;
        }
    }

    pub(super) fn release(&mut self, control: Control) {
        self.held &= !button(control);
    }

    pub(super) fn release_all(&mut self) {
        self.held = 0;
        self.tapped = 0;
        self.click_frames = 0;
    }

    /// Makes the next piece wait, as a game's first does. Without gravity there is nothing to wait for.
    pub(super) fn hang(&mut self, has_gravity: bool) {
        self.hang = if has_gravity { HANG_FRAMES } else { 0 };
    }

    pub(super) fn begin_piece(&mut self) {
        self.frames_in_row = 0;
        self.soft_drop = 0;
        self.soft_drop_steps = 0;
    }

    pub(super) fn soft_drop_points(&self) -> u8 {
        self.soft_drop_steps.saturating_sub(1)
    }

    /// Plays one frame. Between pieces the pad is read, and nothing else changes.
    pub(super) fn frame(
        &mut self,
        piece: Option<Placement>,
        matrix: &Matrix,
        kicks: Kicks,
        frames_per_row: Option<u16>,
    ) -> Frame {
        let down = self.held | std::mem::take(&mut self.tapped) | if self.click_frames > 0 { DOWN } else { 0 };
        let fresh = down & !std::mem::replace(&mut self.read, down);
        self.click_frames = self.click_frames.saturating_sub(1);
        let Some(at) = piece else { return Frame::default() };

        let shifted = self.shift(down, fresh, at, matrix);
        let turn = [(TURN_RIGHT, Turn::Right), (TURN_LEFT, Turn::Left)].into_iter().find(|(bit, _)| fresh & bit != 0);
        let turned = turn.and_then(|(_, turn)| rotate(matrix, shifted.unwrap_or(at), turn, kicks));
        let descent = self.descend(down & DIRECTIONS, fresh & DIRECTIONS, frames_per_row);
        if descent.is_some() {
            self.frames_in_row = 0;
        }
        Frame { shifted, turned, descent }
    }

    /// If the frame since `before` only waited, so will all until the hang ends or the piece falls. Passes up to `most`
    /// of them and says how many, so that slow gravity costs no more than fast.
    pub(super) fn skip_waiting(&mut self, before: Steering, frames_per_row: u16, most: u64) -> u64 {
        if *self != before.after_waiting(1) {
            return 0;
        }
        let wait = if before.hang > 0 { self.hang } else { self.frames_to_fall(frames_per_row) - 1 };
        let frames = u64::from(wait).min(most);
        *self = self.after_waiting(frames as u16);
        frames
    }

    fn after_waiting(self, frames: u16) -> Steering {
        Steering { frames_in_row: self.frames_in_row + frames, hang: self.hang.saturating_sub(frames), ..self }
    }

    fn shift(&mut self, down: u8, fresh: u8, from: Placement, matrix: &Matrix) -> Option<Placement> {
        if down & DOWN != 0 || down & (LEFT | RIGHT) == 0 {
            return None;
        } else if fresh & (LEFT | RIGHT) != 0 {
            self.charge = 0;
        } else if self.charge + 1 < Steering::FULL_CHARGE {
            self.charge += 1;
            return None;
        } else {
            self.charge = Steering::CHARGE_AFTER_REPEAT;
        }
        let to = Some(from.shifted(if down & RIGHT != 0 { 1 } else { -1 }, 0)).filter(|&to| matrix.fits(to));
        if to.is_none() {
            self.charge = Steering::FULL_CHARGE;
        }
        to
    }

    fn descend(&mut self, down: u8, fresh: u8, frames_per_row: Option<u16>) -> Option<Descent> {
        self.frames_in_row += u16::from(frames_per_row.is_some());
        if self.hang > 0 && fresh & DOWN == 0 {
            self.hang -= 1;
            return None;
        }
        self.hang = 0;
        if down != DOWN {
            self.soft_drop = 0;
            self.soft_drop_steps = 0;
        } else if self.soft_drop + 1 == FIRST_SOFT_DROP {
            self.soft_drop = 1;
            self.soft_drop_steps += 1;
            return Some(Descent::SoftDrop);
        } else if self.soft_drop > 0 || fresh == DOWN {
            self.soft_drop += 1;
        }
        frames_per_row.filter(|&frames| self.frames_in_row >= frames).map(|_| Descent::Gravity)
    }
}
