//! Improves the evaluation's weights by self-play, with an evolution strategy.

mod self_play;

pub use self_play::Trial;

use super::Aim;
use super::eval::{FEATURES, Feature, Weights};
use crate::engine::Dice;

/// Pairs of games in a generation.
const PAIRS: usize = 12;

/// A line of a weights file that is not a feature's name and a whole number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} is not a feature's name and a weight from -32768 to 32767")]
pub struct BadWeight(pub usize);

/// Plays pairs of games with the weights nudged in opposite directions, and follows the winners.
pub struct Tuner {
    trial: Trial,
    weights: [f64; FEATURES],
    /// How far each weight is nudged. One that the aim leaves at zero stays there.
    nudges: [f64; FEATURES],
    dice: Dice,
}

impl Tuner {
    /// Starts from the aim's built-in weights.
    pub fn new(trial: Trial, seed: u64) -> Tuner {
        let weights = Weights::of(trial.aim).0.map(f64::from);
        let mut nudges = weights.map(|weight| if weight == 0.0 { 0.0 } else { 0.35 * weight.abs().powf(0.9) + 1.5 });
        // One reward is held still, as the unit that the grades' limits are in.
        let unit = match trial.aim {
            Aim::Attack | Aim::League => Feature::Attack,
            Aim::Score => Feature::Points,
            Aim::Dig => Feature::Dug,
            Aim::Clean => Feature::Holes,
        };
        nudges[unit as usize] = 0.0;
        Tuner { trial, weights, nudges, dice: Dice::new(seed) }
    }

    /// Takes up weights in the form that [`Tuner::write`] gives, keeping those not named.
    pub fn read(&mut self, text: &str) -> Result<(), BadWeight> {
        let parse = |line: &str| {
            let (name, weight) = line.trim().split_once(char::is_whitespace)?;
            let index = Feature::ALL.iter().position(|feature| format!("{feature:?}").eq_ignore_ascii_case(name))?;
            Some((index, weight.trim().parse::<i16>().ok()?))
        };
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            if !line.trim().is_empty() {
                let (index, weight) = parse(line).ok_or(BadWeight(number))?;
                self.weights[index] = weight.into();
            }
        }
        Ok(())
    }

    /// The weights, a feature to a line.
    pub fn write(&self) -> String {
        Feature::ALL
            .iter()
            .zip(rounded(self.weights).0)
            .map(|(feature, weight)| format!("{feature:?} {weight}\n"))
            .collect()
    }

    /// The mean result of some games with the weights as they are.
    pub fn measure(&mut self, games: u32) -> f64 {
        let weights = rounded(self.weights);
        (0..games).map(|_| self.trial.play(&weights, self.dice.roll(1 << 31) as u64)).sum::<f64>() / f64::from(games)
    }

    /// Plays one generation, moves each weight by about `rate` of its nudge, and returns the games'
    /// mean result.
    pub fn improve(&mut self, rate: f64) -> f64 {
        let (mut slope, mut spread, mut total) = ([0.0; FEATURES], f64::EPSILON, 0.0);
        for pair in 0..PAIRS {
            let direction: [f64; FEATURES] = std::array::from_fn(|_| [-1.0, 1.0][self.dice.roll(2)]);
            let seed = self.dice.roll(1 << 31) as u64;
            // Half the games are quiet, so that the bot does not come to depend on garbage. A League round never is.
            let is_quiet = pair % 2 == 1 && self.trial.aim != Aim::League;
            let trial = Trial { pressure: if is_quiet { 0 } else { self.trial.pressure }, ..self.trial };
            let [ahead, behind] = [1.0, -1.0].map(|sign| {
                let nudged = std::array::from_fn(|i| self.weights[i] + sign * direction[i] * self.nudges[i]);
                trial.play(&rounded(nudged), seed)
            });
            slope.iter_mut().zip(direction).for_each(|(slope, sign)| *slope += sign * (ahead - behind));
            spread += (ahead - behind).powi(2);
            total += ahead + behind;
        }
        for ((weight, nudge), slope) in self.weights.iter_mut().zip(self.nudges).zip(slope) {
            *weight += rate * nudge * slope / spread.sqrt();
        }
        total / (2 * PAIRS) as f64
    }
}

fn rounded(weights: [f64; FEATURES]) -> Weights {
    Weights(weights.map(|weight| weight.round() as i32))
}
