//! The settings that do not change what an input does.

use coach::Aim;
use engine::field;
use engine::field::{Field, Kind, NO_COLOUR};
use engine::matches::{BotSettings, FRIENDS_COUNTDOWN_MS, MatchSetup};
use engine::{Mode, Piece, Rules, Ruleset, choice, fields};

use super::language::Language;

choice! {
    Theme {
        System = "system",
        Dark = "dark",
        Light = "light",
        Contrast = "contrast",
    }
}

choice! {
    /// How blocks are drawn.
    Skin {
        Glaze = "glaze",
        Connected = "connected",
        Neon = "neon",
        Retro = "retro",
        Flat = "flat",
        Classic = "classic",
    }
}

choice! {
    /// How a touch screen plays.
    Touch {
        // The name that the default has in every stored profile.
        Both = "pad",
        Gestures = "gestures",
        Buttons = "buttons",
    }
}

choice! {
    /// What the coach plays for in Practice.
    HintAim {
        Score = "score",
        Attack = "attack",
        Dig = "dig",
    }
}

choice! {
    /// What friends play.
    FriendsGame {
        Versus = "versus",
        Sprint = "sprint",
        Ultra = "ultra",
        Classic = "classic",
    }
}

impl FriendsGame {
    pub fn mode(self) -> Mode {
        match self {
            FriendsGame::Versus => Mode::Versus,
            FriendsGame::Sprint => Mode::Sprint,
            FriendsGame::Ultra => Mode::Ultra,
            FriendsGame::Classic => Mode::Classic,
        }
    }
}

impl From<HintAim> for Aim {
    fn from(aim: HintAim) -> Aim {
        match aim {
            HintAim::Score => Aim::Score,
            HintAim::Attack => Aim::Attack,
            HintAim::Dig => Aim::Dig,
        }
    }
}

/// What is played in a room or by two players. None of it changes a game that is played alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FriendsSettings {
    pub game: FriendsGame,
    /// For Versus.
    pub rules: Ruleset,
    /// For Classic.
    pub level: u8,
    pub first_to: u8,
    pub bot: BotSettings,
    pub pair_has_bot: bool,
}

impl FriendsSettings {
    pub fn attacking_bot(&self) -> Option<BotSettings> {
        (self.game == FriendsGame::Versus).then_some(self.bot)
    }

    /// With no players yet. It always counts down, so that all are ready.
    pub fn setup(&self, seed: u64) -> MatchSetup {
        let mode = self.game.mode();
        let mut rules = rules_with(mode, self.rules, self.level);
        rules.countdown_ms = FRIENDS_COUNTDOWN_MS;
        MatchSetup { rules, first_to: self.first_to, players: Vec::new(), ..MatchSetup::new(mode, seed) }
    }
}

fn rules_with(mode: Mode, versus_rules: Ruleset, classic_level: u8) -> Rules {
    let mut rules = mode.rules();
    if mode == Mode::Versus {
        rules = versus_rules.applied_to(rules);
    } else if mode == Mode::Classic {
        rules.level = classic_level;
    }
    rules
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub ghost: bool,
    pub grid: bool,
    pub previews: u8,
    pub countdown: bool,
    pub hint_aim: HintAim,
    /// Whether the analysis board ranks and grades moves.
    pub ranks_moves: bool,
    /// Whether a finesse fault starts a Sprint again.
    pub restart_on_fault: bool,

    pub show_pieces: bool,
    pub show_pps: bool,
    pub show_kpp: bool,
    pub show_apm: bool,
    pub show_faults: bool,
    pub show_clears: bool,

    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    pub skin: Skin,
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
    pub first_to: u8,
    /// What the menu's link to Versus asks for.
    pub versus_rules: Ruleset,
    pub friends: FriendsSettings,

    /// What the menu's link to Classic asks for.
    pub classic_level: u8,
    /// Whether the bot plays Classic beside the player.
    pub classic_bot: bool,
    /// The taps a second that the coach counts on in Classic, or 0 for DAS.
    pub tap_rate: u8,
    /// Whether Classic has its own skin, whichever is chosen.
    pub classic_skin: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            ghost: true,
            grid: true,
            previews: Settings::ALL_PREVIEWS,
            countdown: true,
            hint_aim: HintAim::Score,
            ranks_moves: true,
            restart_on_fault: false,
            show_pieces: false,
            show_pps: true,
            show_kpp: false,
            show_apm: false,
            show_faults: false,
            show_clears: false,
            language: None,
            theme: Theme::System,
            skin: Skin::Glaze,
            marks: false,
            effects: true,
            danger: true,
            colours: [NO_COLOUR; 7],
            volume: 50,
            music: 0,
            mute: false,
            touch: Touch::Both,
            left_handed: false,
            pad_size: 48,
            vibration: false,
            narration: false,
            no_gravity: false,
            bot: BotSettings { level: 2, speed: 8 },
            first_to: 2,
            versus_rules: Ruleset::League,
            friends: FriendsSettings {
                game: FriendsGame::Versus,
                rules: Ruleset::League,
                level: 0,
                first_to: 2,
                bot: BotSettings { level: 2, speed: 8 },
                pair_has_bot: false,
            },
            classic_level: 0,
            classic_bot: false,
            tap_rate: 0,
            classic_skin: true,
        }
    }
}

/// "browser", and then each language's tag.
const LANGUAGE_CHOICES: [&str; 1 + Language::NAMES.len()] = {
    let mut names = ["browser"; 1 + Language::NAMES.len()];
    names.split_at_mut(1).1.copy_from_slice(Language::NAMES);
    names
};

const CLASSIC_LEVELS: [&str; 21] = [
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "29",
];

fields! {
    /// One member of [`Settings`].
    Setting of Settings {
        Ghost = field!("ghost", ghost, switch),
        Grid = field!("grid", grid, switch),
        Previews = field!("previews", previews, 0..=5),
        Countdown = field!("count-down", countdown, switch),
        HintAim = field!("hint-aim", hint_aim, HintAim),
        RanksMoves = field!("rank-moves", ranks_moves, switch),
        RestartOnFault = field!("restart-on-fault", restart_on_fault, switch),
        ShowPieces = field!("show-pieces", show_pieces, switch),
        ShowPps = field!("show-pps", show_pps, switch),
        ShowKpp = field!("show-kpp", show_kpp, switch),
        ShowApm = field!("show-apm", show_apm, switch),
        ShowFaults = field!("show-faults", show_faults, switch),
        ShowClears = field!("show-clears", show_clears, switch),
        Language = Field {
            name: "language",
            kind: Kind::Choice(&LANGUAGE_CHOICES),
            get: |settings| settings.language.map_or(0, |language| language as u32 + 1),
            set: |settings, index| settings.language = index.checked_sub(1).map(|index| Language::ALL[index as usize]),
        },
        Theme = field!("theme", theme, Theme),
        Skin = field!("skin", skin, Skin),
        Marks = field!("marks", marks, switch),
        Effects = field!("effects", effects, switch),
        Danger = field!("danger", danger, switch),
        ColourI = field!("colour-i", colours[0], colour),
        ColourO = field!("colour-o", colours[1], colour),
        ColourT = field!("colour-t", colours[2], colour),
        ColourL = field!("colour-l", colours[3], colour),
        ColourJ = field!("colour-j", colours[4], colour),
        ColourS = field!("colour-s", colours[5], colour),
        ColourZ = field!("colour-z", colours[6], colour),
        Volume = field!("volume", volume, 0..=100),
        Music = field!("music", music, 0..=100),
        Mute = field!("mute", mute, switch),
        Touch = field!("touch", touch, Touch),
        LeftHanded = field!("left-handed", left_handed, switch),
        PadSize = field!("pad-size", pad_size, 44..=80),
        Vibration = field!("vibration", vibration, switch),
        Narration = field!("narration", narration, switch),
        NoGravity = field!("no-gravity", no_gravity, switch),
        BotLevel = field!("bot-level", bot.level, 1..=8),
        BotSpeed = field!("bot-speed", bot.speed, 3..=50),
        FirstTo = field!("first-to", first_to, 1..=10),
        VersusRules = field!("versus-rules", versus_rules, Ruleset),
        FriendsGame = field!("friends-game", friends.game, FriendsGame),
        FriendsRules = field!("friends-rules", friends.rules, Ruleset),
        FriendsLevel = Field {
            name: "friends-level",
            kind: Kind::Choice(&CLASSIC_LEVELS),
            get: |settings| settings.friends.level.min(20).into(),
            set: |settings, index| settings.friends.level = Mode::Classic.start_levels()[index as usize] as u8,
        },
        FriendsFirstTo = field!("friends-first-to", friends.first_to, 1..=10),
        FriendsBotLevel = field!("friends-bot-level", friends.bot.level, 1..=8),
        FriendsBotSpeed = field!("friends-bot-speed", friends.bot.speed, 3..=50),
        PairHasBot = field!("pair-has-bot", friends.pair_has_bot, switch),
        ClassicBot = field!("classic-bot", classic_bot, switch),
        ClassicLevel = Field {
            name: "classic-level",
            kind: Kind::Choice(&CLASSIC_LEVELS),
            get: |settings| settings.classic_level.min(20).into(),
            set: |settings, index| settings.classic_level = Mode::Classic.start_levels()[index as usize] as u8,
        },
        TapRate = field!("tap-rate", tap_rate, 0..=30),
        ClassicSkin = field!("classic-skin", classic_skin, switch),
    }
}

impl Setting {
    pub fn colour_of(piece: Piece) -> Setting {
        match piece {
            Piece::I => Setting::ColourI,
            Piece::O => Setting::ColourO,
            Piece::T => Setting::ColourT,
            Piece::L => Setting::ColourL,
            Piece::J => Setting::ColourJ,
            Piece::S => Setting::ColourS,
            Piece::Z => Setting::ColourZ,
        }
    }
}

impl Settings {
    const ALL_PREVIEWS: u8 = 5;

    /// A mode's rules, with the options last chosen for it.
    pub fn rules_of(&self, mode: Mode) -> Rules {
        rules_with(mode, self.versus_rules, self.classic_level)
    }

    /// How many previews to show, of those that the rules allow.
    pub fn shown_previews(&self, allowed: u8) -> usize {
        usize::from(if self.previews == Settings::ALL_PREVIEWS { allowed } else { allowed.min(self.previews) })
    }
}
