//! Having each move graded as it lands.

use coach::Situation;
use coach::review::Question;
use engine::Game;

use super::Practice;
use crate::profile::settings::Settings;
use crate::store::{PendingJob, Shared};
use crate::worker::Job;

impl Practice {
    /// With only what the player can see.
    pub(crate) fn situation(&self, game: &Game, settings: &Settings) -> Option<Situation> {
        let aim = self.aim.unwrap_or(settings.hint_aim.into());
        let previews = settings.shown_previews(game.rules().previews);
        Some(Situation::for_player(game, previews, aim)?.tapping(settings.tap_rate))
    }

    /// The latest move comes first, and any that were made too fast for the coach follow.
    pub(super) fn ask_for_verdict(&mut self, shared: &mut Shared) {
        if !shared.profile.settings.ranks_moves || !shared.is_worker_free() {
            return;
        }
        let Some((tried, game)) = self.board.sandbox.ungraded() else { return };
        match self.situation(&game, &shared.profile.settings) {
            Some(situation) => {
                let question = Question { situation, played: tried.played.placement, spin: tried.played.spin };
                shared.ask(PendingJob::Verdict(tried.id), Job::Grade(question));
            }
            None => self.board.sandbox.note_verdict(tried.id, None),
        }
    }
}
