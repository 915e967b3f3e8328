//! Keeps the profile and unfinished games in `localStorage`. Any failure becomes a notice.

use std::cell::{Cell, RefCell};

use engine::matches::{GameKind, Match};

use super::local_storage::LocalStorage;
use super::tabs::{self, News};
use crate::profile::key_value::{self, KeyValueStore, Unavailable};
use crate::profile::records::{ArchivedGame, Record, RecordId};
use crate::profile::suspended::{self, SaveSlots, Slot, Suspended};
use crate::profile::{Item, Profile};
use crate::store::{ExternalEvent, Notice, SideEffect, Store};

pub struct Saving {
    store: Store,
    save_slots: RefCell<SaveSlots>,
    /// Play saves every few seconds, and a notice about that which was dismissed should stay away.
    has_warned: Cell<bool>,
    /// The items that storage has refused.
    held_back: RefCell<Vec<Item>>,
    held_games: RefCell<Vec<Match>>,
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
        Saving {
            store,
            save_slots: RefCell::default(),
            has_warned: Cell::new(false),
            held_back: RefCell::default(),
            held_games: RefCell::default(),
        }
    }

    /// Loads everything, files the games that ended before they could be archived, and reports any damage.
    pub fn load(&self) {
        let loaded = self.load_profile().and_then(|mut damaged| {
            let (mut games, mut damaged_games) = suspended::load(&LocalStorage)?;
            for saved in games.extract_if(.., |saved| saved.game.is_decided()) {
                let game = Record::archive(&saved.game, saved.date);
                self.store.carry_out(SideEffect::ArchiveSaved(Box::new(game), Some(saved.slot)));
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
        for (name, text) in self.held_back.borrow().iter() {
            profile.read_item(name, text);
        }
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
        let changes = self.save_slots.borrow_mut().catch_up(&LocalStorage, games.clone(), running);
        let spares = self.save_slots.borrow().spares(&games);
        self.store.dispatch(ExternalEvent::Suspended(changes));
        self.store.dispatch(ExternalEvent::SpareGames(spares));
    }

    pub fn change_spares(&self, added: Vec<Match>, removed: &[Slot], replaced: &[GameKind]) {
        let mut refused = suspended::add(&LocalStorage, added, now());
        if refused.is_empty() {
            for slot in removed {
                slot.discard(&LocalStorage);
            }
            for &kind in replaced {
                self.discard_game(kind);
                self.store.dispatch(ExternalEvent::Suspended(vec![(kind, None)]));
            }
        } else {
            self.held_games.borrow_mut().append(&mut refused);
            notify(self.store, Notice::NotSaving);
        }
        self.load_games();
        tabs::tell(News::Games);
    }

    pub fn switch_game(&self, Suspended { game, slot, .. }: Suspended) {
        let kind = game.setup().kind();
        if self.save_slots.borrow_mut().switch_to(slot).is_err() {
            return notify(self.store, Notice::NotSaving);
        }
        self.store.dispatch(ExternalEvent::Suspended(vec![(kind, Some(game))]));
        // As the latest, it is the one that a reload shows.
        self.save_game(kind);
        self.load_games();
    }

    /// Returns whether all that was held back is now in storage.
    pub fn retry(&self) -> bool {
        for item in self.held_back.take() {
            let _ = self.save_item(&item);
        }
        let games = self.held_games.take();
        if !games.is_empty() {
            self.held_games.replace(suspended::add(&LocalStorage, games, now()));
            self.load_games();
        }
        let behind = self.save_slots.borrow().behind();
        for kind in behind {
            self.save_game(kind);
        }
        let is_saved = LocalStorage.keys().is_ok()
            && self.held_back.borrow().is_empty()
            && self.held_games.borrow().is_empty()
            && self.save_slots.borrow().behind().is_empty();
        self.has_warned.set(self.has_warned.get() && !is_saved);
        is_saved
    }

    fn save_item(&self, (name, text): &Item) -> Result<(), Unavailable> {
        let saved = key_value::save(&LocalStorage, name, text);
        let mut held_back = self.held_back.borrow_mut();
        held_back.retain(|(other, _)| other != name);
        if saved.is_err() {
            held_back.push((name.clone(), text.clone()));
        }
        saved
    }

    fn check(&self, saved: Result<(), Unavailable>) {
        if saved.is_err() && !self.has_warned.replace(true) {
            notify(self.store, Notice::NotSaving);
        }
    }

    /// A change that the player made by hand says so every time that it fails.
    pub fn save_setting(&self, item: &Item) {
        if self.save_item(item).is_err() {
            notify(self.store, Notice::NotSaving);
        }
    }

    pub fn discard_finished(&self, id: RecordId) {
        suspended::discard_finished(&LocalStorage, id);
    }

    pub fn save_progress(&self, item: &Item) {
        self.check(self.save_item(item));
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
