//! A replay's inputs, kept small: an hour of fast play has over a hundred thousand.

use std::ops::Range;

use super::Entry;
use crate::engine::Input;
use crate::versus::Seat;

/// Entries in order of time. Each names its input by an index, since few inputs are distinct.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    /// A time, and twice an index into `inputs` plus the seat.
    packed: Vec<(u32, u32)>,
    inputs: Vec<Input>,
}

/// How many of the first inputs are looked through for one to share. There are 15 that carry no
/// values, and a replay full of changes of handling must not make each push slower.
const SHARED_INPUTS: usize = 32;

impl Entries {
    pub fn len(&self) -> usize {
        self.packed.len()
    }

    pub fn is_empty(&self) -> bool {
        self.packed.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<Entry> {
        let &(time, code) = self.packed.get(index)?;
        let seat = if code % 2 == 0 { Seat::Player } else { Seat::Opponent };
        Some(Entry { time, seat, input: self.inputs[code as usize / 2] })
    }

    pub fn range(&self, range: Range<usize>) -> impl Iterator<Item = Entry> {
        range.map_while(|index| self.get(index))
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry> {
        self.range(0..self.len())
    }

    pub fn push(&mut self, entry: Entry) {
        let known = self.inputs.iter().take(SHARED_INPUTS).position(|&input| input == entry.input);
        let index = known.unwrap_or_else(|| {
            self.inputs.push(entry.input);
            self.inputs.len() - 1
        });
        self.packed.push((entry.time, 2 * index as u32 + entry.seat as u32));
    }
}

impl FromIterator<Entry> for Entries {
    fn from_iter<I: IntoIterator<Item = Entry>>(source: I) -> Entries {
        let mut entries = Entries::default();
        source.into_iter().for_each(|entry| entries.push(entry));
        entries
    }
}

impl PartialEq for Entries {
    fn eq(&self, other: &Entries) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Entries {}
