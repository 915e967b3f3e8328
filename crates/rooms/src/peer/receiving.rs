//! Checks each message, and takes in what is new.

use engine::matches::MAX_LANES;

use super::link::Presence;
use super::{BEAT_MS, LISTEN_MS, LOBBY_KEY, Output, Peer, SILENCE_MS, Trouble};
use crate::MAX_MEMBERS;
use crate::messages::{Beat, Lobby, Message, is_name};
use crate::seal::{Opened, Signed};

/// Those who are waiting to get in are remembered too, up to this many in all.
const MOST_HEARD: usize = 2 * MAX_MEMBERS;
pub(super) const MOST_WANTS: usize = 2 * MAX_LANES;

impl Peer {
    pub fn receive(&mut self, now: u64, packet: &[u8]) {
        self.link.advance(now);
        if self.has_stopped() {
            return;
        }
        match self.sealer.open(packet) {
            Some(Opened::Message(message)) => match *message {
                Message::Beat(beat) => self.hear_beat(beat),
                Message::Lobby(lobby) => self.hear_lobby(*lobby),
                Message::Batch(batch) => self.hear_batch(&batch),
            },
            Some(Opened::OtherBuild { is_from_host: true }) if !self.is_set_by_host() => {
                self.ending = Some(Trouble::OtherBuild);
            }
            Some(Opened::OtherBuild { .. }) | None => return,
        }
        self.tick(now);
    }

    /// Takes up the lobby and this tab's own lanes, as they were before a reload.
    pub(super) fn restore(&mut self, saved: &[(String, Vec<u8>)]) {
        let mut batches = Vec::new();
        for message in
            saved.iter().filter(|(key, _)| key != super::IDENTITY_KEY).flat_map(|(_, it)| postcard::from_bytes(it))
        {
            match message {
                Message::Lobby(lobby) => self.hear_lobby(*lobby),
                Message::Batch(batch) => batches.push(batch),
                Message::Beat(beat) => {
                    self.clock.advance_to(beat.body.room_time.unwrap_or(0) + BEAT_MS, self.link.now);
                    self.clock.doubt();
                }
            }
        }
        self.outputs.retain(|output| *output != Output::Forget(super::playing::LANE_KEY));
        batches.sort_by_key(|batch| batch.from);
        for batch in batches.iter() {
            let _ = self.accept_batch(batch);
        }
    }

    fn hear_beat(&mut self, signed: Signed<Beat>) {
        let key = signed.key;
        let beat = &signed.body;
        let now = self.link.now;
        let online_ms = self.link.online_ms;
        let (counted_from, invite) = (self.link.counted_ms, self.identity.invite);
        self.heard.retain(|key, it| counted_from - it.counted_from <= 2 * SILENCE_MS || invite.is_host(key));
        let is_wanted = match self.heard.get(&key) {
            Some(known) => {
                (beat.tab, beat.count) > (known.beat.tab, known.beat.count) && !known.allowance.is_spent(now)
            }
            None => self.heard.len() < MOST_HEARD || self.identity.invite.is_host(&key),
        };
        let is_own = key == self.key();
        if !(is_wanted || (is_own && beat.tab != self.tab)) || !is_name(&beat.name) || !self.sealer.verify(&signed) {
            return;
        }
        if is_own && beat.tab > self.tab {
            return self.ending = Some(Trouble::OtherTab);
        } else if is_own && beat.tab < self.tab {
            // That tab has yet to hear of this one, and may still be writing.
            return self.acts_from = if self.may_act() { self.acts_from } else { online_ms + LISTEN_MS };
        } else if is_own {
            self.link.hear_echo(beat);
        } else {
            match beat.room_time {
                Some(time) if invite.is_host(&key) => {
                    self.clock.advance_to(time.saturating_add(self.link.delay_of(beat)), now)
                }
                Some(time) if self.is_host() => self.clock.hear_guest(time, now),
                _ => {}
            }
            self.answer(&signed);
        }
        let mut allowance = self.heard.get(&key).map(|known| known.allowance).unwrap_or_default();
        allowance.spend(now);
        self.heard.insert(key, Presence { beat: signed.body, heard_at: online_ms, counted_from, allowance });
    }

    /// Supplies what a member lacks. Members take turns, so that one who is there answers soon, and not all do.
    fn answer(&mut self, Signed { body: beat, key: asker, .. }: &Signed<Beat>) {
        let Some(lobby) = self.signed_lobby.clone() else { return };
        let members = &lobby.body.members;
        let has_turn = members[beat.count as usize % members.len()].key == self.key();
        let is_member = members.iter().any(|member| member.key == *asker);
        let wants = if is_member { &beat.wants[..] } else { &[] };
        for want in wants.iter().take(MOST_WANTS) {
            let owner = self.owner(want.id);
            let is_ours_to_answer = has_turn || owner == Some(self.key()) || owner == Some(*asker);
            if is_ours_to_answer && let Some(batch) = self.log(want.id).and_then(|log| log.supply(*want)) {
                self.send(&Message::Batch(batch));
            }
        }
        if beat.lobby_version < lobby.body.version && (has_turn || self.is_host()) {
            self.send(&Message::Lobby(Box::new(lobby)));
        }
    }

    fn hear_lobby(&mut self, signed: Signed<Lobby>) {
        let is_new = self.signed_lobby.as_ref().is_none_or(|known| signed.body.version > known.body.version);
        let is_from_host = self.identity.invite.is_host(&signed.key)
            && signed.body.members.first().is_some_and(|it| it.key == signed.key);
        if is_new && self.ending.is_none() && is_from_host && signed.body.is_sound() && self.sealer.verify(&signed) {
            self.adopt(signed);
        }
    }

    pub(super) fn adopt(&mut self, signed: Signed<Lobby>) {
        self.lobby = Some(signed.body.clone());
        self.follow_lobby();
        self.save(LOBBY_KEY.to_owned(), &Message::Lobby(Box::new(signed.clone())));
        self.signed_lobby = Some(signed);
    }
}
