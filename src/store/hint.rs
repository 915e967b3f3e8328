//! Asking the coach for the best placement.

use super::board_cells::Role;
use super::{Notice, PendingJob, Picture, Screen, Shared, State, Status};
use crate::coach::{self, Advice, Aim, Situation, Target, Verdict};
use crate::engine::{Mode, Spin};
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
    /// Hints are for Practice, lessons, puzzles and Zen, where nothing is at stake.
    pub fn offers_hints(&self) -> bool {
        let is_zen = matches!(self.screen, Screen::Play) && self.play.request.mode == Mode::Zen;
        is_zen || matches!(self.screen, Screen::Practice(_) | Screen::Lesson(_) | Screen::Puzzles(_))
    }

    pub(super) fn ask_for_hint(&mut self) {
        let wanted = self.offers_hints() && self.status() == Status::Playing;
        let Some(game) = self.game(Seat::Player).filter(|_| wanted) else { return };
        if let Err(cause) = coach::covers(game.rules()) {
            return self.shared.notify(Notice::Unsupported(cause));
        }
        let Some(situation) = Situation::for_player(game, self.previews_shown(), Aim::of(Mode::Zen)) else { return };
        let job = if let Some(puzzles) = self.puzzles() {
            let Some(Verdict { best, .. }) = puzzles.verdict().filter(|_| puzzles.is_open()) else { return };
            Job::Keys {
                situation,
                target: Target { placement: best.placement, spin: best.spin, plan: best.plan.clone() },
            }
        } else if self.lesson().is_some() {
            let Some(placement) = self.guide() else { return self.shared.notify(Notice::OutOfReach) };
            Job::Keys { situation, target: Target { placement, spin: Some(Spin::Full), plan: Vec::new() } }
        } else if let Some([placement, plan @ ..]) = self.practice().map(|practice| practice.clears.remaining()) {
            Job::Keys { situation, target: Target { placement: *placement, spin: None, plan: plan.to_vec() } }
        } else {
            Job::Hint(situation)
        };
        self.shared.ask(PendingJob::Hint, job);
    }

    /// A puzzle whose answer is out of reach starts again, so that Hint always shows it.
    pub(super) fn show_keys(&mut self, advice: Option<Advice>) {
        if advice.is_some() {
            self.shared.hint = advice;
        } else if let Screen::Puzzles(puzzles) = &mut self.screen {
            puzzles.reopen(&self.shared);
            self.shared.hint = puzzles.verdict().map(|verdict| verdict.best.clone());
        } else {
            self.shared.notify(Notice::OutOfReach);
        }
    }

    /// Whether the piece that the board asks for is not the one in play, and hold would bring it.
    pub fn should_hold(&self) -> bool {
        let wanted = self.shared.hint.as_ref().map(|advice| advice.placement).or_else(|| self.guide());
        let Some((wanted, game)) = wanted.zip(self.game(Seat::Player).filter(|game| game.can_hold())) else {
            return false;
        };
        game.active().is_some_and(|active| active.piece != wanted.piece)
            && game.held().or(game.previews().next()) == Some(wanted.piece)
    }

    /// A board for each of the first pieces that the hint means to follow with.
    pub fn hint_plan(&self) -> Vec<Picture> {
        let (Some(advice), Some(game)) = (&self.shared.hint, self.game(Seat::Player)) else { return Vec::new() };
        let mut matrix = game.matrix().clone();
        let mut boards = Vec::new();
        for (&last, &next) in [advice.placement].iter().chain(&advice.plan).zip(&advice.plan).take(PLAN_STEPS) {
            matrix.place(last);
            matrix.clear_full_rows();
            boards.push(Picture::of_board(&matrix, &[(Some(next), Role::Active)]).cropped());
        }
        boards
    }
}
