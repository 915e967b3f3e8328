//! Watching a replay.

use super::activity::Activity;
use super::clock::Clock;
use super::review::Review;
use super::{PendingJob, Shared, Status};
use crate::coach::Verdict;
use crate::engine::Control;
use crate::profile::bindings::Command;
use crate::replay::{Cursor, Timeline};
use crate::versus::Match;

/// The playback speeds, in quarters.
pub const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const NORMAL_SPEED: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerAction {
    Seek(u32),
    /// Goes to the spawn of a piece, counting from 0.
    ShowTurn(usize),
    NextPiece,
    PreviousPiece,
    Speed(u32),
    Review,
    CancelReview,
    NextMistake,
}

pub struct Viewer {
    pub timeline: Timeline,
    pub review: Review,
    pub speed: u32,
    cursor: Cursor,
    /// Counts from the moment at which playback was at `played_from`.
    clock: Clock,
    played_from: u32,
}

impl Viewer {
    pub(super) fn new(timeline: Timeline) -> Viewer {
        let cursor = timeline.at_time(0);
        Viewer {
            timeline,
            review: Review::default(),
            speed: NORMAL_SPEED,
            cursor,
            clock: Clock::default(),
            played_from: 0,
        }
    }

    pub fn state(&self) -> &Match {
        self.cursor.state()
    }

    fn is_at_end(&self) -> bool {
        self.cursor.steps() == self.timeline.steps() && self.state().now() >= self.timeline.last().now()
    }

    pub fn status(&self) -> Status {
        match self.state().outcome().filter(|_| self.is_at_end()) {
            Some(outcome) => outcome.into(),
            None if self.clock.is_running() => Status::Playing,
            None => Status::Paused,
        }
    }

    /// The piece on show, if it goes on to lock.
    pub fn turn(&self) -> Option<usize> {
        let locked = self.state().stats().pieces as usize;
        (locked < self.timeline.turns().len()).then_some(locked)
    }

    /// The coach's verdict on the piece on show, while playback is stopped.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.review.verdicts().get(self.turn().filter(|_| !self.clock.is_running())?)?.as_ref()
    }

    pub(super) fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub(super) fn next_deadline(&self) -> Option<u64> {
        let next = self.cursor.next_time(self.timeline.replay())?;
        self.clock.page_time((next.saturating_sub(self.played_from) * NORMAL_SPEED).div_ceil(self.speed))
    }

    pub(super) fn play(&mut self, shared: &mut Shared) {
        if self.is_at_end() {
            self.jump(self.timeline.at_time(0), shared);
        }
        (self.played_from, self.clock) = (self.state().now(), Clock::default());
        self.clock.start(shared.now.ms);
    }

    fn pause(&mut self) {
        self.clock.stop();
    }

    fn jump(&mut self, to: Cursor, shared: &mut Shared) {
        self.cursor = to;
        self.pause();
        shared.feedback.reset();
        shared.revise();
    }

    pub(super) fn reduce(&mut self, action: ViewerAction, shared: &mut Shared) {
        let (was_running, turns, steps) = (self.clock.is_running(), self.timeline.turns(), self.cursor.steps());
        let next = turns.partition_point(|turn| turn.step <= steps);
        let turn = match action {
            ViewerAction::ShowTurn(turn) => turn,
            ViewerAction::NextPiece => next,
            ViewerAction::PreviousPiece => turns.partition_point(|turn| turn.step < steps).saturating_sub(1),
            ViewerAction::NextMistake => self.review.next_mistake(next).unwrap_or(next.saturating_sub(1)),
            ViewerAction::Seek(time) => {
                self.jump(self.timeline.at_time(time), shared);
                return self.play_if(was_running, shared);
            }
            ViewerAction::Speed(speed) => {
                self.speed = speed.clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]);
                return self.play_if(was_running, shared);
            }
            ViewerAction::Review => {
                self.pause();
                return self.review.ask_next(&self.timeline, shared);
            }
            ViewerAction::CancelReview => return shared.cancel(PendingJob::Review),
        };
        self.jump(self.timeline.at_turn(turn), shared);
    }

    fn play_if(&mut self, wanted: bool, shared: &mut Shared) {
        if wanted && !self.is_at_end() {
            self.play(shared);
        }
    }

    pub(super) fn take_verdict(&mut self, verdict: Option<Verdict>, shared: &mut Shared) {
        self.review.add(verdict);
        self.review.ask_next(&self.timeline, shared);
        if !shared.awaits(PendingJob::Review) && !self.clock.is_running() {
            self.reduce(ViewerAction::ShowTurn(self.review.next_mistake(0).unwrap_or(0)), shared);
        }
    }
}

impl Activity for Viewer {
    fn catch_up(&mut self, shared: &mut Shared) {
        if !self.clock.is_running() {
            return;
        }
        let stalled = !self.clock.catch_up(shared.now.ms);
        let until = self.played_from + self.clock.time() * self.speed / NORMAL_SPEED;
        let (sounds, was_between_rounds) = (shared.effects.len(), self.state().is_between_rounds());
        while let Some(events) = self.cursor.step(self.timeline.replay(), until) {
            for (seat, event) in events {
                shared.witness(seat, event, self.cursor.state().player());
            }
        }
        if self.speed > 2 * NORMAL_SPEED {
            shared.effects.truncate(sounds);
        }
        if stalled || self.is_at_end() {
            self.pause();
        }
        if !self.is_running() || was_between_rounds != self.state().is_between_rounds() {
            shared.revise();
        }
    }

    fn run(&mut self, command: Command, shared: &mut Shared) {
        match command {
            Command::Pause if self.clock.is_running() => self.pause(),
            Command::Pause => self.play(shared),
            Command::NewGame => {
                self.jump(self.timeline.at_time(0), shared);
                self.play(shared);
            }
            _ => {}
        }
    }

    fn interrupt(&mut self, _shared: &mut Shared) {
        self.pause();
    }

    fn press(&mut self, control: Control, shared: &mut Shared) {
        match control {
            Control::Left => self.reduce(ViewerAction::PreviousPiece, shared),
            Control::Right => self.reduce(ViewerAction::NextPiece, shared),
            Control::HardDrop => self.run(Command::Pause, shared),
            _ => return,
        }
        shared.revise();
    }
}
