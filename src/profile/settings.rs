//! The settings that do not change what an input does. To add one, add a member and a field here,
//! and its label to each language.

use crate::engine::field::{Field, Kind, NO_COLOUR, choice, field};
use crate::text::LANGUAGE_CHOICES;
use crate::versus::BotSettings;

choice! {
    Theme {
        System = "system",
        Dark = "dark",
        Light = "light",
        Contrast = "contrast",
    }
}

choice! {
    /// How a touch screen plays.
    Touch {
        Pad = "pad",
        Gestures = "gestures",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub ghost: bool,
    pub grid: bool,
    pub previews: u8,
    pub countdown: bool,

    pub show_pieces: bool,
    pub show_pps: bool,
    pub show_kpp: bool,
    pub show_apm: bool,
    pub show_faults: bool,
    pub show_clears: bool,

    /// An index into [`LANGUAGE_CHOICES`].
    pub language: u8,
    pub theme: Theme,
    pub marks: bool,
    pub effects: bool,
    pub danger: bool,
    /// Each piece's own, in the order of `Piece::ALL`.
    pub colours: [u32; 7],

    pub volume: u8,
    pub music: u8,
    pub mute: bool,

    pub touch: Touch,
    pub left_handed: bool,
    /// The height of a thumb button, in pixels.
    pub pad_size: u8,
    pub vibration: bool,

    pub narration: bool,
    pub no_gravity: bool,

    pub bot: BotSettings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            ghost: true,
            grid: true,
            previews: Settings::ALL_PREVIEWS,
            countdown: true,
            show_pieces: false,
            show_pps: true,
            show_kpp: false,
            show_apm: false,
            show_faults: false,
            show_clears: false,
            language: 0,
            theme: Theme::System,
            marks: false,
            effects: true,
            danger: true,
            colours: [NO_COLOUR; 7],
            volume: 50,
            music: 0,
            mute: false,
            touch: Touch::Pad,
            left_handed: false,
            pad_size: 52,
            vibration: false,
            narration: false,
            no_gravity: false,
            bot: BotSettings { level: 2, speed: 8, first_to: 2 },
        }
    }
}

impl Settings {
    const ALL_PREVIEWS: u8 = 5;

    pub const FIELDS: &[Field<Settings>] = &[
        field!("ghost", ghost, switch),
        field!("grid", grid, switch),
        field!("previews", previews, 0..=5),
        field!("count-down", countdown, switch),
        field!("show-pieces", show_pieces, switch),
        field!("show-pps", show_pps, switch),
        field!("show-kpp", show_kpp, switch),
        field!("show-apm", show_apm, switch),
        field!("show-faults", show_faults, switch),
        field!("show-clears", show_clears, switch),
        Field {
            name: "language",
            kind: Kind::Choice(LANGUAGE_CHOICES),
            get: |settings| settings.language.into(),
            set: |settings, index| settings.language = index as u8,
        },
        field!("theme", theme, Theme),
        field!("marks", marks, switch),
        field!("effects", effects, switch),
        field!("danger", danger, switch),
        field!("colour-i", colours[0], colour),
        field!("colour-o", colours[1], colour),
        field!("colour-t", colours[2], colour),
        field!("colour-l", colours[3], colour),
        field!("colour-j", colours[4], colour),
        field!("colour-s", colours[5], colour),
        field!("colour-z", colours[6], colour),
        field!("volume", volume, 0..=100),
        field!("music", music, 0..=100),
        field!("mute", mute, switch),
        field!("touch", touch, Touch),
        field!("left-handed", left_handed, switch),
        field!("pad-size", pad_size, 44..=80),
        field!("vibration", vibration, switch),
        field!("narration", narration, switch),
        field!("no-gravity", no_gravity, switch),
        field!("bot-level", bot.level, 1..=8),
        field!("bot-speed", bot.speed, 3..=50),
        field!("first-to", bot.first_to, 1..=10),
    ];

    /// How many previews to show, of those that the rules allow.
    pub fn shown_previews(&self, allowed: u8) -> usize {
        usize::from(if self.previews == Settings::ALL_PREVIEWS { allowed } else { allowed.min(self.previews) })
    }
}
