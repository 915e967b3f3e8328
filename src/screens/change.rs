//! From one screen to another, with a game.

use engine::matches::Match;
use engine::matches::timeline::{Timeline, Viewpoint};

use super::analysis::viewer::opening as viewing;
use super::play::{self, Offer};
use super::reducer::take_stored;
use crate::profile::records::RecordId;
use crate::screens::analysis::Analysis;
use crate::screens::analysis::practice::Practice;
use crate::screens::analysis::viewer::{Viewer, ViewerAction};
use crate::screens::mistakes::Mistakes;
use crate::store::{Notice, OnShow, PendingJob, ScreenAction, Shared, SideEffect, State};

/// It does nothing once the screen that it starts from has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenChange {
    /// To the match that has just been played.
    Watch,
    Review,
    /// The last save comes first, so Survive this is the same.
    PractiseMistakes,
    BackToReview,
    WatchRecord(RecordId),
    /// Races the game that is being watched.
    Race,
    RaceRecord(RecordId),
}

impl ScreenAction for ScreenChange {
    fn apply(&self, state: &mut State) {
        if let Err(notice) = change_screen(state, *self) {
            state.shared.notify(notice);
        }
    }
}

fn change_screen(state: &mut State, change: ScreenChange) -> Result<(), Notice> {
    match (change, state.screen::<Viewer>().filter(|_| state.is_replay())) {
        (ScreenChange::WatchRecord(id), _) => fetch_stored(state, id, PendingJob::StoredReplay)?,
        (ScreenChange::RaceRecord(id), _) => fetch_stored(state, id, PendingJob::StoredRival)?,
        (ScreenChange::Watch, None) => watch(state)?,
        (ScreenChange::Review, None) => review(state)?,
        (ScreenChange::BackToReview, None) => {
            if let Some(mistakes) = state.screen::<Mistakes>() {
                let analysis = Analysis::of_game(Viewer::clone(&mistakes.viewer), mistakes.variations.clone());
                state.show(analysis, mistakes.viewer.address());
            }
        }
        (ScreenChange::Race, Some(viewer)) => {
            show_race(state, offer_to_race(&viewer.timeline, viewer.viewpoint(), &state.shared)?)
        }
        (ScreenChange::PractiseMistakes, Some(viewer)) => {
            viewing::practise(state, viewer.stopped(), viewer.review.puzzles())
        }
        (ScreenChange::Watch | ScreenChange::Review | ScreenChange::BackToReview, Some(_))
        | (ScreenChange::Race | ScreenChange::PractiseMistakes, None) => {}
    }
    Ok(())
}

/// A game that storage has refused is still in memory.
fn fetch_stored(state: &mut State, id: RecordId, purpose: PendingJob) -> Result<(), Notice> {
    state.shared.wait_for(purpose);
    match state.shared.unarchived.get(&id) {
        Some((_, replay)) => take_stored(state, replay.clone())?,
        None => state.shared.effects.push(SideEffect::LoadReplay(id)),
    }
    Ok(())
}

fn watch(state: &mut State) -> Result<(), Notice> {
    if let Some(replay) = state.replay_bytes() {
        viewing::show(state, Viewer::of_replay(Ok(replay), &state.shared)?, "");
    }
    Ok(())
}

fn review(state: &mut State) -> Result<(), Notice> {
    if let Some(practice) = state.screen::<Practice>() {
        let fumen = practice.fumen_to_review().map_err(Notice::Fumen)?;
        viewing::show(state, Viewer::of_fumen(&fumen, &state.shared)?, "");
    } else if let Some(results) = state.results() {
        coach::covers(&results.setup.rules).map_err(Notice::Unsupported)?;
        watch(state)?;
        ViewerAction::Review.apply(state);
    }
    Ok(())
}

fn offer_to_race(timeline: &Timeline, against: Viewpoint, shared: &Shared) -> Result<Offer, Notice> {
    let race = Match::race(timeline, against, play::challenger(shared)).ok_or(Notice::NotSolo)?;
    Ok(Offer::Race(Box::new(race)))
}

/// Of a replay that holds a whole race, the challenger's game is raced.
pub(super) fn race_of(replay: Vec<u8>, shared: &Shared) -> Result<Offer, Notice> {
    let timeline = Timeline::from_bytes(replay).map_err(Notice::Replay)?;
    offer_to_race(&timeline, Viewpoint { round: 0, lane: timeline.leading_lane() }, shared)
}

pub(super) fn show_race(state: &mut State, offer: Offer) {
    state.show(OnShow::Play, offer.route().to_string());
    state.play.choose(offer, &state.shared);
}
