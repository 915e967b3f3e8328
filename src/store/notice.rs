//! What the page may have to tell the player. `wording/notice.rs` words it.

use crate::coach::Unsupported;
use crate::fumen::FumenError;
use crate::perfect_clear::Unsolvable;
use crate::practice::PatternError;
use crate::profile::export::ImportError;
use crate::replay::ReplayError;
use crate::route::RouteError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Route(RouteError),
    Replay(ReplayError),
    Import(ImportError),
    Fumen(FumenError),
    Pattern(PatternError),
    Unsupported(Unsupported),
    Unsolvable(Unsolvable),
    /// A dropped file is of no kind that Wallkick opens.
    UnknownFile,
    TooManyQueues,
    NoMove,
    WorkerFailed,
    /// Storage is blocked or full.
    NotSaving,
    /// The keys of stored items that cannot be read.
    Damaged(Vec<String>),
    GameGone,
    /// How many games an import added.
    Imported(usize),
    UpdateReady,
}

impl Notice {
    /// Whether it is about the page as a whole, and so outlasts a change of screen.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Notice::NotSaving | Notice::Damaged(_) | Notice::UpdateReady)
    }

    pub fn is_error(&self) -> bool {
        !matches!(self, Notice::Imported(_) | Notice::UpdateReady)
    }
}
