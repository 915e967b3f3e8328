//! From one screen to another: by link, and by taking a game along.

use super::screens::finesse::Finesse;
use super::screens::lesson::Lesson;
use super::screens::practice::Practice;
use super::screens::puzzles::Puzzles;
use super::screens::records::RecordList;
use super::screens::settings::SettingsForm;
use super::screens::viewer::{Viewer, ViewerAction};
use super::sharing::replay_hash;
use super::{Effect, Notice, Screen, State};
use crate::coach;
use crate::engine::Mode;
use crate::profile::records::RecordId;
use crate::replay::{Replay, ReplayError, Timeline};
use crate::route::{GameRequest, PracticeLink, Route};

/// A change of screen that takes a game with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    Watch,
    Review,
    TakeOver,
    PractiseMistakes,
    BackToReview,
    WatchRecord(RecordId),
}

impl State {
    /// Ends the visit to the screen on show, and returns it. The caller then sets the next screen.
    fn leave(&mut self) -> Screen {
        self.interrupt();
        self.shared.clear_board_state();
        self.visit += 1;
        std::mem::replace(&mut self.screen, Screen::Play)
    }

    fn show(&mut self, screen: Screen) {
        self.leave();
        self.screen = screen;
    }

    pub(super) fn open_address(&mut self, address: &str) {
        self.leave();
        let screen = Route::parse(address).map_err(Notice::Route).and_then(|route| self.screen_for(route));
        self.screen = screen.unwrap_or_else(Screen::BadLink);
    }

    fn screen_for(&mut self, route: Route) -> Result<Screen, Notice> {
        let shared = &mut self.shared;
        Ok(match route {
            Route::Home => self.play_screen(self.play.home(&self.shared)),
            Route::Daily => self.play_screen(GameRequest::daily(self.shared.now.date)),
            Route::Play(request) => self.play_screen(request),
            Route::Practice(link) => Screen::Practice(Box::new(Practice::from_link(&link, shared)?)),
            Route::Lessons => Screen::Lessons,
            Route::Lesson(id) => Screen::Lesson(Box::new(Lesson::new(id, shared))),
            Route::Finesse => Screen::Finesse(Box::new(Finesse::new(shared))),
            Route::Replay(code) if code.is_empty() => Screen::OpenReplay,
            Route::Replay(code) => self.viewer_screen(Replay::from_text(&code))?,
            Route::Records => Screen::Records(RecordList::new(shared)),
            Route::Settings => Screen::Settings(Box::new(SettingsForm::new(shared))),
        })
    }

    fn play_screen(&mut self, request: GameRequest) -> Screen {
        self.play.choose(request, &self.shared);
        Screen::Play
    }

    fn viewer_screen(&self, replay: Result<Replay, ReplayError>) -> Result<Screen, Notice> {
        let timeline = replay.and_then(Timeline::new).map_err(Notice::Replay)?;
        Ok(Screen::Viewer(Box::new(Viewer::new(timeline, &self.shared))))
    }

    pub(super) fn open_replay(&mut self, replay: Result<Replay, ReplayError>) {
        let hash = replay.as_ref().ok().and_then(replay_hash).unwrap_or_else(|| "#/replay".to_owned());
        match self.viewer_screen(replay) {
            Ok(screen) => {
                self.show(screen);
                self.shared.effects.push(Effect::PushAddress(hash));
            }
            Err(notice) => self.shared.notify(notice),
        }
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
                }
            }
            Transition::Review => {
                if let Screen::Play = self.screen {
                    self.review();
                }
            }
            Transition::WatchRecord(id) => self.watch_record(id),
            Transition::TakeOver => {
                if let Some(viewer) = self.viewer() {
                    let practice = Practice::take_over(&viewer.game_to_take_over(), &self.shared);
                    let link = practice.link().unwrap_or_default();
                    self.show_practice(practice, &link);
                }
            }
            Transition::PractiseMistakes => {
                if self.viewer().is_some_and(|viewer| viewer.review.has_mistakes())
                    && let Screen::Viewer(viewer) = self.leave()
                {
                    self.screen = Screen::Puzzles(Box::new(Puzzles::new(viewer, &self.shared)));
                }
            }
            Transition::BackToReview => {
                if self.puzzles().is_some()
                    && let Screen::Puzzles(puzzles) = self.leave()
                {
                    self.screen = Screen::Viewer(puzzles.viewer);
                }
            }
        }
    }

    fn watch(&mut self) {
        self.open_replay(Ok(self.play.recording().replay().clone()));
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

    /// Whether the game on offer is today's challenge.
    pub fn is_daily(&self) -> bool {
        self.play.request == GameRequest::daily(self.shared.now.date)
    }

    /// The game that a mode's link asks for: for Custom, with the rules last used.
    pub fn mode_request(&self, mode: Mode) -> GameRequest {
        let rules = if mode == Mode::Custom { self.shared.profile.custom } else { mode.rules() };
        GameRequest { mode, rules, seed: None }
    }
}
