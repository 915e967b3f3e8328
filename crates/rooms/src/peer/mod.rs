//! One member's view of a room.

mod clock;
mod hosting;
mod link;
mod playing;
mod receiving;

use std::collections::BTreeMap;

use clock::RoomClock;
use engine::matches::{LaneEvents, MatchSetup};
use link::{Link, Presence};
use playing::Playing;
use serde::{Deserialize, Serialize};

use super::messages::{Beat, Lobby, Member, Message};
use super::seal::{Key, Sealer, Signed, digest, public_key};
use super::{Invite, MAX_MEMBERS};

const BEAT_MS: u64 = 500;
/// A guest who is silent for this long forfeits the round.
const SILENCE_MS: u64 = 15_000;
/// How long a room waits for its host.
const AWAY_MS: u64 = 600_000;
/// How long the relay, and then the host, may take to answer before the player is told.
const PATIENCE_MS: u64 = 5000;
/// After a reload, how long to listen for what another tab may have written as the same member.
const LISTEN_MS: u64 = 1200;

const IDENTITY_KEY: &str = "identity";
const LOBBY_KEY: &str = "lobby";
const BEAT_KEY: &str = "beat";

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
    /// These four can pass.
    RelayDown,
    NoHost,
    HostAway,
    Full,
    /// The relay has turned down the login or the room.
    RelayRefused,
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
    clock: RoomClock,
    heard: BTreeMap<Key, Presence>,
    /// As the host last signed it. `lobby` differs only once the host has gone.
    signed_lobby: Option<Signed<Lobby>>,
    lobby: Option<Lobby>,
    playing: Option<Playing>,
    beats: u32,
    next_beat_at: u64,
    /// The time online from which it may write and sign.
    acts_from: u64,
    /// When the last round closed or, for a guest, when the host went.
    ended_at: u64,
    /// Why the room is over for this tab.
    ending: Option<Trouble>,
    outputs: Vec<Output>,
    events: LaneEvents,
}

impl Peer {
    /// `now` is in milliseconds, on a clock that never runs back. `setup` is a new room's.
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
            clock: RoomClock::default(),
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
            peer.clock.advance_to(0, now);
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
            Some(lobby) if self.is_host_away(lobby) => Some(Trouble::HostAway),
            Some(lobby) => (lobby.members.len() == MAX_MEMBERS && !self.is_admitted()).then_some(Trouble::Full),
        })
    }

    fn is_host_away(&self, lobby: &Lobby) -> bool {
        let heard_at = self.heard.get(&lobby.members[0].key).map_or(0, |host| host.heard_at);
        self.link.online_ms - heard_at > PATIENCE_MS
    }

    /// Whether it has nothing more to send or hear.
    pub fn has_stopped(&self) -> bool {
        matches!(self.ending, Some(Trouble::RelayRefused | Trouble::OtherBuild | Trouble::OtherTab))
    }

    pub fn note_refusal(&mut self) {
        self.ending = Some(Trouble::RelayRefused);
    }

    /// The device's date is no measure of time here, but a jump in it is a sign that the page's clock has stood still.
    pub fn note_date(&mut self, date: u64, now: u64) {
        self.clock.note_date(date, now);
    }

    fn room_time(&self) -> Option<u64> {
        self.clock.time(self.link.now)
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
            presence => self.link.counted_ms - presence.map_or(0, |presence| presence.counted_from),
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
        self.play();
        if self.is_hosting() {
            self.lead();
        } else if !self.is_host() {
            self.wait_for_host();
        }
        if self.link.now >= self.next_beat_at {
            self.beat(self.ending.is_some());
        }
    }

    /// A guest decides nothing, so that a room has one history. With the host gone, it keeps the rounds that the host ended.
    fn wait_for_host(&mut self) {
        let Some(lobby) = &self.lobby else { return };
        if self.ending.is_none() && self.silence(&lobby.members[0].key) > AWAY_MS {
            self.ending = Some(Trouble::HostLeft);
            self.ended_at = self.link.now;
        }
        if self.ending.is_none() {
            return;
        }
        // The others have a moment to supply what is missing of them.
        if self.link.now < self.ended_at + PATIENCE_MS {
            let rounds = self.game().into_iter().flat_map(|game| &game.rounds);
            self.end_after(rounds.take_while(|round| round.ends.is_some()).count());
        } else {
            self.end_after(self.closed_rounds());
        }
    }

    fn may_act(&self) -> bool {
        self.link.online_ms >= self.acts_from && !self.has_stopped()
    }

    /// Tells the others. A guest gives up any round in play, and a host ends the match. The rounds played stay.
    pub fn leave(&mut self) {
        if !self.has_stopped() {
            self.give_up();
            self.end_match();
            self.beat(true);
        }
        self.end_after(self.closed_rounds());
        self.outputs.push(Output::Forget(""));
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
            room_time: self.room_time(),
            lag: self.link.lag,
            name: self.identity.name.clone(),
            wants_seat: self.identity.wants_seat,
            is_leaving,
            lobby_version: self.signed_lobby.as_ref().map_or(0, |lobby| lobby.body.version),
            finished_game: self.finished().map_or(0, |(game, _)| game.number),
            wants: self.wants(),
        };
        let beat = Message::Beat(self.sealer.sign(beat));
        // After a reload, the room's time goes on from this one's.
        if self.is_host() {
            self.save(BEAT_KEY.to_owned(), &beat);
        }
        self.send(&beat);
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
