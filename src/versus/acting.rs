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
        let events = self.games[seat as usize].act(self.now, act);
        for event in events.iter().filter(|_| seat == Seat::Player) {
            if let Event::Locked(locked) = event {
                self.tally.note_lock(&self.games[0], locked);
            }
        }
        if let Some(wins) = self.wins.get_mut(seat as usize).filter(|_| act == Act::Win) {
            *wins = wins.saturating_add(1);
        }
        events.into_iter().map(|event| (seat, event)).collect()
    }
}
