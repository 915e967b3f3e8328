//! The values that a form can set. A change applies at once, and is saved.

use engine::field::Kind;
use engine::{Goal, Gravity, HandlingField, Levelling, Locking, Rotation, Rule, Rules, Ruleset, Timing};

use super::{BoardAction, State, StoreAction};
use crate::profile::Profile;
use crate::profile::settings::Setting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormField {
    Handling(HandlingField),
    Setting(Setting),
    /// A rule of the next game, or of Practice.
    Rule(Rule),
}

impl From<HandlingField> for FormField {
    fn from(field: HandlingField) -> FormField {
        FormField::Handling(field)
    }
}

impl From<Setting> for FormField {
    fn from(setting: Setting) -> FormField {
        FormField::Setting(setting)
    }
}

impl FormField {
    pub fn name(self) -> &'static str {
        match self {
            FormField::Handling(key) => key.field().name,
            FormField::Setting(key) => key.field().name,
            FormField::Rule(key) => key.field().name,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            FormField::Handling(key) => key.field().kind,
            FormField::Setting(key) => key.field().kind,
            FormField::Rule(key) => key.field().kind,
        }
    }

    pub fn value(self, state: &State) -> u32 {
        match self {
            FormField::Handling(key) => (key.field().get)(state.shared.profile.controls(state.edited_player()).0),
            FormField::Setting(key) => (key.field().get)(state.settings()),
            FormField::Rule(key) => state.rules_in_form().map_or(0, |rules| (key.field().get)(&rules)),
        }
    }

    /// The action that sets it.
    pub fn set(self, value: u32) -> StoreAction {
        match self {
            FormField::Handling(key) => StoreAction::SetHandling(key, value),
            FormField::Setting(key) => StoreAction::SetSetting(key, value),
            FormField::Rule(key) => StoreAction::SetRule(key, value),
        }
    }
}

/// The headings of Custom's form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleGroup {
    Board,
    Speed,
    Locking,
    Levels,
    Attack,
    StartAndEnd,
}

impl RuleGroup {
    pub const ALL: [RuleGroup; 6] = [
        RuleGroup::Board,
        RuleGroup::Speed,
        RuleGroup::Locking,
        RuleGroup::Levels,
        RuleGroup::Attack,
        RuleGroup::StartAndEnd,
    ];

    pub fn rules(self) -> &'static [Rule] {
        use Rule::*;
        match self {
            RuleGroup::Board => &[Width, Height, Randomizer, Previews, Hold, Ghost, Rotation, Kicks],
            RuleGroup::Speed => {
                &[Timing, Gravity, Fall, FallStep, FallMin, EntryDelay, ClearDelay, GarbageEvery, GarbageQuickens]
            }
            RuleGroup::Locking => &[Locking, LockDelay, LockResets],
            RuleGroup::Levels => &[Scoring, Level, Levelling, LevelEvery, LevelWaits],
            RuleGroup::Attack => Ruleset::RULES,
            RuleGroup::StartAndEnd => &[Countdown, Goal, Target, TopOut],
        }
    }
}

impl State {
    /// Which of two players on this device the form on show is for.
    pub fn edited_player(&self) -> Option<usize> {
        self.on_show()?.edited_player()
    }

    pub fn rules_in_form(&self) -> Option<Rules> {
        self.on_show()?.rules()
    }

    /// Whether a rule makes any difference to the next game, given the others.
    pub fn rule_applies(&self, rule: Rule) -> bool {
        let Rules { gravity, locking, levelling, goal, garbage_ms, rotation, timing, .. } = self.play.rules_on_offer();
        match rule {
            Rule::Fall | Rule::FallStep | Rule::FallMin => gravity == Gravity::Linear,
            Rule::Kicks => rotation == Rotation::Srs,
            Rule::Locking | Rule::EntryDelay | Rule::ClearDelay => timing == Timing::Free,
            Rule::LockDelay | Rule::LockResets => timing == Timing::Free && locking == Locking::Delay,
            Rule::LevelEvery | Rule::LevelWaits => matches!(levelling, Levelling::Lines | Levelling::Pieces),
            Rule::Target => goal != Goal::None,
            Rule::GarbageQuickens => garbage_ms > 0,
            _ => true,
        }
    }

    pub(crate) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.with_screen(|screen, shared| screen.take_key(None, shared));
        self.shared.edit_profile(change);
        self.reduce_board(BoardAction::ProfileChanged);
    }

    pub(crate) fn replace_profile(&mut self, mut profile: Profile) {
        profile.weaknesses.merge(&self.shared.profile.weaknesses);
        profile.training.merge(&self.shared.profile.training);
        self.shared.profile = profile;
        self.reduce_board(BoardAction::ProfileChanged);
    }
}
