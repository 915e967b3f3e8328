//! What builds up by degrees: the countdown, and the danger of a high stack.

use super::{Cue, Effect, Highlight, State, Status};
use crate::engine::{Game, Phase};
use crate::matches::LaneId;

/// A countdown has a beat each second, and no fewer than this.
const FEWEST_BEATS: u32 = 3;
/// Each degree of danger begins with this many free rows left, on a board of twenty.
const DANGER_HEADROOM: [u32; 3] = [7, 5, 3];

/// The beats left of a countdown, and the milliseconds until the next.
fn beats_left(game: &Game) -> Option<(u8, u32)> {
    let length = u32::from(game.rules().countdown_ms);
    let left = length.checked_sub(game.now()).filter(|&left| left > 0 && game.phase() == Phase::Countdown)?;
    let beat = length.div_ceil(FEWEST_BEATS).min(1000);
    Some((left.div_ceil(beat) as u8, (left - 1) % beat + 1))
}

impl State {
    fn beats_left(&self) -> Option<(u8, u32)> {
        self.game().and_then(beats_left).filter(|_| self.status().is_live())
    }

    /// The number that a countdown shows.
    pub fn beat(&self) -> Option<u8> {
        self.beats_left().map(|(beats, _)| beats)
    }

    /// The page's time of the countdown's next beat.
    pub(super) fn next_beat(&self) -> Option<u64> {
        self.beats_left().map(|(_, wait)| self.shared.now.ms + u64::from(wait))
    }

    /// From 0 to 3, as the stack and the garbage that waits for it near the skyline.
    pub fn danger(&self, lane: LaneId) -> u8 {
        let Some(game) = self.game_in(lane).filter(|_| self.settings().danger && self.status().is_live()) else {
            return 0;
        };
        let height = u32::from(game.rules().height);
        let headroom = height.saturating_sub(u32::from(game.matrix().stack_height()) + game.incoming());
        DANGER_HEADROOM.iter().filter(|&&rows| headroom * 20 <= rows * height.min(20)).count() as u8
    }

    /// Sounds each beat, and each step up in danger.
    pub(super) fn follow_tension(&mut self) {
        if !self.status().is_live() {
            return;
        }
        let (beat, danger, is_played) = (self.beat(), self.danger(self.lane()), self.viewer().is_none());
        let has_begun = self.status() == Status::Playing;
        let lane = self.lane();
        let feedback = &mut self.shared.feedback;
        let beat_cue = match (std::mem::replace(&mut feedback.beat, beat), beat) {
            (before, Some(_)) if before != beat => Some(Cue::Count),
            (Some(_), None) if has_begun => {
                feedback.highlight(lane, Highlight::Go);
                Some(Cue::Go)
            }
            _ => None,
        };
        let danger_cue = (std::mem::replace(&mut feedback.danger, danger) < danger).then_some(Cue::Danger(danger));
        // Every seek in a replay would sound them again.
        let cues = [beat_cue, danger_cue].into_iter().flatten().filter(|_| is_played);
        self.shared.effects.extend(cues.map(|cue| Effect::Cue(cue, 0)));
    }
}
