//! An online room: the way in, and the membership once inside.

mod membership;

pub use membership::Membership;

use crate::coach::Advice;
use crate::matches::{LaneId, Match, clean_name};
use crate::online::seal::digest;
use crate::online::{Identity, Invite, InviteError, Output};
use crate::store::board::{BoardAction, BoardState};
use crate::store::{Connection, Effect, Shared, Sharing};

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
    Leave,
}

#[derive(Debug)]
pub enum RoomEvent {
    /// What this tab saved before a reload, and randomness fit for keys. It comes before any address.
    Loaded {
        saved: Vec<(String, Vec<u8>)>,
        entropy: [u8; 32],
    },
    Packet(Vec<u8>),
}

#[derive(Debug, PartialEq)]
pub enum RoomEffect {
    /// Keeps a connection to a relay until told otherwise.
    Connect {
        relay: String,
        room: String,
    },
    Disconnect,
    Peer(Output),
}

/// What stands between a link and its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// Asks for a name, to open a new room or to join a friend's.
    New,
    Invited(Invite),
    Refused(InviteError),
}

#[derive(Default)]
pub struct Room {
    /// While there is one, it is on show. Any membership lasts until the player goes through it.
    pub door: Option<Door>,
    pub membership: Option<Box<Membership>>,
    entropy: [u8; 32],
}

impl Room {
    /// With no invite, it leads to the room that the player is in, or else to a new one.
    pub(in crate::store) fn open(&mut self, invite: &str, shared: &mut Shared) {
        let relays = shared.relays.as_deref().unwrap_or_default();
        let door = match Invite::read(invite).and_then(|invite| invite.relay(relays).map(|_| invite)) {
            _ if invite.is_empty() => Door::New,
            Ok(invite) => Door::Invited(invite),
            Err(error) => Door::Refused(error),
        };
        let is_inside = self.membership.as_ref().is_some_and(|it| {
            door == Door::Invited(it.peer.identity().invite) || (door == Door::New && !it.is_closed())
        });
        self.door = Some(door).filter(|_| !is_inside);
        shared.effects.extend(self.hash().filter(|_| is_inside).map(Effect::ReplaceAddress));
    }

    /// The address of the room that the player is in.
    pub fn hash(&self) -> Option<String> {
        self.membership.as_ref().map(|it| format!("#/room/{}", it.peer.identity().invite.code()))
    }

    /// The membership, unless a door is on show instead.
    pub fn inside(&self) -> Option<&Membership> {
        self.membership.as_deref().filter(|_| self.door.is_none())
    }

    pub(in crate::store) fn board(&self) -> Option<&dyn BoardState> {
        self.inside().filter(|it| it.shows_game()).map(|it| it as &dyn BoardState)
    }

    pub(in crate::store) fn connection(&self, lane: LaneId) -> Option<Connection> {
        let peer = &self.inside()?.peer;
        peer.game()?.seats.get(lane).filter(|seat| !seat.is_bot).map(|seat| membership::connection(peer, &seat.owner))
    }

    pub(in crate::store) fn finished(&self) -> Option<&Match> {
        Some(self.inside()?.peer.finished()?.1)
    }

    pub(in crate::store) fn own_lane(&self) -> Option<LaneId> {
        self.inside()?.own_lane()
    }

    fn fresh_entropy(&mut self) -> [u8; 32] {
        self.entropy = digest("next", &self.entropy);
        digest("use", &self.entropy)
    }

    fn enter(&mut self, identity: Identity, saved: &[(String, Vec<u8>)], shared: &mut Shared) {
        let Ok(relay) = identity.invite.relay(shared.relays.as_deref().unwrap_or_default()).cloned() else { return };
        self.leave(shared);
        shared.effects.push(Effect::Room(RoomEffect::Connect { relay, room: identity.invite.room_id() }));
        self.membership = Some(Box::new(Membership::new(identity, saved, &self.fresh_entropy(), shared)));
        self.door = None;
    }

    fn join(&mut self, name: &str, shared: &mut Shared) {
        let (name, entropy, choice) = (clean_name(name), self.fresh_entropy(), shared.fresh_seed() as usize);
        let identity = match (self.door, &shared.relays) {
            _ if name.is_empty() => return,
            (Some(Door::Invited(invite)), _) => Identity::guest(invite, name.clone(), &entropy),
            // Rooms spread over the relays by chance.
            (Some(Door::New), Ok(relays)) => Identity::host(&relays[choice % relays.len()], name.clone(), &entropy),
            (Some(Door::New | Door::Refused(_)) | None, _) => return,
        };
        shared.edit_profile(|profile| profile.name = name);
        self.enter(identity, &[], shared);
        shared.effects.extend(self.hash().map(Effect::ReplaceAddress));
    }

    fn leave(&mut self, shared: &mut Shared) {
        if let Some(membership) = self.membership.take() {
            let last_words = membership.peer.leave().into_iter().map(RoomEffect::Peer);
            shared.effects.extend(last_words.chain([RoomEffect::Disconnect]).map(Effect::Room));
        }
    }

    pub(in crate::store) fn reduce(&mut self, action: RoomAction, shared: &mut Shared) {
        match (action, &mut self.membership) {
            (RoomAction::Join(name), _) => self.join(&name, shared),
            (_, None) => {}
            (RoomAction::Invite, Some(_)) => self.hash().into_iter().for_each(|it| shared.share(Ok(Sharing::Link(it)))),
            (RoomAction::SetBots(count), Some(it)) => it.peer.set_bots(count),
            (RoomAction::SetWantsSeat(wanted), Some(it)) => it.peer.set_wants_seat(wanted),
            (RoomAction::Start, Some(it)) => it.peer.start(shared.fresh_seed()),
            (RoomAction::ShowLobby(wanted), Some(it)) => it.show_lobby(wanted, shared),
            (RoomAction::FollowNext, Some(it)) => it.follow(1, shared),
            // A guest can come back by the same link. A host's room has closed.
            (RoomAction::Leave, Some(it)) => {
                let is_open = !it.peer.is_host() && !it.is_closed();
                self.door = Some(if is_open { Door::Invited(it.peer.identity().invite) } else { Door::New });
                shared.effects.extend((!is_open).then(|| Effect::ReplaceAddress("#/room".to_owned())));
                shared.sharing = None;
                self.leave(shared);
            }
        }
    }

    pub(in crate::store) fn reduce_event(&mut self, event: RoomEvent, shared: &mut Shared) {
        match event {
            RoomEvent::Loaded { saved, entropy } => {
                self.entropy = entropy;
                Identity::saved(&saved).into_iter().for_each(|identity| self.enter(identity, &saved, shared));
            }
            RoomEvent::Packet(packet) => self.membership.iter_mut().for_each(|it| it.receive(&packet, shared)),
        }
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        if let (None, Some(membership)) = (self.door, &mut self.membership) {
            membership.reduce_board(action, shared);
        }
    }

    pub(in crate::store) fn take_bot_move(&mut self, seed: u64, advice: Option<&Advice>) {
        if let Some(membership) = &mut self.membership {
            membership.driver.take_bot_move(seed, advice, &membership.peer);
        }
    }

    /// Before every message, whichever screen is on show.
    pub(in crate::store) fn keep_up(&mut self, shared: &mut Shared) {
        self.membership.iter_mut().for_each(|it| it.keep_up(shared));
    }

    /// After every message. Returns whether a round that the player has a seat in has just come on.
    pub(in crate::store) fn settle(&mut self, is_on_show: bool, shared: &mut Shared) -> bool {
        let is_on_show = is_on_show && self.door.is_none();
        let is_called = self.membership.as_mut().is_some_and(|it| it.settle(is_on_show, shared));
        self.door.take_if(|_| is_called);
        is_called
    }
}
