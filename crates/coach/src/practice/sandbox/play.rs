//! Inputs and time, passed on to the game. Each lock becomes a moment of the history.

use engine::{Control, Event, Input, finesse};

use super::{ENTRY_MS, Moment, Pressure, Progress, Sandbox};

impl Sandbox {
    /// Lets time pass until `time`, then applies the input.
    pub fn apply(&mut self, time: u32, input: Input) -> Vec<Event> {
        let mut events = self.advance(time);
        if let Input::Handling(handling) = input {
            self.set_handling(handling);
        } else {
            if let Input::Press(control) = input {
                self.before_hold = (control == Control::Hold).then(|| (self.game.clone(), self.progress));
            }
            let caused = self.game.apply(0, input);
            self.record(caused, &mut events);
        }
        events
    }

    /// Takes back a hold, if that was the last press.
    pub fn take_back_hold(&mut self) {
        if let Some(before) = self.before_hold.take() {
            (self.game, self.progress) = before;
            self.clocks = None;
        }
    }

    /// Lets time pass until `time`.
    pub fn advance(&mut self, time: u32) -> Vec<Event> {
        self.latest_time = self.latest_time.max(time);
        let (outside, inside) = *self.clocks.get_or_insert((self.latest_time, self.game.now()));
        let until = inside.saturating_add(self.latest_time - outside);
        let mut events = Vec::new();
        // One deadline at a time, so that each lock gets its own moment.
        loop {
            let deadline = self.game.next_deadline().filter(|&deadline| deadline <= until);
            let caused = self.game.advance(deadline.unwrap_or(until));
            self.record(caused, &mut events);
            if deadline.is_none() {
                return events;
            }
        }
    }

    /// When [`Sandbox::advance`] next has something to do.
    pub fn next_deadline(&self) -> Option<u32> {
        let deadline = self.game.next_deadline()?;
        let outside_time = |(outside, inside): (u32, u32)| outside.saturating_add(deadline.saturating_sub(inside));
        Some(self.clocks.map_or(self.latest_time, outside_time))
    }

    pub(super) fn record(&mut self, caused: Vec<Event>, events: &mut Vec<Event>) {
        for event in caused {
            events.push(event);
            self.is_painting = false;
            match event {
                Event::Held => self.progress = Progress::Swapped,
                Event::Shifted | Event::Rotated | Event::SoftDropped => {
                    self.progress = self.progress.max(Progress::Steered);
                }
                Event::Locked(locked) => {
                    if self.pressure == Pressure::Backfire {
                        for lines in locked.packets {
                            self.game.apply(0, Input::Garbage(lines));
                        }
                    }
                    let faults = self.faults() + u32::from(finesse::is_fault(&self.rules, &locked));
                    let moment = Moment::beginning(self.game.clone(), self.moment().origin.clone());
                    let has_held = self.progress == Progress::Swapped;
                    let locked_on = Some(std::mem::replace(&mut self.stack, self.game.matrix().clone()));
                    self.push(Moment { lock: Some(locked), has_held, locked_on, faults, ..moment });
                }
                _ => {}
            }
        }
        if self.game.active().is_none() && self.game.outcome().is_none() {
            let caused = self.game.advance(self.game.now().saturating_add(ENTRY_MS.into()));
            events.extend(caused);
        }
    }
}
