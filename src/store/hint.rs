//! Asking the coach for the best placement.

use super::board_cells::{Cell, Role, board_cells};
use super::{Notice, PendingJob, Screen, Shared, State, Status};
use crate::coach::{self, Advice, Aim, Situation};
use crate::engine::Mode;
use crate::versus::Seat;
use crate::worker::Job;

/// How many pieces of the coach's plan are drawn.
const PLAN_STEPS: usize = 3;

impl Shared {
    pub(super) fn show_hint(&mut self, advice: Option<Advice>) {
        match advice {
            Some(advice) => self.hint = Some(advice),
            None => self.notify(Notice::NoMove),
        }
    }
}

impl State {
    /// Hints are for Practice, puzzles and Zen, where nothing is at stake.
    pub fn offers_hints(&self) -> bool {
        let is_zen = matches!(self.screen, Screen::Play) && self.play.request.mode == Mode::Zen;
        is_zen || matches!(self.screen, Screen::Practice(_) | Screen::Puzzles(_))
    }

    pub(super) fn ask_for_hint(&mut self) {
        let wanted = self.offers_hints() && self.status() == Status::Playing;
        let Some(game) = self.game(Seat::Player).filter(|_| wanted) else { return };
        if let Some(puzzles) = self.puzzles() {
            self.shared.hint = puzzles.verdict().map(|verdict| verdict.best.clone()).filter(|_| puzzles.is_open());
        } else if let Err(cause) = coach::covers(game.rules()) {
            self.shared.notify(Notice::Unsupported(cause));
        } else if let Some(situation) = Situation::of(game, self.previews_shown(), Aim::of(Mode::Zen)) {
            self.shared.ask(PendingJob::Hint, Job::Hint(situation));
        }
    }

    /// A board for each of the first pieces that the hint means to follow with.
    pub fn hint_plan(&self) -> Vec<Vec<Cell>> {
        let (Some(advice), Some(game)) = (&self.shared.hint, self.game(Seat::Player)) else { return Vec::new() };
        let mut matrix = game.matrix().clone();
        let mut boards = Vec::new();
        for (&last, &next) in [advice.placement].iter().chain(&advice.plan).zip(&advice.plan).take(PLAN_STEPS) {
            matrix.place(last);
            matrix.clear_full_rows();
            boards.push(board_cells(&matrix, &[(Some(next), Role::Active)]));
        }
        boards
    }
}
