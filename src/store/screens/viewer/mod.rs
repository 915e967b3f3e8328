//! Watching a replay, an imported game or a fumen's placements.

mod grading;
mod sides;

use std::collections::BTreeMap;

use crate::coach::Verdict;
use crate::engine::{Control, Game, Mode, Outcome};
use crate::film::Side;
use crate::footage::Footage;
use crate::fumen::{self, FumenError};
use crate::lanes::LaneEvent;
use crate::replay::{Cursor, Turn};
use crate::review::Review;
use crate::store::board::{BoardAction, BoardState};
use crate::store::clock::Clock;
use crate::store::sharing::replay_hash;
use crate::store::{Effect, Figures, PendingJob, Shared, Sharing, Status};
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
    pub footage: Footage,
    pub review: Review,
    /// The coach's whole answer for each piece that it has been asked about during this visit.
    verdicts: BTreeMap<usize, Option<Verdict>>,
    /// A fumen's address.
    fumen_hash: Option<String>,
    pub speed: Speed,
    /// The date, which an imported match is kept under.
    pub(in crate::store) opened_at: u64,
    /// The reviews of that match's other rounds and its other player.
    other_reviews: BTreeMap<Side, Review>,
    cursor: Cursor,
    /// Counts from the moment at which playback was at `played_from`.
    clock: Clock,
    played_from: u32,
}

impl Viewer {
    /// Starts playing at once.
    pub(in crate::store) fn new(mut footage: Footage, fumen_hash: Option<String>, shared: &Shared) -> Viewer {
        footage.tap_rate = shared.profile.settings.tap_rate;
        let (cursor, clock, review) = (footage.at_time(0), Clock::started_at(shared.now.ms), Review::new(&footage));
        let mut viewer = Viewer {
            footage,
            review,
            verdicts: BTreeMap::new(),
            fumen_hash,
            speed: Speed::Normal,
            opened_at: shared.now.date,
            other_reviews: BTreeMap::new(),
            cursor,
            clock,
            played_from: 0,
        };
        viewer.restore_review(shared);
        viewer
    }

    /// Its address, unless it is too long for one.
    pub(in crate::store) fn hash(&self) -> Option<String> {
        self.footage.replay_bytes().map_or_else(|| self.fumen_hash.clone(), |bytes| replay_hash(&bytes))
    }

    /// A copy to come back to.
    pub(in crate::store) fn stopped(&self) -> Viewer {
        Viewer { clock: Clock::default(), ..self.clone() }
    }

    pub fn state(&self) -> &Match {
        self.cursor.state()
    }

    fn is_at_end(&self) -> bool {
        self.footage.is_at_end(&self.cursor)
    }

    /// The piece on show, if it goes on to lock.
    pub fn turn(&self) -> Option<usize> {
        let locked = self.state().stats().pieces as usize;
        (locked < self.footage.turns().len()).then_some(locked)
    }

    /// The piece on show and what came of it, while playback is stopped.
    pub fn stopped_on(&self) -> Option<(usize, &Turn)> {
        self.turn().filter(|_| !self.clock.is_running()).map(|turn| (turn, &self.footage.turns()[turn]))
    }

    /// The game on show. At a top-out there is nothing to go on from, so it is the game one piece earlier.
    pub(in crate::store) fn game_to_take_over(&self) -> Game {
        if let Some(Outcome::ToppedOut(_)) = self.state().player().outcome() {
            let last_piece = (self.state().stats().pieces as usize).saturating_sub(1);
            return self.footage.game_at(last_piece);
        }
        self.state().player().clone()
    }

    pub(in crate::store) fn reduce(&mut self, action: ViewerAction, shared: &mut Shared) {
        let (was_running, turns, steps) = (self.clock.is_running(), self.footage.turns(), self.cursor.steps());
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
                self.jump(self.footage.at_time(time), shared);
                self.play_if(was_running, shared);
            }
            ViewerAction::SetSpeed(speed) => {
                self.speed = speed;
                self.play_if(was_running, shared);
            }
            ViewerAction::Review => {
                self.clock.stop();
                self.grade_next(shared);
            }
            ViewerAction::CancelReview => shared.cancel(PendingJob::Review),
            ViewerAction::Share => shared.share(Ok(self.hash().map_or(Sharing::FileOnly, Sharing::Link))),
            ViewerAction::ShareMoment => {
                self.clock.stop();
                if let Some(replay) = self.footage.replay() {
                    shared.share(Ok(Sharing::of_moment(&replay.to_bytes(), self.state().now())));
                }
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
                self.jump(self.footage.at_time(0), shared);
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

    fn catch_up(&mut self, shared: &mut Shared) {
        if !self.clock.is_running() {
            return;
        }
        let stalled = !self.clock.catch_up(shared.now.ms);
        let until = self.played_from + self.clock.time() * self.speed as u32 / Speed::Normal as u32;
        let effects_before = shared.effects.len();
        // In a race or a crowd, what another board does is not aimed at this one.
        let is_race = self.footage.film().is_some_and(|(film, _)| film.played.kind.mode() != Mode::Versus);
        let has_one_enemy = !is_race && self.state().game(Seat::Third).is_none();
        while let Some(events) = self.footage.step(&mut self.cursor, until) {
            for (seat, event) in events {
                let game = self.cursor.state().player();
                if has_one_enemy {
                    shared.handle_event(seat, event, game);
                } else {
                    let cue = shared.feedback.note_lane(seat, LaneEvent::Game(event), game, false);
                    shared.effects.extend(cue.map(|(cue, pan)| Effect::Cue(cue, pan)));
                }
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
            self.jump(self.footage.at_time(0), shared);
        }
        (self.played_from, self.clock) = (self.state().now(), Clock::started_at(shared.now.ms));
    }

    fn play_if(&mut self, wanted: bool, shared: &mut Shared) {
        if wanted && !self.is_at_end() {
            self.play(shared);
        }
    }

    pub(in crate::store) fn stop_at(&mut self, time: u32, shared: &mut Shared) {
        self.jump(self.footage.at_time(time), shared);
    }

    fn show_turn(&mut self, turn: usize, shared: &mut Shared) {
        self.jump(self.footage.at_turn(turn), shared);
    }

    fn jump(&mut self, to: Cursor, shared: &mut Shared) {
        self.cursor = to;
        self.clock.stop();
        shared.feedback.reset();
    }

    fn fumen(&self) -> Result<String, FumenError> {
        let footage = &self.footage;
        if footage.turns().len() >= fumen::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let mut cursor = footage.at_turn(0);
        let mut placements = Vec::new();
        for turn in footage.turns() {
            while cursor.steps() < turn.step && footage.step(&mut cursor, u32::MAX).is_some() {}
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
        let wait = self.footage.next_time(&self.cursor)?.saturating_sub(self.played_from);
        self.clock.page_time((wait * Speed::Normal as u32).div_ceil(self.speed as u32))
    }
}
