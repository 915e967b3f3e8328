//! Garbage on its way in and out, and where its holes fall.

use std::collections::VecDeque;

use super::random::Random;
use crate::tetrio::options::GarbageOptions;

const WIDTH: usize = 10;
/// No real game comes near this many packets in flight, and each is searched through.
const MOST_PACKETS: usize = 256;

struct Packet {
    id: u32,
    lines: u32,
    /// The frame from which it travels; `None` until then.
    confirmed_at: Option<u32>,
}

pub struct Garbage {
    waiting: VecDeque<Packet>,
    /// Our own packets that the other side may not have seen yet.
    in_flight: VecDeque<Packet>,
    packets_sent: u32,
    lines_sent: u64,
    random: Random,
    hole: Option<u8>,
    /// Whether no row has used that hole yet.
    is_hole_new: bool,
    /// Under continuous entry, the holes of the rows that are on their way up, and the first frame for the next.
    rising: VecDeque<u8>,
    rises_from: u32,
}

impl Garbage {
    pub fn new(seed: f64) -> Garbage {
        Garbage {
            waiting: VecDeque::new(),
            in_flight: VecDeque::new(),
            packets_sent: 0,
            lines_sent: 0,
            random: Random::new(seed),
            hole: None,
            is_hole_new: false,
            rising: VecDeque::new(),
            rises_from: 0,
        }
    }

    pub fn waiting(&self) -> u64 {
        self.waiting.iter().map(|packet| u64::from(packet.lines)).sum::<u64>() + self.rising.len() as u64
    }

    /// Packets that cross on the way cancel each other.
    pub fn receive(&mut self, id: u32, mut lines: u32, acknowledged: u32) {
        self.in_flight.retain_mut(|ours| {
            let crossed = if ours.id > acknowledged { ours.lines.min(lines) } else { 0 };
            ours.lines -= crossed;
            lines -= crossed;
            ours.id > acknowledged && ours.lines > 0
        });
        if lines > 0 && self.waiting.len() < MOST_PACKETS {
            self.waiting.push_back(Packet { id, lines, confirmed_at: None });
        }
    }

    pub fn confirm(&mut self, id: u32, frame: u32) {
        if let Some(packet) = self.waiting.iter_mut().find(|packet| packet.id == id) {
            packet.confirmed_at = Some(frame);
        }
    }

    /// Cancels what waits, and returns how much is left to send.
    pub fn send(&mut self, lines: u8, is_opening: bool, options: &GarbageOptions) -> u8 {
        let counts_twice = is_opening && self.waiting() >= self.lines_sent;
        let left = lines - self.cancel(lines, options);
        self.cancel(if counts_twice { lines } else { 0 }, options);
        if left > 0 {
            self.packets_sent += 1;
            self.lines_sent += u64::from(left);
            self.in_flight.push_back(Packet { id: self.packets_sent, lines: left.into(), confirmed_at: None });
            self.in_flight.drain(..self.in_flight.len().saturating_sub(MOST_PACKETS));
        }
        left
    }

    /// Returns how many lines there were to cancel.
    fn cancel(&mut self, lines: u8, options: &GarbageOptions) -> u8 {
        let change = if options.later.is_before_may_2025 { None } else { Some(options.change) };
        (0..lines).take_while(|_| self.rising.pop_front().is_some() || self.take_line(change)).count() as u8
    }

    /// The hole of each row that comes up after a piece, in order.
    pub fn rise(&mut self, frame: u32, options: &GarbageOptions) -> Vec<u8> {
        self.waiting.make_contiguous().sort_by_key(|packet| packet.confirmed_at.unwrap_or(u32::MAX));
        let has_arrived =
            |packet: &Packet| packet.confirmed_at.is_some_and(|at| at + u32::from(options.travel) <= frame);
        let mut holes = Vec::new();
        while holes.len() < options.cap.into() && self.waiting.front().is_some_and(has_arrived) {
            // The draw is made even where it cannot move the hole.
            let wanders = self.hole.is_none() || self.random.draw() < options.inner_change;
            if wanders && (!self.is_hole_new || options.later.is_before_may_2025) {
                self.move_hole();
            }
            self.is_hole_new = false;
            holes.extend(self.hole);
            self.take_line(Some(options.change));
        }
        if let Some((wait, _)) = options.later.continuous {
            if self.rising.is_empty() && !holes.is_empty() {
                self.rises_from = self.rises_from.max(frame + u32::from(wait));
            }
            self.rising.extend(holes.drain(..));
        }
        holes
    }

    /// A clear holds back the rows that are on their way up.
    pub fn note_clear(&mut self, frame: u32, options: &GarbageOptions) {
        if let Some((_, wait)) = options.later.continuous {
            self.rises_from = self.rises_from.max(frame + u32::from(wait));
        }
    }

    /// The hole of the one of those that is due in this frame.
    pub fn rise_one(&mut self, frame: u32, options: &GarbageOptions) -> Option<u8> {
        let (wait, _) = options.later.continuous.filter(|_| frame >= self.rises_from)?;
        let hole = self.rising.pop_front()?;
        self.rises_from = frame + u32::from(wait);
        Some(hole)
    }

    /// Returns whether any line waited. `change` is the chance that the end of a packet moves the hole.
    fn take_line(&mut self, change: Option<f64>) -> bool {
        let Some(oldest) = self.waiting.front_mut() else { return false };
        oldest.lines -= 1;
        if oldest.lines == 0 {
            self.waiting.pop_front();
            if change.is_some_and(|change| self.random.draw() < change) {
                self.move_hole();
            }
        }
        true
    }

    fn move_hole(&mut self) {
        self.hole = Some(self.random.below(WIDTH) as u8);
        self.is_hole_new = true;
    }
}
