//! Improves the evaluation's weights by self-play, with an evolution strategy.

mod classic_play;
mod duel;
mod self_play;

pub use classic_play::{ClassicTrial, follow_classic, play_classic};
pub use duel::Duel;
pub use self_play::Trial;

use engine::Dice;

/// Pairs of games in a generation.
const PAIRS: usize = 12;

/// A line of a weights file that is not a feature's name and a whole number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} is not a feature's name and a weight from -32768 to 32767")]
pub struct BadWeight(pub usize);

/// Some weights, and a game by which to judge them.
pub trait Subject {
    /// Each feature's name and built-in weight.
    fn weights(&self) -> Vec<(String, i32)>;
    /// Those that are not tuned. One is the unit that the grades' limits are in.
    fn fixed(&self) -> Vec<usize>;
    /// Higher is better. A quiet game may leave out its garbage.
    fn play(&self, weights: &[i32], seed: u64, is_quiet: bool) -> f64;
    /// The results of two sets of weights with the same luck.
    fn compare(&self, weights: [&[i32]; 2], seed: u64, is_quiet: bool) -> [f64; 2] {
        weights.map(|weights| self.play(weights, seed, is_quiet))
    }
}

/// Plays pairs of games with the weights nudged in opposite directions, and follows the winners.
pub struct Tuner {
    subject: Box<dyn Subject>,
    names: Vec<String>,
    weights: Vec<f64>,
    /// How far each weight is nudged. One that starts at zero stays there.
    nudges: Vec<f64>,
    dice: Dice,
}

impl Tuner {
    /// Starts from the built-in weights.
    pub fn new(subject: Box<dyn Subject>, seed: u64) -> Tuner {
        let (names, weights): (Vec<_>, Vec<f64>) =
            subject.weights().into_iter().map(|(name, weight)| (name, f64::from(weight))).unzip();
        let nudge = |&weight: &f64| if weight == 0.0 { 0.0 } else { 0.35 * weight.abs().powf(0.9) + 1.5 };
        let mut nudges: Vec<f64> = weights.iter().map(nudge).collect();
        for index in subject.fixed() {
            nudges[index] = 0.0;
        }
        Tuner { subject, names, weights, nudges, dice: Dice::new(seed) }
    }

    /// Takes up weights in the form that [`Tuner::write`] gives, keeping those not named.
    pub fn read(&mut self, text: &str) -> Result<(), BadWeight> {
        let parse = |line: &str| {
            let (name, weight) = line.trim().split_once(char::is_whitespace)?;
            let index = self.names.iter().position(|known| known.eq_ignore_ascii_case(name))?;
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
        self.names.iter().zip(rounded(&self.weights)).map(|(name, weight)| format!("{name} {weight}\n")).collect()
    }

    /// The mean result of some games with the weights as they are.
    pub fn measure(&mut self, games: u32) -> f64 {
        let weights = rounded(&self.weights);
        let total: f64 = (0..games).map(|_| self.subject.play(&weights, self.dice.roll(1 << 31) as u64, false)).sum();
        total / f64::from(games)
    }

    /// Plays one generation, moves each weight by about `rate` of its nudge, and returns the games'
    /// mean result.
    pub fn improve(&mut self, rate: f64) -> f64 {
        let mut slope = vec![0.0; self.weights.len()];
        let mut spread = f64::EPSILON;
        let mut total = 0.0;
        for pair in 0..PAIRS {
            let steps: Vec<f64> = self.nudges.iter().map(|nudge| [-1.0, 1.0][self.dice.roll(2)] * nudge).collect();
            let seed = self.dice.roll(1 << 31) as u64;
            let [raised, lowered] = [1.0, -1.0].map(|sign| {
                let nudged: Vec<f64> =
                    self.weights.iter().zip(&steps).map(|(weight, step)| weight + sign * step).collect();
                rounded(&nudged)
            });
            // Half the games are quiet, so that the bot does not come to depend on garbage.
            let [ahead, behind] = self.subject.compare([&raised, &lowered], seed, pair % 2 == 1);
            for (slope, step) in slope.iter_mut().zip(steps) {
                *slope += step * (ahead - behind);
            }
            spread += (ahead - behind).powi(2);
            total += ahead + behind;
        }
        for (weight, slope) in self.weights.iter_mut().zip(slope) {
            *weight += rate * slope / spread.sqrt();
        }
        total / (2 * PAIRS) as f64
    }
}

fn rounded(weights: &[f64]) -> Vec<i32> {
    weights.iter().map(|weight| weight.round() as i32).collect()
}
