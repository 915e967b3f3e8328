//! Which placements a player gets wrong.

use engine::finesse::{ROUTES, is_exempt, on_the_floor};
use engine::order::sort_by_number;
use engine::{Facing, Locked, Placement};

const VERSION: &str = "1";
const COLUMNS: usize = 10;
/// One for each piece, facing and leftmost column.
const SLOTS: usize = 7 * 4 * COLUMNS;

/// The last eight tries at each placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weaknesses {
    /// The number of tries times 256, plus a bit for each recent fault. Of two records the greater
    /// has seen more.
    records: [u32; SLOTS],
}

impl Default for Weaknesses {
    fn default() -> Weaknesses {
        Weaknesses { records: [0; SLOTS] }
    }
}

/// Facings that cover the same cells share a slot. Stored text holds these numbers.
fn slot(placement: Placement) -> Option<usize> {
    let in_the_corner = |at: Placement| on_the_floor(at).shifted(-at.columns().0, 0);
    let is_alike =
        |&facing: &Facing| in_the_corner(Placement { facing, ..placement }).covers_same_cells(in_the_corner(placement));
    let facing = Facing::ALL.iter().position(is_alike)?;
    let column = usize::try_from(placement.columns().0).ok().filter(|&column| column < COLUMNS)?;
    Some((placement.piece as usize * 4 + facing) * COLUMNS + column)
}

impl Weaknesses {
    /// Remembers a lock from a game to which finesse applies.
    pub fn note(&mut self, locked: &Locked, fault: bool) {
        if !is_exempt(locked) {
            self.note_try(locked.placement, fault);
        }
    }

    pub(super) fn note_try(&mut self, placement: Placement, fault: bool) {
        if let Some(slot) = slot(placement) {
            let record = &mut self.records[slot];
            *record = record.saturating_add(0x100) & !0xff | (*record << 1 & 0xff) | u32::from(fault);
        }
    }

    /// How many of the last eight tries at this placement were faults.
    pub fn recent_faults(&self, placement: Placement) -> u32 {
        slot(placement).map_or(0, |slot| (self.records[slot] & 0xff).count_ones())
    }

    /// The placements with the most recent faults, and how many each has.
    pub fn worst(&self, count: usize) -> Vec<(Placement, u32)> {
        let all = ROUTES.iter().flatten().map(|route| (route.placement, self.recent_faults(route.placement)));
        let mut worst: Vec<(Placement, u32)> = all.filter(|&(_, faults)| faults > 0).collect();
        sort_by_number(&mut worst, |&(_, faults)| -i64::from(faults));
        worst.truncate(count);
        worst
    }

    /// Keeps the longer record of each placement, so merging twice changes nothing.
    pub fn merge(&mut self, other: &Weaknesses) {
        for (ours, &theirs) in self.records.iter_mut().zip(&other.records) {
            *ours = theirs.max(*ours);
        }
    }

    /// The version, then `,slot:record` for each placement tried.
    pub fn to_text(&self) -> String {
        let mut text = VERSION.to_owned();
        for (slot, record) in self.records.iter().enumerate().filter(|&(_, &record)| record > 0) {
            text.push_str(&format!(",{slot}:{record}"));
        }
        text
    }

    pub fn from_text(text: &str) -> Option<Weaknesses> {
        let mut entries = text.trim_ascii().split(',');
        let mut weaknesses = Weaknesses::default();
        entries.next().filter(|&version| version == VERSION)?;
        entries.try_for_each(|entry| weaknesses.read_entry(entry))?;
        Some(weaknesses)
    }

    fn read_entry(&mut self, text: &str) -> Option<()> {
        let (slot, record) = text.split_once(':')?;
        *self.records.get_mut(slot.parse::<u32>().ok()? as usize)? = record.parse().ok()?;
        Some(())
    }
}
