//! From one screen to another: by link, and by taking a game along.

use super::screens::finesse::Finesse;
use super::screens::lesson::Lesson;
use super::screens::mistakes::Mistakes;
use super::screens::openers::{OpenerDrill, WhichOpener};
use super::screens::play::Offer;
use super::screens::practice::Practice;
use super::screens::puzzles::Puzzles;
use super::screens::records::RecordList;
use super::screens::settings::SettingsForm;
use super::screens::viewer::{Viewer, ViewerAction};
use super::{Effect, Notice, PendingJob, Screen, State};
use crate::engine::Mode;
use crate::fumen::FumenError;
use crate::matches::Origin;
use crate::matches::replay::{ReplayError, bytes_of_text};
use crate::matches::timeline::Timeline;
use crate::profile::records::RecordId;
use crate::route::{self, GameRequest, PracticeLink, ReplayPlace, Route};
use crate::tetrio;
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
        if self.viewer().is_some_and(|viewer| viewer.timeline.origin == Origin::Fumen) {
            self.reduce_action(ViewerAction::Review.into());
        }
    }

    /// Goes to the place in a replay that its link names. With a bad one, it plays from the start.
    fn go_to_moment(&mut self, link: &str) {
        let Screen::Viewer(viewer) = &mut self.screen else { return };
        match ReplayPlace::in_text(link) {
            Ok(place) => viewer.go_to(place, &mut self.shared),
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
            Route::Game(id, place) => {
                shared.wait_for(PendingJob::StoredReplay);
                shared.effects.push(Effect::LoadReplay(id));
                Screen::Opening(id, place)
            }
            Route::Race(code) => {
                let offer = self.race_of(bytes_of_text(&code).map_err(Notice::Replay)?)?;
                self.play.choose(offer, &self.shared);
                Screen::Play
            }
            Route::Modes => Screen::Modes,
            Route::Friends => Screen::Friends,
            Route::RelayHelp => Screen::RelayHelp,
            Route::TwoPlayers => {
                self.play.choose(Offer::TwoPlayers, shared);
                Screen::Play
            }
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
        Ok(Viewer::new(bytes.and_then(Timeline::from_bytes).map_err(Notice::Replay)?, &self.shared))
    }

    fn fumen_viewer(&self, text: &str) -> Result<Screen, Notice> {
        let pages = fumen::decode(text).map_err(Notice::Fumen)?;
        let mut viewer = Viewer::new(fumen::timeline(&pages).ok_or(Notice::Fumen(FumenError::NoPages))?, &self.shared);
        let hash = fumen::encode(&pages).map(|fumen| route::review_hash(&fumen));
        viewer.address = hash.ok().filter(|hash| hash.len() <= route::MAX_BYTES);
        Ok(Screen::Viewer(Box::new(viewer)))
    }

    pub(super) fn review_fumen(&mut self, text: &str) -> Result<(), Notice> {
        self.show_replay(self.fumen_viewer(text)?);
        self.review_if_fumen();
        Ok(())
    }

    pub(super) fn open_stored(&mut self, bytes: Vec<u8>) {
        if tetrio::is_stored_match(&bytes) {
            return self.shared.start_opening(Job::OpenKept(bytes));
        }
        match self.viewer_of(Ok(bytes)) {
            Ok(viewer) => self.show_stored(viewer),
            Err(notice) => self.shared.notify(notice),
        }
    }

    /// Shows a game to watch it or, from the list of due mistakes, to try those.
    pub(super) fn show_stored(&mut self, mut viewer: Viewer) {
        let today = self.shared.today();
        let reviews = self.shared.records.of_timeline(&viewer.timeline).into_iter().flat_map(|it| it.own_reviews());
        let due =
            reviews.map(|(at, kept)| (at, kept.due(today).collect::<Vec<_>>())).find(|(_, turns)| !turns.is_empty());
        match (&self.screen, due) {
            (Screen::DueMistakes, Some((viewpoint, turns))) => {
                viewer.look_at(viewpoint, &mut self.shared);
                self.practise(viewer.stopped(), turns);
            }
            (&Screen::Opening(id, place), _) => {
                viewer.go_to(place, &mut self.shared);
                viewer.address = Some(route::game_hash(id));
                let hash = viewer.hash();
                self.show(Screen::Viewer(Box::new(viewer)));
                self.shared.effects.push(Effect::ReplaceAddress(hash));
            }
            _ => self.show_replay(Screen::Viewer(Box::new(viewer))),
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
        self.shared.effects.extend(viewer.map(|viewer| Effect::PushAddress(viewer.hash())));
    }

    pub(super) fn show_practice(&mut self, practice: Practice, link: &PracticeLink) {
        self.show(Screen::Practice(Box::new(practice)));
        self.shared.effects.push(Effect::PushAddress(link.hash()));
    }

    /// A transition does nothing once the screen that it starts from has gone.
    pub(super) fn go(&mut self, transition: Transition) {
        match transition {
            Transition::Watch => self.watch(),
            Transition::Review => match self.practice().map(Practice::fumen_to_review) {
                Some(fumen) => {
                    let reviewed = fumen.map_err(Notice::Fumen).and_then(|fumen| self.review_fumen(&fumen));
                    reviewed.unwrap_or_else(|notice| self.shared.notify(notice));
                }
                None => self.review(),
            },
            Transition::WatchRecord(id) => self.watch_record(id),
            Transition::Race => self.race_watched(),
            Transition::RaceRecord(id) => self.race_record(id),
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

    /// The match that has just been played.
    fn watch(&mut self) {
        if let (None, Some(replay)) = (self.viewer(), self.replay_bytes()) {
            self.open_replay(Ok(replay), None);
        }
    }

    fn review(&mut self) {
        let Some(results) = self.results().filter(|_| self.viewer().is_none()) else { return };
        match coach::covers(&results.setup.rules) {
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
