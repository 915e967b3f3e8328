//! Keeps the best of one ply's positions, each only once.

use std::cmp::Reverse;

use super::judge::Keeper;
use crate::Move;
use crate::node::Node;

/// A position, and how the search came to it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub node: Node,
    pub played: Move,
    /// Its parent's index in the ply before; in a copy that is being expanded, its own.
    pub parent: u32,
    /// What the moves so far earned.
    pub earned: i32,
    /// That, plus the worth of the position.
    pub value: i32,
}

pub struct Beam {
    width: usize,
    entries: Vec<Entry>,
    /// No entry at or below this value can be among the best.
    bar: i32,
    /// Part of a fingerprint, and the most earned on the way to it. Newcomers overwrite.
    seen: Vec<(u32, i32)>,
}

impl Beam {
    pub fn new(width: usize) -> Beam {
        let seen = vec![(0, i32::MIN); (width * 16).next_power_of_two()];
        Beam { width, entries: Vec::with_capacity(2 * width), bar: i32::MIN, seen }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    fn admit(&mut self, entry: &Entry) {
        let fingerprint = entry.node.fingerprint();
        let slot = (fingerprint >> 40) as usize & (self.seen.len() - 1);
        let (check, earned) = self.seen[slot];
        if check == (fingerprint >> 8) as u32 && earned >= entry.earned {
            return;
        }
        self.seen[slot] = ((fingerprint >> 8) as u32, entry.earned);
        self.entries.push(*entry);
        if self.entries.len() == 2 * self.width {
            self.entries.select_nth_unstable_by_key(self.width, |entry| Reverse(entry.value));
            self.bar = self.entries[self.width].value;
            self.entries.truncate(self.width);
        }
    }

    /// Hands over the best entries, best first, and starts afresh.
    pub fn take(&mut self) -> Vec<Entry> {
        self.entries.sort_unstable_by_key(|entry| Reverse(entry.value));
        let best = self.entries[..self.entries.len().min(self.width)].to_vec();
        self.entries.clear();
        self.bar = i32::MIN;
        self.seen.fill((0, i32::MIN));
        best
    }
}

impl Keeper for Beam {
    #[inline(always)]
    fn bar(&self, _: usize) -> i32 {
        self.bar
    }

    #[inline(always)]
    fn offer(&mut self, _: usize, child: &Entry) {
        if child.value > self.bar {
            self.admit(child);
        }
    }
}
