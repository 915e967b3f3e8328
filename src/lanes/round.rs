//! One round. Its lanes come out the same in whatever order their moves become known.

use super::{Contest, Lane, LaneEvent, LaneRecord, Move, Player, Terms, Timed};
use crate::engine::{Game, Input, Outcome, Setup};
use crate::replay::ReplayError;
use crate::replay::format::storable;

/// What happened, and in which lane.
pub type LaneEvents = Vec<(usize, LaneEvent)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    terms: Terms,
    lanes: Vec<Lane>,
    /// Whether its places are final.
    is_closed: bool,
}

impl Round {
    pub(super) fn new(terms: Terms, number: usize, players: &[Player]) -> Round {
        let rivals = if terms.contest() == Contest::Versus { players.len() } else { 0 };
        let lane = |(index, player): (usize, &Player)| {
            let setup = Setup { handling: player.handling, ..Setup::new(terms.rules, terms.seed_of(number)) };
            let game = Game::new(&setup).expect("rules and handling are only set through their fields");
            Lane::new(game, (1..rivals).map(|step| (index + step) % rivals).collect())
        };
        Round { terms, lanes: players.iter().enumerate().map(lane).collect(), is_closed: false }
    }

    /// Plays a fresh round through from its lanes' records, and closes it.
    pub fn replayed(mut self, records: &[LaneRecord]) -> Result<Round, ReplayError> {
        for (index, record) in records.iter().enumerate().take(self.lanes.len()) {
            self.extend(index, &record.moves, record.end);
            self.lanes[index].is_forfeit = record.is_forfeit;
        }
        self.play(u32::MAX);
        // A lane that still waits has taken an attack that was never made.
        if !self.lanes.iter().map(Lane::record).eq(records.iter().cloned()) || !self.is_over() {
            return Err(ReplayError::Altered);
        }
        self.close();
        Ok(self)
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// Adds moves that a lane's owner wrote elsewhere, having played up to `mark`.
    pub fn extend(&mut self, lane: usize, moves: &[Timed], mark: u32) {
        let lane = &mut self.lanes[lane];
        lane.moves.extend_from_slice(moves);
        lane.mark = lane.mark.max(mark);
    }

    pub fn forfeit(&mut self, lane: usize) {
        self.lanes[lane].is_forfeit = true;
    }

    /// Plays every lane as far as it is known, and no further than `until`.
    pub fn play(&mut self, until: u32) -> LaneEvents {
        let mut events = Vec::new();
        // One lane may be waiting for an attack that a later one has yet to make.
        while (0..self.lanes.len()).filter(|&lane| self.play_lane(lane, until, &mut events)).count() > 0 {}
        events
    }

    /// Returns whether it got any further.
    fn play_lane(&mut self, index: usize, until: u32, events: &mut LaneEvents) -> bool {
        let (limit, mut own) = (self.terms.limit, Vec::new());
        let before = (self.lanes[index].played, self.lanes[index].now);
        loop {
            let lane = &mut self.lanes[index];
            let until = until.min(lane.mark).min(limit);
            let next = lane.moves.get(lane.played).copied().filter(|&(time, _)| time <= until && time < limit);
            lane.advance(next.map_or(until, |(time, _)| time), &mut own);
            lane.has_ended |= lane.now == limit;
            let attack = match next.filter(|_| !lane.has_ended) {
                None => break,
                Some((_, Move::Receive(from))) => {
                    let taken = lane.taken[from];
                    let Some(&attack) = self.lanes.get(from).and_then(|it| it.attacks[index].get(taken)) else { break };
                    Some(attack)
                }
                Some(_) => None,
            };
            self.lanes[index].play(attack, &mut own);
        }
        events.extend(own.into_iter().map(|event| (index, event)));
        before != (self.lanes[index].played, self.lanes[index].now)
    }

    /// For a lane's owner: plays up to `time`, and then writes a move, which takes effect at once.
    pub fn write(&mut self, lane: usize, time: u32, played: Move) -> LaneEvents {
        let mut events = self.pass_time(lane, time);
        let own = &mut self.lanes[lane];
        let played = match played {
            Move::Input(Input::Release(control)) if !own.game.minds_release(control) => None,
            Move::Input(Input::PlayOn) => None,
            Move::Input(input) => storable(input).map(Move::Input),
            Move::Receive(_) | Move::SeeOut(_) | Move::Leave => Some(played),
        };
        own.moves.extend(played.filter(|_| !own.is_out()).map(|played| (own.mark, played)));
        self.play_lane(lane, u32::MAX, &mut events);
        events
    }

    fn pass_time(&mut self, lane: usize, time: u32) -> LaneEvents {
        let mut events = Vec::new();
        if !self.lanes[lane].is_out() {
            self.extend(lane, &[], time);
            self.play_lane(lane, u32::MAX, &mut events);
        }
        events
    }

    /// For a lane's owner: plays up to `time`, takes every attack that is known here, and notes who is out.
    pub fn keep_up(&mut self, lane: usize, time: u32) -> LaneEvents {
        let mut events = self.pass_time(lane, time);
        for other in 0..self.lanes.len() {
            for _ in self.lanes[lane].taken[other]..self.lanes[other].attacks[lane].len() {
                events.append(&mut self.write(lane, time, Move::Receive(other)));
            }
            // Only once it has been outlasted, so that the places follow from the times alone.
            let (ours, theirs) = (&self.lanes[lane], &self.lanes[other]);
            if ours.targets.contains(&other) && (theirs.is_forfeit || (theirs.has_ended && theirs.now < ours.now)) {
                events.append(&mut self.write(lane, time, Move::SeeOut(other)));
            }
        }
        events
    }

    /// When something next happens in a lane, as far as is known here.
    pub fn next_deadline(&self, lane: usize) -> Option<u32> {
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
    pub fn place(&self, lane: usize) -> usize {
        let merit = |index: usize| {
            let lane = &self.lanes[index];
            let has_finished = self.terms.contest() == Contest::Time && lane.game.outcome() == Some(Outcome::Won);
            let result = match self.terms.contest() {
                Contest::Versus | Contest::Endurance => lane.now.into(),
                Contest::Time if has_finished => u64::from(u32::MAX - lane.now),
                Contest::Time | Contest::Score => self.terms.contest().progress(&lane.game),
            };
            (!lane.is_forfeit, has_finished, result)
        };
        1 + (0..self.lanes.len()).filter(|&other| merit(other) > merit(lane)).count()
    }

    /// `None` until it is closed, and for a draw.
    pub fn winner(&self) -> Option<usize> {
        let mut first = (0..self.lanes.len()).filter(|&lane| self.is_closed && self.place(lane) == 1);
        first.next().filter(|&lane| first.next().is_none() && !self.lanes[lane].is_forfeit)
    }
}
