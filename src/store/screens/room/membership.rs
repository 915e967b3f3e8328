//! The player in a room: their keys into their lane, the room's game onto the screen, and its replay into Records.

use std::sync::Arc;

use super::RoomEffect;
use super::bots::Bots;
use crate::engine::{Control, Game, Input};
use crate::film::Film;
use crate::lanes::MAX_LANES;
use crate::online::seal::Key;
use crate::online::{Attendance, Identity, Output, Peer, Trouble};
use crate::profile::records::Record;
use crate::store::board::{BoardAction, BoardState};
use crate::store::{Connection, Cue, Effect, Figures, Shared, Status, Table};
use crate::versus::Seat;

/// How long the last round stays on show.
const LINGER_MS: u64 = 2000;
/// The page's clock stands still while a device sleeps. A host's date this far ahead of it means that it did.
const SLEPT_MS: u64 = 1000;

pub struct Membership {
    pub peer: Peer,
    pub(super) bots: Bots,
    /// The date, less the page's time.
    epoch: u64,
    /// The page's time of the latest message.
    now: u64,
    /// The game and round that were last shown, and whether the player's held keys have gone into it.
    shown: Option<(u32, usize)>,
    has_held_keys: bool,
    /// The lane in the middle, where that is not the player's own.
    follows: Option<usize>,
    is_in_lobby: bool,
    /// The last game, once all of it is here.
    pub film: Option<Arc<Film>>,
    lingers_until: u64,
    has_said_goodbye: bool,
}

pub(super) fn connection(peer: &Peer, member: &Key) -> Connection {
    match peer.attendance(member) {
        // Rounded, so that it does not flicker.
        Attendance::Here(lag) => Connection::Lag(lag.saturating_add(9) / 10 * 10),
        Attendance::Away => Connection::Away,
    }
}

impl Membership {
    pub(super) fn new(identity: Identity, saved: &[(String, Vec<u8>)], entropy: &[u8; 32], shared: &Shared) -> Self {
        let terms = shared.profile.settings.friends_terms(0);
        Membership {
            peer: Peer::new(identity, terms, saved, entropy, shared.now.date),
            bots: Bots::default(),
            epoch: shared.now.date.saturating_sub(shared.now.ms),
            now: shared.now.ms,
            shown: None,
            has_held_keys: false,
            follows: None,
            is_in_lobby: false,
            film: None,
            lingers_until: 0,
            has_said_goodbye: false,
        }
    }

    /// The player's own lane in the latest game.
    pub fn own_lane(&self) -> Option<usize> {
        self.peer.own_lanes().into_iter().find(|&(_, is_bot)| !is_bot).map(|(lane, _)| lane)
    }

    /// Whether the player has a piece to steer, or soon will.
    pub fn is_playing(&self) -> bool {
        let lanes = self.view().map(|table| table.round().lanes());
        self.has_game() && self.own_lane().zip(lanes).is_some_and(|(own, lanes)| !lanes[own].is_out())
    }

    /// Whether the player would like to play the next game, but all the seats are taken.
    pub fn lacks_seat(&self) -> bool {
        let lobby = self.peer.lobby().filter(|_| self.peer.identity().wants_seat);
        lobby.is_some_and(|it| it.seated().count() == MAX_LANES && it.seated().all(|it| it.key != self.peer.key()))
    }

    /// Whether a game is under way.
    pub fn has_game(&self) -> bool {
        self.peer.series().is_some() && self.peer.finished().is_none() && !self.peer.has_stopped()
    }

    pub fn shows_game(&self) -> bool {
        let is_known = self.has_game() && self.peer.is_admitted() && self.shown.is_some();
        (is_known || self.now < self.lingers_until) && !self.is_in_lobby
    }

    /// Whether no further game can be played in it from this tab.
    pub fn is_closed(&self) -> bool {
        self.peer.has_stopped() || self.peer.trouble() == Some(Trouble::HostLeft)
    }

    pub fn connection(&self, member: &Key) -> Connection {
        connection(&self.peer, member)
    }

    fn view(&self) -> Option<Table<'_>> {
        let series = self.peer.series()?;
        let first = self.follows.or(self.own_lane()).filter(|&lane| lane < series.players.len()).unwrap_or(0);
        Some(Table { series, number: self.peer.round_on_show(), first, is_pair: false })
    }

    pub(super) fn receive(&mut self, packet: &[u8], shared: &Shared) {
        self.peer.receive(self.epoch + shared.now.ms, packet);
    }

    pub(super) fn keep_up(&mut self, shared: &mut Shared) {
        self.now = shared.now.ms;
        // A guest's clock is set by the host's, so it need not be right.
        if self.peer.is_host() && shared.now.date > self.epoch + self.now + SLEPT_MS {
            self.epoch = shared.now.date - self.now;
        }
        self.peer.set_terms(shared.profile.settings.friends_terms(0));
        self.peer.tick(self.epoch + self.now);
    }

    fn send(&mut self, input: Input) {
        self.own_lane().into_iter().for_each(|lane| self.peer.input(lane, input));
    }

    pub(super) fn show_lobby(&mut self, wanted: bool, shared: &mut Shared) {
        self.is_in_lobby = wanted && self.has_game();
        shared.sharing = None;
        self.send(Input::ReleaseAll);
    }

    /// Moves on by so many lanes, for whoever has none to play.
    pub(super) fn follow(&mut self, step: isize, shared: &mut Shared) {
        if let Some(table) = self.view().filter(|_| !self.is_playing()) {
            let count = table.series.players.len() as isize;
            self.follows = Some((table.first as isize + step).rem_euclid(count) as usize);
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
        self.prepare_own_lane(shared);
        self.bots.play(&mut self.peer, shared);
        let events = self.peer.take_events();
        if let Some(table) = self.view().filter(|_| is_on_show && self.shows_game()) {
            shared.handle_lane_events(table, events);
        }
        self.keep_film(shared);
        shared.effects.extend(self.peer.take_outputs().into_iter().map(|it| Effect::Room(RoomEffect::Peer(it))));
        // A reload then starts afresh, rather than as a member of a room that is over.
        if self.is_closed() && !self.has_game() && !std::mem::replace(&mut self.has_said_goodbye, true) {
            shared.effects.push(Effect::Room(RoomEffect::Peer(Output::Forget(""))));
            shared.effects.extend(self.peer.has_stopped().then_some(Effect::Room(RoomEffect::Disconnect)));
        }
        is_called
    }

    fn follow_round(&mut self, is_on_show: bool, shared: &mut Shared) -> bool {
        let latest = self.peer.game().filter(|game| !game.is_over).map(|game| (game.number, self.peer.round_on_show()));
        if latest.is_none() || latest == self.shown || !self.peer.is_set_by_host() {
            return false;
        }
        let has_seat = self.own_lane().is_some();
        self.is_in_lobby &= !has_seat;
        self.follows.take_if(|_| has_seat);
        (self.shown, self.has_held_keys, self.film) = (latest, false, None);
        if is_on_show {
            shared.clear_board_state();
        }
        has_seat
    }

    /// Every lane begins with the usual handling, since only its owner knows their own.
    fn prepare_own_lane(&mut self, shared: &Shared) {
        let Some(lane) = self.own_lane().filter(|&lane| self.peer.can_write(lane)) else { return };
        let game = self.view().map(|table| table.round().lanes()[lane].game());
        if game.is_some_and(|game| *game.handling() != shared.profile.handling) {
            self.send(Input::Handling(shared.profile.handling));
        }
        if !std::mem::replace(&mut self.has_held_keys, true) && self.status() == Status::Countdown {
            shared.held_into_countdown().into_iter().for_each(|control| self.send(Input::Press(control)));
        }
    }

    fn keep_film(&mut self, shared: &mut Shared) {
        let Some((game, series)) = self.peer.finished() else { return self.film = None };
        if self.film.is_some() {
            return;
        }
        let film = Arc::new(series.film());
        let was_seen = self.shown.is_some_and(|(number, _)| number == game.number);
        if was_seen {
            let has_won = self.own_lane().is_some() && series.champion() == self.own_lane();
            shared.effects.extend(has_won.then_some(Effect::Cue(Cue::PersonalBest, 0)));
            self.lingers_until = if self.is_in_lobby { 0 } else { self.now + LINGER_MS };
        }
        // Whoever came in after it was over has no use for it.
        if (was_seen || self.own_lane().is_some()) && shared.records.of_source(&film.source).is_none() {
            let record = Record::of_film(&film, shared.now.date, Default::default());
            shared.records.add(record.clone());
            shared.effects.push(Effect::ArchiveGames(vec![(record, film.source.clone())]));
        }
        (self.film, self.is_in_lobby) = (Some(film), false);
    }
}

impl BoardState for Membership {
    fn status(&self) -> Status {
        self.view().map_or(Status::Ready, Table::status)
    }

    fn game(&self, seat: Seat) -> Option<&Game> {
        self.view()?.game(seat)
    }

    fn figures(&self) -> Figures {
        self.view().map(Table::figures).unwrap_or_default()
    }

    fn is_running(&self) -> bool {
        true
    }

    /// Only for what is played here. The other lanes move as their batches come.
    fn next_deadline(&self) -> Option<u64> {
        let table = self.view()?;
        let own = self.own_lane().filter(|&lane| self.peer.can_write(lane));
        let due = own.and_then(|lane| table.round().next_deadline(lane)).into_iter().chain(self.bots.next_deadline());
        Some(self.now + u64::from(due.min()?.saturating_sub(self.peer.round_time(table.number)?)))
    }

    fn table(&self) -> Option<Table<'_>> {
        self.view()
    }
}
