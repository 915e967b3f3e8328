//! Instructions, which name the keys that the player has bound.

use crate::i18n::{Language, Phrase, Text};
use crate::profile::bindings::{Bindings, Command};
use crate::profile::settings::Touch;
use crate::store::State;

/// The first key of each command, on the keyboard or on a pad.
fn caps(language: Language, bindings: &Bindings, on_pad: bool, commands: &[Command]) -> String {
    let cap =
        |&command: &Command| bindings.key_for(command, on_pad).map_or("—".to_owned(), |key| key_cap(language, key));
    commands.iter().map(cap).collect::<Vec<_>>().join(" ")
}

fn classic_keys(language: Language, keys: impl Fn(&[Command]) -> String) -> String {
    language.phrase(Phrase::HelpClassicKeys {
        sideways: &keys(&[Command::Left, Command::Right]),
        rotate: &keys(&[Command::RotateLeft, Command::RotateRight]),
        down: &keys(&[Command::SoftDrop]),
    })
}

/// How to play with the device in hand.
pub fn how_to_play(language: Language, state: &State) -> String {
    let bindings = &state.shared.profile.bindings;
    let on_pad = state.shared.has_gamepad;
    let is_classic = state.has_classic_timing();
    if !on_pad && state.shared.device.is_touch_screen {
        let help = match state.settings().touch {
            Touch::Buttons => Text::HelpPad,
            Touch::Both | Touch::Gestures if is_classic => Text::HelpClassicGestures,
            Touch::Both | Touch::Gestures => Text::HelpGestures,
        };
        return language.text(help).to_owned();
    }
    let keys = |commands: &[Command]| caps(language, bindings, on_pad, commands);
    let start = if on_pad {
        keys(&[Command::Pause])
    } else if bindings.commands("Enter").next().is_some() {
        keys(&[Command::NewGame])
    } else {
        "Enter".to_owned()
    };
    let steering = if is_classic {
        classic_keys(language, keys)
    } else {
        language.phrase(Phrase::HelpKeys {
            sideways: &keys(&[Command::Left, Command::Right]),
            rotate: &keys(&[Command::RotateRight]),
            drop: &keys(&[Command::HardDrop]),
        })
    };
    format!("{steering} {}", language.phrase(Phrase::HelpStart { key: &start }))
}

/// The keys of one of two players who share a keyboard.
pub fn how_to_play_as(language: Language, state: &State, player: usize) -> String {
    let keys = |commands: &[Command]| caps(language, &state.shared.profile.pair[player].bindings, false, commands);
    if state.has_classic_timing() {
        return classic_keys(language, keys);
    }
    language.phrase(Phrase::HelpOwnKeys {
        sideways: &keys(&[Command::Left, Command::Right]),
        soft: &keys(&[Command::SoftDrop]),
        drop: &keys(&[Command::HardDrop]),
        rotate: &keys(&[Command::RotateLeft, Command::RotateRight]),
        hold: &keys(&[Command::Hold]),
    })
}

pub fn how_to_watch(language: Language, bindings: &Bindings) -> String {
    let keys = |commands: &[Command]| caps(language, bindings, false, commands);
    language.phrase(Phrase::HelpReplay {
        pause: &keys(&[Command::HardDrop]),
        step: &keys(&[Command::Left, Command::Right]),
        restart: &keys(&[Command::NewGame]),
    })
}

pub fn how_to_narrate(language: Language, bindings: &Bindings) -> String {
    let commands = [Command::SayPiece, Command::SayHeights, Command::SayHold, Command::SayQueue, Command::SayRow];
    let keys = language.list(commands.map(|command| caps(language, bindings, false, &[command])));
    language.phrase(Phrase::HelpNarration { keys: &keys })
}

/// What is printed on a key or pad button, from its code.
pub fn key_cap(language: Language, code: &str) -> String {
    const PAD: [&str; 16] =
        ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "↑", "↓", "←", "→"];
    if let Some(axis) = code.strip_prefix("PadAxis") {
        return language.phrase(Phrase::PadAxis { name: &axis.replace("Minus", "−").replace("Plus", "+") });
    } else if let Some(index) = code.strip_prefix("Pad") {
        let name = index.parse().ok().and_then(|index: usize| PAD.get(index).copied());
        return language.phrase(Phrase::PadButton { name: name.unwrap_or(index) });
    }
    let cap = match code {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "Escape" => "Esc",
        "Comma" => ",",
        "Period" => ".",
        "ShiftLeft" => "Shift",
        "ShiftRight" => "R Shift",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    };
    cap.to_owned()
}
