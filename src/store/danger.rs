//! How near a stack is to the top.

use engine::matches::LaneId;

use super::{Cue, State};

/// Each degree of danger begins with this many free rows left, on a board of twenty.
const DANGER_HEADROOM: [u32; 3] = [7, 5, 3];

impl State {
    /// From 0 to 3, as the stack and the garbage that waits for it near the skyline.
    pub fn danger(&self, lane: LaneId) -> u8 {
        let Some(game) = self.game_in(lane) else { return 0 };
        if !self.settings().danger || !self.status().is_live() {
            return 0;
        }
        let height = u32::from(game.rules().height);
        let headroom = height.saturating_sub(u32::from(game.matrix().stack_height()) + game.incoming());
        DANGER_HEADROOM.iter().filter(|&&rows| headroom * 20 <= rows * height.min(20)).count() as u8
    }

    /// Sounds each step up.
    pub(crate) fn follow_danger(&mut self) {
        let danger = self.danger(self.lane());
        if danger > self.shared.feedback.danger {
            self.sound_unless_watching(Cue::Danger(danger));
        }
        self.shared.feedback.danger = danger;
    }
}
