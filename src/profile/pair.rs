//! The keys and handling of two players who share a device.

use engine::{Control, Handling};

use super::bindings::{Bindings, Command};

/// One player's. Only the commands that steer a piece are bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnControls {
    pub handling: Handling,
    pub bindings: Bindings,
}

/// Each player's keys, at their own end of the keyboard.
const KEYS: [(Command, [&str; 2]); 8] = [
    (Command::Left, ["KeyA", "ArrowLeft"]),
    (Command::Right, ["KeyD", "ArrowRight"]),
    (Command::SoftDrop, ["KeyS", "ArrowDown"]),
    (Command::HardDrop, ["KeyW", "ArrowUp"]),
    (Command::RotateRight, ["KeyG", "Period"]),
    (Command::RotateLeft, ["KeyF", "Comma"]),
    (Command::Rotate180, ["KeyT", "KeyL"]),
    (Command::Hold, ["KeyQ", "KeyM"]),
];

impl OwnControls {
    pub const COMMANDS: &[Command] = Command::ALL.split_at(KEYS.len()).0;

    /// The pad's buttons are the usual ones, since each player has a pad of their own.
    pub fn usual(player: usize) -> OwnControls {
        let usual = Bindings::default();
        let mut bindings = Bindings::none();
        for (command, keys) in KEYS {
            bindings.bind(command, keys[player]);
            for key in usual.keys(command).iter().filter(|key| key.starts_with("Pad")) {
                bindings.bind(command, key);
            }
        }
        OwnControls { handling: Handling::default(), bindings }
    }

    /// A command's keys that the other player has too. Each has a pad of their own, so buttons never clash.
    pub fn keys_shared_with<'a>(&'a self, other: &'a OwnControls, command: Command) -> impl Iterator<Item = &'a str> {
        self.bindings.keyboard_keys(command).filter(|key| other.control(key).is_some())
    }

    pub fn control(&self, key: &str) -> Option<Control> {
        self.bindings.commands(key).find_map(Command::control)
    }
}
