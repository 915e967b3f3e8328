//! The player in a room: their keys into their lane, the room's game onto the screen, and its replay into Records.

use engine::matches::{Figures, Lane, LaneId, MAX_LANES, Match, Move};
use engine::{Control, Game, Input, Phase};
use rooms::seal::Key;
use rooms::{Attendance, Identity, Output, Peer, Trouble};

use crate::profile::records::Record;
use crate::store::driver::{Driver, Lanes, LanesMut};
use crate::store::{BoardAction, BoardState, Connection, Notice, RelayEffect, Shared, SideEffect, Status};

/// How long the last round stays on show.
const LINGER_MS: u64 = 2000;
pub struct Membership {
    pub peer: Peer,
    pub(super) driver: Driver,

    /// The page's time of the latest message.
    now: u64,
    /// The game and round that were last shown.
    shown: Option<(u32, usize)>,
    /// The lane in the middle, where that is not the player's own.
    follows: Option<usize>,
    is_in_lobby: bool,
    /// The number of the last game that was over and all here.
    filed: Option<u32>,
    lingers_until: u64,
    has_said_goodbye: bool,
}

impl Lanes for Peer {
    fn playing(&self) -> Option<(&Match, usize)> {
        Some((self.played()?, self.round_on_show()))
    }

    fn can_write(&self, lane: LaneId) -> bool {
        Peer::can_write(self, lane)
    }
}

impl LanesMut for Peer {
    fn time(&self) -> Option<u32> {
        self.round_time(self.round_on_show())
    }

    fn write(&mut self, lane: LaneId, played: Move) {
        self.input(lane, played);
    }
}

impl Membership {
    pub(super) fn new(identity: Identity, saved: &[(String, Vec<u8>)], entropy: &[u8; 32], shared: &Shared) -> Self {
        let setup = shared.profile.settings.friends.setup(0);
        Membership {
            peer: Peer::new(identity, setup, saved, entropy, shared.now.ms, crate::worker::VERSION),
            driver: Driver::default(),

            now: shared.now.ms,
            shown: None,
            follows: None,
            is_in_lobby: false,
            filed: None,
            lingers_until: 0,
            has_said_goodbye: false,
        }
    }

    /// The player's own lane in the latest game.
    pub fn own_lane(&self) -> Option<LaneId> {
        self.peer.own_lanes().into_iter().find(|&(_, is_bot)| !is_bot).map(|(lane, _)| lane)
    }

    /// Whether the player has a piece to steer, or soon will.
    pub fn is_playing(&self) -> bool {
        let lanes = self.peer.round().map(|round| round.lanes());
        self.has_game() && self.own_lane().zip(lanes).is_some_and(|(own, lanes)| !lanes[own].is_out())
    }

    /// Whether the player would like to play the next game, but all the seats are taken.
    pub fn lacks_seat(&self) -> bool {
        let Some(lobby) = self.peer.lobby() else { return false };
        let is_seated = lobby.seated().any(|member| member.key == self.peer.key());
        self.peer.identity().wants_seat && !is_seated && lobby.seated().count() == MAX_LANES
    }

    /// Whether a game is under way.
    pub fn has_game(&self) -> bool {
        self.peer.played().is_some() && self.peer.finished().is_none() && !self.peer.has_stopped()
    }

    pub fn shows_game(&self) -> bool {
        let is_known = self.has_game() && self.peer.is_admitted() && self.shown.is_some();
        (is_known || self.now < self.lingers_until) && !self.is_in_lobby
    }

    /// Whether no further game can be played in it from this tab.
    pub fn is_closed(&self) -> bool {
        self.peer.has_stopped() || self.peer.trouble() == Some(Trouble::HostLeft)
    }

    pub fn connection_of(&self, member: &Key) -> Connection {
        match self.peer.attendance(member) {
            // Rounded, so that it does not flicker.
            Attendance::Here(lag) => Connection::Lag(lag.saturating_add(9) / 10 * 10),
            Attendance::Away => Connection::Away,
        }
    }

    fn lane_at(&self, lane: LaneId) -> Option<&Lane> {
        self.peer.round()?.lanes().get(lane)
    }

    pub(super) fn receive(&mut self, packet: &[u8], shared: &Shared) {
        self.peer.receive(shared.now.ms, packet);
    }

    pub(super) fn keep_up(&mut self, shared: &mut Shared) {
        self.now = shared.now.ms;
        self.peer.note_date(shared.now.date, self.now);
        self.peer.set_setup(shared.profile.settings.friends.setup(0));
        self.peer.tick(self.now);
    }

    fn send(&mut self, input: Input) {
        self.driver.steer(&mut self.peer, 0, input);
    }

    pub(super) fn show_lobby(&mut self, wanted: bool, shared: &mut Shared) {
        self.is_in_lobby = wanted && self.has_game();
        shared.sharing = None;
        self.send(Input::ReleaseAll);
    }

    /// Moves on by so many lanes, for whoever has none to play.
    pub(super) fn follow(&mut self, step: isize, shared: &mut Shared) {
        if !self.is_playing()
            && let Some(round) = self.peer.round()
        {
            self.follows = Some((self.lane() as isize + step).rem_euclid(round.lanes().len() as isize) as usize);
            shared.feedback.reset();
        }
    }

    pub(super) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::Press(control) if self.is_playing() && !self.is_in_lobby => self.send(Input::Press(control)),
            BoardAction::Press(Control::Left) => self.follow(-1, shared),
            BoardAction::Press(Control::Right) => self.follow(1, shared),
            BoardAction::Release(control) => self.send(Input::Release(control)),
            BoardAction::Gesture => self.send(Input::Gesture),
            BoardAction::Interrupt => self.send(Input::ReleaseAll),
            // Nothing pauses a room, and a slip of a key must not hide a piece that is falling.
            BoardAction::PauseOrResume if !self.is_playing() => self.show_lobby(!self.is_in_lobby, shared),
            BoardAction::NewGame if !self.shows_game() => self.peer.start(shared.fresh_seed()),
            BoardAction::Press(_)
            | BoardAction::PauseOrResume
            | BoardAction::NewGame
            | BoardAction::CatchUp
            | BoardAction::CheckPendingJob
            | BoardAction::ProfileChanged
            | BoardAction::Undo
            | BoardAction::Redo
            | BoardAction::TakeBackHold => {}
        }
    }

    /// Returns whether a round that the player has a seat in has just come on.
    pub(super) fn settle(&mut self, is_on_show: bool, shared: &mut Shared) -> bool {
        let is_called = self.follow_round(is_on_show, shared);
        self.driver.drive(&mut self.peer, shared);
        let events = self.peer.take_events();
        if is_on_show && self.shows_game() {
            self.driver.report(&events, &self.peer, self.lane(), shared);
        }
        self.file_game(shared);
        self.pass_on_outputs(shared);
        // The member is kept through the reload, and so joins the room as the newer build.
        let is_outdated = self.peer.trouble() == Some(Trouble::OtherBuild);
        if is_outdated && is_on_show && shared.notices.contains(&Notice::UpdateReady) {
            shared.dismiss(&Notice::UpdateReady);
            shared.effects.push(SideEffect::Update);
        }
        // A reload then starts afresh, rather than as a member of a room that is over.
        if self.is_closed() && !self.has_game() && !std::mem::replace(&mut self.has_said_goodbye, true) {
            if !is_outdated {
                shared.effects.push(SideEffect::Relay(RelayEffect::Peer(Output::Forget(""))));
            }
            if self.peer.has_stopped() {
                shared.effects.push(SideEffect::Relay(RelayEffect::Disconnect));
            }
        }
        is_called
    }

    fn pass_on_outputs(&mut self, shared: &mut Shared) {
        shared.effects.extend(self.peer.take_outputs().into_iter().map(|it| SideEffect::Relay(RelayEffect::Peer(it))));
    }

    /// The rounds that have been played are kept.
    pub(super) fn leave(mut self, shared: &mut Shared) {
        self.peer.leave();
        self.file_game(shared);
        self.pass_on_outputs(shared);
        shared.effects.push(SideEffect::Relay(RelayEffect::Disconnect));
    }

    fn follow_round(&mut self, is_on_show: bool, shared: &mut Shared) -> bool {
        let latest = self.peer.game().filter(|game| !game.is_over).map(|game| (game.number, self.peer.round_on_show()));
        if latest.is_none() || latest == self.shown || !self.peer.is_set_by_host() {
            return false;
        }
        let has_seat = self.own_lane().is_some();
        if has_seat {
            self.is_in_lobby = false;
            self.follows = None;
        }
        self.shown = latest;
        if let Some(game) = self.peer.played() {
            let own = self.peer.own_lanes();
            let is_here = |lane| own.iter().any(|&(own, _)| own == lane);
            self.driver = Driver::new(game.setup(), shared.profile.settings.friends.bot, is_here);
        }
        if is_on_show {
            shared.clear_board_state();
        }
        has_seat
    }

    /// Once a game is over and all of it is here, gives it a record.
    fn file_game(&mut self, shared: &mut Shared) {
        let Some((game, played)) = self.peer.finished() else { return };
        if self.filed.replace(game.number) == Some(game.number) {
            return;
        }
        let was_seen = self.shown.is_some_and(|(number, _)| number == game.number);
        if was_seen {
            self.lingers_until = if self.is_in_lobby { 0 } else { self.now + LINGER_MS };
        }
        self.is_in_lobby = false;
        let replay = played.to_bytes();
        let record = Record::new(&played.results(), &replay, self.own_lane(), shared.now.date);
        // Whoever came in after it was over has no use for it, and a reload finds it filed.
        if (was_seen || self.own_lane().is_some()) && !shared.records.has_game_of(&record) {
            shared.records.add(record.clone());
            shared.effects.push(SideEffect::ArchiveGames(vec![(record, replay)]));
            shared.effects.push(SideEffect::SaveProgress(shared.profile.finesse_item()));
        }
    }
}

impl BoardState for Membership {
    fn status(&self) -> Status {
        match self.lane_at(self.lane()) {
            None => Status::Ready,
            Some(lane) if lane.game().phase() == Phase::Countdown && !lane.is_out() => Status::Countdown,
            Some(_) => Status::Playing,
        }
    }

    fn lane(&self) -> LaneId {
        self.follows.or_else(|| self.own_lane()).filter(|&lane| self.lane_at(lane).is_some()).unwrap_or(0)
    }

    fn game(&self, lane: LaneId) -> Option<&Game> {
        self.lane_at(lane).map(Lane::game)
    }

    fn figures(&self, lane: LaneId) -> Figures {
        self.lane_at(lane).map(Lane::figures).unwrap_or_default()
    }

    fn connection(&self, lane: LaneId) -> Option<Connection> {
        let seat = self.peer.game()?.seats.get(lane)?;
        if seat.is_bot { None } else { Some(self.connection_of(&seat.owner)) }
    }

    fn is_running(&self) -> bool {
        true
    }

    fn next_deadline(&self) -> Option<u64> {
        Some(self.now + u64::from(self.driver.next_deadline(&self.peer)?.saturating_sub(self.peer.time()?)))
    }

    fn playing(&self) -> Option<(&Match, usize)> {
        self.peer.playing()
    }
}
