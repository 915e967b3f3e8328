//! A match of several rounds and players, ready to watch: what happened on each board, and when. It comes
//! from an imported file or from a match of lanes.

mod refusal;
mod rounds;

pub use refusal::{Figure, Refusal};
pub use rounds::{Kind, Round, Rounds, Side};
use serde::{Deserialize, Serialize};

use crate::engine::{Act, Game, Piece, Setup};
use crate::replay::format::{handling_from, handling_values, rule_values, rules_from};
use crate::versus::{Match, MatchSetup, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Film {
    pub played: Rounds<Take>,
    /// What is stored to keep it: a tape, or a replay.
    pub source: Vec<u8>,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Take {
    rules: Vec<u32>,
    handling: Vec<u32>,
    seed: u64,
    /// Whole bags, for a game that is only acted out. With `None` the engine plays it, from its inputs.
    bags: Option<Vec<Piece>>,
    /// Each with its time in milliseconds.
    pub acts: Vec<(u32, Act)>,
    pub totals: Totals,
}

/// Tapes store it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub pieces: u32,
    pub lines: u32,
    pub attack: u32,
    pub sent: u32,
    pub garbage_cleared: u32,
    pub score: u64,
}

impl Take {
    pub(crate) fn new(setup: &Setup, bags: Option<Vec<Piece>>, acts: Vec<(u32, Act)>, totals: Totals) -> Take {
        let (rules, handling) = (rule_values(&setup.rules), handling_values(&setup.handling));
        Take { rules, handling, seed: setup.seed, bags, acts, totals }
    }

    /// How long it lasts, in milliseconds.
    pub fn time(&self) -> u32 {
        let countdown = rules_from(&self.rules).map_or(0, |rules| rules.countdown_ms);
        self.acts.last().map_or(0, |&(time, _)| time.saturating_sub(countdown.into()))
    }

    fn start(&self) -> Option<Game> {
        let setup = Setup::new(rules_from(&self.rules).ok()?, self.seed);
        let setup = Setup { handling: handling_from(&self.handling).ok()?, ..setup };
        self.bags.as_ref().map_or_else(|| Game::new(&setup), |bags| Game::to_act(&setup, bags)).ok()
    }
}

impl Film {
    /// The games of a round, that side's first, each with its player. Empty if the round did not open.
    pub fn takes(&self, side: Side) -> Vec<(usize, &Take)> {
        let round = self.played.rounds.get(side.round).into_iter();
        let mut takes: Vec<(usize, &Take)> =
            round.flat_map(|round| round.players.iter().copied().zip(round.games.iter().flatten())).collect();
        takes.sort_by_key(|&(player, _)| player != side.player);
        takes
    }

    /// A round at its start, with that side as the player.
    pub fn start(&self, side: Side) -> Option<Match> {
        let (takes, mut wins) = (self.takes(side), [0; Seat::ALL.len()]);
        for (wins, &(player, _)) in wins.iter_mut().zip(&takes) {
            *wins = self.played.wins(player, side.round);
        }
        let games: Vec<Game> = takes.iter().map(|(_, take)| take.start()).collect::<Option<_>>()?;
        let (rules, handling) = games.first().map(|game| (*game.rules(), *game.handling()))?;
        Some(Match::of_games(
            MatchSetup { rules, handling, ..MatchSetup::new(self.played.kind.mode(), 0) },
            games,
            wins,
        ))
    }
}
