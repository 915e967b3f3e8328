//! The settings screen: rebinding keys, resets, and the board to try the settings on.

use crate::engine::Handling;
use crate::practice::Start;
use crate::profile::bindings::{Bindings, Command};
use crate::profile::pair::OwnControls;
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
    /// Which of two players on this device it sets the keys and handling of. With `None` it has every setting.
    pub player: Option<usize>,
    /// The command that the next key will be bound to.
    pub rebinding: Option<Command>,
    pub board: PracticeBoard,
}

impl SettingsForm {
    pub(in crate::store) fn new(shared: &mut Shared) -> SettingsForm {
        SettingsForm { player: None, rebinding: None, board: PracticeBoard::new(Start::default(), shared) }
    }

    pub(in crate::store) fn reduce(&mut self, action: SettingsAction, shared: &mut Shared) {
        let (rebinding, player) = (self.rebinding.take(), self.player);
        match action {
            SettingsAction::ToggleRebinding(command) => {
                self.rebinding = (rebinding != Some(command)).then_some(command)
            }
            SettingsAction::CancelRebinding => {}
            SettingsAction::Bind(key) => {
                if let Some(command) = rebinding {
                    shared.edit_profile(|profile| profile.controls_mut(player).1.bind(command, &key));
                }
            }
            SettingsAction::Unbind(command, key) => {
                shared.replace_settings(Undoable::RemovedKey, |profile| {
                    profile.controls_mut(player).1.unbind(command, &key)
                });
            }
            SettingsAction::ResetColours => {
                let colours = Settings::default().colours;
                shared.replace_settings(Undoable::ResetSettings, |profile| profile.settings.colours = colours);
            }
            SettingsAction::Reset => {
                shared.replace_settings(Undoable::ResetSettings, |profile| match player {
                    Some(player) => profile.pair[player] = OwnControls::usual(player),
                    None => {
                        profile.handling = Handling::default();
                        profile.settings = Settings::default();
                        profile.bindings = Bindings::default();
                    }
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
