//! A game that acts out one played elsewhere. It is told what happened, and has no timers of its own.

use serde::{Deserialize, Serialize};

use super::{Active, Game};
use crate::dealer::Dealer;
use crate::lock_delay::LockDelay;
use crate::{Block, Event, Locked, Matrix, Outcome, Piece, Placement, Rules, Setup, SetupError, Spin, TopOut};

/// One thing that happened on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// The next piece enters. At the start that is the one in play, once its board has been set up.
    Spawn(Placement),
    /// A hold, and where the other piece came in.
    Hold(Placement),
    Move(Placement),
    Lock(ActedLock),
    /// A row of garbage.
    Rise {
        hole: u8,
        is_first: bool,
    },
    /// How much garbage now waits.
    Incoming(u8),
    /// The score at the end, with the drops of a piece that never locked.
    Score(u64),
    Win,
    TopOut {
        is_lock_out: bool,
    },
    /// The file misses so many pieces, and the totals after them are these. The next piece is the first of them.
    Gap {
        pieces: u32,
        lines: u32,
        score: u64,
    },
    /// A row of the stack as it is found after a gap.
    Row {
        y: u8,
        cells: [Option<Piece>; 10],
    },
}

/// A lock, as the other game judged it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActedLock {
    pub placement: Placement,
    pub spin: Option<Spin>,
    pub dropped: Option<u8>,
    pub presses: u8,
    pub attack: u8,
    pub sent: u8,
    /// These two are the totals so far.
    pub keys: u32,
    pub score: u64,
    /// The rules' starting level from now on. Where the rules raise the level by themselves, it stays the same.
    pub level: u8,
}

#[doc(hidden)]
impl Game {
    /// A game that deals these whole bags first.
    pub fn to_act(setup: &Setup, bags: &[Piece]) -> Result<Game, SetupError> {
        let Rules { width, height, randomizer, .. } = setup.rules;
        let dealer = Dealer::with_bags(setup.seed, randomizer, bags);
        let mut game = Game { dealer, is_acting: true, ..Game::new(setup)? };
        // The rows of a dig come as acts.
        game.matrix = Matrix::new(width, height);
        let first = game.dealer.deal();
        game.stand(game.kicks().spawn(first, width, height));
        Ok(game)
    }

    pub fn act(&mut self, time: u32, act: Act) -> Vec<Event> {
        self.advance(time);
        match (act, self.active()) {
            (Act::Win, _) if self.outcome().is_some() => {}
            (Act::Spawn(at), in_play) => {
                if in_play.is_none() {
                    self.dealer.deal();
                }
                self.hold_used = false;
                self.stand(at);
                self.events.push(Event::Spawned);
            }
            (Act::Hold(at), Some(from)) => {
                self.swap_with_hold(from.piece);
                self.stand(at);
            }
            (Act::Move(to), Some(from)) => {
                self.move_to(to, None);
                let turn = (to.facing != from.facing).then_some(Event::Rotated);
                self.events.extend(turn.or((to.x != from.x).then_some(Event::Shifted)));
            }
            (Act::Hold(_) | Act::Move(_), None) => {}
            (Act::Lock(lock), _) => self.act_lock(lock),
            (Act::Rise { hole, is_first }, _) => {
                self.matrix.raise(hole);
                self.garbage.cancel(1);
                if is_first {
                    self.events.push(Event::GarbageRose);
                }
            }
            (Act::Incoming(lines), _) => self.garbage.replace(lines),
            (Act::Score(score), _) => self.stats.score = score,
            (Act::Win, _) => self.end(Outcome::Won),
            (Act::TopOut { is_lock_out }, _) => {
                self.end(Outcome::ToppedOut(if is_lock_out { TopOut::LockOut } else { TopOut::BlockOut }));
            }
            (Act::Gap { lines, score, .. }, in_play) => {
                if in_play.is_none() {
                    self.dealer.deal();
                }
                self.stats.unseen_lines += lines.saturating_sub(self.stats.lines);
                self.stats.lines = lines;
                self.stats.score = score;
                self.stats.drought = 0;
            }
            (Act::Row { y, cells }, _) => {
                for (x, cell) in (0..).zip(cells) {
                    self.matrix.set(x, y as i8, cell.map(Block::Piece));
                }
            }
        }
        std::mem::take(&mut self.events)
    }

    fn stand(&mut self, at: Placement) {
        let now = self.now;
        let lock_delay = LockDelay::new(&self.rules, at.bottom());
        self.entry_time = self.time();
        self.active =
            Some(Active { at, spin: None, spawned_at: now, fall_at: now, lock_delay, presses: 0, by_gesture: false });
    }

    fn act_lock(
        &mut self,
        ActedLock { placement, spin, dropped, presses, attack, sent, keys, score, level }: ActedLock,
    ) {
        let Some(active) = self.active.take() else { return };
        let level_before = self.level();
        let mut locked = Locked { sent, ..self.settle(&Active { at: placement, spin, presses, ..active }, dropped) };
        locked.clear.attack = attack;
        self.stats.count(&locked);
        self.stats.keys = keys;
        self.stats.score = score;
        self.events.push(Event::Locked(locked));
        self.rules.level = level;
        if self.level() > level_before {
            self.stats.transition_score.get_or_insert(score);
            self.events.push(Event::LevelledUp);
        }
    }
}
