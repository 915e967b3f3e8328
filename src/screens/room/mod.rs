//! An online room: the way in, and the membership once inside.

#[cfg(feature = "web")]
pub(crate) mod link;
mod membership;
#[cfg(feature = "web")]
mod view;

pub use membership::Membership;

use std::any::Any;

use coach::Advice;
use engine::matches::{LaneId, Match, Results, clean_name};
use rooms::seal::digest;
use rooms::{Identity, Invite, InviteError};

use crate::route::Route;
use crate::store::{
    BackgroundScreen, BoardAction, BoardState, LinkKind, Notice, RelayEffect, Screen, ScreenAction, Shared, Sharing,
    SideEffect, State,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomAction {
    /// Goes in, under a name.
    Join(String),
    Invite,
    SetBots(usize),
    SetWantsSeat(bool),
    Start,
    /// Shows the members during a game, or the game again.
    ShowLobby(bool),
    /// Puts the next player's board in the middle.
    FollowNext,
    /// For the host, who keeps the room.
    EndMatch,
    Leave,
}

#[derive(Debug)]
pub enum RoomEvent {
    /// What this tab saved before a reload, and randomness fit for keys.
    Loaded {
        saved: Vec<(String, Vec<u8>)>,
        entropy: [u8; 32],
    },
    Packet(Vec<u8>),
    /// The relay has turned down the login or the room.
    Refused,
}

/// What stands between a link and its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    /// Asks for a name, to open a new room or to join a friend's.
    New,
    Invited(Invite),
    Refused(InviteError),
}

pub struct Room {
    /// While there is one, it is on show. Any membership lasts until the player goes through it.
    pub entrance: Option<Entrance>,
    pub membership: Option<Box<Membership>>,
    entropy: [u8; 32],
}

impl Room {
    /// The membership, unless an entrance is on show instead.
    pub fn inside(&self) -> Option<&Membership> {
        if self.entrance.is_none() { self.membership.as_deref() } else { None }
    }

    fn finished(&self) -> Option<&Match> {
        Some(self.inside()?.peer.finished()?.1)
    }

    fn fresh_entropy(&mut self) -> [u8; 32] {
        self.entropy = digest("next", &self.entropy);
        digest("use", &self.entropy)
    }

    fn enter(&mut self, identity: Identity, saved: &[(String, Vec<u8>)], shared: &mut Shared) {
        let Ok(relay) = identity.invite.relay(shared.relays.as_deref().unwrap_or_default()).cloned() else { return };
        self.leave(shared);
        shared.effects.push(SideEffect::Relay(RelayEffect::Connect { relay, room: identity.invite.room_id() }));
        self.membership = Some(Box::new(Membership::new(identity, saved, &self.fresh_entropy(), shared)));
        self.entrance = None;
    }

    fn join(&mut self, name: &str, shared: &mut Shared) {
        let name = clean_name(name);
        let entropy = self.fresh_entropy();
        let choice = shared.fresh_seed() as usize;
        let identity = match (self.entrance, &shared.relays) {
            _ if name.is_empty() => return shared.notify(Notice::BlankName),
            (Some(Entrance::Invited(invite)), _) => Identity::guest(invite, name.clone(), &entropy),
            // Rooms spread over the relays by chance.
            (Some(Entrance::New), Ok(relays)) => Identity::host(&relays[choice % relays.len()], name.clone(), &entropy),
            (Some(Entrance::New | Entrance::Refused(_)) | None, _) => return,
        };
        shared.dismiss(&Notice::BlankName);
        shared.edit_profile(|profile| profile.name = name);
        self.enter(identity, &[], shared);
        shared.effects.extend(self.address().map(SideEffect::ReplaceAddress));
    }

    fn leave(&mut self, shared: &mut Shared) {
        if let Some(membership) = self.membership.take() {
            membership.leave(shared);
        }
    }

    fn reduce(&mut self, action: RoomAction, shared: &mut Shared) {
        match (action, &mut self.membership) {
            (RoomAction::Join(name), _) => self.join(&name, shared),
            (_, None) => {}
            (RoomAction::Invite, Some(_)) => {
                if let Some(address) = self.address() {
                    shared.share(Ok(Sharing::Link(LinkKind::Invite, address)));
                }
            }
            (RoomAction::SetBots(count), Some(it)) => it.peer.set_bots(count),
            (RoomAction::SetWantsSeat(wanted), Some(it)) => it.peer.set_wants_seat(wanted),
            (RoomAction::Start, Some(it)) => it.peer.start(shared.fresh_seed()),
            (RoomAction::ShowLobby(wanted), Some(it)) => it.show_lobby(wanted, shared),
            (RoomAction::EndMatch, Some(it)) => it.peer.end_match(),
            (RoomAction::FollowNext, Some(it)) => it.follow(1, shared),
            // A guest can come back by the same link. A host's room has closed.
            (RoomAction::Leave, Some(it)) => {
                let is_open = !it.peer.is_host() && !it.is_closed();
                self.entrance =
                    Some(if is_open { Entrance::Invited(it.peer.identity().invite) } else { Entrance::New });
                if !is_open {
                    shared.effects.push(SideEffect::ReplaceAddress(Route::Room(String::new()).to_string()));
                }
                shared.sharing = None;
                self.leave(shared);
            }
        }
    }
}

impl Screen for Room {
    fn board(&self) -> Option<&dyn BoardState> {
        self.inside().filter(|it| it.shows_game()).map(|it| it as &dyn BoardState)
    }

    fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        if let (None, Some(membership)) = (self.entrance, &mut self.membership) {
            membership.reduce_board(action, shared);
        }
    }

    fn results(&self) -> Option<Results> {
        Some(self.finished()?.results())
    }

    fn own_lane(&self, _shared: &Shared) -> Option<LaneId> {
        self.inside()?.own_lane()
    }

    fn replay_bytes(&self) -> Option<Vec<u8>> {
        Some(self.finished()?.to_bytes())
    }
}

impl BackgroundScreen for Room {
    /// With no invite, it leads to the room that the player is in, or else to a new one.
    fn open(&mut self, invite: &str, shared: &mut Shared) {
        let relays = shared.relays.as_deref().unwrap_or_default();
        let entrance = match Invite::read(invite).and_then(|invite| invite.relay(relays).map(|_| invite)) {
            _ if invite.is_empty() => Entrance::New,
            Ok(invite) => Entrance::Invited(invite),
            Err(error) => Entrance::Refused(error),
        };
        let is_inside = self.membership.as_ref().is_some_and(|it| {
            entrance == Entrance::Invited(it.peer.identity().invite) || (entrance == Entrance::New && !it.is_closed())
        });
        if is_inside {
            self.entrance = None;
            shared.effects.extend(self.address().map(SideEffect::ReplaceAddress));
        } else {
            self.entrance = Some(entrance);
        }
    }

    /// The address of the room that the player is in.
    fn address(&self) -> Option<String> {
        self.membership.as_ref().map(|it| Route::Room(it.peer.identity().invite.code()).to_string())
    }

    fn keep_up(&mut self, shared: &mut Shared) {
        if let Some(membership) = &mut self.membership {
            membership.keep_up(shared);
        }
    }

    /// It needs the player when a round that they have a seat in comes on.
    fn settle(&mut self, is_on_show: bool, shared: &mut Shared) -> bool {
        let is_on_show = is_on_show && self.entrance.is_none();
        let is_called = self.membership.as_mut().is_some_and(|it| it.settle(is_on_show, shared));
        if is_called {
            self.entrance = None;
        }
        is_called
    }

    fn take_bot_move(&mut self, seed: u64, advice: Option<&Advice>) {
        if let Some(membership) = &mut self.membership {
            membership.driver.take_bot_move(seed, advice, &membership.peer);
        }
    }
}

/// The room, whichever screen is on show.
fn room_in(state: &mut State) -> Option<(&mut Room, &mut Shared)> {
    let background: &mut dyn Any = state.background.as_deref_mut()?;
    Some((background.downcast_mut()?, &mut state.shared))
}

impl ScreenAction for RoomAction {
    fn apply(&self, state: &mut State) {
        if let Some((room, shared)) = room_in(state) {
            room.reduce(self.clone(), shared);
        }
    }
}

impl ScreenAction for RoomEvent {
    fn apply(&self, state: &mut State) {
        match self {
            RoomEvent::Loaded { saved, entropy } => {
                let mut room = Room { entrance: None, membership: None, entropy: *entropy };
                if let Some(identity) = Identity::saved(saved) {
                    room.enter(identity, saved, &mut state.shared);
                }
                state.background = Some(Box::new(room));
                state.finish_loading();
            }
            RoomEvent::Refused => {
                if let Some((Room { membership: Some(membership), .. }, _)) = room_in(state) {
                    membership.peer.note_refusal();
                }
            }
            RoomEvent::Packet(packet) => {
                if let Some((Room { membership: Some(membership), .. }, shared)) = room_in(state) {
                    membership.receive(packet, shared);
                }
            }
        }
    }
}
