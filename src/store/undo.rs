//! The one way to take back a step that discarded the player's work: a notice that offers Undo.

use engine::matches::Match;

use super::{Notice, Shared, SideEffect, State};
use crate::profile::records::{ArchivedGame, RecordId};
use crate::profile::{Item, Profile};

/// The step, as its notice names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoable {
    DeletedGames(usize),
    ImportedSettings,
    ResetSettings,
    RemovedKey,
    ReplacedRules,
    ReplacedGame,
    DiscardedGame,
}

/// What that step discarded.
pub(crate) enum Discarded {
    Games(Vec<ArchivedGame>),
    Settings(Vec<Item>),
    /// With the record that it became, if it was a game that cannot end.
    Game(Box<Match>, Option<RecordId>),
    SpareGame(Box<Match>),
}

impl Shared {
    pub(crate) fn offer_undo(&mut self, step: Undoable, discarded: Discarded) {
        self.discarded = Some(discarded);
        self.notify(Notice::Undoable(step));
    }

    /// What Undo would bring back, for as long as its notice is on show.
    pub(crate) fn take_discarded(&mut self) -> Option<Discarded> {
        let discarded = self.discarded.take();
        let index = self.notices.iter().position(|notice| matches!(notice, Notice::Undoable(_)))?;
        self.notices.remove(index);
        discarded
    }

    /// Games that are deleted one after another come back together.
    pub(crate) fn offer_to_restore(&mut self, game: ArchivedGame) {
        // A list that was being read meanwhile may have brought it back.
        self.records.remove(game.0.id());
        let mut games = if let Some(Discarded::Games(games)) = self.take_discarded() { games } else { Vec::new() };
        games.push(game);
        self.offer_undo(Undoable::DeletedGames(games.len()), Discarded::Games(games));
    }

    /// Changes the profile, and offers Undo if that replaced any setting.
    pub(crate) fn replace_settings(&mut self, step: Undoable, change: impl FnOnce(&mut Profile)) {
        let mut replaced = self.profile.settings_items();
        self.edit_profile(change);
        let kept = self.profile.settings_items();
        replaced.retain(|item| !kept.contains(item));
        if !replaced.is_empty() {
            self.offer_undo(step, Discarded::Settings(replaced));
        }
    }
}

impl State {
    pub(crate) fn undo_last_step(&mut self) {
        match self.shared.take_discarded() {
            Some(Discarded::Games(games)) => self.shared.effects.push(SideEffect::ArchiveGames(games)),
            Some(Discarded::Settings(items)) => {
                let custom = self.shared.profile.custom;
                self.change_profile(|profile| profile.read_items(&items));
                if self.is_play_screen() && self.shared.profile.custom != custom {
                    self.play.offer_own_rules(&mut self.shared);
                }
            }
            Some(Discarded::Game(game, record)) => {
                if let Some(id) = record {
                    self.shared.forget_game(id);
                    self.shared.effects.extend([SideEffect::EraseGames(vec![id]), SideEffect::DiscardSavedCopy(id)]);
                }
                self.play.bring_back(*game, &mut self.shared);
            }
            Some(Discarded::SpareGame(game)) => {
                self.shared.effects.push(SideEffect::ChangeSpareGames {
                    added: vec![*game],
                    removed: Vec::new(),
                    replaced: Vec::new(),
                });
            }
            None => {}
        }
    }
}
