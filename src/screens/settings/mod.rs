//! The settings screen: rebinding keys, resets, and the board to try the settings on.

#[cfg(feature = "web")]
mod view;

use coach::practice::Start;
use engine::Handling;

use crate::profile::bindings::{Bindings, Command};
use crate::profile::pair::OwnControls;
use crate::profile::settings::Settings;
use crate::store::{BoardAction, BoardChange, PracticeBoard, Screen, ScreenAction, Shared, State, Undoable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsAction {
    /// Waits for a key to bind to a command, or stops waiting.
    ToggleRebinding(Command),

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
    pub(crate) fn new(player: Option<usize>, shared: &mut Shared) -> SettingsForm {
        SettingsForm { player, rebinding: None, board: PracticeBoard::new(Start::default(), shared) }
    }

    fn reduce(&mut self, action: SettingsAction, shared: &mut Shared) {
        let rebinding = self.rebinding.take();
        let player = self.player;
        match action {
            SettingsAction::ToggleRebinding(command) => {
                self.rebinding = (rebinding != Some(command)).then_some(command)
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
}

impl Screen for SettingsForm {
    fn practice_board(&self) -> Option<&PracticeBoard> {
        if self.player.is_none() { Some(&self.board) } else { None }
    }

    fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        for change in self.board.reduce(action, shared) {
            match change {
                BoardChange::Ended => self.board.sandbox.restart(shared.fresh_seed()),
                BoardChange::Locked(_) | BoardChange::Jumped => {}
            }
        }
    }

    fn scrolls(&self) -> bool {
        true
    }

    fn edited_player(&self) -> Option<usize> {
        self.player
    }

    fn awaits_key(&self) -> bool {
        self.rebinding.is_some()
    }

    fn take_key(&mut self, key: Option<String>, shared: &mut Shared) {
        if let Some(command) = self.rebinding.take()
            && let Some(key) = key
        {
            shared.edit_profile(|profile| profile.controls_mut(self.player).1.bind(command, &key));
        }
    }
}

impl ScreenAction for SettingsAction {
    fn apply(&self, state: &mut State) {
        if let Some((screen, shared)) = state.screen_mut::<SettingsForm>() {
            screen.reduce(self.clone(), shared);
        }
    }
}
