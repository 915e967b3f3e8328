//! Into and out of matches with friends: racing a replay, watching the result, and a room's call to play.

use std::sync::Arc;

use super::screens::local::LocalMatch;
use super::screens::viewer::{Viewer, ViewerAction};
use super::{Effect, Notice, Screen, State};
use crate::coach;
use crate::engine::Mode;
use crate::film::{Film, Side};
use crate::footage::Footage;
use crate::lanes::{CHALLENGER, Series};
use crate::profile::records::Record;
use crate::replay::{MAX_LINK_CHARS, Replay, Timeline, code_of, holds_lanes};

/// The solo game that a replay holds, or that one side of a race played.
fn rival(bytes: &[u8], side: Side) -> Result<Replay, Notice> {
    if holds_lanes(bytes) {
        let solo = Series::from_bytes(bytes).map_err(Notice::Replay)?.solo(side.round, side.player);
        Ok(solo.ok_or(Notice::NotSolo)?.replay().clone())
    } else {
        Ok(Replay::from_bytes(bytes).and_then(Timeline::new).map_err(Notice::Replay)?.replay().clone())
    }
}

impl State {
    /// Of a link that holds a whole race, the challenger's game is raced.
    pub(super) fn race_screen(&self, bytes: &[u8]) -> Result<Screen, Notice> {
        let local = LocalMatch::race(rival(bytes, Side { round: 0, player: CHALLENGER })?, &self.shared);
        Ok(Screen::Local(Box::new(local.ok_or(Notice::NotSolo)?)))
    }

    pub(super) fn race_stored(&mut self, bytes: &[u8]) {
        match self.race_screen(bytes) {
            Ok(screen) => {
                self.show(screen);
                let code = Some(code_of(bytes)).filter(|code| code.len() <= MAX_LINK_CHARS);
                self.shared.effects.push(Effect::PushAddress(format!("#/race/{}", code.unwrap_or_default())));
            }
            Err(notice) => self.shared.notify(notice),
        }
    }

    /// Whether the game being watched is a solo one, or a side of a race.
    pub fn can_race(&self) -> bool {
        self.viewer().is_some_and(|viewer| match viewer.footage.film() {
            Some((film, _)) => !film.played.kind.is_import() && film.played.kind.mode() != Mode::Versus,
            None => viewer.footage.replay().is_some_and(|replay| replay.setup.bot.is_none()),
        })
    }

    pub(super) fn race_watched(&mut self) {
        let Some(footage) = self.viewer().map(|viewer| &viewer.footage) else { return };
        let side = footage.film().map_or(Side { round: 0, player: 0 }, |(_, side)| side);
        match footage.replay_bytes().map(|bytes| rival(&bytes, side)) {
            Some(Ok(replay)) => self.race_stored(&replay.to_bytes()),
            Some(Err(notice)) => self.shared.notify(notice),
            None => {}
        }
    }

    /// The personal best of each category that can be raced.
    pub fn bests_to_race(&self) -> Vec<Record> {
        let records = &self.shared.records;
        let solo = records.categories().into_iter().filter(|it| it.is_ranked() && it.mode() != Mode::Versus);
        solo.filter_map(|category| records.best(category).cloned()).collect()
    }

    /// The match that has just been played on this screen, and the player's lane in it.
    fn finished_lanes(&self) -> Option<(Arc<Film>, usize)> {
        match &self.screen {
            Screen::Local(local) => Some((local.film.clone()?, self.table()?.first)),
            Screen::Room => self.room.finished(),
            _ => None,
        }
    }

    pub(super) fn watch_lanes(&mut self) {
        let footage =
            self.finished_lanes().and_then(|(film, player)| Footage::of_film(film, Side { round: 0, player }));
        if let Some(footage) = footage {
            self.show_replay(Screen::Viewer(Box::new(Viewer::new(footage, None, &self.shared))));
        }
    }

    /// A race is reviewed as the player's own game, so that the review is kept with its record.
    pub(super) fn review_lanes(&mut self) {
        let Some((film, player)) = self.finished_lanes() else { return };
        let rules = film.start(Side { round: 0, player }).map(|game| game.setup().rules);
        if let Some(Err(cause)) = rules.as_ref().map(coach::covers) {
            return self.shared.notify(Notice::Unsupported(cause));
        }
        match self.local_match().and_then(LocalMatch::own_game) {
            Some(own) => self.open_replay(Ok(own.replay().to_bytes()), None),
            None => self.watch_lanes(),
        }
        self.reduce_action(ViewerAction::Review.into());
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
