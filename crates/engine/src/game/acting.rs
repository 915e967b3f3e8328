//! A game that acts out one played elsewhere. It is told what happened, and has no timers of its own.

use serde::{Deserialize, Serialize};

use super::{Active, Game};
use crate::dealer::Dealer;
use crate::lock_delay::LockDelay;
use crate::{Event, Locked, Outcome, Piece, Placement, Setup, SetupError, Spin, TopOut};

/// One thing that happened on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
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
    /// These three are the totals so far.
    pub keys: u32,
    pub score: u64,
    pub level: u8,
}

#[doc(hidden)]
impl Game {
    /// A game that deals these whole bags first.
    pub fn to_act(setup: &Setup, bags: &[Piece]) -> Result<Game, SetupError> {
        let mut game = Game { dealer: Dealer::with_bags(setup.seed, bags), is_acting: true, ..Game::new(setup)? };
        let first = game.dealer.deal();
        game.stand(game.matrix.spawn(first));
        Ok(game)
    }

    pub fn act(&mut self, time: u32, act: Act) -> Vec<Event> {
        self.advance(time);
        match (act, self.active()) {
            (Act::Win, _) if self.outcome().is_some() => {}
            (Act::Spawn(at), _) => {
                self.dealer.deal();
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
        let mut locked = Locked { sent, ..self.settle(&Active { at: placement, spin, presses, ..active }, dropped) };
        locked.clear.attack = attack;
        self.stats.count(&locked);
        self.stats.keys = keys;
        self.stats.score = score;
        self.events.push(Event::Locked(locked));
        if std::mem::replace(&mut self.rules.level, level) < level {
            self.events.push(Event::LevelledUp);
        }
    }
}
