//! What the host decides: who is in, when a round starts, who forfeits, and where each lane ends.

use engine::matches::{MAX_LANES, Match, MatchSetup};

use super::{Attendance, Peer, SILENCE_MS};
use crate::MAX_MEMBERS;
use crate::log::end_of;
use crate::messages::{Game, Lobby, Member, Message, Occupant, RoundPlan};
use crate::seal::Key;

/// From Start to the countdown, which gives everyone time to hear of it; and from one round to the next.
const LEAD_MS: u64 = 700;
const BREAK_MS: u64 = 2500;
/// A lane this near the clock is up to date.
const NEAR_MS: u32 = 3000;
/// How long a rematch waits for a member who does not yet hold the last game.
const LINGER_MS: u64 = 10_000;

impl Peer {
    pub(super) fn is_hosting(&self) -> bool {
        self.is_host() && self.may_act()
    }

    /// The setup of the next game.
    pub fn set_setup(&mut self, setup: MatchSetup) {
        if let (true, Some(lobby)) = (self.is_hosting(), &mut self.lobby) {
            lobby.setup = MatchSetup { seed: 0, ..setup };
        }
    }

    pub fn set_bots(&mut self, bots: usize) {
        if let (true, Some(lobby)) = (self.is_hosting(), &mut self.lobby) {
            lobby.bots = bots.min(MAX_LANES);
        }
    }

    fn is_here(&self, member: &Key) -> bool {
        self.attendance(member) != Attendance::Away
    }

    /// Those of the seated members who are connected, and then the bots.
    pub fn next_seats(&self) -> Vec<Occupant> {
        let Some(lobby) = &self.lobby else { return Vec::new() };
        let people = lobby.seated().filter(|member| self.is_here(&member.key));
        let bots = (1..=lobby.seated_bots()).map(|number| Occupant {
            name: format!("Bot {number}"),
            owner: self.key(),
            is_bot: true,
        });
        people
            .map(|member| Occupant { name: member.name.clone(), owner: member.key, is_bot: false })
            .chain(bots)
            .collect()
    }

    pub fn can_start(&self) -> bool {
        let is_held_by_all = |game: &Game| {
            let mut present = self.heard.values().filter(|presence| presence.is_here(&self.link));
            self.link.now > self.ended_at + LINGER_MS
                || present.all(|presence| presence.beat.finished_game == game.number)
        };
        self.is_hosting()
            && self.link.is_online()
            && self.next_seats().len() >= 2
            && self.game().is_none_or(|game| game.is_over && is_held_by_all(game))
    }

    pub fn start(&mut self, seed: u64) {
        let seats = self.next_seats();
        if self.can_start()
            && let Some(now) = self.room_time()
            && let Some(lobby) = &mut self.lobby
        {
            let setup = MatchSetup { seed, ..lobby.setup.clone() };
            let rounds = vec![RoundPlan::starting_at(now + LEAD_MS)];
            lobby.game = Some(Game { number: lobby.version + 1, setup, seats, rounds, is_over: false });
            self.announce();
        }
    }

    /// The round in play counts for nobody.
    pub fn end_match(&mut self) {
        if self.is_hosting() {
            self.end_after(self.closed_rounds());
            self.ended_at = self.link.now;
            self.announce();
        }
    }

    pub(super) fn lead(&mut self) {
        self.referee();
        self.take_attendance();
        self.announce();
    }

    /// Signs and sends the lobby, if it has changed.
    fn announce(&mut self) {
        let Some(lobby) =
            self.lobby.as_ref().filter(|&lobby| self.signed_lobby.as_ref().is_none_or(|it| it.body != *lobby))
        else {
            return;
        };
        let signed = self.sealer.sign(Lobby { version: lobby.version + 1, ..lobby.clone() });
        self.adopt(signed.clone());
        self.send(&Message::Lobby(Box::new(signed)));
    }

    fn take_attendance(&mut self) {
        let Some(mut members) = self.lobby.as_ref().map(|lobby| lobby.members.clone()) else { return };
        members.retain(|member| member.key == self.key() || self.silence(&member.key) <= SILENCE_MS);
        for (&key, presence) in self.heard.iter().filter(|(_, presence)| presence.is_here(&self.link)) {
            let member = Member { key, name: presence.beat.name.clone(), wants_seat: presence.beat.wants_seat };
            match members.iter().position(|known| known.key == key) {
                Some(index) => members[index] = member,
                None if members.len() < MAX_MEMBERS => members.push(member),
                None => {}
            }
        }
        if let Some(lobby) = &mut self.lobby {
            lobby.members = std::mem::take(&mut members);
        }
    }

    fn referee(&mut self) {
        let Some(mut game) = self.game().filter(|game| !game.is_over).cloned() else { return };
        let number = game.rounds.len() - 1;
        if game.rounds[number].ends.is_none() {
            self.judge(&mut game, number);
        } else if self.closed_rounds() == game.rounds.len()
            && let Some((played, now)) = self.played().zip(self.room_time())
        {
            game.is_over = played.is_decided();
            if !game.is_over {
                game.rounds.push(RoundPlan::starting_at(now + BREAK_MS));
            }
            self.ended_at = self.link.now;
        }
        if let Some(lobby) = self.lobby.as_mut().filter(|lobby| lobby.game.as_ref() != Some(&game)) {
            lobby.game = Some(game);
            self.follow_lobby();
        }
        if self.played().is_some_and(Match::is_walkover) {
            self.end_after(0);
        }
    }

    /// Whatever holds a lane back forfeits it alike: silence, an invented attack, or marks that are refused.
    fn judge(&mut self, game: &mut Game, number: usize) {
        let (Some(time), me) = (self.round_time(number), self.key()) else { return };
        let has_left = Vec::from_iter(game.seats.iter().map(|seat| self.silence(&seat.owner) == u64::MAX));
        let Some(playing) = &mut self.playing else { return };
        let round = &playing.played.rounds[number];
        let plan = &mut game.rounds[number];
        for ((index, lane), feed) in round.lanes().iter().enumerate().zip(&mut playing.feeds[number]) {
            let behind = time.saturating_sub(lane.now());
            if behind <= NEAR_MS {
                feed.excused_then = self.link.excused_ms;
            }
            let unexcused = u64::from(behind).saturating_sub(self.link.excused_ms - feed.excused_then);
            let is_silent = unexcused.min(self.link.counted_ms) > SILENCE_MS && game.seats[index].owner != me;
            plan.forfeits[index] |= (is_silent || has_left[index]) && !lane.has_ended();
        }
        // Every attack that these lanes took has been played here, so none is cut short of one.
        if round.is_over() {
            plan.ends = Some(round.lanes().iter().map(|lane| end_of(&lane.record())).collect());
        }
    }
}
