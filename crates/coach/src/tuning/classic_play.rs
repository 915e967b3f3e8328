//! Games of Classic, played through the engine with the keys that the hint gives.

use engine::{Game, Mode, Setup};

use super::Subject;
use crate::classic::{Choices, Effort, Feature, Speed, Weights};
use crate::{Advice, Aim, Situation, inputs_for};

/// Plays from a level until so many lines are cleared, or the game ends.
pub fn play_classic(level: u8, seed: u64, lines: u32, choose: impl Fn(Situation) -> Option<Advice>) -> Game {
    let mut rules = Mode::Classic.rules();
    rules.level = level;
    let mut game = Game::new(&Setup::new(rules, seed)).expect("the level is in range");
    while game.outcome().is_none() && game.stats().lines < lines {
        let advice = Situation::of(&game, 1, Aim::Score).and_then(&choose);
        follow_classic(&mut game, advice.as_ref());
    }
    game
}

/// Presses the advice's keys, and waits for the next piece.
pub fn follow_classic(game: &mut Game, advice: Option<&Advice>) {
    let pieces = game.stats().pieces;
    for (time, input) in advice.map_or_else(Vec::new, |advice| inputs_for(game, advice)) {
        game.apply(time, input);
    }
    while (game.active().is_none() || game.stats().pieces == pieces)
        && let Some(due) = game.next_deadline()
    {
        game.advance(due);
    }
}

/// One half of a game from level 18 with DAS: the lines before level 19, or the hundred after.
#[derive(Clone, Copy, Debug)]
pub struct ClassicTrial {
    pub is_fast: bool,
    /// Positions kept after each piece.
    pub width: usize,
    /// Whether the search goes on to the unseen piece, which takes several times as long.
    pub guesses: bool,
}

impl Subject for ClassicTrial {
    fn weights(&self) -> Vec<(String, i32)> {
        let weights = Weights::of(if self.is_fast { Speed::Fast } else { Speed::Calm });
        Feature::ALL.iter().map(|feature| format!("{feature:?}")).zip(weights.0).collect()
    }

    /// A tuck costs nothing in play that never slips, so its weight is set directly.
    fn fixed(&self) -> Vec<usize> {
        vec![Feature::Holes as usize, Feature::Tuck as usize]
    }

    /// In thousands of points. Living through the lines is worth what the rest of the game would score.
    fn play(&self, weights: &[i32], seed: u64, _is_quiet: bool) -> f64 {
        let (level, lines, rest) = if self.is_fast { (19, 100, 50.0) } else { (18, 126, 450.0) };
        let weights = Weights(std::array::from_fn(|index| weights[index]));
        let effort = Effort { width: self.width, guesses: self.guesses };
        let choose = |seen: Situation| Choices::of(&seen, seen.pace.as_ref()?).with_weights(weights).best(effort);
        let game = play_classic(level, seed, lines, choose);
        game.stats().score as f64 / 1000.0 + if game.outcome().is_none() { rest } else { 0.0 }
    }
}
