//! The ways into the viewer: a replay, a fumen, or a game that is kept.

use engine::matches::Origin;
use engine::matches::replay::ReplayError;
use engine::matches::timeline::{Timeline, Viewpoint};
use formats::fumen::{self, FumenError};
use formats::kept;

use super::{Viewer, ViewerAction};
use crate::route::{self, ReplayPlace, Route};
use crate::screens::analyse::Analyse;
use crate::screens::analysis::Analysis;
use crate::screens::due_mistakes::DueMistakes;
use crate::screens::mistakes::Mistakes;
use crate::store::{Notice, Shared, SideEffect, State};
use crate::worker::Job;

impl Viewer {
    pub(crate) fn of_replay(bytes: Result<Vec<u8>, ReplayError>, shared: &Shared) -> Result<Viewer, Notice> {
        Ok(Viewer::new(bytes.and_then(Timeline::from_bytes).map_err(Notice::Replay)?, shared))
    }

    pub(crate) fn of_fumen(text: &str, shared: &Shared) -> Result<Viewer, Notice> {
        let pages = fumen::decode(text).map_err(Notice::Fumen)?;
        let mut viewer = Viewer::new(fumen::timeline(&pages).ok_or(Notice::Fumen(FumenError::NoPages))?, shared);
        let address = fumen::encode(&pages).map(|fumen| Route::Review(fumen).to_string());
        viewer.address = address.ok().filter(|address| address.len() <= route::MAX_BYTES);
        Ok(viewer)
    }

    /// Goes to the place that its link names. With a bad one, it plays from the start. A fumen is reviewed at once.
    pub(crate) fn begin(&mut self, link: &str, shared: &mut Shared) {
        match ReplayPlace::in_text(link) {
            Ok(place) => self.go_to(place, shared),
            Err(error) => shared.notify(Notice::Route(error)),
        }
        if self.timeline.origin == Origin::Fumen {
            self.reduce(ViewerAction::Review, shared);
        }
    }
}

/// `link` is the text that the replay was read from, if any.
pub(crate) fn show(state: &mut State, viewer: Viewer, link: &str) {
    let address = viewer.address();
    state.show(Analysis::from(viewer), address);
    if let Some((viewer, shared)) = state.screen_mut::<Viewer>() {
        viewer.begin(link, shared);
    }
}

pub(crate) fn open_stored(state: &mut State, bytes: Vec<u8>) -> Result<(), Notice> {
    if kept::is_import(&bytes) {
        state.shared.start_opening();
        state.shared.send_job(Job::OpenKept(bytes));
    } else {
        show_stored(state, Viewer::of_replay(Ok(bytes), &state.shared)?);
    }
    Ok(())
}

/// Shows a game to watch it or, from the list of due mistakes, to try those.
pub(crate) fn show_stored(state: &mut State, mut viewer: Viewer) {
    if state.screen::<DueMistakes>().is_some()
        && let Some((viewpoint, turns)) = due_mistakes(&viewer, &state.shared)
    {
        viewer.look_at(viewpoint, &mut state.shared);
        practise(state, viewer.stopped(), turns);
    } else if let Some((id, place)) = state.screen::<Analyse>().and_then(|screen| screen.awaited) {
        viewer.go_to(place, &mut state.shared);
        viewer.address = Some(Route::Game(id, ReplayPlace::default()).to_string());
        state.leave();
        state.shared.effects.push(SideEffect::ReplaceAddress(viewer.address()));
        state.on_show = Analysis::from(viewer).into();
    } else {
        show(state, viewer, "");
    }
}

/// The first of the player's own viewpoints that has mistakes due today, and their pieces.
fn due_mistakes(viewer: &Viewer, shared: &Shared) -> Option<(Viewpoint, Vec<usize>)> {
    let mut due = viewer.record(shared)?.own_reviews().map(|(at, kept)| (at, Vec::from_iter(kept.due(shared.today()))));
    due.find(|(_, turns)| !turns.is_empty())
}

pub(crate) fn practise(state: &mut State, viewer: Viewer, turns: Vec<usize>) {
    let address = viewer.address();
    let variations = state.screen::<Analysis>().map(|analysis| analysis.variations.clone()).unwrap_or_default();
    if let Some(mistakes) = Mistakes::new(Box::new(viewer), variations, turns, &state.shared) {
        state.show(mistakes, address);
    }
}
