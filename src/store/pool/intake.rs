//! The files and pastes that are being brought in, and what has come of them.

use std::collections::VecDeque;

use engine::matches::timeline::Timeline;

use super::{Errand, Work};
use crate::profile::records::{ArchivedGame, RecordId};
use crate::reading::{MAX_FILES, ReadError};
use crate::store::{Shared, SideEffect, State};
use crate::worker::{FileToRead, Found, Job};

/// Each write waits for the disk, and makes every other tab read its records again.
const WRITE_MS: u64 = 300;

/// A file that the browser holds under a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenFile {
    pub number: usize,
    pub name: String,
}

pub enum Item {
    File(ChosenFile),
    Text(String),
}

/// What a file or paste that came alone has turned out to be.
pub(crate) enum Single {
    Game(RecordId, Option<Box<Timeline>>),
    /// It has been imported.
    Export,
    Other(String),
    Refused(ReadError),
}

#[derive(Default)]
pub struct Intake {
    waiting: VecDeque<Item>,
    /// How many files and pastes there are, and how many have been read.
    pub total: usize,
    pub read: usize,
    /// The new games that storage has taken, those that it has refused, and the games that were there already.
    pub kept: usize,
    pub unsaved: usize,
    pub known: usize,
    /// Each with the name of its file, which is empty for a paste.
    pub refused: Vec<(String, ReadError)>,
    pub was_cancelled: bool,
    /// How many things the files have held.
    found: usize,
    single: Option<Single>,
    unwritten: Vec<(RecordId, Vec<u8>)>,
    written_at: u64,
    /// The new games that storage has yet to answer for.
    unconfirmed: Vec<RecordId>,
}

impl Intake {
    pub(super) fn has_work(&self) -> bool {
        !self.waiting.is_empty() || !self.unconfirmed.is_empty()
    }

    /// Whether there is more to tell than one game or one notice can.
    pub fn is_batch(&self) -> bool {
        self.total > 1 || self.found > 1
    }

    pub(crate) fn take_single(&mut self) -> Option<Single> {
        if self.read == self.total && !self.is_batch() { self.single.take() } else { None }
    }

    pub(super) fn next(&mut self, date: u64) -> Option<(String, Errand)> {
        let is_alone = self.total == 1;
        Some(match self.waiting.pop_front()? {
            Item::File(ChosenFile { number, name }) => (name, Errand::File { number, is_alone }),
            Item::Text(text) => {
                let file = FileToRead { name: String::new(), bytes: text.into_bytes(), date, is_alone };
                (String::new(), Errand::Job(Job::Read(file)))
            }
        })
    }

    pub(crate) fn is_unconfirmed(&self, id: RecordId) -> bool {
        self.unconfirmed.contains(&id)
    }

    /// Storage has answered for a game.
    pub(crate) fn confirm(&mut self, id: RecordId, is_stored: bool) {
        if let Some(place) = self.unconfirmed.iter().position(|&other| other == id) {
            self.unconfirmed.swap_remove(place);
            *(if is_stored { &mut self.kept } else { &mut self.unsaved }) += 1;
        }
    }
}

impl Shared {
    /// What comes while other files are being read joins them.
    pub(crate) fn bring(&mut self, mut items: Vec<Item>) {
        if !self.pool.is_reading() && self.pool.intake.waiting.is_empty() {
            self.pool.intake = Intake::default();
        }
        let intake = &mut self.pool.intake;
        if items.len() > MAX_FILES {
            items.truncate(MAX_FILES);
            intake.refused.push((String::new(), ReadError::TooManyFiles));
        }
        intake.total += items.len();
        intake.waiting.extend(items);
    }

    /// The games that have been read stay.
    pub(crate) fn cancel_intake(&mut self) {
        self.pool.intake.waiting.clear();
        self.pool.intake.was_cancelled = self.pool.intake.read < self.pool.intake.total;
        for (worker, work) in self.pool.workers.iter_mut().enumerate() {
            if work.take_if(|work| matches!(work, Work::Reading(_))).is_some() {
                self.effects.push(SideEffect::StopWorker(worker));
            }
        }
        self.write_games();
    }

    pub(super) fn finish_file(&mut self) {
        let intake = &mut self.pool.intake;
        intake.read += 1;
        if intake.found == 0 && intake.total == 1 {
            intake.single = Some(Single::Refused(ReadError::Unknown));
        }
        if intake.read == intake.total {
            self.write_games();
        }
    }

    /// Lists a game unless it is listed, and returns the id that it is listed under.
    pub(crate) fn add_imported(&mut self, (record, replay): ArchivedGame) -> RecordId {
        let id = record.id();
        let intake = &mut self.pool.intake;
        match self.records.earlier_copy(&record) {
            // An import used to be dated by the day that it was kept, and now gets its own date.
            Some(copy) if copy.date <= record.date || !copy.is_same_match(&record) => {
                intake.known += 1;
                return copy.id();
            }
            Some(_) => intake.known += 1,
            None => intake.unconfirmed.push(id),
        }
        self.records.add(record);
        intake.unwritten.push((id, replay));
        id
    }

    pub(crate) fn write_games(&mut self) {
        self.recognise_player();
        self.pool.intake.written_at = self.now.ms;
        let mut games = Vec::new();
        for (id, replay) in std::mem::take(&mut self.pool.intake.unwritten) {
            match self.records.get(id) {
                Some(record) => games.push((record.clone(), replay)),
                // It has been deleted, or has merged with an earlier copy that is stored in its place.
                None => self.pool.intake.unconfirmed.retain(|&other| other != id),
            }
        }
        if !games.is_empty() {
            self.effects.push(SideEffect::ArchiveGames(games));
        }
    }

    pub(crate) fn recognise_player(&mut self) {
        self.records.recognise(&self.records.own_names(&self.profile));
    }
}

impl State {
    pub(super) fn take_found(&mut self, name: String, found: Result<Found, ReadError>) {
        let shared = &mut self.shared;
        shared.pool.intake.found += 1;
        let single = match found {
            Ok(Found::Game { game, refused_rounds, timeline }) => {
                shared.pool.intake.refused.extend(refused_rounds.into_iter().map(|error| (name.clone(), error)));
                Single::Game(shared.add_imported(*game), timeline)
            }
            Ok(Found::Export(contents)) => {
                self.import(Ok(contents));
                Single::Export
            }
            Ok(Found::Other(text)) => {
                shared.pool.intake.refused.push((name, ReadError::NoGame));
                Single::Other(text)
            }
            Err(error) => {
                shared.pool.intake.refused.push((name, error.clone()));
                Single::Refused(error)
            }
        };
        let shared = &mut self.shared;
        shared.pool.intake.single = if shared.pool.intake.is_batch() { None } else { Some(single) };
        if shared.pool.intake.is_batch() && shared.now.ms >= shared.pool.intake.written_at + WRITE_MS {
            shared.write_games();
        }
    }
}
