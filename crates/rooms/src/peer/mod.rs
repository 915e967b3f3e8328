//! One member's view of a room.

mod hosting;
mod link;
mod playing;
mod receiving;

use std::collections::BTreeMap;

use engine::matches::{LaneEvents, MatchSetup};
use link::{Link, Presence};
use playing::Playing;
use serde::{Deserialize, Serialize};

use super::messages::{Beat, Lobby, Member, Message};
use super::seal::{Key, Sealer, Signed, digest, public_key};
use super::{Invite, MAX_MEMBERS};

const BEAT_MS: u64 = 500;
/// A member who is silent for this long forfeits the round, and a host closes the room.
const SILENCE_MS: u64 = 15_000;
/// How long the relay, and then the host, may take to answer before the player is told.
const PATIENCE_MS: u64 = 5000;
/// After a reload, how long to listen for what another tab may have written as the same member.
const LISTEN_MS: u64 = 1200;

const IDENTITY_KEY: &str = "identity";
const LOBBY_KEY: &str = "lobby";

/// Who a tab is in a room. It is saved, so that a reload is the same member.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub invite: Invite,
    pub secret: [u8; 32],
    pub name: String,
    pub wants_seat: bool,
    loads: u32,
}

impl Identity {
    pub fn guest(invite: Invite, name: String, entropy: &[u8; 32]) -> Identity {
        Identity { invite, secret: digest("member", entropy), name, wants_seat: true, loads: 0 }
    }

    pub fn host(relay: &str, name: String, entropy: &[u8; 32]) -> Identity {
        let invite = Invite::new(digest("room", entropy), &public_key(&digest("member", entropy)), relay);
        Identity::guest(invite, name, entropy)
    }

    pub fn saved(saved: &[(String, Vec<u8>)]) -> Option<Identity> {
        postcard::from_bytes(&saved.iter().find(|(key, _)| key == IDENTITY_KEY)?.1).ok()
    }
}

/// To be carried out in order: what is sent has been saved first, so that a reload cannot fork a lane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Save(String, Vec<u8>),
    /// Removes what was saved under keys that begin so.
    Forget(&'static str),
    Send(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// These three can pass.
    RelayDown,
    NoHost,
    Full,
    OtherBuild,
    /// The same member has opened the room in another tab since.
    OtherTab,
    HostLeft,
}

/// Whether a member is connected, and their round trip to the relay in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Here(u16),
    Away,
}

pub struct Peer {
    identity: Identity,
    sealer: Sealer,
    tab: (u32, u32),
    link: Link,
    heard: BTreeMap<Key, Presence>,
    /// As the host last signed it. `lobby` differs only once the host has gone.
    signed_lobby: Option<Signed<Lobby>>,
    lobby: Option<Lobby>,
    playing: Option<Playing>,
    beats: u32,
    next_beat_at: u64,
    /// The time online from which it may write and sign.
    acts_from: u64,
    /// For the host, when the last round closed.
    ended_at: u64,
    /// Why the room is over for this tab.
    ending: Option<Trouble>,
    outputs: Vec<Output>,
    events: LaneEvents,
}

impl Peer {
    /// `now` is milliseconds since 1970, on a clock that never runs back. `setup` is a new room's.
    pub fn new(
        mut identity: Identity,
        setup: MatchSetup,
        saved: &[(String, Vec<u8>)],
        entropy: &[u8; 32],
        now: u64,
        build: &'static str,
    ) -> Peer {
        identity.loads += 1;
        let mut peer = Peer {
            sealer: Sealer::new(&identity.invite, &identity.secret, entropy, build),
            tab: (identity.loads, u32::from_le_bytes(digest("tab", entropy))),
            link: Link::new(now),
            heard: BTreeMap::new(),
            signed_lobby: None,
            lobby: None,
            playing: None,
            beats: 0,
            next_beat_at: now,
            acts_from: if identity.loads > 1 { LISTEN_MS } else { 0 },
            ending: None,
            ended_at: 0,
            outputs: Vec::from_iter((identity.loads == 1).then_some(Output::Forget(""))),
            events: Vec::new(),
            identity,
        };
        peer.save_identity();
        peer.restore(saved);
        if peer.is_host() {
            peer.link.host_offset = Some(0);
            let host = Member { key: peer.key(), name: peer.identity.name.clone(), wants_seat: true };
            peer.lobby.get_or_insert(Lobby { version: 0, members: vec![host], setup, bots: 0, game: None });
        }
        peer
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn key(&self) -> Key {
        self.sealer.key()
    }

    pub fn is_host(&self) -> bool {
        self.identity.invite.is_host(&self.key())
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    pub fn is_admitted(&self) -> bool {
        self.lobby.iter().flat_map(|lobby| &lobby.members).any(|member| member.key == self.key())
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.ending.or(match &self.lobby {
            _ if self.link.is_down() => Some(Trouble::RelayDown),
            None => (self.link.online_ms > PATIENCE_MS).then_some(Trouble::NoHost),
            Some(lobby) => (lobby.members.len() == MAX_MEMBERS && !self.is_admitted()).then_some(Trouble::Full),
        })
    }

    /// Whether it has nothing more to send or hear.
    pub fn has_stopped(&self) -> bool {
        matches!(self.ending, Some(Trouble::OtherBuild | Trouble::OtherTab))
    }

    pub fn attendance(&self, member: &Key) -> Attendance {
        match self.heard.get(member) {
            Some(presence) if self.link.is_online() && presence.is_here(&self.link) => {
                Attendance::Here(presence.beat.lag)
            }
            Some(_) | None => Attendance::Away,
        }
    }

    /// How long a member has been silent, counting only the time that we could have heard them.
    fn silence(&self, member: &Key) -> u64 {
        match self.heard.get(member) {
            Some(presence) if presence.beat.is_leaving => u64::MAX,
            presence => self.link.online_ms - presence.map_or(0, |presence| presence.heard_at),
        }
    }

    pub fn set_wants_seat(&mut self, wants_seat: bool) {
        self.identity.wants_seat = wants_seat;
        self.next_beat_at = 0;
        self.save_identity();
    }

    /// Brings everything up to `now`.
    pub fn tick(&mut self, now: u64) {
        self.link.advance(now);
        if self.has_stopped() {
            return;
        }
        if !self.is_host() && self.lobby.as_ref().is_some_and(|it| self.silence(&it.members[0].key) > SILENCE_MS) {
            self.ending = Some(Trouble::HostLeft);
        }
        self.play();
        if self.may_act() {
            self.lead();
        }
        if self.link.now >= self.next_beat_at {
            self.beat(false);
        }
    }

    fn may_act(&self) -> bool {
        self.link.online_ms >= self.acts_from && !self.has_stopped()
    }

    /// Gives up any round in play, and tells the others.
    pub fn leave(mut self) -> Vec<Output> {
        if !self.has_stopped() {
            self.give_up();
            self.beat(true);
        }
        self.outputs.push(Output::Forget(""));
        self.outputs
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// What has happened in the round on show.
    pub fn take_events(&mut self) -> LaneEvents {
        std::mem::take(&mut self.events)
    }

    fn beat(&mut self, is_leaving: bool) {
        self.beats += 1;
        self.next_beat_at = self.link.now + BEAT_MS;
        let beat = Beat {
            tab: self.tab,
            count: self.beats,
            sent_at: self.link.now,
            lag: self.link.lag,
            name: self.identity.name.clone(),
            wants_seat: self.identity.wants_seat,
            is_leaving,
            lobby_version: self.signed_lobby.as_ref().map_or(0, |lobby| lobby.body.version),
            finished_game: self.finished().map_or(0, |(game, _)| game.number),
            wants: self.wants(),
        };
        self.send(&Message::Beat(self.sealer.sign(beat)));
    }

    fn send(&mut self, message: &Message) {
        self.outputs.push(Output::Send(self.sealer.seal(message)));
    }

    fn save(&mut self, key: String, value: &impl Serialize) {
        self.outputs.push(Output::Save(key, postcard::to_allocvec(value).unwrap_or_default()));
    }

    fn save_identity(&mut self) {
        self.save(IDENTITY_KEY.to_owned(), &self.identity.clone());
    }
}
