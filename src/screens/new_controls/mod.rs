//! What a TETR.IO settings file would change, before it does.

#[cfg(feature = "web")]
mod view;

use crate::profile::tetrio_controls::Controls;
use crate::route::Page;
use crate::screens::settings::SettingsForm;
use crate::store::{BoardAction, Screen, ScreenAction, SideEffect, State, Undoable};

pub struct NewControls {
    pub controls: Controls,
}

impl Screen for NewControls {}

/// Either leads to Settings.
#[derive(Clone, Copy, Debug)]
pub enum ControlsAction {
    Apply,
    Cancel,
}

impl ScreenAction for ControlsAction {
    fn apply(&self, state: &mut State) {
        let Some(controls) = state.screen::<NewControls>().map(|screen| screen.controls.clone()) else { return };
        state.leave();
        state.on_show = SettingsForm::new(None, &mut state.shared).into();
        state.shared.effects.push(SideEffect::ReplaceAddress(Page::Settings.to_string()));
        match self {
            ControlsAction::Apply => {
                state.shared.replace_settings(Undoable::ImportedSettings, |profile| controls.apply(profile));
                state.reduce_board(BoardAction::ProfileChanged);
            }
            ControlsAction::Cancel => {}
        }
    }
}
