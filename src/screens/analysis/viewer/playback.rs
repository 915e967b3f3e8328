//! The viewer's clock: playing, stopping and jumping, and going on from one round to the next.

use engine::Control;
use engine::matches::BREAK_MS;
use engine::matches::timeline::{Cursor, Viewpoint};

use super::{Speed, Viewer, ViewerAction};
use crate::store::clock::Clock;
use crate::store::{BoardAction, Shared};

impl Viewer {
    pub(crate) fn reduce_playback(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::CatchUp => self.catch_up(shared),
            BoardAction::Press(Control::Left) => self.reduce(ViewerAction::PreviousPiece, shared),
            BoardAction::Press(Control::Right) => self.reduce(ViewerAction::NextPiece, shared),
            BoardAction::Press(Control::HardDrop) | BoardAction::PauseOrResume => {
                if self.clock.is_running() {
                    self.clock.stop()
                } else {
                    self.play(shared)
                }
            }
            BoardAction::NewGame => {
                self.jump(Cursor::at_time(self.round(), 0), shared);
                self.play(shared);
            }
            BoardAction::Interrupt => self.clock.stop(),
            BoardAction::CheckPendingJob => {
                if let Some((turn, _)) = self.stopped_on() {
                    self.ask_for_verdict(turn, shared);
                }
            }
            // Nothing steers a replay.
            BoardAction::Press(_)
            | BoardAction::Release(_)
            | BoardAction::Gesture
            | BoardAction::Undo
            | BoardAction::Redo
            | BoardAction::TakeBackHold
            | BoardAction::ProfileChanged => {}
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.cursor.next_time(self.round()).is_none()
    }

    /// Where playback goes on after this round. A round that has a review stays, to be studied.
    fn next_round(&self) -> Option<Viewpoint> {
        let Viewpoint { round, lane } = self.viewpoint;
        if !self.review.marks().is_empty() {
            return None;
        }
        self.timeline.viewpoints().find(|other| other.lane == lane && other.round > round)
    }

    pub(super) fn next_time(&self) -> Option<u32> {
        self.cursor.next_time(self.round()).or_else(|| self.next_round().map(|_| self.now() + BREAK_MS))
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        if !self.clock.is_running() {
            return;
        }
        let has_stalled = !self.clock.catch_up(shared.now.ms);
        let until = self.played_from + self.clock.time() * self.speed as u32 / Speed::Normal as u32;
        let effects_before = shared.effects.len();
        for (lane, event) in self.cursor.play_to(&self.timeline.rounds[self.viewpoint.round], until) {
            if let Some(place) = self.cursor.place(lane) {
                shared.handle_event(lane, event, &place.game, lane == self.viewpoint.lane);
            }
        }
        // The sounds would run together.
        if self.speed > Speed::Double {
            shared.effects.truncate(effects_before);
        }
        match self.next_round() {
            _ if has_stalled => self.clock.stop(),
            _ if !self.is_at_end() => {}
            Some(next) if until >= self.now() + BREAK_MS => self.reduce(ViewerAction::LookAt(next), shared),
            Some(_) => {}
            None => self.clock.stop(),
        }
    }

    pub(super) fn play(&mut self, shared: &mut Shared) {
        if self.is_at_end() {
            self.jump(Cursor::at_time(self.round(), 0), shared);
        }
        self.played_from = self.now();
        self.clock = Clock::started_at(shared.now.ms);
    }

    pub(super) fn play_if(&mut self, wanted: bool, shared: &mut Shared) {
        if wanted && !self.is_at_end() {
            self.play(shared);
        }
    }

    pub(crate) fn show_turn(&mut self, turn: usize, shared: &mut Shared) {
        self.jump(Cursor::at_turn(self.round(), self.viewpoint.lane, turn), shared);
    }

    pub(super) fn jump(&mut self, to: Cursor, shared: &mut Shared) {
        self.cursor = to;
        self.clock.stop();
        shared.feedback.reset();
    }
}
