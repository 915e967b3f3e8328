//! How a round ended for one player.

use engine::matches::timeline::{Timeline, Track, Viewpoint};
use engine::{Block, Matrix, Outcome};
use serde::{Deserialize, Serialize};

/// So many lines within so many of the last pieces are a spike.
const SPIKE_LINES: u32 = 8;
const SPIKE_PIECES: u32 = 7;
/// With less garbage than this under it, the stack was the player's own doing.
const PRESSING_ROWS: u32 = 6;

/// Records store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundEnd {
    /// Alone, the goal was reached.
    Won,
    /// Topped out under a spike that held an opponent's back-to-back surge.
    Surge,
    Spike,
    /// Topped out on garbage that had built up, whose holes were mostly out of line.
    Cheese,
    /// The same on tidy garbage.
    Pressure,
    OwnStack,
    /// Lost without topping out: a race, or by leaving.
    Beaten,
    /// A draw, or a solo game that was left.
    Undecided,
}

/// Whether most rows of garbage have their hole in another column than the row below.
fn is_cheese(matrix: &Matrix) -> bool {
    let garbage = matrix.rows().filter(|row| row.contains(&Some(Block::Garbage)));
    let holes = Vec::from_iter(garbage.map(|row| row.iter().position(|&cell| cell != Some(Block::Garbage))));
    2 * holes.windows(2).filter(|pair| pair[0] != pair[1]).count() >= holes.len()
}

impl RoundEnd {
    pub const LOSSES: [RoundEnd; 6] =
        [RoundEnd::Surge, RoundEnd::Spike, RoundEnd::Cheese, RoundEnd::Pressure, RoundEnd::OwnStack, RoundEnd::Beaten];

    pub fn is_loss(self) -> bool {
        RoundEnd::LOSSES.contains(&self)
    }

    pub fn name(self) -> &'static str {
        match self {
            RoundEnd::Won => "won",
            RoundEnd::Surge => "surge",
            RoundEnd::Spike => "spike",
            RoundEnd::Cheese => "cheese",
            RoundEnd::Pressure => "pressure",
            RoundEnd::OwnStack => "own_stack",
            RoundEnd::Beaten => "beaten",
            RoundEnd::Undecided => "undecided",
        }
    }

    pub(super) fn of(timeline: &Timeline, viewpoint: Viewpoint, track: &Track) -> RoundEnd {
        let round = &timeline.rounds[viewpoint.round];
        let game = &track.last().game;
        if round.winner == Some(viewpoint.lane) {
            return RoundEnd::Won;
        }
        if round.winner.is_none() && round.lanes.len() > 1 {
            return RoundEnd::Undecided;
        }
        if !matches!(game.outcome(), Some(Outcome::ToppedOut(_))) {
            return if round.winner.is_some() { RoundEnd::Beaten } else { RoundEnd::Undecided };
        }
        let first = game.stats().pieces.saturating_sub(SPIKE_PIECES);
        let last_attacks = track.attacks().iter().filter(|attack| attack.rises_from > first);
        let last_lines: u32 = last_attacks.map(|attack| u32::from(attack.lines)).sum();
        if last_lines.saturating_sub(game.incoming()) >= SPIKE_LINES {
            let since = track.turns().get(first.saturating_sub(1) as usize).map_or(0, |turn| turn.time);
            let others = round.lanes.iter().filter(|&&lane| lane != viewpoint.lane);
            let their_turns =
                others.filter_map(|&lane| timeline.track(Viewpoint { lane, ..viewpoint })).flat_map(Track::turns);
            let has_surge = their_turns.filter(|turn| turn.time >= since).any(|turn| turn.locked.clear.surge > 0);
            if has_surge { RoundEnd::Surge } else { RoundEnd::Spike }
        } else if game.matrix().garbage_rows() < PRESSING_ROWS {
            RoundEnd::OwnStack
        } else if is_cheese(game.matrix()) {
            RoundEnd::Cheese
        } else {
            RoundEnd::Pressure
        }
    }
}
