//! A game under classic timing, which is played a frame at a time. Only a frame that moves the piece is a timer.

use super::Game;
use crate::steering::{Descent, Frame};
use crate::{Event, Micros, Steering, Timing, classic, gravity};

impl Game {
    /// The pad and its counters, under classic timing.
    #[doc(hidden)]
    pub fn steering(&self) -> Option<Steering> {
        (self.rules.timing == Timing::Classic).then_some(self.steering)
    }

    /// The last time for an input that a coming frame is to read. The next frame is 1.
    #[doc(hidden)]
    pub fn time_before_frame(&self, ahead: u16) -> u32 {
        let time = classic::frame_time(classic::frame_at(self.now) + u64::from(ahead));
        (time.saturating_sub(1) / 1000) as u32
    }

    /// Gravity in whole frames, once so many more lines are cleared. `None` with no gravity.
    #[doc(hidden)]
    pub fn frames_per_row(&self, more_lines: u32) -> Option<u16> {
        let period = gravity::fall_period(&self.rules, self.level_at(self.stats.lines + more_lines))?;
        let frame = classic::frame_time(1);
        Some(((gravity::hastened(period, &self.rules, self.entry_time) + frame / 2) / frame).max(1) as u16)
    }

    /// The first frame up to `last` that does anything, with the counters as it leaves them; or else `last`.
    fn look_ahead(&self, mut steering: Steering, last: u64) -> (u64, Steering, Frame) {
        let piece = self.active();
        let kicks = self.kicks();
        let frames_per_row = self.frames_per_row(0);
        let mut number = self.frame;
        while number < last {
            number += 1;
            let before = steering;
            let frame = steering.frame(piece, &self.matrix, kicks, frames_per_row);
            if frame != Frame::default() {
                return (number, steering, frame);
            } else if steering == before {
                // Every later frame would be the same.
                break;
            } else if let Some(frames_per_row) = frames_per_row {
                number += steering.skip_waiting(before, frames_per_row, last - number);
            }
        }
        (last, steering, Frame::default())
    }

    pub(super) fn next_busy_frame(&self) -> Option<Micros> {
        let (number, _, frame) = self.look_ahead(self.steering()?, u64::MAX);
        (frame != Frame::default()).then(|| classic::frame_time(number))
    }

    /// Plays the frames up to now. None but the last may be busy, or it would have been a timer.
    pub(super) fn run_frames(&mut self) {
        let Some(steering) = self.steering() else { return };
        if self.is_acting {
            return;
        }
        let frame;
        (self.frame, self.steering, frame) = self.look_ahead(steering, classic::frame_at(self.now));
        if let Some(to) = frame.shifted {
            self.steer_to(to, None, Event::Shifted);
        }
        if let Some(rotated) = frame.turned {
            self.turn_to(rotated);
        }
        let Some(descent) = frame.descent else { return };
        if !self.descend() {
            self.score_drop(self.steering.soft_drop_points().into(), false);
            self.lock(None);
        } else if descent == Descent::SoftDrop {
            self.events.push(Event::SoftDropped);
        }
    }
}
