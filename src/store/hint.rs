//! Asking the coach for the best placement.

use coach::{Situation, Target};
use engine::matches::Move;

use super::{Notice, PendingJob, Picture, Screen, State, Status};
use crate::worker::Job;

/// Where a hint's move comes from.
pub enum HintSource {
    /// There is none to give.
    Nowhere,
    Coach,
    /// The screen has a move of its own, and the coach only finds its keys.
    Target(Target),
}

impl State {
    pub fn offers_hints(&self) -> bool {
        self.on_show().is_some_and(Screen::offers_hints)
    }

    pub(crate) fn ask_for_hint(&mut self) {
        if !self.offers_hints() || self.status() != Status::Playing || self.hides_board() {
            return;
        }
        if let Some(Err(cause)) = self.game().map(|game| coach::covers(game.rules())) {
            return self.shared.notify(Notice::Unsupported(cause));
        }
        let Some((screen, shared)) = self.on_show_mut() else { return };
        // First, since it may put the board back to where its move can be made.
        let source = screen.hint_source(shared);
        let aim = self.settings().hint_aim.into();
        let situation = self.game().and_then(|game| Situation::for_player(game, self.previews_shown(), aim));
        let Some(situation) = situation.map(|situation| situation.tapping(self.settings().tap_rate)) else { return };
        match source {
            HintSource::Nowhere => return,
            HintSource::Coach => self.shared.ask(PendingJob::Hint, Job::Hint(situation)),
            HintSource::Target(target) => self.shared.ask(PendingJob::Hint, Job::Keys { situation, target }),
        }
        if self.is_play_screen() {
            self.play.steer(0, Move::Hint, &mut self.shared);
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
