//! The settings screen: rebinding keys, resets, and the board to try the settings on.

use crate::engine::Handling;
use crate::practice::Start;
use crate::profile::bindings::{Bindings, Command};
use crate::profile::settings::Settings;
use crate::store::board::BoardAction;
use crate::store::practice_board::BoardChange;
use crate::store::{PracticeBoard, Shared, Undoable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsAction {
    /// Waits for a key to bind to a command, or stops waiting.
    ToggleRebinding(Command),
    CancelRebinding,
    /// Binds a key or pad button to the command that is waiting for one.
    Bind(String),
    Unbind(Command, String),
    ResetColours,
    Reset,
}

pub struct SettingsForm {
    /// The command that the next key will be bound to.
    pub rebinding: Option<Command>,
    pub board: PracticeBoard,
}

impl SettingsForm {
    pub(in crate::store) fn new(shared: &mut Shared) -> SettingsForm {
        SettingsForm { rebinding: None, board: PracticeBoard::new(Start::default(), shared) }
    }

    pub(in crate::store) fn reduce(&mut self, action: SettingsAction, shared: &mut Shared) {
        let rebinding = self.rebinding.take();
        match action {
            SettingsAction::ToggleRebinding(command) => {
                self.rebinding = (rebinding != Some(command)).then_some(command)
            }
            SettingsAction::CancelRebinding => {}
            SettingsAction::Bind(key) => {
                if let Some(command) = rebinding {
                    shared.edit_profile(|profile| profile.bindings.bind(command, &key));
                }
            }
            SettingsAction::Unbind(command, key) => {
                shared.replace_settings(Undoable::RemovedKey, |profile| profile.bindings.unbind(command, &key));
            }
            SettingsAction::ResetColours => {
                let colours = Settings::default().colours;
                shared.replace_settings(Undoable::ResetSettings, |profile| profile.settings.colours = colours);
            }
            SettingsAction::Reset => {
                shared.replace_settings(Undoable::ResetSettings, |profile| {
                    profile.handling = Handling::default();
                    profile.settings = Settings::default();
                    profile.bindings = Bindings::default();
                });
                self.reduce_board(BoardAction::ProfileChanged, shared);
            }
        }
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        for change in self.board.reduce(action, shared) {
            match change {
                BoardChange::Ended => self.board.room.restart(shared.fresh_seed()),
                BoardChange::Locked(_) | BoardChange::Jumped => {}
            }
        }
    }
}
