//! Which keys and pad buttons do what. A key is a `KeyboardEvent.code`, and a pad button is `Pad`
//! and its index in the standard mapping.

use engine::{Control, choice};

choice! {
    /// Something that a key or button can be bound to.
    Command {
        Left = "left",
        Right = "right",
        SoftDrop = "soft-drop",
        HardDrop = "hard-drop",
        RotateRight = "rotate-right",
        RotateLeft = "rotate-left",
        Rotate180 = "rotate-180",
        Hold = "hold",
        Pause = "pause",
        NewGame = "new-game",
        Hint = "hint",
        Undo = "undo",
        Redo = "redo",
        SayPiece = "say-piece",
        SayHeights = "say-heights",
        SayHold = "say-hold",
        SayQueue = "say-queue",
        SayRow = "say-row",
    }
}

impl Command {
    pub fn control(self) -> Option<Control> {
        Some(match self {
            Command::Left => Control::Left,
            Command::Right => Control::Right,
            Command::SoftDrop => Control::SoftDrop,
            Command::HardDrop => Control::HardDrop,
            Command::RotateRight => Control::RotateRight,
            Command::RotateLeft => Control::RotateLeft,
            Command::Rotate180 => Control::Rotate180,
            Command::Hold => Control::Hold,
            _ => return None,
        })
    }

    fn default_keys(self) -> &'static str {
        match self {
            Command::Left => "ArrowLeft Pad14",
            Command::Right => "ArrowRight Pad15",
            Command::SoftDrop => "ArrowDown Pad13",
            Command::HardDrop => "Space Pad12",
            Command::RotateRight => "ArrowUp KeyX Pad1",
            Command::RotateLeft => "KeyZ Pad0",
            Command::Rotate180 => "KeyA Pad3",
            Command::Hold => "KeyC ShiftLeft ShiftRight Pad4 Pad5",
            Command::Pause => "Escape KeyP Pad9",
            Command::NewGame => "KeyR Pad8",
            Command::Hint => "KeyH Pad2",
            Command::Undo => "Pad6",
            Command::Redo => "Pad7",
            Command::SayPiece => "Digit1",
            Command::SayHeights => "Digit2",
            Command::SayHold => "Digit3",
            Command::SayQueue => "Digit4",
            Command::SayRow => "Digit5",
        }
    }
}

const MAX_KEYS_PER_COMMAND: usize = 12;
const MAX_KEY_NAME_BYTES: usize = 32;

fn is_key_name(key: &str) -> bool {
    (1..=MAX_KEY_NAME_BYTES).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The keys of each command, in the order of `Command::ALL`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<Vec<String>>);

impl Default for Bindings {
    fn default() -> Bindings {
        let mut bindings = Bindings::none();
        for &command in Command::ALL {
            bindings.read(command, command.default_keys());
        }
        bindings
    }
}

impl Bindings {
    pub(super) fn none() -> Bindings {
        Bindings(vec![Vec::new(); Command::ALL.len()])
    }

    pub fn keys(&self, command: Command) -> &[String] {
        &self.0[command as usize]
    }

    /// The command's keys on the keyboard, leaving out pad buttons.
    pub fn keyboard_keys(&self, command: Command) -> impl Iterator<Item = &str> {
        self.keys(command).iter().map(String::as_str).filter(|key| !key.starts_with("Pad"))
    }

    /// Every command that a key is bound to. More than one is a conflict, and the first wins.
    pub fn commands(&self, key: &str) -> impl Iterator<Item = Command> {
        Command::ALL.iter().copied().filter(move |&command| self.binds(command, key))
    }

    /// The first key that does a command, on the keyboard or on a pad.
    pub fn key_for(&self, command: Command, on_pad: bool) -> Option<&str> {
        let does_it = |key: &&str| key.starts_with("Pad") == on_pad && self.commands(key).next() == Some(command);
        self.keys(command).iter().map(String::as_str).find(does_it)
    }

    /// Whether Ctrl with this key can be a shortcut. It cannot where the two steer a piece in different ways, since a
    /// quick player has both down at once.
    pub fn allows_ctrl_with(&self, key: &str) -> bool {
        let command = |key: &str| self.commands(key).next();
        let own = command(key);
        own.is_none() || ["ControlLeft", "ControlRight"].into_iter().filter_map(command).all(|other| Some(other) == own)
    }

    /// Each of a command's keys that another command has too, with that command.
    pub fn conflicts(&self, command: Command) -> impl Iterator<Item = (&str, Command)> {
        let sharers = self.keys(command).iter().flat_map(|key| self.commands(key).map(|other| (key.as_str(), other)));
        sharers.filter(move |&(_, other)| other != command)
    }

    fn binds(&self, command: Command, key: &str) -> bool {
        self.keys(command).iter().any(|bound| bound.eq_ignore_ascii_case(key))
    }

    pub fn bind(&mut self, command: Command, key: &str) {
        if is_key_name(key) && !self.binds(command, key) && self.keys(command).len() < MAX_KEYS_PER_COMMAND {
            self.0[command as usize].push(key.to_owned());
        }
    }

    pub fn unbind(&mut self, command: Command, key: &str) {
        self.0[command as usize].retain(|bound| bound != key);
    }

    /// Replaces a command's keys with a list separated by spaces.
    pub(super) fn read(&mut self, command: Command, text: &str) -> Option<()> {
        let keys: Vec<String> = text.split_ascii_whitespace().map(str::to_owned).collect();
        let valid = keys.len() <= MAX_KEYS_PER_COMMAND && keys.iter().all(|key| is_key_name(key));
        valid.then(|| self.0[command as usize] = keys)
    }
}
