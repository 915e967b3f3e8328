//! The beats of the countdown before a game.

use engine::{Game, Phase};

use super::{Cue, Highlight, SideEffect, State, Status};

/// A countdown has a beat each second, and no fewer than this.
const FEWEST_BEATS: u32 = 3;

/// The beats left of a countdown, and the milliseconds until the next.
fn beats_left(game: &Game) -> Option<(u8, u32)> {
    let length = u32::from(game.rules().countdown_ms);
    let left = length.checked_sub(game.now()).filter(|&left| left > 0 && game.phase() == Phase::Countdown)?;
    let beat = length.div_ceil(FEWEST_BEATS).min(1000);
    Some((left.div_ceil(beat) as u8, (left - 1) % beat + 1))
}

impl State {
    fn beats_left(&self) -> Option<(u8, u32)> {
        if self.status().is_live() { beats_left(self.game()?) } else { None }
    }

    /// The number that a countdown shows.
    pub fn beat(&self) -> Option<u8> {
        self.beats_left().map(|(beats, _)| beats)
    }

    /// The page's time of the countdown's next beat.
    pub(crate) fn next_beat(&self) -> Option<u64> {
        self.beats_left().map(|(_, wait)| self.shared.now.ms + u64::from(wait))
    }

    /// Sounds each beat, and the start.
    pub(crate) fn follow_countdown(&mut self) {
        let beat = self.beat();
        let before = std::mem::replace(&mut self.shared.feedback.beat, beat);
        if beat.is_some() && beat != before {
            self.sound_unless_watching(Cue::Count);
        } else if beat.is_none() && before.is_some() && self.status() == Status::Playing {
            let lane = self.lane();
            self.shared.feedback.highlight(lane, Highlight::Go);
            self.sound_unless_watching(Cue::Go);
        }
    }

    /// Every seek in a replay would sound it again.
    pub(crate) fn sound_unless_watching(&mut self, cue: Cue) {
        if !self.is_replay() {
            self.shared.effects.push(SideEffect::Cue(cue, 0));
        }
    }
}
