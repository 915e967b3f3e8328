//! Names the difference between two lines of play. Each reason is a fact about the boards that they lead to.

use engine::{Piece, Spin};
use serde::{Deserialize, Serialize};

use crate::board::height_of;
use crate::node::Node;
use crate::{Gain, Move, Prospect, Situation, moves};

/// A stack this high is in danger.
const DANGEROUS_HEIGHT: u8 = 15;
/// As much as a piece that stands two rows above both its neighbours adds.
const NOTICEABLE_BUMPS: u32 = 4;

/// How a move fell short of the best one. Kept reviews store the index, so add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reason {
    /// It shuts in an empty cell that was open.
    MakesHole,
    /// It piles more on a hole that was there.
    CoversHole,
    /// A T-spin of this many lines was there to take.
    MissedTSpin(u8),
    /// It caps the column that finished rows were waiting on.
    BlocksWell,
    MissedQuad,
    MissedPerfectClear,
    BreaksBackToBack,
    /// It spends a T that was better kept for a spin.
    WastesT,
    SpoilsTSlot,
    BuriesGarbage,
    /// It lies over a hole further down in the garbage, and the better move does not.
    OverLaterGarbage,
    TooHigh,
    Uneven,
    /// It does no harm at once, but the coming pieces fit worse. Only the search for quads gives this.
    AwkwardQueue,
    DelaysFinish,
    /// It clears lines that were better kept for a quad.
    NeedlessBurn,
    /// It builds too high for an I to reach a wall in time.
    CutsOffWall,
    /// It fills the very cells of a spin, without the spin.
    NotSpun,
    /// The rest are about where the two lines end.
    SendsLess,
    ScoresLess,
    DigsLess,
    EndsHigher,
    LeavesHoles,
    /// The better line ends with a T-spin ready.
    BuildsNoSpin,
    /// Back-to-back was there, and only the better line ends with it.
    LosesBackToBack,
}

/// Some moves, and the position after them.
struct Stage {
    figures: Prospect,
    node: Node,
}

impl Stage {
    fn after(situation: &Situation, moves: &[Move]) -> Stage {
        let (figures, node) = Prospect::with_end(situation, moves);
        Stage { figures, node }
    }

    /// Whether a T could spin for two lines or more.
    fn has_slot(&self, situation: &Situation) -> bool {
        let is_double = |spin: &Move| self.node.board.clone().fill(spin.placement).count_ones() >= 2;
        let spins = moves(&self.node.board, Piece::T, situation.kicks);
        spins.iter().any(|open| open.spin == Some(Spin::Full) && is_double(open))
    }

    /// The cells above the garbage that lie over the hole in one of its rows, counted from the top at the start.
    fn cover(&self, row: u32) -> u32 {
        let Some(depth) = row.checked_sub(self.figures.dug) else { return 0 };
        let Some(y) = u32::from(self.node.garbage_rows).checked_sub(depth + 1) else { return 0 };
        let over_hole = self.node.board.columns.iter().filter(|&column| column >> y & 1 == 0);
        over_hole.map(|column| column.checked_shr(self.node.garbage_rows.into()).unwrap_or(0).count_ones()).sum()
    }

    /// The column that two finished rows or more are waiting on.
    fn well(&self) -> Option<i8> {
        let columns = &self.node.board.columns;
        let is_well = |&x: &usize| {
            let others = columns.iter().enumerate().filter(|&(other, _)| other != x);
            let finished = others.fold(u32::MAX, |rows, (_, column)| rows & column);
            u64::from(finished) >> height_of(columns[x]) & 0b11 == 0b11
        };
        (0..columns.len()).find(is_well).map(|x| x as i8)
    }

    /// Whether a cell lies over a covered hole that is not the garbage's.
    fn has_hole_under(&self, x: i8, y: i8) -> bool {
        let column = self.node.board.columns[x as usize];
        let above_garbage = column.checked_shr(self.node.garbage_rows.into()).unwrap_or(0);
        i32::from(y) >= height_of(column) && (above_garbage.count_ones() as i32) < height_of(above_garbage)
    }

    fn has_run(&self) -> bool {
        self.node.streak.back_to_back > 0
    }
}

/// Two lines from one position: after their first moves, and at their ends.
struct Lines<'a> {
    situation: &'a Situation,
    before: Stage,
    played: Stage,
    better: Stage,
    own: Stage,
    best: Stage,
}

impl Reason {
    /// What the move itself does wrong, if that is what the lines differ by. Otherwise, just how they differ.
    pub(super) fn between(situation: &Situation, own: &[Move], best: &[Move]) -> Option<Reason> {
        let lines = Lines {
            situation,
            before: Stage::after(situation, &[]),
            played: Stage::after(situation, &own[..1]),
            better: Stage::after(situation, &best[..1]),
            own: Stage::after(situation, own),
            best: Stage::after(situation, best),
        };
        if lines.own.figures.tops_out && !lines.best.figures.tops_out {
            return Some(Reason::TooHigh);
        }
        lines.missed_clear().or_else(|| lines.harm()).or_else(|| lines.difference())
    }
}

impl Lines<'_> {
    fn missed_clear(&self) -> Option<Reason> {
        let (played, better) = (&self.played.figures, &self.better.figures);
        let (own, best) = (&self.own.figures, &self.best.figures);
        if played.moves[0].placement.covers_same_cells(better.moves[0].placement) {
            return (played.points < better.points).then_some(Reason::NotSpun);
        }
        if played.attack >= better.attack || (own.attack >= best.attack && own.height <= best.height) {
            None
        } else if better.height == 0 {
            Some(Reason::MissedPerfectClear)
        } else if better.spun > played.spun {
            Some(Reason::MissedTSpin(better.spun as u8))
        } else {
            (better.lines == 4 && played.lines < 4).then_some(Reason::MissedQuad)
        }
    }

    /// Whether the move raises a count above both what it was and what the better move makes it.
    fn raises(&self, count: impl Fn(&Stage) -> u32) -> bool {
        count(&self.played) > count(&self.before).max(count(&self.better))
    }

    fn harm(&self) -> Option<Reason> {
        let Lines { situation, before, played, better, own, best } = self;
        let placement = played.figures.moves[0].placement;
        let columns = placement.columns().0..=placement.columns().1;
        let spins_less = own.figures.spun < best.figures.spun;
        let is_unspun = played.figures.spun == 0;
        let keeps_holes = own.figures.holes > best.figures.holes;
        let makes_hole = self.raises(|stage| stage.figures.holes);
        let is_dig = Gain::of(situation) == Gain::GarbageRows;
        let is_over_well = before.well().is_some_and(|x| columns.contains(&x)) && played.well() != before.well();
        let caps_well = makes_hole && is_over_well && !is_dig;
        let gains_less = self.gains_less();
        let spends_t = |stage: &Stage| stage.figures.moves[0].placement.piece == Piece::T && stage.figures.spun == 0;
        let is_over_hole = placement.cells().iter().any(|&(x, y)| before.has_hole_under(x, y));

        if spins_less && is_unspun && before.has_slot(situation) && !played.has_slot(situation) {
            Some(Reason::SpoilsTSlot)
        } else if self.raises(|stage| stage.cover(0)) && own.figures.dug < best.figures.dug && !caps_well {
            Some(Reason::BuriesGarbage)
        } else if caps_well && (keeps_holes || gains_less) {
            Some(Reason::BlocksWell)
        } else if makes_hole && keeps_holes {
            Some(if self.raises(|stage| stage.cover(0)) { Reason::BuriesGarbage } else { Reason::MakesHole })
        } else if gains_less && before.has_run() && better.has_run() && !played.has_run() {
            Some(Reason::BreaksBackToBack)
        } else if gains_less && spins_less && spends_t(played) && !spends_t(better) {
            Some(Reason::WastesT)
        } else if keeps_holes && played.figures.lines == 0 && is_over_hole {
            Some(Reason::CoversHole)
        } else {
            None
        }
    }

    /// A line that is played for a low stack gains nothing but that.
    fn gains_less(&self) -> bool {
        let gain = Gain::of(self.situation);
        gain != Gain::Lines && self.own.figures.amount(gain) < self.best.figures.amount(gain)
    }

    fn difference(&self) -> Option<Reason> {
        let Lines { situation, before, played, better, own, best } = self;
        let gain = Gain::of(situation);
        let is_for_spins = matches!(gain, Gain::Attack | Gain::Points);
        let is_higher = own.figures.height > best.figures.height;
        let is_bumpier = own.figures.bumps > best.figures.bumps;
        let makes_bumps = played.figures.bumps >= before.figures.bumps.max(better.figures.bumps) + NOTICEABLE_BUMPS;
        let makes_tower = played.figures.height >= DANGEROUS_HEIGHT && self.raises(|stage| stage.figures.height.into());
        if is_higher && (makes_tower || own.figures.height >= DANGEROUS_HEIGHT) {
            Some(Reason::TooHigh)
        } else if self.gains_less() {
            Some(match gain {
                Gain::Attack => Reason::SendsLess,
                Gain::Points => Reason::ScoresLess,
                Gain::GarbageRows | Gain::Lines => Reason::DigsLess,
            })
        } else if self.raises(|stage| stage.cover(0)) && own.cover(0) > best.cover(0) {
            Some(Reason::BuriesGarbage)
        } else if own.figures.holes > best.figures.holes {
            Some(Reason::LeavesHoles)
        } else if (1..4).any(|row| self.raises(|stage| stage.cover(row)) && own.cover(row) > best.cover(row))
            && !is_for_spins
        {
            Some(Reason::OverLaterGarbage)
        } else if is_for_spins && best.has_slot(situation) && !own.has_slot(situation) {
            Some(Reason::BuildsNoSpin)
        } else if is_for_spins && before.has_run() && best.has_run() && !own.has_run() {
            Some(Reason::LosesBackToBack)
        } else if is_higher && !makes_bumps {
            Some(Reason::EndsHigher)
        } else if !is_higher && self.raises(|stage| stage.figures.holes) {
            // The lines end alike, and this one has spent its pieces on mending.
            Some(Reason::MakesHole)
        } else {
            (makes_bumps || is_bumpier).then_some(Reason::Uneven)
        }
    }
}
