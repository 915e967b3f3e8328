//! A match as lanes. Each has its own game, clock and list of moves, and does not know who plays it: a person
//! here or online, a bot or a replay. docs/friends.md has the rules.

mod format;
mod lane;
pub mod moves;
mod round;
mod watching;

pub use format::StoredTerms;
pub use lane::{Lane, LaneEvent, LaneRecord};
pub use moves::{Move, Timed};
pub use round::{LaneEvents, Round};
pub use watching::{CHALLENGER, RIVAL};

use crate::engine::{Game, Goal, Handling, Mode, Rules};
use crate::replay::MAX_MS;

pub const MAX_LANES: usize = 8;
pub const MAX_ROUNDS: usize = 80;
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

/// All that is fixed before a match starts, but for who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub mode: Mode,
    pub rules: Rules,
    pub seed: u64,
    pub first_to: u8,
    /// The time at which any lane stops.
    pub limit: u32,
}

impl Terms {
    pub fn new(mode: Mode, rules: Rules, seed: u64, first_to: u8) -> Terms {
        Terms { mode, rules, seed, first_to, limit: MAX_MS }
    }

    pub fn contest(&self) -> Contest {
        Contest::of(self.mode)
    }

    fn seed_of(&self, round: usize) -> u64 {
        self.seed.wrapping_add((round as u64) << 40)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// As each round starts.
    pub handling: Handling,
}

impl Player {
    /// For whoever has given no name.
    pub fn numbered(lane: usize, handling: Handling) -> Player {
        Player { name: Player::name_of(lane), handling }
    }

    pub fn name_of(lane: usize) -> String {
        format!("P{}", lane + 1)
    }
}

/// A name as it is shown: short, and with nothing that could reorder or hide the text around it.
pub fn clean_name(text: &str) -> String {
    let is_hidden = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    let shown: String = text.chars().filter(|&letter| !is_hidden(letter)).collect();
    shown.trim().chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().to_owned()
}

/// A whole match: its rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub terms: Terms,
    pub players: Vec<Player>,
    pub rounds: Vec<Round>,
}

impl Series {
    /// With its first round. There are 2 to 8 players, and the rules and handling are in range.
    pub fn new(terms: Terms, players: Vec<Player>) -> Series {
        let mut series = Series { terms, players, rounds: Vec::new() };
        series.add_round();
        series
    }

    pub fn add_round(&mut self) {
        self.rounds.push(self.fresh_round(self.rounds.len()));
    }

    pub(crate) fn fresh_round(&self, number: usize) -> Round {
        Round::new(self.terms, number, &self.players)
    }

    pub fn wins(&self, lane: usize) -> u8 {
        self.rounds.iter().filter(|round| round.winner() == Some(lane)).count() as u8
    }

    /// Whether it needs no further round.
    pub fn is_decided(&self) -> bool {
        let has_champion = (0..self.players.len()).any(|lane| self.wins(lane) >= self.terms.first_to);
        // A drawn race would only be drawn again.
        let is_pointless = |last: &Round| {
            last.lanes().iter().all(|lane| lane.is_forfeit)
                || (self.terms.first_to == 1 && self.terms.contest() != Contest::Versus)
        };
        self.rounds.last().is_some_and(|last| {
            last.is_closed() && (has_champion || is_pointless(last) || self.rounds.len() >= MAX_ROUNDS)
        })
    }

    /// The lanes, best first: by wins, and then by their place in the last round.
    pub fn standings(&self) -> Vec<usize> {
        let mut lanes: Vec<usize> = (0..self.players.len()).collect();
        lanes
            .sort_by_key(|&lane| (std::cmp::Reverse(self.wins(lane)), self.rounds.last().map(|last| last.place(lane))));
        lanes
    }

    /// The one lane with the most wins.
    pub fn champion(&self) -> Option<usize> {
        let standings = self.standings();
        (self.wins(standings[0]) > self.wins(standings[1])).then_some(standings[0])
    }
}
