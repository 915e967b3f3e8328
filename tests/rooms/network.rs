//! Members, and a relay between them that delays, drops, repeats and reorders.

use std::collections::BTreeMap;

use engine::matches::{Lane, Match, MatchSetup};
use rooms::messages::Message;
use rooms::seal::{Opened, Sealer};
use rooms::{Identity, Invite, Output, Peer};
use wallkick::engine::*;

use crate::typist;

const TICK_MS: u64 = 100;
const DATE: u64 = 1_900_000_000_000;

#[derive(Clone, Copy)]
pub struct Weather {
    pub delay_ms: usize,
    pub jitter_ms: usize,
    /// Of a hundred deliveries.
    pub lost: usize,
    pub repeated: usize,
}

pub const CALM: Weather = Weather { delay_ms: 20, jitter_ms: 1, lost: 0, repeated: 0 };
pub const STORM: Weather = Weather { delay_ms: 50, jitter_ms: 300, lost: 15, repeated: 10 };

pub struct Member {
    pub peer: Peer,
    pub saved: BTreeMap<String, Vec<u8>>,
    pub is_connected: bool,
    /// How many ticks go by between its pieces, on average. With 0 it touches no key.
    pub pace: usize,
    /// No two devices agree on the date, nor two pages on the time.
    pub date_skew: u64,
    page_start: u64,
    /// What has come for its page while that is frozen.
    frozen: Option<Vec<Vec<u8>>>,
}

impl Member {
    fn new(peer: Peer, saved: BTreeMap<String, Vec<u8>>, now: u64, date_skew: u64) -> Member {
        Member { peer, saved, is_connected: true, pace: 2, date_skew, page_start: now, frozen: None }
    }

    /// The page's time, as its store reads both clocks for each message.
    fn read_clocks(&mut self, now: u64) -> u64 {
        self.peer.note_date(DATE + now + self.date_skew, now - self.page_start);
        now - self.page_start
    }
}

pub struct Network {
    pub members: Vec<Member>,
    pub weather: Weather,
    pub now: u64,
    pub dice: Dice,
    /// Every packet that the relay has been sent, with its sender.
    pub seen: Vec<(usize, Vec<u8>)>,
    setup: MatchSetup,
    /// By when they arrive, with whom they are for.
    in_flight: BTreeMap<u64, Vec<(usize, Vec<u8>)>>,
}

impl Network {
    /// A host and some guests, who have all come in.
    pub fn room(members: usize, setup: MatchSetup, weather: Weather, seed: u64) -> Network {
        let (dice, in_flight) = (Dice::new(seed), BTreeMap::new());
        let mut network = Network { members: Vec::new(), weather, now: 0, dice, seen: Vec::new(), setup, in_flight };
        let host = Identity::host("relay", "Host".into(), &network.entropy());
        network.add(host, BTreeMap::new());
        (1..members).for_each(|_| _ = network.add_guest());
        network.run_until(|it| it.members.iter().all(|member| member.peer.is_admitted()));
        network
    }

    /// The same, once a game has started for all of them.
    pub fn playing(members: usize, setup: MatchSetup, weather: Weather, seed: u64) -> Network {
        let mut network = Network::room(members, setup, weather, seed);
        network.start();
        network
    }

    pub fn start(&mut self) {
        self.run_until(|it| it.peer(0).can_start() && it.peer(0).next_seats().len() >= it.members.len().min(8));
        let seed = self.dice.roll(1 << 30) as u64;
        self.members[0].peer.start(seed);
        let number = self.peer(0).game().unwrap().number;
        let has_begun =
            |it: &Member| it.peer.game().is_some_and(|game| game.number == number) && it.peer.round_time(0).is_some();
        self.run_until(|it| it.members.iter().all(has_begun));
    }

    pub fn entropy(&mut self) -> [u8; 32] {
        std::array::from_fn(|_| self.dice.roll(256) as u8)
    }

    pub fn invite(&self) -> Invite {
        self.peer(0).identity().invite
    }

    pub fn peer(&self, member: usize) -> &Peer {
        &self.members[member].peer
    }

    /// Members take their seats in the order that the host hears of them.
    pub fn lane_of(&self, member: usize) -> usize {
        self.peer(member).own_lanes()[0].0
    }

    /// One member's lane in the first round, as another has it.
    pub fn lane(&self, of: usize, seen_by: usize) -> &Lane {
        &self.peer(seen_by).played().unwrap().rounds[0].lanes()[self.lane_of(of)]
    }

    pub fn add_guest(&mut self) -> usize {
        let identity = Identity::guest(self.invite(), format!("Guest {}", self.members.len()), &self.entropy());
        self.add(identity, BTreeMap::new())
    }

    pub fn add(&mut self, identity: Identity, saved: BTreeMap<String, Vec<u8>>) -> usize {
        let (skew, items) = (self.dice.roll(7_200_000) as u64, Vec::from_iter(saved.clone()));
        let peer = Peer::new(identity, self.setup.clone(), &items, &self.entropy(), 0, "one build");
        self.members.push(Member::new(peer, saved, self.now, skew));
        self.members.len() - 1
    }

    /// Opens a member's room again from what they have saved, as a duplicated tab does.
    pub fn duplicate(&mut self, member: usize) -> usize {
        let Member { saved, date_skew, pace, .. } = &self.members[member];
        let (saved, date_skew, pace, items) = (saved.clone(), *date_skew, *pace, Vec::from_iter(saved.clone()));
        let peer =
            Peer::new(Identity::saved(&items).unwrap(), self.setup.clone(), &items, &self.entropy(), 0, "one build");
        self.members.push(Member { pace, ..Member::new(peer, saved, self.now, date_skew) });
        self.members.len() - 1
    }

    pub fn reload(&mut self, member: usize) {
        self.duplicate(member);
        self.members.swap_remove(member);
    }

    pub fn leave(&mut self, member: usize) {
        self.duplicate(member);
        let mut gone = self.members.swap_remove(member);
        self.members[member].is_connected = false;
        gone.peer.leave();
        for output in gone.peer.take_outputs() {
            if let Output::Send(packet) = output {
                self.publish(&packet);
            }
        }
    }

    /// What a changed client of that member would sign and seal with.
    pub fn sealer_of(&mut self, member: usize) -> Sealer {
        let secret = self.peer(member).identity().secret;
        Sealer::new(&self.invite(), &secret, &self.entropy(), "one build")
    }

    /// All that a member has sent.
    pub fn messages_of(&mut self, member: usize) -> Vec<Message> {
        let sealer = self.sealer_of(member);
        let opened = self.seen.iter().filter(|(from, _)| *from == member).filter_map(|(_, packet)| sealer.open(packet));
        opened.filter_map(|it| if let Opened::Message(message) = it { Some(*message) } else { None }).collect()
    }

    pub fn publish(&mut self, packet: &[u8]) {
        let Weather { delay_ms, jitter_ms, lost, repeated } = self.weather;
        for to in 0..self.members.len() {
            let copies = usize::from(self.dice.roll(100) >= lost) + usize::from(self.dice.roll(100) < repeated);
            for _ in 0..copies {
                let at = self.now + (delay_ms + self.dice.roll(jitter_ms)) as u64;
                self.in_flight.entry(at).or_default().push((to, packet.to_vec()));
            }
        }
    }

    fn carry_out(&mut self, index: usize) {
        self.members[index].peer.take_events();
        for output in self.members[index].peer.take_outputs() {
            let member = &mut self.members[index];
            match output {
                Output::Save(key, bytes) => _ = member.saved.insert(key, bytes),
                Output::Forget(prefix) => member.saved.retain(|key, _| !key.starts_with(prefix)),
                Output::Send(packet) if member.is_connected => {
                    self.publish(&packet);
                    self.seen.push((index, packet));
                }
                Output::Send(_) => {}
            }
        }
    }

    fn deliver(&mut self, to: usize, packet: &[u8]) {
        let now = self.members[to].read_clocks(self.now);
        self.members[to].peer.receive(now, packet);
        self.carry_out(to);
    }

    /// Stops a member's page. Its clock may stop too, and its socket may keep the first of what comes meanwhile.
    pub fn freeze(&mut self, member: usize, ms: u64, stops_clock: bool, packets_kept: usize) {
        let from = self.now;
        self.members[member].frozen = Some(Vec::new());
        self.run(ms);
        if stops_clock {
            self.members[member].page_start += self.now - from;
        }
        for packet in self.members[member].frozen.take().unwrap().iter().take(packets_kept) {
            self.deliver(member, packet);
        }
    }

    fn press_keys(&mut self, index: usize) {
        let Member { peer, pace, .. } = &mut self.members[index];
        for (lane, _) in peer.own_lanes() {
            if peer.can_write(lane) && *pace > 0 && self.dice.roll(*pace) == 0 {
                let game = peer.played().unwrap().rounds[peer.round_on_show()].lanes()[lane].game();
                typist::piece(game, &mut self.dice).into_iter().for_each(|input| peer.input(lane, input));
            }
        }
    }

    fn tick(&mut self) {
        let until = self.now + TICK_MS;
        while let Some(entry) = self.in_flight.first_entry().filter(|entry| *entry.key() <= until) {
            self.now = *entry.key();
            for (to, packet) in entry.remove() {
                if let Some(member) = self.members.get_mut(to).filter(|member| member.is_connected) {
                    match &mut member.frozen {
                        Some(waiting) => waiting.push(packet),
                        None => self.deliver(to, &packet),
                    }
                }
            }
        }
        self.now = until;
        for index in 0..self.members.len() {
            let member = &mut self.members[index];
            if member.frozen.is_some() {
                continue;
            }
            let now = member.read_clocks(self.now);
            member.peer.tick(now);
            self.press_keys(index);
            self.carry_out(index);
        }
    }

    pub fn run(&mut self, ms: u64) {
        (0..ms / TICK_MS).for_each(|_| self.tick());
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Network) -> bool) {
        let limit = self.now + 600_000;
        while !is_done(self) {
            assert!(self.now < limit, "it never came to that");
            self.tick();
        }
    }

    pub fn set_pace(&mut self, pace: usize) {
        self.members.iter_mut().for_each(|member| member.pace = pace);
    }

    /// Plays to the end. Whoever is connected must hold the same bytes, and these must play through.
    #[track_caller]
    pub fn finish(&mut self) -> Match {
        let is_in = |member: &&Member| member.is_connected && !member.peer.has_stopped();
        self.run_until(|it| it.members.iter().filter(is_in).all(|member| member.peer.finished().is_some()));
        let mut kept = self.members.iter().filter(is_in).map(|member| member.peer.finished().unwrap().1.to_bytes());
        let bytes = kept.next().unwrap();
        assert!(kept.all(|other| other == bytes), "the members hold different replays");
        Match::from_bytes(&bytes).unwrap()
    }
}

pub fn versus(first_to: u8) -> MatchSetup {
    typist::short_setup(Mode::Versus, Ruleset::Standard, first_to)
}

/// A match in which nobody tops out unless they try to.
pub fn endless() -> MatchSetup {
    let mut setup = versus(1);
    setup.rules.gravity = Gravity::Off;
    setup
}

pub const NOBODY: [usize; 0] = [];

pub fn forfeits(played: &Match) -> Vec<usize> {
    (0..played.setup().players.len()).filter(|&lane| played.rounds[0].lanes()[lane].is_forfeit).collect()
}
