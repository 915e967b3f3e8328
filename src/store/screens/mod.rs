//! One module for each screen that has state: that state, its actions and its reducer.

pub mod finesse;
pub mod lesson;
pub mod mistakes;
pub mod openers;
pub mod play;
pub mod practice;
pub mod puzzles;
pub mod records;
#[cfg_attr(not(feature = "rooms"), path = "without_rooms.rs")]
pub mod room;
pub mod settings;
pub mod viewer;

use finesse::Finesse;
use lesson::Lesson;
use mistakes::Mistakes;
use openers::{OpenerDrill, WhichOpener};
use practice::Practice;
use puzzles::Puzzles;
use records::RecordList;
use settings::SettingsForm;
use viewer::Viewer;

use super::{Notice, PracticeBoard, State};
use crate::openers::OpenerId;
use crate::practice::lessons::LessonId;
use crate::profile::records::RecordId;
use crate::route::{PuzzleChoice, ReplayPlace};
use crate::tetrio::Controls;

/// The screen on show, with its state.
pub enum Screen {
    /// Its state is [`State::play`].
    Play,
    Modes,
    Friends,
    /// How a site's owner turns rooms on.
    RelayHelp,
    /// Its state is [`State::room`].
    Room,
    Practice(Box<Practice>),
    Lessons,
    Lesson(Box<Lesson>),
    Finesse(Box<Finesse>),
    Mistakes(Box<Mistakes>),
    /// The games whose mistakes are to be tried again today.
    DueMistakes,
    Puzzles(Box<Puzzles>),
    Openers,
    OpenerDrill(Box<OpenerDrill>),
    WhichOpener(WhichOpener),
    Progress,
    Viewer(Box<Viewer>),
    OpenReplay,
    /// A kept game is being fetched for its address.
    Opening(RecordId, ReplayPlace),
    Records(RecordList),
    Settings(Box<SettingsForm>),
    /// What a TETR.IO settings file would change.
    NewControls(Controls),
    /// A link that leads nowhere, and why.
    BadLink(Notice),
}

/// Which screen is on show, without its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScreenKind {
    Play,
    Modes,
    Friends,
    RelayHelp,
    Room,
    Practice,
    Lessons,
    Lesson(LessonId),
    Finesse,
    Mistakes,
    DueMistakes,
    Puzzles(PuzzleChoice),
    Openers,
    OpenerDrill(OpenerId, u8),
    WhichOpener,
    Progress,
    Viewer,
    OpenReplay,
    Records,
    Settings,
    PlayerSettings(usize),
    NewControls,
    BadLink,
}

impl Screen {
    pub fn kind(&self) -> ScreenKind {
        match self {
            Screen::Play => ScreenKind::Play,
            Screen::Modes => ScreenKind::Modes,
            Screen::Friends => ScreenKind::Friends,
            Screen::RelayHelp => ScreenKind::RelayHelp,
            Screen::Room => ScreenKind::Room,
            Screen::Practice(_) => ScreenKind::Practice,
            Screen::Lessons => ScreenKind::Lessons,
            Screen::Lesson(lesson) => ScreenKind::Lesson(lesson.id),
            Screen::Finesse(_) => ScreenKind::Finesse,
            Screen::Mistakes(_) => ScreenKind::Mistakes,
            Screen::DueMistakes => ScreenKind::DueMistakes,
            Screen::Puzzles(puzzles) => ScreenKind::Puzzles(puzzles.choice),
            Screen::Openers => ScreenKind::Openers,
            Screen::OpenerDrill(drill) => ScreenKind::OpenerDrill(drill.link.id, drill.link.bags),
            Screen::WhichOpener(_) => ScreenKind::WhichOpener,
            Screen::Progress => ScreenKind::Progress,
            Screen::Viewer(_) => ScreenKind::Viewer,
            Screen::OpenReplay | Screen::Opening(..) => ScreenKind::OpenReplay,
            Screen::Records(_) => ScreenKind::Records,
            Screen::Settings(form) => form.player.map_or(ScreenKind::Settings, ScreenKind::PlayerSettings),
            Screen::NewControls(_) => ScreenKind::NewControls,
            Screen::BadLink(_) => ScreenKind::BadLink,
        }
    }
}

/// Each screen's state, while that screen is on show.
impl State {
    pub fn practice(&self) -> Option<&Practice> {
        if let Screen::Practice(practice) = &self.screen { Some(practice) } else { None }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Screen::Lesson(lesson) = &self.screen { Some(lesson) } else { None }
    }

    pub fn finesse(&self) -> Option<&Finesse> {
        if let Screen::Finesse(finesse) = &self.screen { Some(finesse) } else { None }
    }

    pub fn mistakes(&self) -> Option<&Mistakes> {
        if let Screen::Mistakes(mistakes) = &self.screen { Some(mistakes) } else { None }
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        if let Screen::Puzzles(puzzles) = &self.screen { Some(puzzles) } else { None }
    }

    pub fn opener_drill(&self) -> Option<&OpenerDrill> {
        if let Screen::OpenerDrill(drill) = &self.screen { Some(drill) } else { None }
    }

    pub fn which_opener(&self) -> Option<&WhichOpener> {
        if let Screen::WhichOpener(quiz) = &self.screen { Some(quiz) } else { None }
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let Screen::Viewer(viewer) = &self.screen { Some(viewer) } else { None }
    }

    pub fn record_list(&self) -> Option<&RecordList> {
        if let Screen::Records(list) = &self.screen { Some(list) } else { None }
    }

    pub fn settings_form(&self) -> Option<&SettingsForm> {
        if let Screen::Settings(form) = &self.screen { Some(form) } else { None }
    }

    pub fn new_controls(&self) -> Option<&Controls> {
        if let Screen::NewControls(controls) = &self.screen { Some(controls) } else { None }
    }

    pub fn bad_link(&self) -> Option<&Notice> {
        if let Screen::BadLink(cause) = &self.screen { Some(cause) } else { None }
    }

    /// The board of any screen that is played in a practice room.
    pub fn practice_board(&self) -> Option<&PracticeBoard> {
        match &self.screen {
            Screen::Practice(practice) => Some(&practice.board),
            Screen::Lesson(lesson) => Some(&lesson.board),
            Screen::Finesse(finesse) => Some(&finesse.board),
            Screen::Mistakes(mistakes) => Some(&mistakes.board),
            Screen::Puzzles(puzzles) => Some(&puzzles.board),
            Screen::OpenerDrill(drill) => Some(&drill.board),
            Screen::Settings(form) => form.player.is_none().then_some(&form.board),
            Screen::Play
            | Screen::Modes
            | Screen::RelayHelp
            | Screen::Friends
            | Screen::Room
            | Screen::Lessons
            | Screen::DueMistakes
            | Screen::Openers
            | Screen::WhichOpener(_)
            | Screen::Progress
            | Screen::Viewer(_)
            | Screen::OpenReplay
            | Screen::Opening(..)
            | Screen::Records(_)
            | Screen::NewControls(_)
            | Screen::BadLink(_) => None,
        }
    }
}
