//! A path as keys: for a person to read, and frame by frame for the engine.

use engine::{Control, Key, Turn};
use serde::{Deserialize, Serialize};

use super::pace::{Cadence, Pace};
use super::reach::{Path, SAFE_CHARGE, Start};
use crate::situation::WIDTH;

const BUTTONS: [Control; 5] =
    [Control::Left, Control::Right, Control::SoftDrop, Control::RotateRight, Control::RotateLeft];

/// A button that goes down or comes up in time for a frame. The next frame is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedKey {
    pub frame: u16,
    pub control: Control,
    pub is_down: bool,
}

fn direction(shifts: i8) -> Option<Control> {
    (shifts != 0).then_some(if shifts < 0 { Control::Left } else { Control::Right })
}

fn turn_key(turn: Turn) -> Key {
    if turn == Turn::Left { Key::RotateLeft } else { Key::RotateRight }
}

impl Path {
    pub fn keys(&self, pace: &Pace) -> Vec<Key> {
        let mut keys: Vec<Key> = self.turns.iter().copied().map(turn_key).collect();
        let is_held = pace.tap_rate == 0 && self.tuck.is_none() && self.shifts.abs() > 1;
        match self.to.columns() {
            (0, _) if is_held && self.shifts < 0 => keys.push(Key::DasLeft),
            (_, right) if is_held && self.shifts > 0 && right == WIDTH as i8 - 1 => keys.push(Key::DasRight),
            _ => keys.extend((0..self.shifts.abs()).map(|_| if self.shifts < 0 { Key::Left } else { Key::Right })),
        }
        keys.push(if pace.is_weightless { Key::StepDown } else { Key::Fall });
        keys.extend(self.tuck.map(|(key, _)| key));
        keys
    }

    /// With DAS, a direction stays down for as long as that only charges it, and the one for
    /// `next_shifts` goes down while the next piece is on its way.
    pub fn timed_keys(&self, start: &Start, pace: &Pace, next_shifts: i8) -> Vec<TimedKey> {
        let uses_das = pace.tap_rate == 0;
        let kept = if matches!(self.cadence, Cadence::Held(_)) { direction(self.shifts) } else { None };
        let let_go = BUTTONS.into_iter().filter(|&control| Some(control) != kept);
        let mut keys: Vec<TimedKey> = let_go.map(|control| TimedKey { frame: 1, control, is_down: false }).collect();
        let mut hold = |control: Control, frame: u16, until: u16| {
            // The direction that is kept is down already.
            if frame > 0 {
                keys.push(TimedKey { frame, control, is_down: true });
            }
            keys.push(TimedKey { frame: until.min(self.lock_frame + 1), control, is_down: false });
        };
        for (index, &turn) in (0..).zip(self.turns) {
            let frame = start.first_turn + index * pace.gap();
            hold(turn_key(turn).control(), frame, frame + 1);
        }
        let tuck = self.tuck.map(|(key, frame)| (key.control(), frame));
        let sideways_tuck = tuck.filter(|(control, _)| control.repeats());
        let count = self.shifts.unsigned_abs();
        match direction(self.shifts) {
            Some(control) if uses_das => {
                let charging = u16::from(SAFE_CHARGE - self.cadence.charge_after(count));
                let until = self.cadence.frame_of(count - 1) + charging + 1;
                let first = if kept.is_some() { 0 } else { self.cadence.frame_of(0) };
                hold(control, first, sideways_tuck.map_or(until, |(_, frame)| until.min(frame - 1)));
            }
            Some(control) => {
                for frame in (0..count).map(|shift| self.cadence.frame_of(shift)) {
                    hold(control, frame, frame + 1);
                }
            }
            None => {}
        }
        if let Some((control, frame)) = tuck {
            hold(control, frame, frame + 1 + if uses_das && sideways_tuck.is_some() { SAFE_CHARGE.into() } else { 0 });
        }
        if uses_das && let Some(control) = direction(next_shifts) {
            keys.push(TimedKey { frame: self.lock_frame + 2, control, is_down: true });
        }
        keys.sort_by_key(|key| key.frame);
        keys
    }
}
