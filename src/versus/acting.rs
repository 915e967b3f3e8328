//! A match that acts out one played elsewhere.

use super::{Events, Match, Seat};
use crate::engine::{Act, Event};

impl Match {
    /// Sets the clock, and fires no timer.
    pub(crate) fn skip_to(&mut self, time: u32) {
        self.now = time.max(self.now);
        self.games.iter_mut().for_each(|game| game.skip_to(self.now));
    }

    pub(crate) fn act(&mut self, seat: Seat, act: Act) -> Events {
        let events = self.games[seat as usize].act(act);
        if let (Seat::Player, Some(Event::Locked(locked))) = (seat, events.first()) {
            self.tally.note_lock(&self.games[0], locked);
        }
        self.wins[seat as usize] = self.wins[seat as usize].saturating_add((act == Act::Win).into());
        events.into_iter().map(|event| (seat, event)).collect()
    }
}
