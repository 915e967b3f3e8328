//! The table of routes that have no parameters.

use std::fmt;

use engine::choice;

choice! {
    /// Each is named by its path.
    Page {
        Modes = "modes",
        Friends = "friends",
        RelayHelp = "relay",
        Lessons = "lessons",
        Finesse = "finesse",
        Openers = "openers",
        WhichOpener = "openers/which",
        DueMistakes = "puzzles/mistakes",
        Insights = "insights",
        Analyse = "analyse",
        Records = "records",
        Settings = "settings",
        FirstPlayer = "settings/player-1",
        SecondPlayer = "settings/player-2",
    }
}

impl Page {
    /// The settings of each of two players on one device.
    pub const PLAYERS: [Page; 2] = [Page::FirstPlayer, Page::SecondPlayer];
}

impl fmt::Display for Page {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#/{}", self.name())
    }
}

/// The parts of the site, as the header lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Practice,
    Learn,
    Records,
    Settings,
}
