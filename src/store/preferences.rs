//! Changes to settings and bindings, which apply at once and are kept.

use super::State;
use crate::engine::Handling;
use crate::engine::field::Field;
use crate::profile::Profile;
use crate::profile::bindings::{Bindings, Command};
use crate::profile::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// Sets one of `Handling::FIELDS`.
    Handling(usize, u32),
    /// Sets one of `Settings::FIELDS`.
    Setting(usize, u32),
    /// Waits for a key to bind, or stops waiting.
    Rebind(Command),
    /// Removes one of a command's keys.
    Unbind(Command, usize),
    ResetColours,
    Reset,
}

fn set<T>(fields: &[Field<T>], of: &mut T, index: usize, value: u32) {
    if let Some(field) = fields.get(index).filter(|field| field.kind.allows(value)) {
        (field.set)(of, value);
    }
}

fn change(profile: &mut Profile, preference: Preference) {
    match preference {
        Preference::Handling(index, value) => set(Handling::FIELDS, &mut profile.handling, index, value),
        Preference::Setting(index, value) => set(Settings::FIELDS, &mut profile.settings, index, value),
        Preference::Unbind(command, index) => profile.bindings.unbind(command, index),
        Preference::ResetColours => profile.settings.colours = Settings::default().colours,
        Preference::Reset => {
            (profile.handling, profile.settings, profile.bindings) =
                (Handling::default(), Settings::default(), Bindings::default());
        }
        Preference::Rebind(_) => {}
    }
}

impl State {
    pub(super) fn set_preference(&mut self, preference: Preference) {
        self.shared.rebinding = match preference {
            Preference::Rebind(command) if self.shared.rebinding != Some(command) => Some(command),
            _ => None,
        };
        self.shared.edit_profile(&|profile| change(profile, preference));
        self.follow_profile();
    }

    pub(super) fn bind(&mut self, key: &str) {
        if let Some(command) = self.shared.rebinding.take() {
            self.shared.edit_profile(&|profile| profile.bindings.bind(command, key));
        }
    }

    pub(super) fn replace_profile(&mut self, mut profile: Profile) {
        profile.weaknesses.merge(&self.shared.profile.weaknesses);
        self.shared.profile = profile;
        self.follow_profile();
    }

    pub(super) fn follow_profile(&mut self) {
        self.play.refresh_unplayed(&self.shared);
        self.with_activity(&|activity, shared| activity.follow_handling(shared));
    }
}
