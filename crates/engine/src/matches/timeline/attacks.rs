//! The attacks that a game took, worked out by watching its waiting garbage.

use std::collections::VecDeque;

use crate::{Dice, Event, Game, PastAttack};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Waiting {
    index: usize,
    lines: u32,
    arrives_at: u32,
    has_risen: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct AttackLog {
    pub attacks: Vec<PastAttack>,
    waiting: VecDeque<Waiting>,
    lines_waiting: u32,
    /// How many more rows could have risen after the latest lock.
    room: u32,
}

impl AttackLog {
    /// After each step of a game. `has_risen` is whether the garbage that no longer waits is on the board.
    pub fn note_step(&mut self, game: &Game, now: u32, events: &[Event], has_risen: bool) {
        if self.waiting.is_empty() && game.incoming() == 0 {
            return;
        }
        let pieces = game.stats().pieces;
        for event in events {
            if let Event::Locked(locked) = event {
                let cap = if game.rules().garbage_cap == 0 { u32::MAX } else { game.rules().garbage_cap.into() };
                self.room = if locked.clear.lines == 0 { cap } else { 0 };
                for waiting in self.waiting.iter().filter(|waiting| waiting.arrives_at > now) {
                    self.attacks[waiting.index].rises_from = pieces + 1;
                }
            }
        }
        for row in (0..self.lines_waiting.saturating_sub(game.incoming())).rev() {
            let cells = if has_risen { game.matrix().rows().nth(row as usize) } else { None };
            self.remove_line(cells.and_then(|cells| cells.iter().position(Option::is_none)), pieces);
        }
        if game.incoming() > self.lines_waiting {
            self.add(game, now);
        }
        if events.iter().any(|event| matches!(event, Event::Spawned | Event::Ended(_))) {
            self.note_next_piece(pieces);
        }
    }

    fn add(&mut self, game: &Game, now: u32) {
        let index = self.attacks.len();
        let lines = (game.incoming() - self.lines_waiting).min(u8::MAX.into());
        let piece = game.stats().pieces + 1;
        // One that is cancelled never shows its hole, and needs one all the same.
        let hole = Dice::new(index as u64).roll(game.rules().width.into()) as u8;
        self.attacks.push(PastAttack { comes_with: piece, rises_from: piece, lines: lines as u8, hole });
        let arrives_at = now + u32::from(game.rules().garbage_travel_ms);
        self.waiting.push_back(Waiting { index, lines, arrives_at, has_risen: false });
        self.lines_waiting += lines;
    }

    /// It rose with this hole, or else was cancelled.
    fn remove_line(&mut self, hole: Option<usize>, pieces: u32) {
        let Some(oldest) = self.waiting.front_mut() else { return };
        if let Some(hole) = hole {
            let attack = &mut self.attacks[oldest.index];
            attack.hole = hole as u8;
            attack.rises_from = attack.rises_from.min(pieces);
            oldest.has_risen = true;
            self.room = self.room.saturating_sub(1);
        }
        oldest.lines -= 1;
        self.lines_waiting -= 1;
        if oldest.lines == 0 {
            self.waiting.pop_front();
        }
    }

    fn note_next_piece(&mut self, pieces: u32) {
        for waiting in &self.waiting {
            let attack = &mut self.attacks[waiting.index];
            // Another game's garbage can take longer than its rules say: it would have risen by now.
            if self.room > 0 && !waiting.has_risen && attack.comes_with <= pieces {
                attack.rises_from = pieces + 1;
            }
            attack.comes_with = attack.comes_with.min(pieces);
        }
        self.room = 0;
    }
}

/// Those that wait as a piece enters, less what is gone of them, and then those to come.
pub(super) fn ahead_of(game: &Game, attacks: &[PastAttack]) -> Vec<PastAttack> {
    let (earlier, later) = attacks.split_at(attacks.partition_point(|it| it.comes_with <= game.stats().pieces));
    let mut ahead = VecDeque::from(later.to_vec());
    let mut waiting = game.incoming();
    for attack in earlier.iter().rev() {
        let lines = waiting.min(attack.lines.into());
        if lines == 0 {
            break;
        }
        waiting -= lines;
        ahead.push_front(PastAttack { lines: lines as u8, ..*attack });
    }
    ahead.into()
}
