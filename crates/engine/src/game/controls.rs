//! What each input does to the piece in play.

use super::{Game, Phase};
use crate::initial_actions::InitialActions;
use crate::repeat::AutoShift;
use crate::{
    Control, Event, Goal, Input, Micros, Outcome, Piece, Placement, Rotated, Rotation, Scoring, Spin, Timing, Turn,
    micros, rotate,
};

/// Longer than a click: how long [`Control::StepDown`] is held before it repeats.
const STEP_DOWN_DELAY: Micros = 250_000;

impl Game {
    /// Lets time pass until `time`, then applies the input.
    pub fn apply(&mut self, time: u32, input: Input) -> Vec<Event> {
        if self.outcome().is_none() {
            self.run_until(micros(time));
        }
        match input {
            Input::PlayOn => self.play_on(),
            _ if self.outcome().is_some() => {}
            Input::Press(control) => self.press(control),
            Input::Release(control) => self.release(control),
            Input::ReleaseAll => self.release_all(),
            Input::Handling(handling) if handling.is_in_range() => self.handling = handling,
            Input::Handling(_) => {}
            Input::Garbage(lines) => self.garbage.receive(lines, self.now + micros(self.rules.garbage_travel_ms)),
            Input::Gesture => {
                if let Some(active) = &mut self.active {
                    active.by_gesture = true;
                }
            }
        }
        self.advance(0)
    }

    /// Whether [`Input::PlayOn`] would do anything.
    pub fn can_play_on(&self) -> bool {
        self.outcome() == Some(Outcome::Won) && self.rules.goal != Goal::Seconds
    }

    fn play_on(&mut self) {
        if self.can_play_on() {
            self.rules.goal = Goal::None;
            self.phase = Phase::Playing;
            self.spawn_at = self.now;
            self.release_all();
        }
    }

    fn press(&mut self, control: Control) {
        if self.phase == Phase::Playing {
            self.stats.keys = self.stats.keys.saturating_add(1);
        }
        if self.rules.timing == Timing::Classic && control != Control::Hold {
            return self.steering.press(control);
        }
        if self.active.is_none() && self.handling.initial_actions {
            self.initial_actions.press(control);
        }
        match control {
            Control::Left => self.press_direction(-1),
            Control::Right => self.press_direction(1),
            Control::SoftDrop => self.press_down(self.soft_drop_period()),
            Control::StepDown => self.press_down(STEP_DOWN_DELAY),
            Control::RotateRight => self.turn(Turn::Right),
            Control::RotateLeft => self.turn(Turn::Left),
            Control::Rotate180 => self.turn(Turn::Half),
            Control::Hold => self.hold(),
            Control::HardDrop => self.hard_drop(),
        }
    }

    fn release(&mut self, control: Control) {
        self.steering.release(control);
        match control {
            Control::Left => self.auto_shift.release(-1, self.now, &self.handling),
            Control::Right => self.auto_shift.release(1, self.now, &self.handling),
            Control::SoftDrop | Control::StepDown => self.soft_drop_at = None,
            _ => self.initial_actions.release(control),
        }
    }

    pub(super) fn release_all(&mut self) {
        self.steering.release_all();
        self.initial_actions = InitialActions::default();
        self.auto_shift = AutoShift::default();
        self.soft_drop_at = None;
    }

    fn press_direction(&mut self, dx: i8) {
        self.auto_shift.press(dx, self.now, &self.handling);
        self.count_press();
        self.shift(dx, false);
    }

    fn press_down(&mut self, delay: Micros) {
        self.soft_drop_at = Some(self.now + delay);
        self.soft_drop_row();
    }

    fn count_press(&mut self) {
        if let Some(active) = &mut self.active {
            active.presses = active.presses.saturating_add(1);
        }
    }

    pub(super) fn shift(&mut self, dx: i8, to_the_wall: bool) {
        let Some(from) = self.active() else { return };
        let mut to = from;
        while self.matrix.fits(to.shifted(dx, 0)) && (to_the_wall || to == from) {
            to.x += dx;
        }
        if to != from {
            self.steer_to(to, None, Event::Shifted);
        }
    }

    fn turn(&mut self, turn: Turn) {
        self.count_press();
        self.note_pushing();
        if let Some(rotated) = self.active().and_then(|from| rotate(&self.matrix, from, turn, self.kicks())) {
            self.turn_to(rotated);
            self.cut_das();
        }
    }

    pub(super) fn turn_to(&mut self, Rotated { placement, spin, .. }: Rotated) {
        let spin = self.rules.attack.spins.judge(&self.matrix, placement, spin);
        let spin = if self.rules.rotation == Rotation::Srs { spin } else { None };
        self.steer_to(placement, spin, Event::Rotated);
    }

    /// Before a turn, a hold or a lock.
    pub(super) fn note_pushing(&mut self) {
        let held = self.active().zip(self.auto_shift.due(self.now, &self.handling));
        self.was_pushing =
            self.handling.cut_at_wall && held.is_some_and(|(at, (dx, _))| !self.matrix.fits(at.shifted(dx, 0)));
    }

    pub(super) fn cut_das(&mut self) {
        if self.handling.das_cut_ms > 0 && (self.was_pushing || !self.handling.cut_at_wall) {
            self.auto_shift.hold_until(self.now + micros(self.handling.das_cut_ms));
        }
    }

    pub(super) fn steer_to(&mut self, to: Placement, spin: Option<Spin>, event: Event) {
        if let Some(active) = &mut self.active {
            active.lock_delay.restart();
        }
        self.move_to(to, spin);
        self.events.push(event);
    }

    pub(super) fn move_to(&mut self, to: Placement, spin: Option<Spin>) {
        let resting = !self.matrix.fits(to.shifted(0, -1));
        if let Some(active) = &mut self.active {
            active.at = to;
            active.spin = spin;
            active.lock_delay.follow(to.bottom(), resting, self.now, &self.rules);
        }
    }

    /// Moves the piece down one row, if it can go, and starts gravity's wait afresh.
    pub(super) fn descend(&mut self) -> bool {
        let fall_at = self.now + self.fall_period().unwrap_or(0);
        let Some(active) = &mut self.active else { return false };
        let below = active.at.shifted(0, -1);
        let fits = self.matrix.fits(below);
        if fits {
            active.fall_at = fall_at;
            self.move_to(below, None);
        }
        fits
    }

    pub(super) fn soft_drop_row(&mut self) {
        if self.descend() {
            self.score_drop(1, false);
            // Only rows of one instant share an event, so that events do not depend on the tick size.
            if self.soft_drop_period() > 0 || self.events.last() != Some(&Event::SoftDropped) {
                self.events.push(Event::SoftDropped);
            }
        }
    }

    fn hard_drop(&mut self) {
        let Some(from) = self.active() else { return };
        if self.now < self.hard_drop_from {
            return;
        }
        let to = self.matrix.landing(from);
        let rows = (from.y - to.y) as u8;
        if rows > 0 {
            self.move_to(to, None);
            self.score_drop(rows.into(), true);
        }
        self.lock(Some(rows));
    }

    pub(super) fn score_drop(&mut self, rows: u64, is_hard: bool) {
        self.stats.score += match (self.rules.scoring, is_hard) {
            (Scoring::Clears, true) => 2 * rows,
            (Scoring::Clears | Scoring::Classic, false) => rows,
            (Scoring::Classic, true) | (Scoring::Pieces, _) => 0,
        };
    }

    fn hold(&mut self) {
        let Some(current) = self.active() else { return };
        if !self.can_hold() {
            return;
        }
        self.note_pushing();
        let next = self.swap_with_hold(current.piece);
        self.enter(next, None);
    }

    /// Returns the piece to play instead.
    pub(super) fn swap_with_hold(&mut self, piece: Piece) -> Piece {
        self.hold_used = true;
        self.events.push(Event::Held);
        self.held.replace(piece).unwrap_or_else(|| self.dealer.deal())
    }
}
