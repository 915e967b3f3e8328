//! The parts of the page that load after the game, and what waits for them. `src/chunks.rs` loads them.

use std::mem::take;

use super::{ChosenFile, Eviction, OnShow, SideEffect, Source, State, Status};
use crate::profile::language::Language;
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::worker::{Answer, Ticket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chunk {
    /// Every screen but Play and a room, and all that a solo game can be played, saved and resumed without.
    Screens,
    Japanese,
    Rooms,
}

/// What only the chunk of screens knows what to do with.
#[derive(Debug)]
pub enum ScreensEvent {
    Address(String),
    /// A file's text, a link, a fumen or whatever else was pasted, dropped or typed.
    Text(Source, String),
    /// Files or folders have been chosen or dropped.
    Chosen(Source),
    /// One of them that came alone, and has yet to be read: its size in bytes, and its start.
    File {
        source: Source,
        file: ChosenFile,
        size: u64,
        head: String,
    },
    Files(Vec<ChosenFile>),
    Answer(Option<Ticket>, Answer),
    /// From the pool's worker of this number. With no answer, it has failed.
    FromPool(usize, Option<Answer>),
    /// A game has started or stopped, which the pool's reviews wait for.
    PlayChanged,
    /// The player has come to this tab, or to another.
    Tab {
        is_this_one: bool,
    },
    /// The bytes of a stored game.
    Replay(Vec<u8>),
    /// Every stored game, for an export or an import.
    AllGames(Vec<ArchivedGame>),
    /// Games that are in storage.
    Records(Vec<Record>),
    /// Games whose records are of an older version, and incomplete.
    OldGames(Vec<ArchivedGame>),
    /// Games that storage has refused.
    NotArchived(Vec<ArchivedGame>),
    /// A game that has been deleted from storage.
    Deleted(ArchivedGame),
    DeletedInAnotherTab(RecordId),
    /// All that storage had refused is in it now.
    SavingWorks,
    Eviction(Eviction),
    Hint,
    UndoLastStep,
}

/// That chunk's reducer.
pub type ScreensReducer = fn(&mut State, ScreensEvent);

#[derive(Default)]
pub(crate) struct Chunks {
    screens: Option<ScreensReducer>,
    has_japanese: bool,
    /// Those whose latest download failed.
    failed: Vec<Chunk>,
    /// The latest thing that the player opened before the screens had come.
    event: Option<ScreensEvent>,
}

impl State {
    pub(crate) fn pass_to_screens(&mut self, event: ScreensEvent) {
        match self.chunks.screens {
            Some(reduce) => reduce(self, event),
            None => {
                self.chunks.event = Some(event);
                self.retry_chunks();
            }
        }
    }

    /// Once the player has moved on, what they opened before must not take them away when the screens come.
    pub(crate) fn forget_waiting_event(&mut self) {
        self.chunks.event = None;
    }

    pub(crate) fn take_screens(&mut self, reducer: ScreensReducer) {
        self.chunks.screens = Some(reducer);

        self.finish_loading();
        if let Some(event) = self.chunks.event.take() {
            reducer(self, event);
        }
    }

    pub(crate) fn take_japanese(&mut self) {
        self.chunks.has_japanese = true;
    }

    /// Opens the address that was waiting for a chunk. The visit stays the same.
    pub(crate) fn finish_loading(&mut self) {
        if let OnShow::Loading(_, address) = &mut self.on_show {
            let address = take(address);
            self.arrive_at(address);
        }
    }

    /// What to show for an address whose chunk has yet to come.
    pub(crate) fn wait_for_chunk(&mut self, chunk: Chunk, address: String) -> OnShow {
        self.retry_chunks();
        OnShow::Loading(chunk, address)
    }

    pub(crate) fn note_failure(&mut self, chunk: Chunk) {
        self.chunks.failed.push(chunk);
    }

    pub(crate) fn retry_chunks(&mut self) {
        self.shared.effects.extend(self.chunks.failed.drain(..).map(SideEffect::LoadChunk));
    }

    pub fn has_screens(&self) -> bool {
        self.chunks.screens.is_some()
    }

    pub fn has_failed(&self, chunk: Chunk) -> bool {
        self.chunks.failed.contains(&chunk)
    }

    /// The chunk that has the screen of the address on show, if it has yet to come.
    pub fn loading_screen(&self) -> Option<Chunk> {
        match self.on_show {
            OnShow::Loading(chunk, _) => Some(chunk),
            // Other boards than the player's, and the link to the worker that plays the bot, come with the screens.
            OnShow::Play if !self.has_screens() && !self.play.game().setup().is_solo() => Some(Chunk::Screens),
            OnShow::Play | OnShow::Background | OnShow::Other(_) => None,
        }
    }

    /// A chunk that the player is waiting for, on a screen that works without it.
    pub fn awaited_chunk(&self) -> Option<Chunk> {
        let has_waiting_work = self.chunks.event.is_some() || !self.shared.notices.is_empty();
        // A result's card says so itself, and a game under way is left in peace.
        let lacks_options = self.has_failed(Chunk::Screens) && matches!(self.status(), Status::Ready | Status::Paused);
        if self.loading_screen().is_some() {
            None
        } else if !self.has_screens() && (has_waiting_work || lacks_options) {
            Some(Chunk::Screens)
        } else if self.awaits_language() {
            Some(Chunk::Japanese)
        } else {
            None
        }
    }

    pub fn awaits_language(&self) -> bool {
        self.chosen_language() == Language::Japanese && !self.chunks.has_japanese
    }

    fn chosen_language(&self) -> Language {
        self.settings().language.unwrap_or(self.shared.device.language)
    }

    /// The language to speak, which is English until another has loaded.
    pub fn language(&self) -> Language {
        if self.awaits_language() { Language::English } else { self.chosen_language() }
    }
}
