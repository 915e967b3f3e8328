//! Garbage: attacks that wait to rise, lines that come by the clock, and the rows of a dig.

use super::{Dice, Matrix, Micros, Rules, micros};

/// Keeps the holes' generator apart from the pieces'.
const HOLE_STREAM: u64 = 0x686f_6c65_7321_2121;

const DIG_ROWS: u32 = 9;
/// How many timed lines it takes for their period to halve, where it quickens.
const HALVING_LINES: u64 = 40;
const SHORTEST_PERIOD: Micros = 100_000;

/// An attack of a game that was played. It is timed in pieces, counting from 1, so that it can come again at any pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastAttack {
    /// It comes just before this piece locks.
    pub comes_with: u32,
    /// The first piece after which it can rise.
    pub rises_from: u32,
    pub lines: u8,
    pub hole: u8,
}

/// An attack that waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Packet {
    lines: u8,
    arrives_at: Micros,
    rises_from: u32,
    /// Chosen at the first rise after it arrives.
    hole: Option<u8>,
}

impl Packet {
    fn can_rise(&self, now: Micros, piece: u32) -> bool {
        self.arrives_at <= now && self.rises_from <= piece
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    dice: Dice,
    /// Oldest first.
    waiting: Vec<Packet>,
    /// Those of another game that are still to come, the next one last.
    expected: Vec<PastAttack>,
    last_dig_hole: Option<u8>,
    /// How many lines have come by the clock, and when the last one did or the clock began.
    timed_lines: u64,
    timed_at: Micros,
}

impl Garbage {
    pub fn new(seed: u64, begins_at: Micros) -> Garbage {
        let dice = Dice::new(seed ^ HOLE_STREAM);
        Garbage {
            dice,
            waiting: Vec::new(),
            expected: Vec::new(),
            last_dig_hole: None,
            timed_lines: 0,
            timed_at: begins_at,
        }
    }

    /// When the next line comes by the clock, if any do.
    pub fn next_timed(&self, rules: &Rules) -> Option<Micros> {
        let lines = if rules.garbage_quickens { self.timed_lines } else { 0 };
        let period = micros(rules.garbage_ms) * HALVING_LINES / (HALVING_LINES + lines);
        (rules.garbage_ms > 0).then(|| self.timed_at + period.max(SHORTEST_PERIOD))
    }

    pub fn receive_timed(&mut self, now: Micros) {
        self.timed_lines += 1;
        self.restart_clock(now);
        self.receive(1, now);
    }

    pub fn restart_clock(&mut self, now: Micros) {
        self.timed_at = now;
    }

    pub fn waiting(&self) -> u32 {
        self.waiting.iter().map(|packet| u32::from(packet.lines)).sum()
    }

    pub fn receive(&mut self, lines: u8, arrives_at: Micros) {
        // Far more than fills any board changes nothing, and is not worth keeping.
        if lines > 0 && self.waiting.len() < 256 {
            self.waiting.push(Packet { lines, arrives_at, rises_from: 0, hole: None });
        }
    }

    pub fn replace(&mut self, lines: u8) {
        self.waiting.clear();
        self.receive(lines, 0);
    }

    /// These take the place of what waits and what is to come.
    pub fn expect(&mut self, attacks: &[PastAttack], pieces: u32) {
        self.waiting.clear();
        self.expected = attacks.iter().rev().copied().collect();
        self.receive_expected(pieces);
    }

    pub fn receive_expected(&mut self, piece: u32) {
        while let Some(PastAttack { rises_from, lines, hole, .. }) = self.expected.pop_if(|it| it.comes_with <= piece) {
            self.waiting.push(Packet { lines, arrives_at: 0, rises_from, hole: Some(hole) });
        }
    }

    /// What waits, with the holes that it would get, and then what is to come.
    pub fn ahead(&self, width: u8) -> Vec<PastAttack> {
        let mut dice = self.dice.clone();
        let waiting = self.waiting.iter().map(|&Packet { lines, rises_from, hole, .. }| PastAttack {
            comes_with: 0,
            rises_from,
            lines,
            hole: hole.unwrap_or_else(|| dice.roll(width.into()) as u8),
        });
        waiting.chain(self.expected.iter().rev().copied()).collect()
    }

    /// Spends an attack on what waits, and returns what is left of it.
    pub fn cancel(&mut self, mut attack: u8) -> u8 {
        self.waiting.retain_mut(|Packet { lines, .. }| {
            let cancelled = attack.min(*lines);
            attack -= cancelled;
            *lines -= cancelled;
            *lines > 0
        });
        attack
    }

    pub fn has_arrived(&self, now: Micros, piece: u32) -> bool {
        self.waiting.first().is_some_and(|packet| packet.can_rise(now, piece))
    }

    /// The lines that could not rise yet if that piece locked at that time.
    pub fn in_flight(&self, time: Micros, piece: u32) -> u32 {
        self.waiting.iter().skip_while(|packet| packet.can_rise(time, piece)).map(|it| u32::from(it.lines)).sum()
    }

    /// Raises what has arrived, up to the cap. Returns whether the stack stayed in the matrix.
    pub fn rise(&mut self, matrix: &mut Matrix, rules: &Rules, now: Micros, piece: u32) -> bool {
        let mut room = if rules.garbage_cap == 0 { u32::MAX } else { rules.garbage_cap.into() };
        let mut fits = true;
        for packet in self.waiting.iter_mut().take_while(|packet| packet.can_rise(now, piece)) {
            let hole = *packet.hole.get_or_insert_with(|| self.dice.roll(matrix.width().into()) as u8);
            let lines = room.min(packet.lines.into());
            fits &= (0..lines).all(|_| matrix.raise(hole));
            packet.lines -= lines as u8;
            room -= lines;
        }
        self.waiting.retain(|packet| packet.lines > 0);
        fits
    }

    /// Tops up the rows to dig, of which `left` remain. Returns whether the stack stayed in the matrix.
    pub fn refill_dig(&mut self, matrix: &mut Matrix, left: u32) -> bool {
        let wanted = left.min(DIG_ROWS).min(u32::from(matrix.height()) / 2);
        (matrix.garbage_rows()..wanted).all(|_| {
            let width = usize::from(matrix.width());
            let hole = match self.last_dig_hole {
                None => self.dice.roll(width),
                Some(last) => (usize::from(last) + 1 + self.dice.roll(width - 1)) % width,
            } as u8;
            self.last_dig_hole = Some(hole);
            matrix.raise(hole)
        })
    }
}
