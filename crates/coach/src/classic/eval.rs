//! The features of a stack that is built for quads, with its well at the right wall.

use engine::{Kicks, Piece};

use super::pace::Pace;
use super::reach::{Path, SAFE_CHARGE, Start};
use super::weights::{Feature, Speed};
use crate::Board;
use crate::board::height_of;
use crate::eval::Stack;
use crate::situation::WIDTH;

const WELL: usize = WIDTH - 1;
/// Where an upright I enters: its column, and its lowest row.
const ENTRANCE: (usize, i32) = (5, 18);
/// A stack is built for the speed that holds after this many more lines.
const LINES_AHEAD: u8 = 4;

/// By column, the highest stack that an upright I gets past on its way to the nearer wall.
#[derive(Clone, Copy)]
pub struct Ceilings([i32; WIDTH]);

impl Ceilings {
    pub fn of(pace: &Pace) -> Ceilings {
        // With DAS at a row a frame no wall is in reach, and there is nothing to build for.
        let is_hopeless = pace.tap_rate == 0 && pace.frames_per_row(LINES_AHEAD) == 1;
        let start = Start::at_spawn(Piece::I, Kicks::Classic, pace, LINES_AHEAD, 0);
        Ceilings(std::array::from_fn(|x| {
            let falls = start.falls_before(pace.best_cadence().frame_of(x.abs_diff(ENTRANCE.0) as u8));
            (ENTRANCE.1 - i32::from(if is_hopeless { falls / 2 } else { falls })).max(3)
        }))
    }

    pub fn speed(&self) -> Speed {
        if self.0[1] < 9 { Speed::Fast } else { Speed::Calm }
    }

    /// The mean height at which danger begins.
    fn safe_height(&self) -> i32 {
        self.0[1].min(12) - 4
    }
}

fn ones(bits: u32) -> i32 {
    bits.count_ones() as i32
}

pub fn count_move(lines: u32, path: Option<&Path>, add: &mut impl FnMut(Feature, i32)) {
    if let Some(kind) = lines.checked_sub(1) {
        add([Feature::Single, Feature::Double, Feature::Triple, Feature::Quad][kind.min(3) as usize], 1);
    }
    if let Some(path) = path {
        add(Feature::Tuck, path.tuck.is_some().into());
        add(Feature::LostCharge, SAFE_CHARGE.saturating_sub(path.charge).into());
    }
}

pub fn count_position(board: Board, ceilings: &Ceilings, add: &mut impl FnMut(Feature, i32)) {
    let stack = Stack::of(board);
    let cells: i32 = stack.heights[..WELL].iter().sum();
    // In thirds of a row.
    let danger = (cells / 3 - 3 * ceilings.safe_height()).max(0);
    add(Feature::Height, cells / 3);
    add(Feature::Danger, danger);
    add(Feature::GreatDanger, danger * danger / 9);
    count_holes_and_well(&stack, danger, add);
    count_surface(&stack.heights, add);
    count_reach(&stack.heights, ceilings, cells, danger, add);
}

fn count_holes_and_well(stack: &Stack, danger: i32, add: &mut impl FnMut(Feature, i32)) {
    let columns = &stack.board.columns;
    let mut hole_rows = 0;
    let mut cover = 0;
    for x in (0..WIDTH).filter(|&x| stack.holes[x] != 0) {
        let overhangs = if x == WELL { 0 } else { stack.overhangs(x) };
        let holes = stack.holes[x] ^ overhangs;
        cover |= if holes == 0 { 0 } else { columns[x] >> height_of(holes) << height_of(holes) };
        if x != WELL {
            add(Feature::Overhangs, ones(overhangs));
            add(Feature::Holes, ones(holes));
            hole_rows |= holes;
        }
    }
    if cover != 0 {
        add(Feature::HoleRows, ones(hole_rows));
        add(Feature::CoverRows, ones(cover));
        add(Feature::CoverInDanger, ones(cover) * danger / 3);
        add(Feature::CoverGaps, (0..WIDTH).map(|x| ones(cover & !columns[x] & !stack.holes[x])).sum());
    }
    add(Feature::CoveredWell, (stack.holes[WELL] & !hole_rows != 0).into());
    add(Feature::WellCells, ones(columns[WELL] & !hole_rows));
    let beside_well = columns[..WELL].iter().fold(u32::MAX, |full, column| full & column);
    let ready = (u64::from(beside_well) >> stack.heights[WELL]).trailing_ones().min(4) as i32;
    add(Feature::ReadyRows, ready);
    add(Feature::QuadReady, ready / 4);
    add(Feature::ReadyInDanger, ready / 4 * danger / 3);
}

fn count_surface(heights: &[i32; WIDTH], add: &mut impl FnMut(Feature, i32)) {
    use Feature::{DownOne, DownThree, DownTwo, Flat, UpOne, UpThree, UpTwo};
    // For each size of step, bit `x` if one follows column `x`.
    let mut steps = [0_u32; 7];
    for x in 0..WELL - 1 {
        let step = heights[x + 1] - heights[x];
        let size = (step.clamp(-3, 3) + 3) as usize;
        steps[size] |= 1 << x;
        add([DownThree, DownTwo, DownOne, Flat, UpOne, UpTwo, UpThree][size], 1);
        add(Feature::Cliffs, (step.abs() - 3).max(0));
    }
    let [down_three, down_two, down, flat, up, up_two, up_three] = steps;
    // The left wall counts as a high neighbour, and so does the well, which must stay empty.
    let deep = (down_three << 1 | 1) & (up_three | 1 << (WELL - 1));
    add(Feature::Shafts, ones(deep));
    add(Feature::Notches, ones(((down_three | down_two) << 1 | 1) & (up_three | up_two) & !deep));
    add(Feature::NoRoomForO, (flat == 0).into());
    add(Feature::NoRoomForSOrZ, i32::from(down | flat & up >> 1 == 0) + i32::from(up | down & flat >> 1 == 0));
    let first = heights[0] - heights[1];
    let ninth = heights[WELL - 1] - heights[WELL - 2];
    add(Feature::LowFirst, (-first).max(0));
    add(Feature::HighFirst, first.clamp(0, 3));
    add(Feature::LowNinth, (-ninth).clamp(0, 3));
    add(Feature::HighNinth, ninth.max(0));
}

fn count_reach(
    heights: &[i32; WIDTH],
    ceilings: &Ceilings,
    cells: i32,
    danger: i32,
    add: &mut impl FnMut(Feature, i32),
) {
    let highest = |columns: std::ops::Range<usize>| columns.map(|x| heights[x]).fold(0, i32::max);
    let excess = |columns: std::ops::Range<usize>| columns.map(|x| heights[x] - ceilings.0[x]).fold(i32::MIN, i32::max);
    if heights[0] < highest(1..ENTRANCE.0) {
        let left = excess(1..ENTRANCE.0);
        add(Feature::LeftInDoubt, (left + 3).max(0));
        add(Feature::LeftCutOff, (left > 0).into());
    }
    let right = excess(ENTRANCE.0..WELL);
    add(Feature::RightInDoubt, (right + 3).max(0));
    add(Feature::RightCutOff, (right > 0).into());
    add(Feature::HighMiddle, (highest(3..7) - 12).max(0).pow(2));
    add(Feature::LeftDebt, (cells - 9 * heights[0]).max(0) * danger / 27);
    add(Feature::NinthInTheWay, (9 * heights[WELL - 1] - cells).max(0) * danger / 27);
    let sum = |columns: &[i32]| columns.iter().sum::<i32>();
    add(Feature::Slope, (sum(&heights[..3]) - sum(&heights[6..WELL])).min(9));
}
