//! One lane: a game, the moves written for it, and the attacks that follow from them.

use super::{MAX_LANES, Move, Timed};
use crate::engine::{Event, Game, Input, finesse};
use crate::replay::{FREE_WORK, WORK_PER_INPUT};
use crate::versus::work_of_a_lock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneEvent {
    Game(Event),
    /// This many lines have begun to wait.
    Attacked(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attack {
    lines: u8,
    /// How many of its target's attacks the sender had taken by then. Any later ones crossed it.
    had_taken: usize,
    /// What the sender has not yet seen cancelled on the way.
    uncrossed: u8,
}

/// A lane as it is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaneRecord {
    pub moves: Vec<Timed>,
    pub end: u32,
    pub is_forfeit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    pub(super) game: Game,
    pub(super) moves: Vec<Timed>,
    /// Its owner has played up to this time, and will write nothing earlier.
    pub(super) mark: u32,
    /// How many of the moves have been played here, and up to what time.
    pub(super) played: usize,
    pub(super) now: u32,
    pub(super) has_ended: bool,
    /// Its owner fell silent, and it takes the last place.
    pub is_forfeit: bool,
    /// By the lane that they are aimed at.
    pub(super) attacks: [Vec<Attack>; MAX_LANES],
    /// How many it has taken of each lane's.
    pub(super) taken: [usize; MAX_LANES],
    /// The lines that each [`Move::Receive`] came to.
    pub(super) received: Vec<u8>,
    /// The lanes that it has not seen go out, the next target first. A race has none.
    pub(super) targets: Vec<usize>,
    pub(super) work: usize,
    pub faults: u32,
}

impl Lane {
    pub(super) fn new(game: Game, targets: Vec<usize>) -> Lane {
        Lane {
            game,
            moves: Vec::new(),
            mark: 0,
            played: 0,
            now: 0,
            has_ended: false,
            is_forfeit: false,
            attacks: Default::default(),
            taken: [0; MAX_LANES],
            received: Vec::new(),
            targets,
            work: 0,
            faults: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// All that have been written, played here or not.
    pub fn moves(&self) -> &[Timed] {
        &self.moves
    }

    pub fn mark(&self) -> u32 {
        self.mark
    }

    pub fn now(&self) -> u32 {
        self.now
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether all that was written has been played here.
    pub fn is_caught_up(&self) -> bool {
        self.played == self.moves.len() && self.now == self.mark
    }

    pub fn is_out(&self) -> bool {
        self.has_ended || self.is_forfeit
    }

    /// As far as it has been played.
    pub fn record(&self) -> LaneRecord {
        LaneRecord { moves: self.moves[..self.played].to_vec(), end: self.now, is_forfeit: self.is_forfeit }
    }

    /// Lets time pass. A lane that runs by itself for longer than a replay may is ended.
    pub(super) fn advance(&mut self, time: u32, events: &mut Vec<LaneEvent>) {
        while !self.has_ended && self.now < time {
            let due = self.game.next_deadline().filter(|&due| due <= time);
            self.now = due.unwrap_or(time).max(self.now);
            self.work += usize::from(due.is_some());
            let happened = self.game.advance(self.now);
            self.follow(happened, events);
        }
    }

    /// Plays the next move. `attack` is the one that a [`Move::Receive`] takes.
    pub(super) fn play(&mut self, attack: Option<Attack>, events: &mut Vec<LaneEvent>) {
        let (_, played) = self.moves[self.played];
        (self.played, self.work) = (self.played + 1, self.work + 1);
        match (played, attack) {
            (Move::Input(input), _) => {
                let happened = self.game.apply(self.now, input);
                self.follow(happened, events);
            }
            (Move::Receive(from), Some(attack)) => self.receive(from, attack, events),
            (Move::Receive(_), None) => {}
            (Move::SeeOut(out), _) => {
                self.has_ended = self.targets == [out];
                self.targets.retain(|&target| target != out);
            }
            (Move::Leave, _) => self.has_ended = true,
        }
    }

    /// Attacks that crossed on the way cancel. Both lanes work that out alike, with no word between them.
    fn receive(&mut self, from: usize, Attack { mut lines, had_taken, .. }: Attack, events: &mut Vec<LaneEvent>) {
        for ours in self.attacks[from].iter_mut().skip(had_taken) {
            let crossed = ours.uncrossed.min(lines);
            (ours.uncrossed, lines) = (ours.uncrossed - crossed, lines - crossed);
        }
        self.taken[from] += 1;
        self.received.push(lines);
        self.game.apply(self.now, Input::Garbage(lines));
        events.extend((lines > 0).then_some(LaneEvent::Attacked(lines)));
    }

    fn follow(&mut self, happened: Vec<Event>, events: &mut Vec<LaneEvent>) {
        for event in happened {
            events.push(LaneEvent::Game(event));
            let Event::Locked(locked) = event else { continue };
            self.work += work_of_a_lock(self.game.rules());
            self.faults += u32::from(finesse::is_fault(self.game.rules(), &locked));
            if let Some(&target) = self.targets.first().filter(|_| locked.sent > 0) {
                let attack = |lines| Attack { lines, had_taken: self.taken[target], uncrossed: lines };
                self.attacks[target].extend(locked.packets.into_iter().filter(|&lines| lines > 0).map(attack));
                self.targets.rotate_left(1);
            }
        }
        self.has_ended |= self.game.outcome().is_some() || self.work > FREE_WORK + WORK_PER_INPUT * self.played;
    }
}
