//! Watching a replay.

use super::review::Review;
use crate::coach::Verdict;
use crate::engine::{Control, Game, Outcome, Placement};
use crate::fumen::{self, FumenError};
use crate::replay::{Cursor, Timeline};
use crate::store::board::{BoardAction, BoardState};
use crate::store::clock::Clock;
use crate::store::{Figures, PendingJob, Shared, Sharing, Status};
use crate::versus::{Match, Seat};

/// A playback speed. Its value is in quarters of the normal speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    Quarter = 1,
    Half = 2,
    #[default]
    Normal = 4,
    Double = 8,
    Quadruple = 16,
    Octuple = 32,
}

impl Speed {
    pub const ALL: [Speed; 6] =
        [Speed::Quarter, Speed::Half, Speed::Normal, Speed::Double, Speed::Quadruple, Speed::Octuple];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerAction {
    Seek(u32),
    /// Goes to the spawn of a piece, counting from 0.
    ShowTurn(usize),
    NextPiece,
    PreviousPiece,
    SetSpeed(Speed),
    Review,
    CancelReview,
    NextMistake,
    Share,
    /// Shares a link to the time on show.
    ShareMoment,
    ExportFumen,
}

#[derive(Clone)]
pub struct Viewer {
    pub timeline: Timeline,
    pub review: Review,
    pub speed: Speed,
    cursor: Cursor,
    /// Counts from the moment at which playback was at `played_from`.
    clock: Clock,
    played_from: u32,
}

impl Viewer {
    /// Starts playing at once.
    pub(in crate::store) fn new(timeline: Timeline, shared: &Shared) -> Viewer {
        let (cursor, clock) = (timeline.at_time(0), Clock::started_at(shared.now.ms));
        Viewer { timeline, review: Review::default(), speed: Speed::Normal, cursor, clock, played_from: 0 }
    }

    /// A copy to come back to.
    pub(in crate::store) fn stopped(&self) -> Viewer {
        Viewer { clock: Clock::default(), ..self.clone() }
    }

    pub fn state(&self) -> &Match {
        self.cursor.state()
    }

    fn is_at_end(&self) -> bool {
        self.cursor.steps() == self.timeline.steps() && self.state().now() >= self.timeline.last().now()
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

    /// Where the piece on show was put.
    pub fn played(&self) -> Option<Placement> {
        Some(self.timeline.turns()[self.turn()?].locked.placement)
    }

    /// The game on show. At a top-out there is nothing to go on from, so it is the game one piece earlier.
    pub(in crate::store) fn game_to_take_over(&self) -> Game {
        if let Some(Outcome::ToppedOut(_)) = self.state().player().outcome() {
            let last_piece = (self.state().stats().pieces as usize).saturating_sub(1);
            return self.timeline.at_turn(last_piece).state().player().clone();
        }
        self.state().player().clone()
    }

    pub(in crate::store) fn reduce(&mut self, action: ViewerAction, shared: &mut Shared) {
        let (was_running, turns, steps) = (self.clock.is_running(), self.timeline.turns(), self.cursor.steps());
        let next = turns.partition_point(|turn| turn.step <= steps);
        match action {
            ViewerAction::ShowTurn(turn) => self.show_turn(turn, shared),
            ViewerAction::NextPiece => self.show_turn(next, shared),
            ViewerAction::PreviousPiece => {
                self.show_turn(turns.partition_point(|turn| turn.step < steps).saturating_sub(1), shared);
            }
            ViewerAction::NextMistake => {
                self.show_turn(self.review.next_mistake(next).unwrap_or(next.saturating_sub(1)), shared);
            }
            ViewerAction::Seek(time) => {
                self.jump(self.timeline.at_time(time), shared);
                self.play_if(was_running, shared);
            }
            ViewerAction::SetSpeed(speed) => {
                self.speed = speed;
                self.play_if(was_running, shared);
            }
            ViewerAction::Review => {
                self.clock.stop();
                self.review.ask_next(&self.timeline, shared);
            }
            ViewerAction::CancelReview => shared.cancel(PendingJob::Review),
            ViewerAction::Share => shared.share(Ok(Sharing::of_replay(self.timeline.replay()))),
            ViewerAction::ShareMoment => {
                self.clock.stop();
                shared.share(Ok(Sharing::of_moment(self.timeline.replay(), self.state().now())));
            }
            ViewerAction::ExportFumen => shared.share(self.fumen().map(Sharing::Fumen)),
        }
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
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
                self.jump(self.timeline.at_time(0), shared);
                self.play(shared);
            }
            BoardAction::Interrupt => self.clock.stop(),
            // Nothing steers a replay, and a review that was stopped can be started again.
            BoardAction::Press(_)
            | BoardAction::Release(_)
            | BoardAction::Gesture
            | BoardAction::Undo
            | BoardAction::Redo
            | BoardAction::TakeBackHold
            | BoardAction::ProfileChanged
            | BoardAction::CheckPendingJob => {}
        }
    }

    pub(in crate::store) fn take_verdict(&mut self, verdict: Option<Verdict>, shared: &mut Shared) {
        self.review.add(verdict);
        self.review.ask_next(&self.timeline, shared);
        if !shared.awaits(PendingJob::Review) && !self.clock.is_running() {
            self.show_turn(self.review.next_mistake(0).unwrap_or(0), shared);
        }
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        if !self.clock.is_running() {
            return;
        }
        let stalled = !self.clock.catch_up(shared.now.ms);
        let until = self.played_from + self.clock.time() * self.speed as u32 / Speed::Normal as u32;
        let effects_before = shared.effects.len();
        while let Some(events) = self.cursor.step(self.timeline.replay(), until) {
            for (seat, event) in events {
                shared.handle_event(seat, event, self.cursor.state().player());
            }
        }
        // The sounds would run together.
        if self.speed > Speed::Double {
            shared.effects.truncate(effects_before);
        }
        if stalled || self.is_at_end() {
            self.clock.stop();
        }
    }

    fn play(&mut self, shared: &mut Shared) {
        if self.is_at_end() {
            self.jump(self.timeline.at_time(0), shared);
        }
        (self.played_from, self.clock) = (self.state().now(), Clock::started_at(shared.now.ms));
    }

    fn play_if(&mut self, wanted: bool, shared: &mut Shared) {
        if wanted && !self.is_at_end() {
            self.play(shared);
        }
    }

    pub(in crate::store) fn stop_at(&mut self, time: u32, shared: &mut Shared) {
        self.jump(self.timeline.at_time(time), shared);
    }

    fn show_turn(&mut self, turn: usize, shared: &mut Shared) {
        self.jump(self.timeline.at_turn(turn), shared);
    }

    fn jump(&mut self, to: Cursor, shared: &mut Shared) {
        self.cursor = to;
        self.clock.stop();
        shared.feedback.reset();
    }

    fn fumen(&self) -> Result<String, FumenError> {
        let timeline = &self.timeline;
        if timeline.turns().len() >= fumen::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let mut cursor = timeline.at_turn(0);
        let mut placements = Vec::new();
        for turn in timeline.turns() {
            while cursor.steps() < turn.step && cursor.step(timeline.replay(), u32::MAX).is_some() {}
            placements.push((cursor.state().player().matrix().clone(), turn.locked.placement));
        }
        fumen::encode_run(&placements, &[])
    }
}

impl BoardState for Viewer {
    fn status(&self) -> Status {
        match self.state().outcome().filter(|_| self.is_at_end()) {
            Some(outcome) => outcome.into(),
            None if self.clock.is_running() => Status::Playing,
            None => Status::Paused,
        }
    }

    fn game(&self, seat: Seat) -> Option<&Game> {
        self.state().game(seat)
    }

    fn figures(&self) -> Figures {
        Figures::of(self.state())
    }

    fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    fn next_deadline(&self) -> Option<u64> {
        let wait = self.cursor.next_time(self.timeline.replay())?.saturating_sub(self.played_from);
        self.clock.page_time((wait * Speed::Normal as u32).div_ceil(self.speed as u32))
    }
}
