//! Everything that the store can ask the browser to do.

use engine::matches::{GameKind, Match};
use rooms::Output;

use super::{Chunk, Cue, Errand, LinkKind, Source};
use crate::profile::Item;
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::profile::suspended::{Slot, Suspended};
use crate::worker::{Job, Ticket};

#[derive(Debug, PartialEq)]
pub enum SideEffect {
    /// A sound, and how far to the right it comes from: -100 to 100.
    Cue(Cue, i8),

    SaveSetting(Item),
    /// Saves an item that play changes, rather than the player.
    SaveProgress(Item),
    /// Saves the unfinished game of a kind.
    SaveGame(GameKind),
    DiscardSavedGame(GameKind),
    /// Saves games beside any others of their kinds. Only if that works, it removes some spare games and the current
    /// ones of some kinds. It then reads all the unfinished games again.
    ChangeSpareGames {
        added: Vec<Match>,
        removed: Vec<Slot>,
        replaced: Vec<GameKind>,
    },
    /// Makes a spare game the current one of its kind.
    SwitchGame(Box<Suspended>),
    /// Tries again all that storage has refused. Each half of storage passes on whether it has now taken its part.
    RetrySaving {
        games: Vec<ArchivedGame>,
        is_rest_saved: bool,
    },
    /// Archives a game, keeping its saved copy until that has succeeded.
    FinishGame(Box<(Match, ArchivedGame)>),
    /// The second half of that: archives the game, and then discards the copy.
    ArchiveSaved(Box<ArchivedGame>, Option<Slot>),
    ArchiveGames(Vec<ArchivedGame>),
    /// Archives an import's games, of which `new` were not listed, and then says how that went.
    ArchiveImport {
        games: Vec<ArchivedGame>,
        new: usize,
    },
    /// Stores records that have been added to, unless they have been deleted meanwhile.
    ReplaceRecords(Vec<Record>),
    DeleteGame(Record),
    /// Deletes games with no offer to bring them back.
    EraseGames(Vec<RecordId>),
    /// Removes the saved copy of a finished game that could not be archived.
    DiscardSavedCopy(RecordId),
    LoadRecords,
    LoadReplay(RecordId),
    LoadAllGames,
    /// Notes that an export has been saved.
    NoteBackup,
    RemoveDamaged(Vec<String>),

    /// Sends the worker a job. Its answer will carry the same ticket.
    SendJob(Option<Ticket>, Job),
    /// For the pool's worker of this number, which starts if it is not running.
    Errand(usize, Errand),
    /// Ends that worker at once. Nothing more comes from it.
    StopWorker(usize),

    /// Makes a hash the address, as a new entry of the history.
    PushAddress(String),
    ReplaceAddress(String),
    /// Copies the link to a hash, and offers it to the device's share sheet.
    ShareLink(LinkKind, String),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    /// Lists the files that were last chosen or dropped, through any folders.
    ListFiles(Source),
    /// Reads the whole of the file of this number, and opens its text.
    ReadFile(Source, usize),
    /// Shows the browser's offer to install the app.
    Install,
    Update,
    LoadChunk(Chunk),
    Relay(RelayEffect),
}

/// What an online room asks of its connection, and of the tab's storage.
#[derive(Debug, PartialEq)]
pub enum RelayEffect {
    /// Keeps a connection to a relay until told otherwise.
    Connect {
        relay: String,
        room: String,
    },
    Disconnect,
    Peer(Output),
}
