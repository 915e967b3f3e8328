//! What is said of TETR.IO's files.

use engine::HandlingField;
use engine::field::Kind as FieldKind;
use engine::matches::timeline::{Figure, Refusal};
use formats::tetrio::{self, Limit, TetrioError};

use super::{field_label, key_cap};
use crate::i18n::{Language, Phrase, Text};
use crate::profile::Profile;
use crate::profile::bindings::Command;
use crate::profile::tetrio_controls::Controls;
use crate::store::FormField;

pub(super) fn error(language: Language, error: &TetrioError) -> String {
    let text = |key| language.text(key).to_owned();
    match error {
        TetrioError::TooLarge(Limit::Bytes) => {
            language.phrase(Phrase::ImportBytes { megabytes: language.number(tetrio::MAX_BYTES / 1_000_000) })
        }
        TetrioError::TooLarge(Limit::Values) => text(Text::TetrioValues),
        TetrioError::TooLarge(Limit::Rounds) => {
            language.phrase(Phrase::TetrioRounds { rounds: language.number(tetrio::MAX_ROUNDS) })
        }
        TetrioError::TooLarge(Limit::Hours) => {
            language.phrase(Phrase::TetrioHours { hours: language.number(tetrio::MAX_HOURS) })
        }
        TetrioError::Cut => text(Text::ImportCut),
        TetrioError::Malformed(line) => language.phrase(Phrase::ImportMalformed { line: language.number(*line) }),
        TetrioError::NoGame => text(Text::TetrioNoGame),
        TetrioError::Old => text(Text::TetrioOld),
        TetrioError::Version(version) => language.phrase(Phrase::TetrioVersion { version }),
        TetrioError::QuickPlay => text(Text::TetrioQuickPlay),
        TetrioError::Refused(cause) => language.phrase(Phrase::GameRefused { cause: &refusal(language, cause) }),
        TetrioError::Damaged => text(Text::ReplayAltered),
        TetrioError::Setting(setting) => language.phrase(Phrase::TetrioSetting { setting }),
    }
}

/// `round` counts from 0.
pub fn round_refused(language: Language, round: usize, cause: &Refusal) -> String {
    language.phrase(Phrase::RoundRefused { round: language.number(round + 1), cause: &refusal(language, cause) })
}

pub(super) fn refusal(language: Language, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Option(option) => language.phrase(Phrase::RefusedOption { option }),
        Refusal::Players(players) => language.phrase(Phrase::RefusedPlayers { players: language.number(*players) }),
        Refusal::Incomplete => language.text(Text::RefusedIncomplete).to_owned(),
        Refusal::Differs(figure, unknown) => {
            let differs = language.phrase(Phrase::RefusedDiffers { figure: language.text(figure_name(*figure)) });
            let options = (!unknown.is_empty())
                .then(|| language.phrase(Phrase::UnknownOptions { names: &language.list(unknown) }));
            [differs].into_iter().chain(options).collect::<Vec<_>>().join(" ")
        }
    }
}

fn figure_name(figure: Figure) -> Text {
    match figure {
        Figure::Pieces => Text::Pieces,
        Figure::Lines => Text::Lines,
        Figure::Attack => Text::Attack,
        Figure::Sent => Text::LinesSent,
        Figure::GarbageCleared => Text::GarbageCleared,
        Figure::Score => Text::Score,
        Figure::Ending => Text::Ending,
        Figure::Board => Text::LastBoard,
        Figure::Level => Text::Level,
    }
}

/// Each setting that a file would change: its name, its value now, and its value then.
pub fn control_changes(language: Language, controls: &Controls, now: &Profile) -> Vec<[String; 3]> {
    let mut then = now.clone();
    controls.apply(&mut then);
    let handling = HandlingField::ALL.iter().map(|&key| {
        let [now, then] =
            [now, &then].map(|profile| handling_value(language, key, (key.field().get)(&profile.handling)));
        [field_label(language, key.into()).to_owned(), now, then]
    });
    let keys = Command::ALL.iter().map(|&command| {
        let [now, then] = [now, &then].map(|profile| {
            let caps: Vec<String> = profile.bindings.keyboard_keys(command).map(|key| key_cap(language, key)).collect();
            if caps.is_empty() { "—".to_owned() } else { language.list(caps) }
        });
        [language.text(Text::Command(command)).to_owned(), now, then]
    });
    handling.chain(keys).filter(|[_, now, then]| now != then).collect()
}

fn handling_value(language: Language, key: HandlingField, value: u32) -> String {
    let unit = super::field_unit(language, FormField::Handling(key), value);
    match key.field().kind {
        FieldKind::Switch => language.text(if value == 0 { Text::Off } else { Text::On }).to_owned(),
        _ => format!("{} {unit}", language.number(value)),
    }
}
