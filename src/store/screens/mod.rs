//! One module for each screen that has state: that state, its actions and its reducer.

pub mod finesse;
pub mod lesson;
pub mod play;
pub mod practice;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod settings;
pub mod viewer;

use finesse::Finesse;
use lesson::Lesson;
use practice::Practice;
use puzzles::Puzzles;
use records::RecordList;
use settings::SettingsForm;
use viewer::Viewer;

use super::{Notice, PracticeBoard, State};
use crate::practice::lessons::LessonId;

/// The screen on show, with its state.
pub enum Screen {
    /// Its state is [`State::play`].
    Play,
    Practice(Box<Practice>),
    Lessons,
    Lesson(Box<Lesson>),
    Finesse(Box<Finesse>),
    Puzzles(Box<Puzzles>),
    Viewer(Box<Viewer>),
    OpenReplay,
    Records(RecordList),
    Settings(Box<SettingsForm>),
    /// A link that leads nowhere, and why.
    BadLink(Notice),
}

/// Which screen is on show, without its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScreenKind {
    Play,
    Practice,
    Lessons,
    Lesson(LessonId),
    Finesse,
    Puzzles,
    Viewer,
    OpenReplay,
    Records,
    Settings,
    BadLink,
}

impl Screen {
    pub fn kind(&self) -> ScreenKind {
        match self {
            Screen::Play => ScreenKind::Play,
            Screen::Practice(_) => ScreenKind::Practice,
            Screen::Lessons => ScreenKind::Lessons,
            Screen::Lesson(lesson) => ScreenKind::Lesson(lesson.id),
            Screen::Finesse(_) => ScreenKind::Finesse,
            Screen::Puzzles(_) => ScreenKind::Puzzles,
            Screen::Viewer(_) => ScreenKind::Viewer,
            Screen::OpenReplay => ScreenKind::OpenReplay,
            Screen::Records(_) => ScreenKind::Records,
            Screen::Settings(_) => ScreenKind::Settings,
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

    pub fn puzzles(&self) -> Option<&Puzzles> {
        if let Screen::Puzzles(puzzles) = &self.screen { Some(puzzles) } else { None }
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

    pub fn bad_link(&self) -> Option<&Notice> {
        if let Screen::BadLink(cause) = &self.screen { Some(cause) } else { None }
    }

    /// The board of any screen that is played in a practice room.
    pub fn practice_board(&self) -> Option<&PracticeBoard> {
        match &self.screen {
            Screen::Practice(practice) => Some(&practice.board),
            Screen::Lesson(lesson) => Some(&lesson.board),
            Screen::Finesse(finesse) => Some(&finesse.board),
            Screen::Puzzles(puzzles) => Some(&puzzles.board),
            Screen::Settings(form) => Some(&form.board),
            Screen::Play
            | Screen::Lessons
            | Screen::Viewer(_)
            | Screen::OpenReplay
            | Screen::Records(_)
            | Screen::BadLink(_) => None,
        }
    }
}
