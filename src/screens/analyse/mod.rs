//! The one place to bring games: files, a folder, a zip or a paste. The store's pool reads and keeps them.

#[cfg(feature = "web")]
mod view;

use crate::profile::records::RecordId;
use crate::route::ReplayPlace;
use crate::store::{Errand, PendingJob, Screen, ScreenAction, Shared, SideEffect, State};
use crate::worker::Job;

pub struct Analyse {
    /// The kept game that is being fetched for its address, if any.
    pub(crate) awaited: Option<(RecordId, ReplayPlace)>,
}

/// Stops reading files.
#[derive(Clone, Copy, Debug)]
pub struct CancelIntake;

impl Analyse {
    pub(crate) fn new(shared: &mut Shared) -> Analyse {
        // It reads the first file, and starts while the player looks for one.
        shared.effects.push(SideEffect::Errand(0, Errand::Job(Job::WarmUp)));
        Analyse { awaited: None }
    }

    pub(crate) fn of_kept_game(id: RecordId, place: ReplayPlace, shared: &mut Shared) -> Analyse {
        shared.wait_for(PendingJob::StoredReplay);
        shared.effects.push(SideEffect::LoadReplay(id));
        Analyse { awaited: Some((id, place)) }
    }
}

impl Screen for Analyse {}

impl ScreenAction for CancelIntake {
    fn apply(&self, state: &mut State) {
        state.shared.cancel_intake();
        state.settle_pool();
    }
}
