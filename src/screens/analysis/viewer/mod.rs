//! Watching a timeline, from one viewpoint at a time.

mod grading;
mod keeping;
#[cfg(feature = "web")]
pub(crate) mod view;

pub(crate) mod opening;
mod playback;

use std::collections::BTreeMap;
use std::sync::Arc;

use coach::Verdict;
use coach::review::Review;
use engine::matches::replay::without_others_names;
use engine::matches::timeline::{Cursor, PlayedPiece, Timeline, TimelineRound, Track, Viewpoint};
use engine::matches::{Figures, LaneId, MatchSetup, Origin};
use engine::{Game, Outcome};
use formats::fumen::{self, FumenError};

use crate::route::{Page, ReplayPlace, Route};
use crate::store::board_cells::{Cell, Role, board_cells};
use crate::store::clock::Clock;
use crate::store::{BoardState, LinkKind, PendingJob, ScreenAction, Shared, Sharing, SideEffect, State, Status};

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
    /// Goes to another round, or another lane.
    LookAt(Viewpoint),
    /// Shares a link to the time on show.
    ShareMoment,
    ExportFumen,
    /// Says that the lane on show was the player's, or takes that back.
    ClaimLane,
}

#[derive(Clone)]
pub struct Viewer {
    pub timeline: Arc<Timeline>,
    /// It always has a track.
    viewpoint: Viewpoint,
    pub review: Review,
    /// Those of the other viewpoints that have been looked at.
    other_reviews: BTreeMap<Viewpoint, Review>,
    /// The coach's whole answer for each piece that it has been asked about from this viewpoint.
    verdicts: BTreeMap<usize, Option<Verdict>>,
    /// The address of a fumen, or of a kept game that has no link.
    pub(crate) address: Option<String>,
    pub speed: Speed,
    /// Where a link has asked for the review. One that was made in the background is not shown unasked.
    wants_marks_at: Option<Viewpoint>,
    cursor: Cursor,
    /// Counts from the moment at which playback was at `played_from`.
    clock: Clock,
    played_from: u32,
}

impl Viewer {
    /// Starts playing at once, on the player's own lane if the match has one.
    pub(crate) fn new(timeline: Timeline, shared: &Shared) -> Viewer {
        let record = shared.records.of_timeline(&timeline);
        let own_lane = record.and_then(|record| record.own_lane).or_else(|| timeline.lane_of(&shared.profile.name));
        let viewpoint = timeline.nearest(Viewpoint { round: 0, lane: own_lane.unwrap_or(timeline.leading_lane()) });
        let mut viewer = Viewer {
            review: timeline.track(viewpoint).map(Review::new).unwrap_or_default(),
            cursor: Cursor::at_time(&timeline.rounds[viewpoint.round], 0),
            address: record.map(|record| Route::Game(record.id(), ReplayPlace::default()).to_string()),
            timeline: Arc::new(timeline),
            viewpoint,
            other_reviews: BTreeMap::new(),
            verdicts: BTreeMap::new(),
            speed: Speed::Normal,
            wants_marks_at: None,
            clock: Clock::started_at(shared.now.ms),
            played_from: 0,
        };
        viewer.restore_review(shared);
        viewer
    }

    pub fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    pub fn track(&self) -> &Track {
        self.timeline.track(self.viewpoint).expect("the viewpoint has a track")
    }

    pub fn round(&self) -> &TimelineRound {
        &self.timeline.rounds[self.viewpoint.round]
    }

    /// The time on show, in its round.
    pub fn now(&self) -> u32 {
        self.cursor.now()
    }

    /// The link that holds a replay of the game, unless it has none or is too long for one.
    fn link_to(&self, replay: &[u8]) -> Option<String> {
        if self.timeline.origin.is_played_here() { Some(Route::of_replay(replay)?.to_string()) } else { None }
    }

    /// Its address, with the viewpoint if there is a choice of them.
    pub(crate) fn address(&self) -> String {
        let source = &self.timeline.source;
        // Players share the address too, so it holds no names.
        let has_names = self.address.is_some() && without_others_names(source, None) != *source;
        let link = if has_names { None } else { self.link_to(source) };
        match link.or_else(|| self.address.clone()) {
            Some(hash) => self.place(None).added_to(hash),
            None => Page::Analyse.to_string(),
        }
    }

    fn place(&self, time: Option<u32>) -> ReplayPlace {
        let Viewpoint { round, lane } = self.viewpoint;
        ReplayPlace {
            round: (round > 0).then_some(round),
            lane: (!self.timeline.setup.is_solo()).then_some(lane),
            time,
            turn: None,
        }
    }

    /// Goes where a link says. A time stops the replay, and with no round is counted from the start of the match.
    pub(crate) fn go_to(&mut self, place: ReplayPlace, shared: &mut Shared) {
        let (round, time) = match (place.round, place.time) {
            (None, Some(time)) => {
                let (round, time) = self.timeline.round_at(time);
                (round, Some(time))
            }
            (round, time) => (round.unwrap_or(self.viewpoint.round), time),
        };
        self.look_at(Viewpoint { round, lane: place.lane.unwrap_or(self.viewpoint.lane) }, shared);
        if let Some(time) = time {
            self.jump(Cursor::at_time(self.round(), time), shared);
        }
        if let Some(turn) = place.turn {
            self.wants_marks_at = Some(self.viewpoint);
            self.restore_review(shared);
            self.show_turn(turn, shared);
        }
    }

    /// Plays from the start of the nearest viewpoint that there is, with any review that has been made from it.
    pub(crate) fn look_at(&mut self, wanted: Viewpoint, shared: &mut Shared) {
        let viewpoint = self.timeline.nearest(wanted);
        if viewpoint == self.viewpoint {
            return;
        }
        self.other_reviews.insert(self.viewpoint, std::mem::take(&mut self.review));
        self.viewpoint = viewpoint;
        self.review = self.other_reviews.remove(&viewpoint).unwrap_or_else(|| Review::new(self.track()));
        self.verdicts.clear();
        self.restore_review(shared);
        shared.clear_board_state();
        self.jump(Cursor::at_time(self.round(), 0), shared);
        self.play(shared);
    }

    /// A copy to come back to.
    pub(crate) fn stopped(&self) -> Viewer {
        Viewer { clock: Clock::default(), ..self.clone() }
    }

    /// The game in the lane on show.
    pub fn shown_game(&self) -> &Game {
        self.game(self.viewpoint.lane).expect("the viewpoint has a track")
    }

    /// The piece on show, if it goes on to lock.
    pub fn turn(&self) -> Option<usize> {
        let locked = self.shown_game().stats().pieces as usize;
        (locked < self.track().turns().len()).then_some(locked)
    }

    /// The piece on show and what came of it, while playback is stopped.
    pub fn stopped_on(&self) -> Option<(usize, &PlayedPiece)> {
        if self.clock.is_running() {
            return None;
        }
        self.turn().map(|turn| (turn, &self.track().turns()[turn]))
    }

    /// The piece on show or, where there is nothing to go on from, the last before it that can be played.
    pub(super) fn turn_to_take_over(&self) -> usize {
        let is_playable = |&turn: &usize| {
            let game = self.track().at_turn(turn).game;
            let continued = game.continued(game.rules().weightless(), *game.handling());
            !matches!(game.outcome(), Some(Outcome::ToppedOut(_)))
                && continued.is_ok_and(|game| game.outcome().is_none())
        };
        (0..=self.shown_game().stats().pieces as usize).rev().find(is_playable).unwrap_or(0)
    }

    pub(crate) fn reduce(&mut self, action: ViewerAction, shared: &mut Shared) {
        let was_running = self.clock.is_running();
        let here = self.cursor.place(self.viewpoint.lane).map(|place| (place.now, place.played)).unwrap_or_default();
        let turns = self.track().turns();
        let next = turns.partition_point(|turn| (turn.time, turn.played) <= here);
        let previous = turns.partition_point(|turn| (turn.time, turn.played) < here).saturating_sub(1);
        match action {
            ViewerAction::ShowTurn(turn) => self.show_turn(turn, shared),
            ViewerAction::NextPiece => self.show_turn(next, shared),
            ViewerAction::PreviousPiece => self.show_turn(previous, shared),
            ViewerAction::NextMistake => {
                self.show_turn(self.review.next_mistake(next).unwrap_or(next.saturating_sub(1)), shared);
            }
            ViewerAction::Seek(time) => {
                self.jump(Cursor::at_time(self.round(), time), shared);
                self.play_if(was_running, shared);
            }
            ViewerAction::SetSpeed(speed) => {
                self.speed = speed;
                self.play_if(was_running, shared);
            }
            ViewerAction::Review => {
                self.clock.stop();
                self.take_marks(shared);
                self.grade_next(shared);
            }
            ViewerAction::CancelReview => shared.cancel(PendingJob::Review),
            ViewerAction::LookAt(viewpoint) => {
                self.look_at(viewpoint, shared);
                shared.effects.push(SideEffect::ReplaceAddress(self.address()));
            }
            ViewerAction::ShareMoment => {
                self.clock.stop();
                let replay = without_others_names(&self.timeline.source, self.own_lane(shared));
                let link = self.link_to(&replay).map(|hash| self.place(Some(self.now())).added_to(hash));
                shared.share(Ok(link.map_or(Sharing::FileOnly, |link| Sharing::Link(LinkKind::Replay, link))));
            }
            ViewerAction::ClaimLane => self.claim_lane(shared),
            ViewerAction::ExportFumen => shared.share_fumen(self.fumen()),
        }
    }

    fn fumen(&self) -> Result<(String, usize), FumenError> {
        let track = self.track();
        if track.turns().len() >= fumen::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let placements: Vec<_> =
            track.boards_at_turns().zip(track.turns().iter().map(|turn| turn.locked.placement)).collect();
        fumen::encode_run(&placements, track.last().game.matrix(), &[])
    }

    /// Stopped on a graded piece, it shows the move that was played and the best one.
    pub(super) fn cells(&self) -> Option<Vec<Cell>> {
        let (turn, played) = self.stopped_on()?;
        self.review.mark(turn)?;
        let best = self.verdict(turn).map(|verdict| verdict.best.placement);
        let game = self.shown_game();
        let pieces = [(Some(played.locked.placement), Role::Ghost), (best, Role::Hint), (game.active(), Role::Active)];
        Some(board_cells(game.matrix(), &pieces))
    }

    pub(super) fn own_lane(&self, shared: &Shared) -> Option<LaneId> {
        self.record(shared)?.own_lane
    }

    pub(super) fn replay_bytes(&self) -> Option<Vec<u8>> {
        self.timeline.origin.is_played_here().then(|| self.timeline.source.clone())
    }

    pub(super) fn other_sharing(&self) -> Option<Sharing> {
        if self.timeline.origin.is_import() {
            return None;
        }
        Some(self.address.clone().map_or(Sharing::FileOnly, |address| Sharing::Link(LinkKind::Review, address)))
    }
}

impl BoardState for Viewer {
    fn status(&self) -> Status {
        if self.clock.is_running() {
            Status::Playing
        } else if !self.is_at_end() {
            Status::Paused
        } else if self.round().winner == Some(self.viewpoint.lane) {
            Status::Won
        } else {
            let has_lost = self.round().winner.is_some() || self.shown_game().outcome().is_some();
            if has_lost { Status::Over } else { Status::Paused }
        }
    }

    fn lane(&self) -> LaneId {
        self.viewpoint.lane
    }

    fn game(&self, lane: LaneId) -> Option<&Game> {
        Some(&self.cursor.place(lane)?.game)
    }

    fn figures(&self, lane: LaneId) -> Figures {
        self.cursor.place(lane).map(|place| Figures::of(&place.game, place.faults)).unwrap_or_default()
    }

    fn setup(&self) -> Option<&MatchSetup> {
        Some(&self.timeline.setup)
    }

    /// The rounds that a lane has won by the time on show.
    fn wins(&self, lane: LaneId) -> u8 {
        self.timeline.wins_before(lane, self.viewpoint.round + usize::from(self.is_at_end()))
    }

    fn is_timed(&self) -> bool {
        self.timeline.origin != Origin::Fumen
    }

    fn is_replay(&self) -> bool {
        true
    }

    fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    fn next_deadline(&self) -> Option<u64> {
        let wait = self.next_time()?.saturating_sub(self.played_from);
        self.clock.page_time((wait * Speed::Normal as u32).div_ceil(self.speed as u32))
    }
}

impl ScreenAction for ViewerAction {
    fn apply(&self, state: &mut State) {
        if state.is_replay()
            && let Some((viewer, shared)) = state.screen_mut::<Viewer>()
        {
            viewer.reduce(*self, shared);
        }
    }
}
