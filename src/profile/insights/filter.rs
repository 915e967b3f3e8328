//! Which games Insights is over, and how it compares them.

use engine::Mode;
use engine::matches::{Day, Origin};
use serde::{Deserialize, Serialize};

use crate::profile::records::Record;

/// Where a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    Wallkick,
    Tetrio,
    Jstris,
    Nes,
}

impl Site {
    pub const ALL: [Site; 4] = [Site::Wallkick, Site::Tetrio, Site::Jstris, Site::Nes];

    pub fn of(origin: Origin) -> Site {
        use Origin::*;
        match origin {
            Wallkick(_) | Fumen => Site::Wallkick,
            TetrioLeague | TetrioRoom | TetrioSprint | TetrioBlitz | TetrioSolo => Site::Tetrio,
            JstrisSprint | JstrisCheese | JstrisSolo => Site::Jstris,
            NestrisChamps => Site::Nes,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Site::Wallkick => "Wallkick",
            Site::Tetrio => "TETR.IO",
            Site::Jstris => "Jstris",
            Site::Nes => "NES",
        }
    }
}

/// What is `None` lets every game through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub site: Option<Site>,
    pub mode: Option<Mode>,
    /// The first and last days, in the player's time zone.
    pub from: Option<Day>,
    pub to: Option<Day>,
}

impl Filter {
    pub(super) fn allows(&self, record: &Record, day: Day) -> bool {
        self.site.is_none_or(|site| site == Site::of(record.origin))
            && self.mode.is_none_or(|mode| mode == record.origin.mode())
            && self.from.is_none_or(|from| from <= day)
            && self.to.is_none_or(|to| day <= to)
    }
}

/// What the plots set side by side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Comparison {
    #[default]
    Opponents,
    Results,
    Days,
}
