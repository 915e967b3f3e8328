//! The game in a room: writing our own lanes, following the others, and closing each round alike.

use engine::matches::{LaneEvent, LaneEvents, LaneRecord, Match, MatchSetup, Move, Player, Role};
use engine::{Event, Handling, Input};

use super::link::Allowance;
use super::receiving::MOST_WANTS;
use super::{BEAT_MS, LISTEN_MS, Output, Peer};
use crate::log::{Fit, Log, end_of};
use crate::messages::{Batch, Game, LaneAddress, Message, Occupant, Want};
use crate::seal::Key;

pub(super) const LANE_KEY: &str = "lane.";
/// A little under the page's tick, so that every tick sends.
const BATCH_MS: u32 = 90;
/// A lane that is further behind the clock than this has lost a batch.
const LATE_MS: u32 = 700;
/// Clocks never differ by this much.
const MOST_EARLY_MS: u32 = 5000;

/// What is known of one lane beyond its play.
#[derive(Clone, Default)]
pub(super) struct Feed {
    log: Log,
    allowance: Allowance,
    has_gap: bool,
    /// Whether this tab has begun to write it.
    is_written: bool,
    /// Our own time excused when it was last up to date.
    pub excused_then: u64,
}

pub(super) struct Playing {
    number: u32,
    pub played: Match,
    /// By round and lane.
    pub feeds: Vec<Vec<Feed>>,
}

impl Peer {
    pub fn game(&self) -> Option<&Game> {
        self.lobby.as_ref()?.game.as_ref()
    }

    pub fn played(&self) -> Option<&Match> {
        self.playing.as_ref().map(|playing| &playing.played)
    }

    /// The game, once it is over and all of it is here.
    pub fn finished(&self) -> Option<(&Game, &Match)> {
        let (game, played) = self.game().zip(self.played())?;
        (game.is_over && played.rounds.iter().all(|round| round.is_closed())).then_some((game, played))
    }

    /// The time in a round. `None` before it starts, and until our clock has been set by the host's.
    pub fn round_time(&self, round: usize) -> Option<u32> {
        let since = self.room_time()?.checked_sub(self.game()?.rounds.get(round)?.starts_at)?;
        Some(u32::try_from(since).unwrap_or(u32::MAX))
    }

    /// Whether our clock has been set by the host's.
    pub fn is_set_by_host(&self) -> bool {
        self.room_time().is_some()
    }

    /// The latest round to have started, or else the first.
    pub fn round_on_show(&self) -> usize {
        (0..self.game().map_or(0, |game| game.rounds.len()))
            .rfind(|&round| self.round_time(round).is_some())
            .unwrap_or(0)
    }

    /// The lanes that this member writes, each with whether it is a bot's.
    pub fn own_lanes(&self) -> Vec<(usize, bool)> {
        let seats = self.game().into_iter().flat_map(|game| game.seats.iter().enumerate());
        seats.filter(|(_, seat)| seat.owner == self.key()).map(|(lane, seat)| (lane, seat.is_bot)).collect()
    }

    pub(super) fn owner(&self, id: LaneAddress) -> Option<Key> {
        Some(self.game().filter(|game| game.number == id.game)?.seats.get(id.lane)?.owner)
    }

    fn feed(&self, id: LaneAddress) -> Option<&Feed> {
        self.playing.as_ref().filter(|playing| playing.number == id.game)?.feeds.get(id.round)?.get(id.lane)
    }

    fn feed_mut(&mut self, id: LaneAddress) -> Option<&mut Feed> {
        self.playing.as_mut().filter(|playing| playing.number == id.game)?.feeds.get_mut(id.round)?.get_mut(id.lane)
    }

    pub(super) fn log(&self, id: LaneAddress) -> Option<&Log> {
        self.feed(id).map(|feed| &feed.log)
    }

    /// Begins a game or a round that the lobby has, and notes its forfeits.
    pub(super) fn follow_lobby(&mut self) {
        let Some(game) = self.lobby.as_ref().and_then(|lobby| lobby.game.as_ref()) else { return self.playing = None };
        // Every lane begins with the usual handling, since only its owner knows their own.
        let player = |seat: &Occupant| {
            let role = if seat.is_bot { Role::Bot } else { Role::Person };
            Player { name: seat.name.clone(), role, handling: Handling::default() }
        };
        let setup = MatchSetup { players: game.seats.iter().map(player).collect(), ..game.setup.clone() };
        let Ok(fresh) = Match::new(setup) else { return self.playing = None };
        let is_same = |it: &Playing| it.number == game.number && it.played.setup() == fresh.setup();
        if !self.playing.as_ref().is_some_and(is_same) {
            self.playing = None;
            self.outputs.push(Output::Forget(LANE_KEY));
        }
        let fresh = Playing { number: game.number, played: fresh, feeds: Vec::new() };
        let Playing { played, feeds, .. } = self.playing.get_or_insert(fresh);
        played.rounds.truncate(game.rounds.len());
        while played.rounds.len() < game.rounds.len() {
            played.add_round();
        }
        feeds.resize(
            game.rounds.len(),
            vec![Feed { excused_then: self.link.excused_ms, ..Feed::default() }; game.seats.len()],
        );
        for (round, plan) in played.rounds.iter_mut().zip(&game.rounds).filter(|(round, _)| !round.is_closed()) {
            for lane in (0..game.seats.len()).filter(|&lane| plan.forfeits[lane]) {
                round.forfeit(lane);
            }
        }
    }

    /// How many rounds, from the first on, are closed here.
    pub(super) fn closed_rounds(&self) -> usize {
        self.played().map_or(0, |played| played.rounds.iter().take_while(|round| round.is_closed()).count())
    }

    /// Ends the game after so many rounds. With none, there was no game.
    pub(super) fn end_after(&mut self, rounds: usize) {
        let Some(lobby) = &mut self.lobby else { return };
        let Some(game) = lobby.game.as_mut().filter(|game| !game.is_over || game.rounds.len() > rounds) else { return };
        game.rounds.truncate(rounds);
        game.is_over = true;
        if rounds == 0 {
            lobby.game = None;
        }
        self.follow_lobby();
    }

    fn has_ends(&self, round: usize) -> bool {
        self.game().and_then(|game| game.rounds.get(round)).is_some_and(|plan| plan.ends.is_some())
    }

    pub(super) fn hear_batch(&mut self, batch: &Batch) {
        let id = batch.id;
        let now = self.link.now;
        let has_ends = self.has_ends(batch.id.round);
        let latest = self.round_time(id.round).unwrap_or(0).saturating_add(MOST_EARLY_MS);
        let is_wanted =
            |feed: &Feed| !feed.allowance.is_spent(now) && (has_ends || (!feed.is_written && batch.mark <= latest));
        let Some(fit) = self.feed(id).is_some_and(is_wanted).then(|| self.accept_batch(batch)).flatten() else {
            return;
        };
        if fit == Fit::New && self.owner(id) == Some(self.key()) && !self.may_act() {
            self.acts_from = self.link.online_ms + LISTEN_MS;
        }
        let Some(feed) = self.feed_mut(id) else { return };
        match fit {
            Fit::New => {
                feed.allowance.spend(now);
                feed.has_gap = false;
            }
            Fit::Gap if !feed.has_gap => {
                feed.has_gap = true;
                self.next_beat_at = self.next_beat_at.saturating_sub(BEAT_MS * 3 / 4);
            }
            Fit::Gap | Fit::Stale | Fit::Refused => {}
        }
        // What is here may be a fork, which the host's end does not follow from.
        if fit == Fit::Refused
            && has_ends
            && self.record(id).is_none()
            && let Some(feed) = self.feed_mut(id)
        {
            feed.log = Log::default();
        }
    }

    pub(super) fn accept_batch(&mut self, batch: &Batch) -> Option<Fit> {
        let (owner, LaneAddress { round, lane, .. }) = (self.owner(batch.id)?, batch.id);
        Some(self.playing.as_mut()?.feeds.get_mut(round)?.get_mut(lane)?.log.accept(batch, owner, &self.sealer))
    }

    /// A lane as the host has ended it, if all of that is here.
    fn record(&self, id: LaneAddress) -> Option<LaneRecord> {
        let plan = self.game()?.rounds.get(id.round)?;
        self.log(id)?.up_to(plan.ends.as_ref()?[id.lane], plan.forfeits[id.lane])
    }

    fn lanes_of(&self, round: usize) -> impl Iterator<Item = LaneAddress> + use<> {
        let (game, lanes) = self.game().map_or((0, 0), |game| (game.number, game.seats.len()));
        (0..lanes).map(move |lane| LaneAddress { game, round, lane })
    }

    fn open_rounds(&self) -> Vec<usize> {
        let rounds = self.played().into_iter().flat_map(|played| played.rounds.iter().enumerate());
        rounds.filter(|(_, round)| !round.is_closed()).map(|(number, _)| number).collect()
    }

    /// The newest rounds come first.
    pub(super) fn wants(&self) -> Vec<Want> {
        let want = |id: LaneAddress| {
            let feed = self.feed(id)?;
            let lane = &self.played()?.rounds[id.round].lanes()[id.lane];
            let is_late =
                || self.round_time(id.round).is_some_and(|time| time > feed.log.mark().saturating_add(LATE_MS));
            let is_missing = if self.has_ends(id.round) {
                self.record(id).is_none()
            } else {
                !feed.is_written && !lane.has_ended() && (feed.has_gap || is_late())
            };
            is_missing.then_some(Want { id, moves: feed.log.moves.len(), mark: feed.log.mark() })
        };
        self.open_rounds()
            .into_iter()
            .rev()
            .flat_map(|round| self.lanes_of(round))
            .filter_map(want)
            .take(MOST_WANTS)
            .collect()
    }

    pub(super) fn play(&mut self) {
        for round in self.open_rounds() {
            if self.has_ends(round) {
                self.close(round);
            } else if let Some(time) = self.round_time(round) {
                self.follow_logs(round, time);
                // Twice, so that one of our lanes takes another's attack at once.
                let own = self.own_lanes();
                for &(lane, _) in own.iter().chain(&own) {
                    self.write(lane, None);
                }
                // A lane that has been forfeited takes no more moves, but may have some that are not yet signed.
                for &(lane, _) in own.iter() {
                    self.publish(round, lane, false);
                }
            }
        }
    }

    fn follow_logs(&mut self, number: usize, time: u32) {
        let Some(Playing { played, feeds, .. }) = &mut self.playing else { return };
        let round = &mut played.rounds[number];
        for (lane, feed) in feeds[number].iter().enumerate().filter(|(_, feed)| !feed.is_written) {
            round.extend(
                lane,
                feed.log.moves.get(round.lanes()[lane].moves().len()..).unwrap_or_default(),
                feed.log.mark(),
            );
        }
        self.events.append(&mut round.play(time));
    }

    /// Plays a round again from the ends that the host has set, so that every member closes the same one.
    pub(super) fn close(&mut self, round: usize) {
        let Some(records) = self.lanes_of(round).map(|id| self.record(id)).collect::<Option<Vec<_>>>() else { return };
        let ends = self.game().and_then(|game| game.rounds[round].ends.clone()).unwrap_or_default();
        let Some(Playing { played, feeds, .. }) = &mut self.playing else { return };
        let mut forks = (0..records.len()).filter(|&lane| end_of(&records[lane]) != ends[lane]).peekable();
        if forks.peek().is_some() {
            for lane in forks {
                feeds[round][lane].log = Log::default();
            }
        } else if let Ok(closed) = played.fresh_round(round).replayed(records) {
            played.rounds[round] = closed;
        }
    }

    /// Plays a move in one of our own lanes, at once.
    pub fn input(&mut self, lane: usize, played: impl Into<Move>) {
        self.write(lane, Some(played.into()));
    }

    pub(super) fn give_up(&mut self) {
        for (lane, _) in self.own_lanes() {
            self.input(lane, Move::Leave);
        }
    }

    /// Whether one of our own lanes takes inputs now. After a reload it must first be played up to where it was.
    pub fn can_write(&self, lane: usize) -> bool {
        let number = self.round_on_show();
        let is_ready = |played: &Match| {
            played.rounds[number].lanes().get(lane).is_some_and(|it| it.is_caught_up() && !it.is_out())
        };
        self.may_act()
            && self.game().and_then(|game| game.seats.get(lane)).is_some_and(|seat| seat.owner == self.key())
            && self.round_time(number).is_some()
            && !self.has_ends(number)
            && self.played().is_some_and(is_ready)
    }

    fn write(&mut self, lane: usize, new_move: Option<Move>) {
        let number = self.round_on_show();
        if !self.can_write(lane) {
            return;
        }
        let Some(time) = self.round_time(number) else { return };
        let Some(Playing { played, feeds, .. }) = &mut self.playing else { return };
        let round = &mut played.rounds[number];
        let feed = &mut feeds[number][lane];
        let mut events = LaneEvents::new();
        // Keys that were down before a reload will never come up.
        if !std::mem::replace(&mut feed.is_written, true) && !feed.log.moves.is_empty() {
            events = round.write(lane, 0, Move::Input(Input::ReleaseAll));
        }
        events.append(&mut round.keep_up(lane, time));
        if let Some(new_move) = new_move {
            events.append(&mut round.write(lane, time, new_move));
        }

        let has_attacked =
            events.iter().any(|(_, event)| matches!(event, LaneEvent::Game(Event::Locked(it)) if it.sent > 0));
        self.events.append(&mut events);
        self.publish(number, lane, has_attacked);
    }

    /// Signs, saves and sends what is new in one of our own lanes, if that is urgent or enough time has passed.
    fn publish(&mut self, number: usize, lane: usize, is_urgent: bool) {
        let Some(Playing { played, feeds, number: game }) = &mut self.playing else { return };
        let own = &played.rounds[number].lanes()[lane];
        let feed = &mut feeds[number][lane];
        let is_new = feed.is_written && (own.moves().len(), own.mark()) > (feed.log.moves.len(), feed.log.mark());
        if is_new && (is_urgent || own.is_out() || own.mark() >= feed.log.mark() + BATCH_MS) {
            let id = LaneAddress { game: *game, round: number, lane };
            let (batch, part) = feed.log.sign(id, &own.moves()[feed.log.moves.len()..], own.mark(), &self.sealer);
            self.save(format!("{LANE_KEY}{number}.{lane}.{}", part.from), &Message::Batch(part));
            self.send(&Message::Batch(batch));
        }
    }
}
