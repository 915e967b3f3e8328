//! From one screen to another: by link, and by taking a game along.

use std::sync::Arc;

use super::screens::finesse::Finesse;
use super::screens::lesson::Lesson;
use super::screens::local::LocalMatch;
use super::screens::mistakes::Mistakes;
use super::screens::openers::{OpenerDrill, WhichOpener};
use super::screens::practice::Practice;
use super::screens::puzzles::Puzzles;
use super::screens::records::RecordList;
use super::screens::settings::SettingsForm;
use super::screens::viewer::{Viewer, ViewerAction};
use super::{Effect, Notice, Screen, State};
use crate::engine::Mode;
use crate::film::Side;
use crate::footage::Footage;
use crate::fumen::FumenError;
use crate::lanes::Series;
use crate::profile::records::RecordId;
use crate::replay::{Replay, ReplayError, Timeline, bytes_of_text, holds_lanes};
use crate::route::{self, GameRequest, PracticeLink, Route};
use crate::tetrio;
use crate::versus::Seat;
use crate::worker::Job;
use crate::{coach, fumen};

/// A change of screen that takes a game with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    Watch,
    Review,
    TakeOver,
    PractiseMistakes,
    BackToReview,
    WatchRecord(RecordId),
    /// Races the game that is being watched.
    Race,
    RaceRecord(RecordId),
    /// Another round of an imported match, or its other player.
    ShowSide(Side),
}

impl State {
    pub(super) fn show(&mut self, screen: Screen) {
        self.leave();
        self.screen = screen;
    }

    pub(super) fn open_address(&mut self, address: &str) {
        self.leave();
        let screen = Route::parse(address).map_err(Notice::Route).and_then(|route| self.screen_for(route));
        self.screen = screen.unwrap_or_else(Screen::BadLink);
        self.go_to_moment(address);
        self.review_if_fumen();
    }

    fn review_if_fumen(&mut self) {
        if self.viewer().is_some_and(|viewer| viewer.footage.is_fumen()) {
            self.reduce_action(ViewerAction::Review.into());
        }
    }

    /// Stops a replay at the time that its link names. With a bad time, it plays from the start.
    fn go_to_moment(&mut self, link: &str) {
        let Screen::Viewer(viewer) = &mut self.screen else { return };
        match route::moment(link) {
            Ok(Some(time)) => viewer.stop_at(time, &mut self.shared),
            Ok(None) => {}
            Err(error) => self.shared.notify(Notice::Route(error)),
        }
    }

    fn screen_for(&mut self, route: Route) -> Result<Screen, Notice> {
        let shared = &mut self.shared;
        Ok(match route {
            Route::Home => {
                self.play.choose(self.play.home(shared), shared);
                Screen::Play
            }
            Route::Play(request) => {
                self.play.follow_link(request, shared);
                Screen::Play
            }
            Route::Practice(link) => Screen::Practice(Box::new(Practice::from_link(&link, shared)?)),
            Route::Lessons => Screen::Lessons,
            Route::Lesson(id) => Screen::Lesson(Box::new(Lesson::new(id, shared))),
            Route::Finesse => Screen::Finesse(Box::new(Finesse::new(None, shared))),
            Route::FinesseOf(first) => Screen::Finesse(Box::new(Finesse::new(Some(first), shared))),
            Route::Openers => Screen::Openers,
            Route::Opener(link) => Screen::OpenerDrill(Box::new(OpenerDrill::new(link, shared))),
            Route::WhichOpener => Screen::WhichOpener(WhichOpener::new(shared)),
            Route::Puzzles(choice) => Screen::Puzzles(Box::new(Puzzles::new(choice, shared))),
            Route::DueMistakes => Screen::DueMistakes,
            Route::Progress => Screen::Progress,
            Route::Review(fumen) if fumen.is_empty() => Screen::OpenReplay,
            Route::Review(fumen) => self.fumen_viewer(&fumen)?,
            Route::Replay(code) if code.is_empty() => Screen::OpenReplay,
            Route::Replay(code) => Screen::Viewer(Box::new(self.viewer_of(bytes_of_text(&code))?)),
            Route::Race(code) => self.race_screen(&bytes_of_text(&code).map_err(Notice::Replay)?)?,
            Route::Modes => Screen::Modes,
            Route::Friends => Screen::Friends,
            Route::RelayHelp => Screen::RelayHelp,
            Route::TwoPlayers => Screen::Local(Box::new(LocalMatch::pair(shared))),
            Route::Room(_) if shared.relays.is_err() => Screen::Friends,
            Route::Room(invite) => {
                self.room.open(&invite, shared);
                Screen::Room
            }
            Route::PlayerSettings(player) => {
                Screen::Settings(Box::new(SettingsForm { player: Some(player), ..SettingsForm::new(shared) }))
            }
            Route::Records => Screen::Records(RecordList::new(shared)),
            Route::Settings => Screen::Settings(Box::new(SettingsForm::new(shared))),
        })
    }

    fn viewer_of(&self, bytes: Result<Vec<u8>, ReplayError>) -> Result<Viewer, Notice> {
        let bytes = bytes.map_err(Notice::Replay)?;
        let footage = if holds_lanes(&bytes) {
            let film = Arc::new(Series::from_bytes(&bytes).map_err(Notice::Replay)?.film());
            let side = self.side_to_open(&film);
            side.and_then(|side| Footage::of_film(film, side)).ok_or(Notice::Replay(ReplayError::Altered))?
        } else {
            let timeline = Replay::from_bytes(&bytes).and_then(Timeline::new).map_err(Notice::Replay)?;
            Footage::of_replay(timeline, Seat::Player)
        };
        Ok(Viewer::new(footage, None, &self.shared))
    }

    fn fumen_viewer(&self, text: &str) -> Result<Screen, Notice> {
        let pages = fumen::decode(text).map_err(Notice::Fumen)?;
        let footage = Footage::of_fumen(&pages).ok_or(Notice::Fumen(FumenError::NoPages))?;
        let hash = fumen::encode(&pages)
            .map(|fumen| route::review_hash(&fumen))
            .ok()
            .filter(|hash| hash.len() <= route::MAX_BYTES);
        Ok(Screen::Viewer(Box::new(Viewer::new(footage, hash, &self.shared))))
    }

    pub(super) fn review_fumen(&mut self, text: &str) -> Result<(), Notice> {
        self.show_replay(self.fumen_viewer(text)?);
        self.review_if_fumen();
        Ok(())
    }

    pub(super) fn open_stored(&mut self, bytes: Vec<u8>) {
        if tetrio::is_tape(&bytes) {
            return self.shared.start_opening(Job::OpenKept(bytes));
        }
        match self.viewer_of(Ok(bytes)) {
            Ok(viewer) => self.show_stored(viewer),
            Err(notice) => self.shared.notify(notice),
        }
    }

    /// Shows a game to watch it or, from the list of due mistakes, to try those.
    pub(super) fn show_stored(&mut self, viewer: Viewer) {
        let kept = self.shared.kept_review(&viewer.footage).filter(|_| matches!(self.screen, Screen::DueMistakes));
        let due: Vec<usize> = kept.into_iter().flat_map(|kept| kept.due(self.shared.today())).collect();
        if due.is_empty() {
            self.show_replay(Screen::Viewer(Box::new(viewer)));
        } else {
            self.practise(viewer.stopped(), due);
        }
    }

    fn practise(&mut self, viewer: Viewer, turns: Vec<usize>) {
        if let Some(mistakes) = Mistakes::new(Box::new(viewer), turns, &self.shared) {
            self.show_replay(Screen::Mistakes(Box::new(mistakes)));
        }
    }

    /// `link` is the text that the replay was read from, if any.
    pub(super) fn open_replay(&mut self, replay: Result<Vec<u8>, ReplayError>, link: Option<&str>) {
        match self.viewer_of(replay) {
            Ok(viewer) => {
                self.show_replay(Screen::Viewer(Box::new(viewer)));
                self.go_to_moment(link.unwrap_or_default());
            }
            Err(notice) => self.shared.notify(notice),
        }
    }

    /// Shows a viewer or its mistakes, under the replay's address.
    pub(super) fn show_replay(&mut self, screen: Screen) {
        self.show(screen);
        let viewer = self.viewer().or(self.mistakes().map(|mistakes| &*mistakes.viewer));
        let hash = viewer.and_then(Viewer::hash);
        self.shared.effects.push(Effect::PushAddress(hash.unwrap_or_else(|| "#/replay".to_owned())));
    }

    pub(super) fn show_practice(&mut self, practice: Practice, link: &PracticeLink) {
        self.show(Screen::Practice(Box::new(practice)));
        self.shared.effects.push(Effect::PushAddress(link.hash()));
    }

    /// A transition does nothing once the screen that it starts from has gone.
    pub(super) fn go(&mut self, transition: Transition) {
        match transition {
            Transition::Watch => {
                if let Screen::Play = self.screen {
                    self.watch();
                } else {
                    self.watch_lanes();
                }
            }
            Transition::Review => {
                if let Screen::Play = self.screen {
                    self.review();
                } else if let Some(fumen) = self.practice().map(Practice::fumen_to_review) {
                    let reviewed = fumen.map_err(Notice::Fumen).and_then(|fumen| self.review_fumen(&fumen));
                    reviewed.unwrap_or_else(|notice| self.shared.notify(notice));
                } else {
                    self.review_lanes();
                }
            }
            Transition::WatchRecord(id) => self.watch_record(id),
            Transition::Race => self.race_watched(),
            Transition::RaceRecord(id) => self.race_record(id),
            Transition::ShowSide(side) => self.show_side(side),
            Transition::TakeOver => {
                if let Some(viewer) = self.viewer() {
                    let practice = Practice::take_over(&viewer.game_to_take_over(), &self.shared);
                    let link = practice.link().unwrap_or_default();
                    self.show_practice(practice, &link);
                }
            }
            Transition::PractiseMistakes => {
                if let Some(viewer) = self.viewer() {
                    self.practise(viewer.stopped(), viewer.review.puzzles());
                }
            }
            Transition::BackToReview => {
                if let Some(mistakes) = self.mistakes() {
                    self.show_replay(Screen::Viewer(mistakes.viewer.clone()));
                }
            }
        }
    }

    fn watch(&mut self) {
        self.open_replay(Ok(self.play.recording().replay().to_bytes()), None);
    }

    fn review(&mut self) {
        match coach::covers(&self.play.state().setup().rules) {
            Err(cause) => self.shared.notify(Notice::Unsupported(cause)),
            Ok(()) => {
                self.watch();
                self.reduce_action(ViewerAction::Review.into());
            }
        }
    }

    /// The game that a mode's link asks for: with the rules last used.
    pub fn mode_request(&self, mode: Mode) -> GameRequest {
        let rules = if mode == Mode::Custom { self.shared.profile.custom } else { self.settings().rules_of(mode) };
        GameRequest { rules, ..GameRequest::new(mode) }
    }
}
