//! One lane: a game, the moves written for it, and the attacks that follow from them.

use super::replay::{FREE_WORK, WORK_PER_INPUT};
use super::timeline::TrackBuilder;
use super::{Delivery, Figures, LaneId, MAX_LANES, Move, Tally, Timed};
use crate::{Event, Game, Input, Matrix};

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
    /// The lanes that it has not seen go out, the next target first. A race has none.
    pub(super) targets: Vec<LaneId>,
    /// Whether it may go on past its goal, as a solo Marathon may.
    may_play_on: bool,
    pub(super) work: usize,
    pub(super) tally: Tally,
    /// Set where the match is played in order to be watched, so that it need not be played again.
    pub(super) track: Option<Box<TrackBuilder>>,
}

impl Lane {
    pub(super) fn new(game: Game, targets: Vec<LaneId>, may_play_on: bool) -> Lane {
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
            targets,
            may_play_on,
            work: 0,
            tally: Tally::default(),
            track: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn figures(&self) -> Figures {
        Figures::of(&self.game, self.tally.faults)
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

    pub(super) fn can_play_on(&self) -> bool {
        self.may_play_on && self.game.can_play_on()
    }

    /// Whether it has a move that is due, and cannot be played.
    pub(super) fn is_stuck(&self) -> bool {
        !self.is_out() && self.moves.get(self.played).is_some_and(|&(time, _)| time <= self.now)
    }

    pub(super) fn most_work(&self) -> usize {
        FREE_WORK + WORK_PER_INPUT * self.played
    }

    /// As far as it has been played.
    pub fn record(&self) -> LaneRecord {
        LaneRecord { moves: self.moves[..self.played].to_vec(), end: self.now, is_forfeit: self.is_forfeit }
    }

    /// Lets time pass. A lane that runs by itself for longer than a replay may is ended.
    pub(super) fn advance(&mut self, time: u32, events: &mut impl FnMut(LaneEvent)) {
        while !self.has_ended && self.now < time {
            let due = self.game.next_deadline().filter(|&due| due <= time);
            self.now = due.unwrap_or(time).max(self.now);
            let happened = self.game.advance(self.now);
            if due.is_some() {
                self.work += 1;
                self.follow(None, happened, events);
            }
        }
    }

    /// Plays the next move. `attack` is the one that a [`Move::Receive`] takes.
    pub(super) fn play(&mut self, attack: Option<(Attack, Delivery)>, events: &mut impl FnMut(LaneEvent)) {
        let (_, played) = self.moves[self.played];
        self.played += 1;
        self.work += 1;
        match played {
            Move::Input(Input::PlayOn) if !self.can_play_on() => {}
            Move::Input(input) => {
                self.tally.was_paused |= input == Input::ReleaseAll;
                self.apply(input, events);
            }
            Move::Receive(from) => {
                if let Some((attack, delivery)) = attack {
                    self.receive(from.into(), attack, delivery, events);
                }
            }
            Move::SeeOut(out) => {
                self.has_ended = self.targets == [usize::from(out)];
                self.targets.retain(|&target| target != usize::from(out));
            }
            Move::Leave => self.has_ended = true,
            Move::Hint => self.tally.used_hints = true,
        }
    }

    /// Attacks that crossed on the way cancel. Both lanes work that out alike, with no word between them.
    fn receive(&mut self, from: LaneId, attack: Attack, delivery: Delivery, events: &mut impl FnMut(LaneEvent)) {
        let mut lines = attack.lines;
        if delivery == Delivery::Taken {
            for ours in self.attacks[from].iter_mut().skip(attack.had_taken) {
                let crossed = ours.uncrossed.min(lines);
                ours.uncrossed -= crossed;
                lines -= crossed;
            }
        }
        self.taken[from] += 1;
        self.apply(Input::Garbage(lines), events);
        if lines > 0 {
            events(LaneEvent::Attacked(lines));
        }
    }

    fn apply(&mut self, input: Input, events: &mut impl FnMut(LaneEvent)) {
        let happened = self.game.apply(self.now, input);
        self.follow(Some(input), happened, events);
    }

    fn follow(&mut self, input: Option<Input>, happened: Vec<Event>, events: &mut impl FnMut(LaneEvent)) {
        if let Some(track) = &mut self.track {
            track.note_step(input, &self.game, self.now, &happened);
        }
        for event in happened {
            events(LaneEvent::Game(event));
            let Event::Locked(locked) = event else { continue };
            let rules = self.game.rules();
            self.work += 8 + usize::from(rules.width) * usize::from(rules.height + Matrix::HIDDEN_ROWS) / 50;
            self.tally.note_lock(&self.game, &locked);
            if locked.sent > 0
                && let Some(&target) = self.targets.first()
            {
                let attack = |lines| Attack { lines, had_taken: self.taken[target], uncrossed: lines };
                self.attacks[target].extend(locked.packets.into_iter().filter(|&lines| lines > 0).map(attack));
                self.targets.rotate_left(1);
            }
        }
        self.has_ended = self.game.outcome().is_some() || self.work > self.most_work();
    }
}
