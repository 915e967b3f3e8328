//! Opening a replay from a file or a link.

#[cfg(feature = "web")]
mod view;

use crate::profile::records::RecordId;
use crate::route::ReplayPlace;
use crate::store::{PendingJob, Screen, Shared, SideEffect};
use crate::worker::Job;

pub struct OpenReplay {
    /// The kept game that is being fetched for its address, if any.
    pub(crate) awaited: Option<(RecordId, ReplayPlace)>,
}

impl OpenReplay {
    pub(crate) fn new(shared: &mut Shared) -> OpenReplay {
        // It reads the files, and starts while the player looks for one.
        shared.send_job(Job::WarmUp);
        OpenReplay { awaited: None }
    }

    pub(crate) fn of_kept_game(id: RecordId, place: ReplayPlace, shared: &mut Shared) -> OpenReplay {
        shared.wait_for(PendingJob::StoredReplay);
        shared.effects.push(SideEffect::LoadReplay(id));
        OpenReplay { awaited: Some((id, place)) }
    }
}

impl Screen for OpenReplay {}
