//! What the page may have to tell the player. `i18n/format/notice.rs` words it.

use std::mem::discriminant;

use coach::Unsupported;
use coach::perfect_clear::Unsolvable;
use coach::practice::PatternError;
use engine::Placement;
use engine::matches::replay::ReplayError;
use formats::fumen::FumenError;
use formats::nes_board::NesBoardError;
use formats::tetrio::TetrioError;

use super::Undoable;
use crate::profile::export::ImportError;
use crate::reading::ReadError;
use crate::route::RouteError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Route(RouteError),
    Replay(ReplayError),
    Import(ImportError),
    Tetrio(TetrioError),
    Read(ReadError),
    /// A worker is reading a file, or a kept game.
    Opening,
    Fumen(FumenError),
    NesBoard(NesBoardError),
    /// The number of a link's move that does not fit its board.
    ImpossibleMove(usize),
    Pattern(PatternError),
    Unsupported(Unsupported),
    Unsolvable(Unsolvable),
    /// A race needs a solo game, and the link holds a match.
    NotSolo,
    TooManyQueues,
    NoMove,
    /// No keys lead to where the next piece should go.
    OutOfReach,
    /// The bag that a link names cannot build its opener.
    BagDoesNotFit,
    /// A Sprint began again, for a finesse fault at this placement.
    Restarted(Placement),
    WorkerFailed,
    /// How many pages of an export were higher than a fumen.
    PagesLeftOut(usize),
    LastMistake,
    BlankName,
    /// Storage is blocked or full.
    NotSaving,
    /// The keys of stored items that cannot be read.
    Damaged(Vec<String>),
    GameGone,
    /// How many listed games an export lacks, because their replays could not be read.
    LeftOutOfExport(usize),
    /// How many files an export needed.
    ExportInParts(usize),

    Importing,
    /// How many games an import added. They are in storage.
    Imported(usize),
    /// The same, when storage refused them.
    ImportedUnsaved(usize),
    Undoable(Undoable),
    UpdateReady,
}

impl Notice {
    /// Whether it is about the page as a whole, and so outlasts a change of screen.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Notice::NotSaving | Notice::Importing | Notice::Damaged(_) | Notice::UpdateReady)
    }

    /// Whether it outdates another: one of its own kind, or the news of a wait that it ends.
    pub fn replaces(&self, other: &Notice) -> bool {
        let ends_import =
            matches!(self, Notice::Import(_) | Notice::Imported(_) | Notice::ImportedUnsaved(_) | Notice::WorkerFailed);
        let ends_opening = matches!(self, Notice::Tetrio(_) | Notice::Read(_) | Notice::WorkerFailed);
        discriminant(self) == discriminant(other)
            || (ends_import && *other == Notice::Importing)
            || (ends_opening && *other == Notice::Opening)
    }

    pub fn is_error(&self) -> bool {
        !matches!(
            self,
            Notice::ExportInParts(_)
                | Notice::Restarted(_)
                | Notice::LastMistake
                | Notice::PagesLeftOut(_)
                | Notice::Importing
                | Notice::Opening
                | Notice::Imported(_)
                | Notice::Undoable(_)
                | Notice::UpdateReady
        )
    }
}
