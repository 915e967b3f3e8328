//! Keeps the profile and unfinished games in `localStorage`. Any failure becomes a notice.

use std::cell::{Cell, RefCell};

use engine::matches::{GameKind, Match};

use super::local_storage::LocalStorage;
use super::tabs::{self, News};
use crate::profile::key_value::{self, Unavailable};
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::profile::suspended::{self, SaveSlots, Suspended};
use crate::profile::{Item, Profile};
use crate::store::{ExternalEvent, Notice, SideEffect, Store};

pub struct Saving {
    store: Store,
    save_slots: RefCell<SaveSlots>,
    /// Play saves every few seconds, and a notice about that which was dismissed should stay away.
    has_warned: Cell<bool>,
}

pub fn notify(store: Store, notice: Notice) {
    store.dispatch(ExternalEvent::Notice(notice));
}

pub fn report_damage(store: Store, keys: Vec<String>) {
    if !keys.is_empty() {
        notify(store, Notice::Damaged(keys));
    }
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

impl Saving {
    pub fn new(store: Store) -> Saving {
        Saving { store, save_slots: RefCell::default(), has_warned: Cell::new(false) }
    }

    /// Loads everything, files the games that ended before they could be archived, and reports any damage.
    pub fn load(&self) {
        let loaded = self.load_profile().and_then(|mut damaged| {
            let (mut games, mut damaged_games) = suspended::load(&LocalStorage)?;
            for index in (0..games.len()).rev() {
                if games[index].is_finished(&games[index + 1..]) {
                    let saved = games.remove(index);
                    let game = Record::archive(&saved.game, saved.date);
                    self.store.carry_out(SideEffect::ArchiveSaved(Box::new(game), Some(saved.slot)));
                }
            }
            self.take_on(games);
            damaged.append(&mut damaged_games);
            report_damage(self.store, damaged);
            Ok(())
        });
        self.check(loaded);
    }

    /// Returns the keys that could not be read.
    pub fn load_profile(&self) -> Result<Vec<String>, Unavailable> {
        let mut profile = Profile::default();
        let damaged = key_value::load(&LocalStorage, &mut profile)?;
        self.store.dispatch(ExternalEvent::Profile(Box::new(profile)));
        Ok(damaged)
    }

    /// After another tab has paused, finished or replaced a game.
    pub fn load_games(&self) {
        if let Ok((games, _)) = suspended::load(&LocalStorage) {
            self.take_on(games);
        }
    }

    fn take_on(&self, games: Vec<Suspended>) {
        let running = self.store.state().play.running_kind();
        let changes = self.save_slots.borrow_mut().catch_up(&LocalStorage, games, running);
        self.store.dispatch(ExternalEvent::Suspended(changes));
    }

    fn check(&self, saved: Result<(), Unavailable>) {
        if saved.is_err() && !self.has_warned.replace(true) {
            notify(self.store, Notice::NotSaving);
        }
    }

    /// A change that the player made by hand says so every time that it fails.
    pub fn save_setting(&self, (name, text): &Item) {
        if key_value::save(&LocalStorage, name, text).is_err() {
            notify(self.store, Notice::NotSaving);
        }
    }

    pub fn discard_finished(&self, id: RecordId) {
        suspended::discard_finished(&LocalStorage, id);
    }

    pub fn save_progress(&self, (name, text): &Item) {
        self.check(key_value::save(&LocalStorage, name, text));
    }

    pub fn save_game(&self, kind: GameKind) {
        let state = self.store.state();
        let date = self.save_slots.borrow().next_date(now());
        let save = |game: &Match| self.save_slots.borrow_mut().save(&LocalStorage, game, date);
        let saved = state.play.unfinished(kind).map_or(Ok(()), save);
        // Other tabs would play the whole game through at every save of a running one.
        if state.play.running_kind() != Some(kind) {
            tabs::tell(News::Games);
        }
        drop(state);
        self.check(saved);
    }

    pub fn discard_game(&self, kind: GameKind) {
        if let Some(slot) = self.save_slots.borrow_mut().release(kind) {
            slot.discard(&LocalStorage);
        }
    }

    pub fn finish_game(&self, played: &Match, game: ArchivedGame) {
        let saved = self.save_slots.borrow_mut().save(&LocalStorage, played, game.0.date);
        let slot = self.save_slots.borrow_mut().release(played.setup().kind());
        tabs::tell(News::Games);
        self.check(saved);
        self.store.carry_out(SideEffect::ArchiveSaved(Box::new(game), slot));
    }

    pub fn remove_damaged(&self, keys: &[String]) {
        for key in keys.iter() {
            key_value::remove_damaged(&LocalStorage, key);
        }
    }
}
