//! The bot's levels.

use engine::Dice;

use super::advice::Choices;
use super::eval::{Feature, Weights};
use super::{Advice, Aim, Situation, classic};

/// The bot's levels run from 1 to this.
pub const LEVELS: u8 = LADDER.len() as u8;

struct Level {
    /// Whether it plays by [`timid_weights`], whatever the situation's aim.
    timid: bool,
    previews: usize,
    width: usize,
    /// The percentage of moves that it fails to notice.
    overlooks: usize,
    /// Measured, and checked by the benchmark.
    attack_per_minute: u32,
}

const LADDER: [Level; 8] = [
    Level { timid: true, previews: 1, width: 2, overlooks: 30, attack_per_minute: 5 },
    Level { timid: false, previews: 1, width: 2, overlooks: 14, attack_per_minute: 22 },
    Level { timid: false, previews: 1, width: 3, overlooks: 4, attack_per_minute: 27 },
    Level { timid: false, previews: 2, width: 4, overlooks: 1, attack_per_minute: 35 },
    Level { timid: false, previews: 3, width: 6, overlooks: 0, attack_per_minute: 44 },
    Level { timid: false, previews: 3, width: 20, overlooks: 0, attack_per_minute: 51 },
    Level { timid: false, previews: 4, width: 32, overlooks: 0, attack_per_minute: 54 },
    Level { timid: false, previews: 6, width: 500, overlooks: 0, attack_per_minute: 61 },
];

impl Level {
    fn nearest(level: u8) -> &'static Level {
        &LADDER[usize::from(level.clamp(1, LEVELS)) - 1]
    }
}

/// What a level sends at one piece a second, under League rules and with no garbage. It grows in step with the speed.
pub fn attack_per_minute(level: u8) -> u32 {
    Level::nearest(level).attack_per_minute
}

/// The move that the bot makes at a level from 1 to [`LEVELS`]; any other counts as the nearest.
/// The seed decides its slips, so give a new one for each piece.
pub fn bot_move(situation: &Situation, level: u8, seed: u64) -> Option<Advice> {
    let level = Level::nearest(level);
    let mut dice = Dice::new(seed);
    if let Some(pace) = &situation.pace {
        let choices = classic::Choices::of(situation, pace).overlooking(|| dice.roll(100) < level.overlooks);
        return choices.best(classic::Effort { width: level.width.min(classic::HINT.width), ..classic::HINT });
    }
    let mut seen = situation.clone();
    if seen.previews.len() > level.previews {
        seen.previews.truncate(level.previews);
        seen.bag = None;
    }
    let choices = Choices::of(&seen);
    let mut noticed = choices.openings.clone();
    dice.shuffle(&mut noticed);
    noticed.truncate(noticed.len() - noticed.len() * level.overlooks / 100);
    let weights = if level.timid { timid_weights() } else { Weights::of(situation.aim) };
    choices.advice(&choices.search(&weights, &noticed, level.width)?)
}

/// A tidy stacker that shuns attack, digs badly and does not see the top coming.
fn timid_weights() -> Weights {
    let mut weights = Weights::of(Aim::Clean);
    weights.0[Feature::Attack as usize] = -140;
    for unheeded in [Feature::Cover, Feature::DeepCover, Feature::HighStack, Feature::HighMiddle] {
        weights.0[unheeded as usize] = 0;
    }
    weights
}
