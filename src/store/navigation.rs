//! From one screen to another: by link, by pasting, and by taking a game along.

use super::practice::{Practice, Purpose};
use super::viewer::{Viewer, ViewerAction};
use super::{Effect, ExternalEvent, Library, Notice, Screen, State};
use crate::engine::{Mode, Outcome};
use crate::replay::{Cursor, MAX_LINK_CHARS, Replay, ReplayError, Timeline};
use crate::route::{GameRequest, PracticeLink, Route, RouteError};
use crate::{coach, fumen};

/// A change of screen that takes the game on show with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Watch,
    Review,
    TakeOver,
    PractiseMistakes,
    BackToReview,
}

/// A replay's hash, if it is short enough for a link.
pub(super) fn replay_hash(replay: &Replay) -> Option<String> {
    Some(replay.to_code()).filter(|code| code.len() <= MAX_LINK_CHARS).map(|code| ["#/replay/", &code].concat())
}

impl State {
    /// Returns the screen that was on show.
    fn show(&mut self, screen: Screen) -> Screen {
        self.interrupt();
        self.shared.clear_board_state();
        self.shared.rebinding = None;
        self.shared.scene += 1;
        std::mem::replace(&mut self.screen, screen)
    }

    pub(super) fn open(&mut self, address: String) {
        self.interrupt();
        self.waiting = None;
        let request = match Route::parse(&address) {
            Ok(Route::Home) => self.play.home(&self.shared),
            Ok(Route::Daily) => GameRequest::daily(self.shared.now.date),
            Ok(Route::Play(request)) => request,
            _ => {
                self.show(Screen::Loading);
                return self.hand_on(ExternalEvent::Address(address).into());
            }
        };
        self.play.choose(request, &self.shared);
        self.show(Screen::Play);
    }

    /// Opens an address that is not a game's.
    pub(super) fn open_other(&mut self, address: &str) {
        let screen = Route::parse(address).map_err(Notice::Route).and_then(|route| self.screen_for(route));
        self.show(screen.unwrap_or_else(Screen::Lost));
        self.start_watching();
    }

    fn screen_for(&mut self, route: Route) -> Result<Screen, Notice> {
        let shared = &mut self.shared;
        let practice = |practice| Screen::Practice(Box::new(practice));
        match route {
            Route::Home | Route::Daily | Route::Play(_) => Ok(Screen::Play),
            Route::Practice(link) => Practice::from_link(&link, shared).map(practice),
            Route::Lesson(id) => {
                let unknown = || Notice::Route(RouteError::unknown_page(&["lessons/", &id].concat()));
                Practice::lesson(&id, shared).map(practice).ok_or_else(unknown)
            }
            Route::Finesse => Ok(practice(Practice::trainer(shared))),
            Route::Settings => Ok(practice(Practice::empty(Purpose::Settings, shared))),
            Route::Replay(code) if code.is_empty() => Ok(Screen::OpenReplay),
            Route::Replay(code) => viewer(Replay::from_text(&code)),
            Route::Lessons => Ok(Screen::Lessons),
            Route::Records => {
                self.library = Library::default();
                shared.effects.push(Effect::LoadRecords);
                Ok(Screen::Records)
            }
        }
    }

    fn start_watching(&mut self) {
        if let Screen::Viewer(viewer) = &mut self.screen {
            viewer.play(&mut self.shared);
        }
    }

    pub(super) fn open_replay(&mut self, replay: Result<Replay, ReplayError>) {
        let hash = replay.as_ref().ok().and_then(replay_hash).unwrap_or_else(|| "#/replay".to_owned());
        match viewer(replay) {
            Ok(screen) => {
                self.show(screen);
                self.shared.effects.push(Effect::PushAddress(hash));
                self.start_watching();
            }
            Err(notice) => self.shared.notify(notice),
        }
    }

    pub(super) fn open_fumen(&mut self, text: &str) {
        match Practice::from_fumen(text, &mut self.shared) {
            Ok(practice) => {
                // Every page goes in the address, so that a reload keeps them.
                let fumen = fumen::encode(&practice.pages).unwrap_or_default();
                self.show_practice(practice, &PracticeLink { fumen, ..PracticeLink::default() });
            }
            Err(notice) => self.shared.notify(notice),
        }
    }

    fn show_practice(&mut self, practice: Practice, link: &PracticeLink) {
        self.show(Screen::Practice(Box::new(practice)));
        self.shared.effects.push(Effect::PushAddress(link.hash()));
    }

    pub(super) fn paste(&mut self, text: &str) {
        if text.contains("#/replay/") {
            self.open_replay(Replay::from_text(text));
        } else if let (true, Ok(Route::Practice(link))) = (text.contains("#/"), Route::parse(text)) {
            match Practice::from_link(&link, &mut self.shared) {
                Ok(practice) => self.show_practice(practice, &link),
                Err(notice) => self.shared.notify(notice),
            }
        } else if fumen::looks_like_fumen(text) {
            self.open_fumen(text);
        }
    }

    pub(super) fn go(&mut self, step: Step) {
        match (step, &self.screen) {
            (Step::Watch, Screen::Play) => self.open_replay(Ok(self.play.recording().replay().clone())),
            (Step::Review, Screen::Play) => match coach::covers(&self.play.state().setup().rules) {
                Err(cause) => self.shared.notify(Notice::Unsupported(cause)),
                Ok(()) => {
                    self.go(Step::Watch);
                    self.act(super::Action::Viewer(ViewerAction::Review));
                }
            },
            (Step::TakeOver, Screen::Viewer(viewer)) => {
                // At a top-out there is nothing to go on from, so it goes back to the last piece.
                let last_piece = (viewer.state().stats().pieces as usize).saturating_sub(1);
                let topped_out = matches!(viewer.state().player().outcome(), Some(Outcome::ToppedOut(_)));
                let before = topped_out.then(|| viewer.timeline.at_turn(last_piece));
                let game = before.as_ref().map_or(viewer.state(), Cursor::state).player();
                let practice = Practice::take_over(game, Purpose::Free, &self.shared);
                let link = practice.link().unwrap_or_default();
                self.show_practice(practice, &link);
            }
            (Step::PractiseMistakes, Screen::Viewer(viewer)) if viewer.review.next_mistake(0).is_some() => {
                if let Screen::Viewer(viewer) = self.show(Screen::Play) {
                    self.screen = Screen::Practice(Box::new(Practice::puzzles(viewer, &self.shared)));
                }
            }
            (Step::BackToReview, Screen::Practice(practice)) if matches!(practice.purpose, Purpose::Puzzles(_)) => {
                if let Screen::Practice(practice) = self.show(Screen::Play)
                    && let Purpose::Puzzles(puzzles) = practice.purpose
                {
                    self.screen = Screen::Viewer(puzzles.viewer);
                }
            }
            _ => {}
        }
    }

    /// Whether the game on offer is today's challenge.
    pub fn is_daily(&self) -> bool {
        self.play.request == GameRequest::daily(self.shared.now.date)
    }

    /// The link that leads to a mode: for Custom, with the rules last used.
    pub fn mode_hash(&self, mode: Mode) -> String {
        let rules = if mode == Mode::Custom { self.shared.profile.custom } else { mode.rules() };
        GameRequest { mode, rules, seed: None }.hash()
    }
}

fn viewer(replay: Result<Replay, ReplayError>) -> Result<Screen, Notice> {
    let timeline = replay.and_then(Timeline::new).map_err(Notice::Replay)?;
    Ok(Screen::Viewer(Box::new(Viewer::new(timeline))))
}
