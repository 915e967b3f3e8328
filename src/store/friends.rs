//! What involves other players: racing a replay, saying which side was yours, and a room's call to play.

use super::screens::play::{self, Offer};
use super::{Effect, Notice, Screen, State};
use crate::engine::Mode;
use crate::matches::timeline::{Timeline, Viewpoint};
use crate::matches::{GameKind, Match};
use crate::profile::records::Record;

impl State {
    fn offer_to_race(&self, timeline: &Timeline, against: Viewpoint) -> Result<Offer, Notice> {
        let race = Match::race(timeline, against, play::challenger(&self.shared)).ok_or(Notice::NotSolo)?;
        Ok(Offer::Race(Box::new(race)))
    }

    /// Of a replay that holds a whole race, the challenger's game is raced.
    pub(super) fn race_of(&self, replay: Vec<u8>) -> Result<Offer, Notice> {
        let timeline = Timeline::from_bytes(replay).map_err(Notice::Replay)?;
        self.offer_to_race(&timeline, Viewpoint { round: 0, lane: timeline.leading_lane() })
    }

    fn show_race(&mut self, offer: Result<Offer, Notice>) {
        match offer {
            Ok(offer) => {
                self.show(Screen::Play);
                self.shared.effects.push(Effect::PushAddress(offer.hash()));
                self.play.choose(offer, &self.shared);
            }
            Err(notice) => self.shared.notify(notice),
        }
    }

    pub(super) fn race_stored(&mut self, replay: Vec<u8>) {
        self.show_race(self.race_of(replay));
    }

    pub(super) fn race_watched(&mut self) {
        if let Some(viewer) = self.viewer() {
            self.show_race(self.offer_to_race(&viewer.timeline, viewer.viewpoint()));
        }
    }

    /// The address of a race that was paused.
    pub fn unfinished_race(&self) -> Option<String> {
        self.play.unfinished(GameKind::Race).map(|race| Offer::Race(Box::new(race.clone())).hash())
    }

    /// The personal best of each category that can be raced.
    pub fn bests_to_race(&self) -> Vec<Record> {
        let records = &self.shared.records;
        let solo = records.categories().into_iter().filter(|it| it.is_ranked() && it.mode() != Mode::Versus);
        solo.filter_map(|category| records.best(category).cloned()).collect()
    }

    /// The record of the match being watched, if the lane on show could have been the player's or another's.
    pub fn record_to_claim(&self) -> Option<&Record> {
        let viewer = self.viewer()?;
        let (lane, record) = (viewer.viewpoint().lane, self.shared.records.of_timeline(&viewer.timeline)?);
        let is_a_persons = viewer.timeline.setup.people().any(|other| other == lane);
        (is_a_persons && !record.category.is_ranked()).then_some(record)
    }

    /// Says that the lane on show was the player's, or takes that back.
    pub(super) fn claim_lane(&mut self) {
        let claimed = self.record_to_claim().cloned();
        if let (Some(record), Screen::Viewer(viewer)) = (claimed, &self.screen) {
            let lane = Some(viewer.viewpoint().lane).filter(|&lane| record.own_lane != Some(lane));
            self.shared.store_record(record.with_own_lane(&viewer.timeline, lane), viewer);
        }
    }

    /// Passes on what the room has to send and show. A game that needs the player brings them back to it.
    pub(super) fn follow_room(&mut self) {
        let is_on_show = matches!(self.screen, Screen::Room);
        if self.room.settle(is_on_show, &mut self.shared) && !is_on_show {
            self.show(Screen::Room);
            self.shared.effects.extend(self.room.hash().map(Effect::PushAddress));
        }
    }
}
