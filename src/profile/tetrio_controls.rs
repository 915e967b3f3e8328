//! A TETR.IO `.ttc` file's handling and keys, as Wallkick's.

use engine::HandlingField;
use formats::tetrio::json::{self, Unread, number, quote};
use formats::tetrio::{self, TetrioError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::bindings::Command;
use super::{Item, Profile};

/// The keys of TETR.IO's usual preset, which a file does not spell out.
const GUIDELINE: [(Command, &str); 9] = [
    (Command::Left, "ArrowLeft Numpad4"),
    (Command::Right, "ArrowRight Numpad6"),
    (Command::SoftDrop, "ArrowDown Numpad2"),
    (Command::HardDrop, "Space Numpad8"),
    (Command::RotateRight, "ArrowUp KeyX Numpad1 Numpad5 Numpad9"),
    (Command::RotateLeft, "KeyZ ControlLeft ControlRight Numpad3 Numpad7"),
    (Command::Rotate180, "KeyA"),
    (Command::Hold, "ShiftLeft ShiftRight KeyC Numpad0"),
    (Command::NewGame, "KeyR"),
];
/// The first words of the key codes that have two.
const FIRST_WORDS: [&str; 14] = [
    "Key", "Arrow", "Digit", "Numpad", "Shift", "Control", "Alt", "Meta", "Bracket", "Page", "Caps", "Intl", "Num",
    "Context",
];
/// Seven frames.
const SAFE_LOCK_MS: u32 = 117;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    handling: Vec<Item>,
    /// A command's name, and its keys on the keyboard. Empty if the file names a preset that is not known.
    keys: Vec<(String, Vec<String>)>,
}

impl Controls {
    pub fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    /// A key leaves whatever it did before. Pad buttons stay.
    pub fn apply(&self, profile: &mut Profile) {
        profile.read_items(&self.handling);
        let is_taken = |key: &str| self.keys.iter().flat_map(|(_, keys)| keys).any(|it| it.eq_ignore_ascii_case(key));
        for &command in Command::ALL {
            let new = self.keys.iter().find(|(name, _)| name == command.name()).map(|(_, keys)| keys);
            let old = profile.bindings.keys(command).to_vec();
            for key in old.iter() {
                profile.bindings.unbind(command, key);
            }
            let kept = old.iter().filter(|key| key.starts_with("Pad") || (new.is_none() && !is_taken(key)));
            for key in new.into_iter().flatten().chain(kept) {
                profile.bindings.bind(command, key);
            }
        }
    }
}

#[derive(Deserialize)]
struct File<'a> {
    #[serde(default, borrow)]
    handling: Unread<'a>,
    #[serde(default, borrow)]
    controls: Unread<'a>,
}

pub fn read_controls(text: &str) -> Result<Controls, TetrioError> {
    let file: File = json::parse(text)?;
    let members = file.handling.value().as_object().cloned().unwrap_or_default();
    Ok(Controls { handling: handling(&members)?, keys: keys(&file.controls.value()) })
}

fn handling(members: &Map<String, Value>) -> Result<Vec<Item>, TetrioError> {
    let item = |key: HandlingField, value| (format!("handling.{}", key.field().name), key.field().kind.write(value));
    let mut items = Vec::new();
    for (name, value) in members {
        let times = |factor: f64| number(value).filter(|&it| it >= 0.0).map(|it| (it * factor).round() as u32);
        let (key, new) = match name.as_str() {
            "das" => (HandlingField::Das, times(1000.0 / 60.0)),
            "arr" => (HandlingField::Arr, times(1000.0 / 60.0)),
            "dcd" => (HandlingField::DasCut, times(1000.0 / 60.0)),
            "sdf" => (HandlingField::SoftDrop, times(1.0)),
            "cancel" => (HandlingField::RechargeDas, value.as_bool().map(u32::from)),
            "safelock" => (HandlingField::DropGuard, value.as_bool().map(|on| if on { SAFE_LOCK_MS } else { 0 })),
            // One setting here stands for both.
            "irs" => {
                (HandlingField::InitialActions, Some((value != "off" || members.get("ihs") != Some(value)).into()))
            }
            _ => continue,
        };
        let new = new.filter(|&new| key.field().kind.allows(new));
        items.push(item(key, new.ok_or_else(|| TetrioError::Setting(quote(name, value)))?));
    }
    // These are the kicks, the soft drop and the DAS cut that the player is used to.
    if !items.is_empty() {
        items.extend(
            [HandlingField::SrsPlus, HandlingField::SoftDropFloor, HandlingField::CutAtWall].map(|key| item(key, 1)),
        );
    }
    Ok(items)
}

fn keys(controls: &Value) -> Vec<(String, Vec<String>)> {
    let style = controls["style"].as_str().unwrap_or("custom").trim().to_ascii_lowercase();
    // A slot with no key is `null` or empty.
    let codes_in = |slots: &Value| {
        Vec::from_iter(slots.as_array().into_iter().flatten().filter_map(Value::as_str).flat_map(key_codes))
    };
    let custom = Vec::from_iter(
        controls["custom"].as_object().into_iter().flatten().map(|(name, slots)| (name, codes_in(slots))),
    );
    let mut keys: Vec<(Command, Vec<String>)> = Vec::new();
    if style == "guideline" {
        keys.extend(GUIDELINE.map(|(command, codes)| (command, codes.split(' ').map(String::from).collect())));
    } else if style == "custom" && custom.iter().any(|(_, codes)| !codes.is_empty()) {
        for (name, codes) in custom {
            let steers =
                tetrio::control(name).and_then(|it| Command::ALL.iter().find(|ours| ours.control() == Some(it)));
            // A player who never retries there still needs a new game here.
            let command = steers.copied().or((name == "retry" && !codes.is_empty()).then_some(Command::NewGame));
            keys.extend(command.map(|command| (command, codes)));
        }
    }
    keys.into_iter().map(|(command, codes)| (command.name().to_owned(), codes)).collect()
}

/// The browser's codes for one that a file has in capitals. A bare modifier means both of its keys.
fn key_codes(code: &str) -> Vec<String> {
    let code = code.trim().to_ascii_lowercase();
    if code.starts_with("gamepad") || !code.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Vec::new();
    }
    let first = FIRST_WORDS.into_iter().find(|word| code.starts_with(&word.to_ascii_lowercase())).unwrap_or_default();
    match code[first.len()..].split_at_checked(1) {
        Some((initial, rest)) => vec![[first, &initial.to_ascii_uppercase(), rest].concat()],
        None if first.is_empty() => Vec::new(),
        None => vec![format!("{first}Left"), format!("{first}Right")],
    }
}
