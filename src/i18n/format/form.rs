//! The labels, choices and units of form fields.

use engine::field::Kind;
use engine::{
    AfterTopOut, BackToBack, Combos, Goal, Gravity, Handling, HandlingField, Levelling, Locking, PerfectClears,
    Randomizer, Rotation, Rule, Ruleset, Scoring, Spins, Timing,
};

use crate::i18n::{Language, Phrase, Text};
use crate::profile::settings::{FriendsGame, HintAim, Setting, Skin, Theme, Touch};
use crate::store::FormField;

pub fn field_label(language: Language, field: FormField) -> &'static str {
    language.text(match field {
        FormField::Handling(key) => Text::Handling(key),
        FormField::Setting(key) => Text::Setting(key),
        FormField::Rule(key) => Text::Rule(key),
    })
}

/// The labels of a field's choices, in order. Empty for a field that has none.
pub fn choice_labels(language: Language, field: FormField) -> Vec<&'static str> {
    fn labels<T: Copy>(language: Language, choices: &[T], key: fn(T) -> Text) -> Vec<&'static str> {
        choices.iter().map(|&choice| language.text(key(choice))).collect()
    }
    match field {
        FormField::Setting(Setting::FriendsGame) => labels(language, FriendsGame::ALL, |it| Text::ModeName(it.mode())),
        FormField::Setting(Setting::VersusRules | Setting::FriendsRules) => {
            labels(language, Ruleset::ALL, Text::Ruleset)
        }
        FormField::Rule(Rule::Spins) => labels(language, Spins::ALL, Text::Spins),
        FormField::Rule(Rule::BackToBack) => labels(language, BackToBack::ALL, Text::BackToBackKind),
        FormField::Rule(Rule::Combos) => labels(language, Combos::ALL, Text::Combos),
        FormField::Rule(Rule::PerfectClears) => labels(language, PerfectClears::ALL, Text::PerfectClears),
        FormField::Setting(Setting::Language) => {
            let own_names = Language::ALL.iter().map(|other| other.own_name());
            [language.text(Text::BrowserLanguage)].into_iter().chain(own_names).collect()
        }
        FormField::Setting(Setting::Theme) => labels(language, Theme::ALL, Text::Theme),
        FormField::Setting(Setting::HintAim) => labels(language, HintAim::ALL, Text::HintAim),
        FormField::Setting(Setting::Skin) => labels(language, Skin::ALL, Text::Skin),
        FormField::Setting(Setting::Touch) => labels(language, Touch::ALL, Text::Touch),
        FormField::Rule(Rule::Randomizer) => labels(language, Randomizer::ALL, Text::Randomizer),
        FormField::Rule(Rule::Rotation) => labels(language, Rotation::ALL, Text::Rotation),
        FormField::Rule(Rule::Timing) => labels(language, Timing::ALL, Text::Timing),
        FormField::Setting(Setting::ClassicLevel | Setting::FriendsLevel) => field.kind().names().to_vec(),
        FormField::Rule(Rule::Gravity) => labels(language, Gravity::ALL, Text::GravityKind),
        FormField::Rule(Rule::Locking) => labels(language, Locking::ALL, Text::Locking),
        FormField::Rule(Rule::Scoring) => labels(language, Scoring::ALL, Text::Scoring),
        FormField::Rule(Rule::Levelling) => labels(language, Levelling::ALL, Text::Levelling),
        FormField::Rule(Rule::Goal) => labels(language, Goal::ALL, Text::Goal),
        FormField::Rule(Rule::TopOut) => labels(language, AfterTopOut::ALL, Text::AfterTopOut),
        FormField::Handling(_) | FormField::Setting(_) | FormField::Rule(_) => Vec::new(),
    }
}

pub(super) fn field_and_value(language: Language, field: FormField, value: u32) -> String {
    let value = match field.kind() {
        Kind::Switch => language.text(if value == 0 { Text::Off } else { Text::On }).to_owned(),
        Kind::Choice(_) => choice_labels(language, field).get(value as usize).copied().unwrap_or_default().to_owned(),
        Kind::Number { .. } | Kind::Colour => language.number(value).to_string(),
    };
    format!("{}: {value}", field_label(language, field))
}

/// What stands after a number field: its unit, or the same value in other units.
pub fn field_unit(language: Language, field: FormField, value: u32) -> String {
    use HandlingField::{Arr, Das, DasCut, DropGuard, SoftDrop};
    let text = |key| language.text(key).to_owned();
    match field {
        FormField::Rule(Rule::GarbageCap) if value == 0 => text(Text::NoLimit),
        FormField::Rule(Rule::LateGravity | Rule::LateAttack) => {
            text(if value == 0 { Text::Never } else { Text::Seconds })
        }
        FormField::Handling(Das | Arr | DasCut | DropGuard)
        | FormField::Rule(Rule::LockDelay | Rule::EntryDelay | Rule::ClearDelay | Rule::GarbageTravel) => {
            let count = language.decimal(f64::from(value) * 60.0 / 1000.0, 1);
            format!("{} · {}", text(Text::Milliseconds), language.phrase(Phrase::Frames { count }))
        }
        FormField::Handling(SoftDrop) if value == u32::from(Handling::INSTANT) => text(Text::Instant),
        FormField::Handling(SoftDrop) => text(Text::TimesGravity),
        FormField::Rule(Rule::Fall | Rule::FallStep | Rule::FallMin | Rule::Countdown | Rule::GarbageEvery) => {
            text(Text::Milliseconds)
        }
        FormField::Setting(Setting::TapRate) => text(if value == 0 { Text::ByDas } else { Text::TapsPerSecond }),
        FormField::Setting(Setting::BotSpeed | Setting::FriendsBotSpeed) => text(Text::PiecesPerSecond),
        FormField::Setting(Setting::Volume | Setting::Music) => text(Text::PercentSign),
        FormField::Setting(Setting::PadSize) => text(Text::Pixels),
        FormField::Handling(_) | FormField::Setting(_) | FormField::Rule(_) => String::new(),
    }
}
