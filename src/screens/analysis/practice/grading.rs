//! Having each move graded as it lands.

use coach::Situation;
use coach::practice::TriedMove;
use coach::review::Question;
use engine::Game;

use super::Practice;
use crate::profile::settings::Settings;
use crate::screens::analysis::Ranked;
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
    pub(crate) fn grade_moves(&mut self, ranked: &Ranked, shared: &mut Shared) {
        if !shared.profile.settings.ranks_moves {
            return;
        }
        let Some((TriedMove { id, played, .. }, game)) = self.board.sandbox.ungraded() else { return };
        let Some(situation) = self.situation(&game, &shared.profile.settings) else {
            return self.board.sandbox.note_verdict(id, None);
        };
        if let Some(verdict) = ranked.verdict_on_best(&situation, played) {
            self.board.sandbox.note_verdict(id, Some(Box::new(verdict)));
        } else if shared.is_worker_free() {
            let question = Question { situation, played: played.placement, spin: played.spin };
            shared.ask(PendingJob::Verdict(id), Job::Grade(question));
        }
    }
}
