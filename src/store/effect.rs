//! Everything that the store can ask the browser to do.

use super::Cue;
use super::screens::room::RoomEffect;
use crate::matches::{GameKind, Match};
use crate::profile::Item;
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::worker::{Job, Ticket};

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// A sound, and how far to the right it comes from: -100 to 100.
    Cue(Cue, i8),

    SaveSetting(Item),
    /// Saves an item that play changes, rather than the player.
    SaveProgress(Item),
    /// Saves the unfinished game of a kind.
    SaveGame(GameKind),
    DiscardSavedGame(GameKind),
    /// Archives a game, keeping its saved copy until that has succeeded.
    FinishGame(Box<(Match, ArchivedGame)>),
    ArchiveGames(Vec<ArchivedGame>),
    /// Archives an import's games, of which `new` were not listed, and then says how that went.
    ArchiveImport {
        games: Vec<ArchivedGame>,
        new: usize,
    },
    /// Stores records in place of their older versions.
    ReplaceRecords(Vec<Record>),
    DeleteGame(Record),
    /// Removes the saved copy of a finished game that could not be archived.
    DiscardSavedCopy(RecordId),
    LoadRecords,
    LoadReplay(RecordId),
    LoadAllGames,
    RemoveDamaged(Vec<String>),

    /// Sends the worker a job. Its answer will carry the same ticket.
    SendJob(Option<Ticket>, Job),

    /// Makes a hash the address, as a new entry of the history.
    PushAddress(String),
    ReplaceAddress(String),
    /// Copies the link to a hash, and offers it to the device's share sheet.
    ShareLink(String),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    Update,
    Room(RoomEffect),
}
