//! One round. Its lanes come out the same in whatever order their moves become known.

use super::replay::ReplayError;
use super::replay::words::storable;
use super::{Contest, Delivery, Lane, LaneEvent, LaneId, LaneRecord, MatchSetup, Move, Timed};
use crate::{Game, Input, Mode, Outcome, SetupError};

/// What happened, and in which lane.
pub type LaneEvents = Vec<(LaneId, LaneEvent)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    contest: Contest,
    delivery: Delivery,
    limit: u32,
    pub(super) lanes: Vec<Lane>,
    /// Whether its places are final.
    is_closed: bool,
}

impl Round {
    pub(super) fn new(setup: &MatchSetup, number: usize) -> Result<Round, SetupError> {
        let contest = setup.contest();
        let count = setup.players.len();
        let attackers = if contest == Contest::Versus { count } else { 0 };
        let may_play_on = setup.is_solo() && setup.mode == Mode::Marathon;
        let lane = |index| {
            let targets = (1..attackers).map(|step| (index + step) % attackers).collect();
            Ok(Lane::new(Game::new(&setup.of_game(number, index))?, targets, may_play_on))
        };
        let lanes = (0..count).map(lane).collect::<Result<_, _>>()?;
        Ok(Round { contest, delivery: setup.delivery, limit: setup.limit, lanes, is_closed: false })
    }

    /// Plays a fresh round through from its lanes' records, and closes it.
    pub fn replayed(self, records: Vec<LaneRecord>) -> Result<Round, ReplayError> {
        let round = self.resumed(records, u32::MAX)?;
        let is_whole = |lane: &Lane| lane.played == lane.moves.len() && lane.now == lane.mark;
        if round.is_closed && round.lanes.iter().all(is_whole) { Ok(round) } else { Err(ReplayError::Altered) }
    }

    /// Plays a fresh round up to a time, and closes it if it is then over.
    pub(super) fn resumed(mut self, records: Vec<LaneRecord>, time: u32) -> Result<Round, ReplayError> {
        if records.len() != self.lanes.len() {
            return Err(ReplayError::Altered);
        }
        for (lane, record) in self.lanes.iter_mut().zip(records) {
            lane.moves = record.moves;
            lane.mark = record.end;
            lane.is_forfeit = record.is_forfeit;
        }
        self.play_quietly(time, &mut |_, _| {});
        // A lane that still waits has taken an attack that was never made.
        if self.lanes.iter().any(Lane::is_stuck) {
            return Err(ReplayError::Altered);
        }
        self.is_closed = self.is_over();
        Ok(self)
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// Adds moves that a lane's owner wrote elsewhere, having played up to `mark`.
    pub fn extend(&mut self, lane: LaneId, moves: &[Timed], mark: u32) {
        let lane = &mut self.lanes[lane];
        lane.moves.extend_from_slice(moves);
        lane.mark = lane.mark.max(mark);
    }

    pub fn forfeit(&mut self, lane: LaneId) {
        self.lanes[lane].is_forfeit = true;
    }

    /// Plays every lane as far as it is known, and no further than `until`.
    pub fn play(&mut self, until: u32) -> LaneEvents {
        let mut events = Vec::new();
        self.play_quietly(until, &mut |lane, event| events.push((lane, event)));
        events
    }

    /// The same without a list of events, which for a whole replay would be long.
    fn play_quietly(&mut self, until: u32, events: &mut impl FnMut(LaneId, LaneEvent)) {
        // One lane may be waiting for an attack that a later one has yet to make.
        while (0..self.lanes.len()).filter(|&lane| self.play_lane(lane, until, events)).count() > 0 {}
    }

    /// Returns whether it got any further.
    fn play_lane(&mut self, index: LaneId, until: u32, events: &mut impl FnMut(LaneId, LaneEvent)) -> bool {
        let own_events = &mut |event| events(index, event);
        let before = (self.lanes[index].played, self.lanes[index].now);
        loop {
            let lane = &mut self.lanes[index];
            let until = until.min(lane.mark).min(self.limit);
            let next = lane.moves.get(lane.played).copied().filter(|&(time, _)| time <= until && time < self.limit);
            lane.advance(next.map_or(until, |(time, _)| time), own_events);
            lane.has_ended |= lane.now == self.limit;
            let Some((time, played)) = next else { break };
            let plays_on = played == Move::Input(Input::PlayOn) && lane.can_play_on() && time == lane.now;
            if lane.has_ended && !plays_on {
                break;
            }
            let mut attack = None;
            if let Move::Receive(from) = played {
                let (from, taken) = (usize::from(from), lane.taken[usize::from(from)]);
                let Some(&next) = self.lanes.get(from).and_then(|it| it.attacks[index].get(taken)) else { break };
                attack = Some((next, self.delivery));
            }
            self.lanes[index].play(attack, own_events);
        }
        before != (self.lanes[index].played, self.lanes[index].now)
    }

    /// For a lane's owner: plays up to `time`, and then writes a move, which takes effect at once. One that could
    /// have no effect is left out.
    pub fn write(&mut self, lane: LaneId, time: u32, played: Move) -> LaneEvents {
        let mut events = self.pass_time(lane, time);
        let own = &mut self.lanes[lane];
        let played = if let Move::Input(input) = played { storable(input).map(Move::Input) } else { Some(played) };
        let Some(played) = played else { return events };
        let has_effect = match played {
            Move::Input(Input::PlayOn) => own.can_play_on(),
            _ if own.is_out() => false,
            Move::Input(Input::Release(control)) => own.game.minds_release(control),
            Move::Input(Input::Handling(handling)) => handling.is_in_range(),
            Move::Hint => !own.tally.used_hints,
            Move::Input(_) | Move::Receive(_) | Move::SeeOut(_) | Move::Leave => true,
        };
        if !has_effect {
            return events;
        }
        if played == Move::Input(Input::PlayOn) {
            // The clock stopped with the game, and goes on from there.
            own.mark = own.now;
            self.is_closed = false;
        }
        own.moves.push((own.mark, played));
        self.play_lane(lane, u32::MAX, &mut |lane, event| events.push((lane, event)));
        events
    }

    fn pass_time(&mut self, lane: LaneId, time: u32) -> LaneEvents {
        let mut events = Vec::new();
        if !self.lanes[lane].is_out() {
            self.extend(lane, &[], time);
            self.play_lane(lane, u32::MAX, &mut |lane, event| events.push((lane, event)));
        }
        events
    }

    /// For a lane's owner: plays up to `time`, takes every attack that is known here, and notes who is out.
    pub fn keep_up(&mut self, lane: LaneId, time: u32) -> LaneEvents {
        let mut events = self.pass_time(lane, time);
        for other in 0..self.lanes.len() {
            for _ in self.lanes[lane].taken[other]..self.lanes[other].attacks[lane].len() {
                events.append(&mut self.write(lane, time, Move::Receive(other as u8)));
            }
            // Only once it has been outlasted, so that the places follow from the times alone.
            let (ours, theirs) = (&self.lanes[lane], &self.lanes[other]);
            let is_outlasted = theirs.has_ended && (theirs.now < ours.now || self.delivery == Delivery::AtOnce);
            if ours.targets.contains(&other) && (theirs.is_forfeit || is_outlasted) {
                events.append(&mut self.write(lane, time, Move::SeeOut(other as u8)));
            }
        }
        events
    }

    /// When something next happens in a lane, as far as is known here.
    pub fn next_deadline(&self, lane: LaneId) -> Option<u32> {
        let lane = Some(&self.lanes[lane]).filter(|lane| !lane.is_out())?;
        lane.game.next_deadline().into_iter().chain(lane.moves.get(lane.played).map(|&(time, _)| time)).min()
    }

    pub fn is_over(&self) -> bool {
        self.lanes.iter().all(Lane::is_out)
    }

    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Counting from 1. Lanes that did equally well share a place.
    pub fn place(&self, lane: LaneId) -> usize {
        let merit = |index: usize| {
            let lane = &self.lanes[index];
            let has_finished = self.contest == Contest::Time && lane.game.outcome() == Some(Outcome::Won);
            let has_survived = self.delivery == Delivery::AtOnce && lane.game.outcome().is_none();
            let result = match self.contest {
                Contest::Versus | Contest::Endurance => lane.now.into(),
                Contest::Time if has_finished => u64::from(u32::MAX - lane.now),
                Contest::Time | Contest::Score => self.contest.progress(&lane.game),
            };
            (!lane.is_forfeit, has_finished, result, has_survived)
        };
        1 + (0..self.lanes.len()).filter(|&other| merit(other) > merit(lane)).count()
    }

    /// `None` until it is closed, for a draw, and for a solo game that did not reach its goal.
    pub fn winner(&self) -> Option<LaneId> {
        if let [only] = &self.lanes[..] {
            return (only.game.outcome() == Some(Outcome::Won)).then_some(0);
        }
        let mut first = (0..self.lanes.len()).filter(|&lane| self.is_closed && self.place(lane) == 1);
        first.next().filter(|&lane| first.next().is_none() && !self.lanes[lane].is_forfeit)
    }
}
