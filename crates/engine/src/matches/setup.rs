//! All that is fixed before a match starts: its game, its length and who plays.

use serde::{Deserialize, Serialize};

use super::LaneId;
use super::replay::{MAX_MS, StoredSetup};
use crate::{Game, Goal, Handling, Mode, Rules, Setup};

pub const MAX_NAME_CHARS: usize = 20;

/// What decides the places in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Lasting longest, under each other's attacks.
    Versus,
    Endurance,
    Time,
    Score,
}

impl Contest {
    pub fn of(mode: Mode) -> Contest {
        match mode {
            Mode::Versus => Contest::Versus,
            Mode::Survival => Contest::Endurance,
            mode if mode.is_race() => Contest::Time,
            _ => Contest::Score,
        }
    }

    /// What a race is for: rows dug, lines or points.
    pub fn progress(self, game: &Game) -> u64 {
        let stats = game.stats();
        match self {
            Contest::Time if game.rules().goal == Goal::Garbage => stats.dug.into(),
            Contest::Time | Contest::Versus | Contest::Endurance => stats.lines.into(),
            Contest::Score => stats.score,
        }
    }
}

/// How an attack gets to its target. Replays store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// When the target takes it, less what it has crossed on the way.
    Taken,
    /// At once and whole, and a round ends as soon as one lane is left. Bot matches of versions 1 and 2 have this.
    AtOnce,
}

/// Replays and records store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Person,
    Bot,
    /// An earlier game, whose moves are all written before the match starts.
    Replay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Empty for whoever has given none.
    pub name: String,
    pub role: Role,
    /// As each round starts.
    pub handling: Handling,
}

impl Player {
    pub fn new(role: Role, handling: Handling) -> Player {
        Player { name: String::new(), role, handling }
    }

    /// What one of several unnamed people is called.
    pub fn numbered_name(lane: LaneId) -> String {
        format!("P{}", lane + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotSettings {
    pub level: u8,
    /// Tenths of a piece a second.
    pub speed: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredSetup", try_from = "StoredSetup")]
pub struct MatchSetup {
    pub mode: Mode,
    pub rules: Rules,
    pub seed: u64,
    /// Whether the players could have known the pieces beforehand.
    pub chosen_seed: bool,
    pub first_to: u8,
    /// The time at which any lane stops.
    pub limit: u32,
    pub delivery: Delivery,
    /// One for each lane.
    pub players: Vec<Player>,
    /// How its bots play, where that is known.
    pub bot: Option<BotSettings>,
}

impl MatchSetup {
    /// A solo game with the default handling.
    pub fn new(mode: Mode, seed: u64) -> MatchSetup {
        MatchSetup {
            mode,
            rules: mode.rules(),
            seed,
            chosen_seed: false,
            first_to: 1,
            limit: MAX_MS,
            delivery: Delivery::Taken,
            players: vec![Player::new(Role::Person, Handling::default())],
            bot: None,
        }
    }

    /// The same with a bot in one more lane.
    pub fn with_bot(mut self, bot: BotSettings, first_to: u8) -> MatchSetup {
        self.players.push(Player::new(Role::Bot, Handling::default()));
        MatchSetup { bot: Some(bot), first_to, ..self }
    }

    pub fn contest(&self) -> Contest {
        if self.delivery == Delivery::AtOnce { Contest::Versus } else { Contest::of(self.mode) }
    }

    pub fn is_solo(&self) -> bool {
        self.players.len() == 1
    }

    pub fn has(&self, role: Role) -> bool {
        self.players.iter().any(|player| player.role == role)
    }

    /// The lanes that people play.
    pub fn people(&self) -> impl Iterator<Item = LaneId> {
        (0..self.players.len()).filter(|&lane| self.players[lane].role == Role::Person)
    }

    pub fn first_person(&self) -> LaneId {
        self.people().next().unwrap_or(0)
    }

    /// Whether it comes to an end by itself. Against others, a game that cannot end has a limit.
    pub fn can_end(&self) -> bool {
        !self.is_solo() || self.rules.can_end()
    }

    /// What a lane's game starts from in a round.
    pub(super) fn of_game(&self, round: usize, lane: LaneId) -> Setup {
        let mut rules = self.rules;
        if self.delivery == Delivery::AtOnce {
            rules.goal = Goal::None;
        }
        let seed = self.seed.wrapping_add((round as u64) << 40);
        Setup { handling: self.players[lane].handling, ..Setup::new(rules, seed) }
    }
}

/// A name as it is taken from a player. It is empty if none of it would be seen.
pub fn clean_name(text: &str) -> String {
    // Unicode's default ignorable code points, and the blank of braille.
    let is_blank = |letter: char| {
        letter.is_whitespace()
            || matches!(letter as u32, 0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f)
            || matches!(letter as u32, 0x200c | 0x200d | 0x206a..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xffa0)
            || matches!(letter as u32, 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
    };
    let name = safe_name(text);
    if name.chars().all(is_blank) { String::new() } else { name }
}

/// A name as a replay may hold it: short, and with nothing that could reorder or hide the text around it.
pub(super) fn safe_name(text: &str) -> String {
    let is_hidden = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    let shown: String = text.chars().filter(|&letter| !is_hidden(letter)).collect();
    shown.trim().chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().to_owned()
}
