//! Addresses, read and printed. Routes are hashes, so that the site works under any path.

mod drills;
mod error;
mod notation;
mod page;
mod place;
mod play;
mod practice;
mod query;

pub use drills::{OpenerLink, PuzzleChoice, PuzzleLink};
pub use error::{Allowed, RouteError};
pub use notation::{LinkedMove, MOST_ATTACKS, MOST_MOVES};
pub use page::{Page, Tab};
pub use place::ReplayPlace;
pub use play::{GameRequest, PlayRoute, Seed};
pub use practice::{PracticeLink, PracticeRules};

use std::fmt;

use coach::openers::OpenerId;
use coach::practice::lessons::LessonId;
use engine::Placement;
use engine::matches::replay::{MAX_LINK_CHARS, code_of};
use query::{Parts, push_parameter};

use crate::profile::records::RecordId;

/// The longest address that is read; a replay's has a limit of its own.
pub const MAX_BYTES: usize = 1_000_000;
/// How a route begins, and a replay's, to find them in a text.
pub const START: &str = "#/";
pub const REPLAY_START: &str = "#/replay/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play(PlayRoute),
    Page(Page),
    Practice(PracticeLink),
    Lesson(LessonId),
    /// The trainer, starting with one placement.
    FinesseOf(Placement),
    Opener(OpenerLink),
    Puzzles(PuzzleChoice),
    /// Rated puzzles, starting with one that has been dealt before.
    Puzzle(PuzzleLink),
    /// A fumen, to be reviewed as a game.
    Review(String),
    /// A replay's code.
    Replay(String),
    /// A game that is kept in Records.
    Game(RecordId, ReplayPlace),
    /// An invite; with none, a new room.
    Room(String),
}

impl Route {
    /// Reads a hash, or a whole URL.
    pub fn parse(address: &str) -> Result<Route, RouteError> {
        let parts = Parts::of(address);
        let (page, rest) = parts.page_and_rest();
        // Chat programs add parameters of their own to a link, so those that are sent around pass over any.
        if page == "replay" {
            return Ok(if rest.is_empty() { Route::Page(Page::Analyse) } else { Route::Replay(rest.to_owned()) });
        }
        if let Some(route) = PlayRoute::read(&parts)? {
            return Ok(Route::Play(route));
        }
        if let Some(page) = Page::from_name(&parts.path) {
            parts.expect_no_parameters()?;
            return Ok(Route::Page(page));
        }
        let unknown = || RouteError::unknown_page(&parts.path);
        let route = match (page.as_str(), rest) {
            ("game", key) => {
                return Ok(Route::Game(RecordId::from_key(key).ok_or_else(unknown)?, ReplayPlace::in_text(address)?));
            }
            ("room", invite) => return Ok(Route::Room(invite.to_owned())),
            ("practice", "") => return PracticeLink::parse(parts.query).map(Route::Practice),
            ("review", "") => return drills::review(parts.query),
            ("openers", name) => {
                let id = OpenerId::from_slug(name).ok_or_else(unknown)?;
                return OpenerLink::parse(id, parts.query).map(Route::Opener);
            }
            ("progress", "") => Route::Page(Page::Insights),
            ("race", "") => Route::Page(Page::Friends),
            ("lessons", id) => Route::Lesson(LessonId::from_name(id).ok_or_else(unknown)?),
            ("finesse", name) => Route::FinesseOf(drills::finesse_target(name).ok_or_else(unknown)?),
            ("puzzles", name) => match PuzzleChoice::from_name(name).ok_or_else(unknown)? {
                PuzzleChoice::Rated(kind) => return PuzzleLink::parse(kind, parts.query),
                daily => Route::Puzzles(daily),
            },
            _ => return Err(unknown()),
        };
        parts.expect_no_parameters()?;
        Ok(route)
    }

    /// `None` if the replay is too long for a link.
    pub fn of_replay(replay: &[u8]) -> Option<Route> {
        let code = code_of(replay);
        (code.len() <= MAX_LINK_CHARS).then_some(Route::Replay(code))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Route::Play(route) => route.fmt(formatter),
            Route::Page(page) => page.fmt(formatter),
            Route::Practice(link) => link.fmt(formatter),
            Route::Lesson(id) => write!(formatter, "#/lessons/{}", id.name()),
            Route::FinesseOf(placement) => write!(formatter, "#/finesse/{}", drills::finesse_name(*placement)),
            Route::Opener(link) => link.fmt(formatter),
            Route::Puzzles(choice) => choice.fmt(formatter),
            Route::Puzzle(link) => link.fmt(formatter),
            Route::Review(fumen) => {
                let mut hash = "#/review".to_owned();
                push_parameter(&mut hash, "fumen", fumen);
                formatter.write_str(&hash)
            }
            Route::Replay(code) => write!(formatter, "{REPLAY_START}{code}"),
            Route::Game(id, place) => formatter.write_str(&place.added_to(format!("#/game/{}", id.key()))),
            Route::Room(invite) if invite.is_empty() => formatter.write_str("#/room"),
            Route::Room(invite) => write!(formatter, "#/room/{invite}"),
        }
    }
}
