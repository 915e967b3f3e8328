//! Asking the coach for the best placement.

use super::practice::Purpose;
use super::{Notice, PendingJob, Screen, State, Status};
use crate::coach::{self, Aim, Situation};
use crate::engine::Mode;
use crate::versus::Seat;
use crate::worker::Job;

impl State {
    /// Hints are for Practice and Zen, where nothing is at stake.
    pub fn offers_hints(&self) -> bool {
        match &self.screen {
            Screen::Play => self.play.request.mode == Mode::Zen,
            Screen::Practice(practice) => matches!(practice.purpose, Purpose::Free | Purpose::Puzzles(_)),
            _ => false,
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        let wanted = self.offers_hints() && self.status() == Status::Playing;
        let Some(game) = self.game(Seat::Player).filter(|_| wanted) else { return };
        if let Screen::Practice(practice) = &self.screen
            && let Purpose::Puzzles(puzzles) = &practice.purpose
        {
            self.shared.hint = puzzles.verdict().map(|verdict| verdict.best.clone()).filter(|_| puzzles.is_open());
        } else if let Err(cause) = coach::covers(game.rules()) {
            self.shared.notify(Notice::Unsupported(cause));
        } else if let Some(situation) = Situation::of(game, self.previews_shown(), Aim::of(Mode::Zen)) {
            self.shared.ask(PendingJob::Hint, Job::Hint(situation));
        }
    }
}
