//! Games between two sets of League weights. Attack alone is a poor guide there: what counts is what gets through.

use engine::{Game, Input, Mode, Ruleset, Setup};

use super::Subject;
use super::self_play::named_weights;
use crate::eval::{Feature, Weights};
use crate::search::{Problem, Search};
use crate::{Aim, Situation};

/// Each side places two pieces a second.
const TURN_MS: u32 = 250;
const MOST_TURNS: u32 = 4000;
/// A top-out is too rare to learn much from, so each piece on a high stack costs a share of one: this much at
/// [`FATAL_HEIGHT`], and two thirds as much for each row below.
const RISK_AT_THE_TOP: f64 = 0.15;
const FATAL_HEIGHT: u32 = 24;

#[derive(Clone, Copy, Debug)]
pub struct Duel {
    /// Positions kept at each ply.
    pub width: usize,
}

impl Subject for Duel {
    fn weights(&self) -> Vec<(String, i32)> {
        named_weights(Aim::League)
    }

    fn fixed(&self) -> Vec<usize> {
        vec![Feature::Attack as usize]
    }

    /// The lead over the built-in weights, in games.
    fn play(&self, weights: &[i32], seed: u64, is_quiet: bool) -> f64 {
        let [ours, theirs] = self.compare([weights, &Weights::of(Aim::League).0], seed, is_quiet);
        ours - theirs
    }

    /// What each side risked and lost, as a negative number of games.
    fn compare(&self, weights: [&[i32]; 2], seed: u64, _: bool) -> [f64; 2] {
        let weights = weights.map(|side| Weights(std::array::from_fn(|index| side[index])));
        let mut rules = Ruleset::League.applied_to(Mode::Versus.rules()).weightless();
        rules.countdown_ms = 0;
        let mut games = [0, 1].map(|side| Game::new(&Setup::new(rules, 2 * seed + side)).expect("the rules are ours"));
        let mut results = [0.0; 2];
        for turn in 0..MOST_TURNS {
            let side = (seed + u64::from(turn)) as usize % 2;
            for game in &mut games {
                game.advance(TURN_MS * turn);
            }
            let Some(packets) = self.place_a_piece(&mut games[side], &weights[side]) else {
                results[side] -= 1.0;
                break;
            };
            for lines in packets {
                games[1 - side].apply(0, Input::Garbage(lines));
            }
            let height = u32::from(games[side].matrix().stack_height()) + games[side].incoming();
            results[side] -= RISK_AT_THE_TOP / 1.5f64.powi(FATAL_HEIGHT.saturating_sub(height) as i32);
        }
        results
    }
}

impl Duel {
    /// Returns what it sends, or `None` if the game is over.
    fn place_a_piece(&self, game: &mut Game, weights: &Weights) -> Option<engine::Packets> {
        let problem = Problem::of(&Situation::of(game, game.rules().previews.into(), Aim::League)?);
        let played = Search::new(&problem, weights, &problem.openings(), self.width).run()?.moves[0];
        // The generator marks only a T's spins.
        let spin = game.rules().attack.spins.judge(game.matrix(), played.placement, played.spin);
        Some(game.lock_at(played.placement, spin)?.packets)
    }
}
