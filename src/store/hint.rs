//! Asking the coach for the best placement.

use super::{Notice, PendingJob, Picture, Screen, Shared, State, Status};
use crate::coach::{self, Advice, Situation, Target, Verdict};
use crate::engine::{Mode, Placement, Spin};
use crate::matches::Move;
use crate::practice::lessons;
use crate::worker::Job;

impl Shared {
    pub(super) fn show_hint(&mut self, advice: Option<Advice>) {
        match advice {
            Some(advice) => self.hint = Some(advice),
            None => self.notify(Notice::NoMove),
        }
    }
}

impl State {
    /// Hints are for Practice, whatever teaches, and a few of the modes.
    pub fn offers_hints(&self) -> bool {
        let is_hinted =
            matches!(self.play.game().setup().mode, Mode::Zen | Mode::Classic | Mode::Arcade | Mode::Endless);
        (is_hinted && !self.play.is_pair() && matches!(self.screen, Screen::Play))
            || matches!(
                self.screen,
                Screen::Practice(_)
                    | Screen::Lesson(_)
                    | Screen::Mistakes(_)
                    | Screen::Puzzles(_)
                    | Screen::OpenerDrill(_)
            )
    }

    pub(super) fn ask_for_hint(&mut self) {
        let wanted = self.offers_hints() && self.status() == Status::Playing && !self.hides_board();
        let Some(game) = self.game().filter(|_| wanted) else { return };
        if let Err(cause) = coach::covers(game.rules()) {
            return self.shared.notify(Notice::Unsupported(cause));
        }
        let (shared, by_placement) =
            (&mut self.shared, |placement, spin, plan: &[Placement]| Target { placement, spin, plan: plan.to_vec() });
        // A task has a move of its own, or none to give. Elsewhere the coach chooses.
        let target = match &mut self.screen {
            Screen::Mistakes(mistakes) => {
                let Some(Verdict { best, .. }) = mistakes.verdict().filter(|_| mistakes.is_open()) else { return };
                mistakes.note_try(false, shared);
                Some(by_placement(best.placement, best.spin, &best.plan))
            }
            Screen::Puzzles(puzzles) => {
                let Some(target) = puzzles.give_away(shared) else { return };
                Some(target)
            }
            Screen::OpenerDrill(drill) if drill.status() == Some(lessons::Status::Solved) => return,
            Screen::OpenerDrill(drill) => {
                let Some(target) = drill.give_away() else { return shared.notify(Notice::OutOfReach) };
                Some(target)
            }
            Screen::Lesson(lesson) => {
                let Some(placement) = lesson.guide() else { return shared.notify(Notice::OutOfReach) };
                Some(by_placement(placement, Some(Spin::Full), &[]))
            }
            Screen::Practice(practice) => {
                practice.clears.remaining().split_first().map(|(&placement, plan)| by_placement(placement, None, plan))
            }
            _ => None,
        };
        let aim = self.settings().hint_aim.into();
        let Some(situation) = self.game().and_then(|game| Situation::for_player(game, self.previews_shown(), aim))
        else {
            return;
        };
        let situation = situation.tapping(self.settings().tap_rate);
        let job = match target {
            Some(target) => Job::Keys { situation, target },
            None => Job::Hint(situation),
        };
        self.shared.ask(PendingJob::Hint, job);
        if let Screen::Play = self.screen {
            self.play.steer(0, Move::Hint, &mut self.shared);
        }
    }

    /// A mistake whose answer is out of reach starts again, so that Hint always shows it.
    pub(super) fn show_keys(&mut self, advice: Option<Advice>) {
        if advice.is_some() {
            self.shared.hint = advice;
        } else if let Screen::Mistakes(mistakes) = &mut self.screen {
            mistakes.reopen(&self.shared);
            self.shared.hint = mistakes.verdict().map(|verdict| verdict.best.clone());
        } else {
            self.shared.notify(Notice::OutOfReach);
        }
    }

    /// Whether the piece that the board asks for is not the one in play, and hold would bring it.
    pub fn should_hold(&self) -> bool {
        let wanted = self.shared.hint.as_ref().map(|advice| advice.placement).or_else(|| self.guide());
        let Some((wanted, game)) = wanted.zip(self.game().filter(|game| game.can_hold())) else {
            return false;
        };
        game.active().is_some_and(|active| active.piece != wanted.piece)
            && game.held().or(game.previews().next()) == Some(wanted.piece)
    }

    /// A board for each of the first pieces that the hint means to follow with.
    pub fn hint_plan(&self) -> Vec<Picture> {
        let hint = self.shared.hint.as_ref().zip(self.game());
        hint.map_or_else(Vec::new, |(advice, game)| Picture::of_continuation(game.matrix(), advice))
    }
}
