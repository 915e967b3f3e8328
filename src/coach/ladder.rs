//! The bot's levels.

use super::advice::Choices;
use super::eval::Weights;
use super::{Advice, Aim, Situation};
use crate::engine::Dice;

/// The bot's levels run from 1 to this.
pub const LEVELS: u8 = LADDER.len() as u8;

struct Level {
    /// Whether it only keeps its stack tidy, whatever the situation's aim.
    timid: bool,
    previews: usize,
    width: usize,
    /// The percentage of moves that it fails to notice.
    overlooks: usize,
}

const LADDER: [Level; 8] = [
    Level { timid: true, previews: 0, width: 1, overlooks: 30 },
    Level { timid: true, previews: 1, width: 2, overlooks: 20 },
    Level { timid: false, previews: 1, width: 2, overlooks: 10 },
    Level { timid: false, previews: 2, width: 4, overlooks: 4 },
    Level { timid: false, previews: 3, width: 8, overlooks: 0 },
    Level { timid: false, previews: 4, width: 24, overlooks: 0 },
    Level { timid: false, previews: 5, width: 90, overlooks: 0 },
    Level { timid: false, previews: 6, width: 500, overlooks: 0 },
];

/// The move that the bot makes at a level from 1 to [`LEVELS`]; any other counts as the nearest.
/// The seed decides its slips, so give a new one for each piece.
pub fn bot_move(situation: &Situation, level: u8, seed: u64) -> Option<Advice> {
    let level = &LADDER[usize::from(level.clamp(1, LEVELS)) - 1];
    let mut seen = situation.clone();
    if seen.previews.len() > level.previews {
        seen.previews.truncate(level.previews);
        seen.bag = None;
    }
    let choices = Choices::of(&seen);
    let mut dice = Dice::new(seed);
    let mut noticed = choices.openings.clone();
    dice.shuffle(&mut noticed);
    noticed.truncate(noticed.len() - noticed.len() * level.overlooks / 100);
    let weights = Weights::of(if level.timid { Aim::Clean } else { situation.aim });
    choices.advice(&choices.search(&weights, &noticed, level.width)?)
}
