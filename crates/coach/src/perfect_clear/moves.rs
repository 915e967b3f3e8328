//! Where a piece can rest in a gap, and whether it can get there.
//!
//! A spot is the bit of the lower left corner of the piece's bounding box, so facings that cover
//! the same cells share their spots.

use engine::{Facing, Kicks, Piece, Placement, Turn, kick_tests};

use super::gap::{COLUMN, Gap, rows};

/// The leftmost column of twelve rows: room to turn and kick above six.
const TALL_COLUMN: u128 = COLUMN as u128 | (COLUMN as u128) << 60;

/// A piece in one facing.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Its cells at spot 0.
    pub cells: u64,
    offsets: [u8; 4],
    /// The spots at which it is between the walls.
    inside: u128,
    /// Where the cell it turns about lies in its box.
    pivot: (i8, i8),
}

static SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[Shape { cells: 0, offsets: [0; 4], inside: u128::MAX, pivot: (0, 0) }; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let cells = Piece::ALL[index / 4].cells(Facing::ALL[index % 4]);
        let shape = &mut shapes[index / 4][index % 4];
        let mut cell = 0;
        while cell < 4 {
            let (x, y) = cells[cell];
            shape.pivot.0 = if -x > shape.pivot.0 { -x } else { shape.pivot.0 };
            shape.pivot.1 = if -y > shape.pivot.1 { -y } else { shape.pivot.1 };
            cell += 1;
        }
        while cell > 0 {
            cell -= 1;
            let (x, y) = (cells[cell].0 + shape.pivot.0, cells[cell].1 + shape.pivot.1);
            shape.offsets[cell] = (10 * y + x) as u8;
            shape.cells |= 1 << shape.offsets[cell];
            shape.inside &= staying_inside(x);
        }
        index += 1;
    }
    shapes
};

/// The spots that are still on the board after a move of `dx` columns.
const fn staying_inside(dx: i8) -> u128 {
    TALL_COLUMN * if dx < 0 { 0x3ff << -dx & 0x3ff } else { 0x3ff >> dx }
}

/// The piece's shapes that differ from one another, in the order of [`Facing::ALL`].
pub(super) fn shapes(piece: Piece) -> &'static [Shape] {
    let count = match piece {
        Piece::O => 1,
        Piece::I | Piece::S | Piece::Z => 2,
        Piece::T | Piece::L | Piece::J => 4,
    };
    &SHAPES[piece as usize][..count]
}

impl Shape {
    /// The spots at which it lies wholly on these cells.
    fn within(&self, cells: u64) -> u64 {
        self.offsets.iter().fold(self.inside as u64, |spots, offset| spots & cells >> offset)
    }

    /// The spots at which it lies in the gap and cannot fall.
    pub fn resting(&self, gap: Gap) -> u64 {
        let spots = self.within(gap.0);
        spots & !(spots << 10)
    }
}

/// The cells with part of the stack somewhere above them. A piece on none of them drops straight in.
pub(super) fn sheltered(gap: Gap) -> u64 {
    let mut shade = gap.stack() >> 10;
    for distance in [10, 20, 40] {
        shade |= shade >> distance;
    }
    shade
}

/// The spots that a piece can reach from above the stack, by facing.
pub(super) struct Reach {
    piece: Piece,
    spots: [u128; 4],
}

impl Reach {
    pub fn new(gap: Gap, piece: Piece) -> Reach {
        let shapes = &SHAPES[piece as usize];
        let stack = u128::from(gap.stack());
        let free = shapes
            .each_ref()
            .map(|shape| shape.offsets.iter().fold(shape.inside, |spots, offset| spots & !(stack >> offset)));
        // From any higher, a turn meets nothing and so never kicks down.
        let sky = u128::from(rows(2)) << (10 * gap.lines());
        let mut spots = free.map(|free| free & sky);
        let mut spread = [0; 4];
        while let Some(from) = (0..4).find(|&facing| spots[facing] != spread[facing]) {
            spots[from] = slide(spots[from], free[from]);
            let fresh = spots[from] & !spread[from];
            spread[from] = spots[from];
            for turn in [Turn::Right, Turn::Left] {
                let to = Facing::ALL[from].turned(turn) as usize;
                let (tests, count) = kick_tests(Kicks::Srs, piece, Facing::ALL[from], turn);
                let before = shapes[from].pivot;
                let after = shapes[to].pivot;
                let mut unturned = fresh;
                for (dx, dy) in &tests[..count] {
                    let (dx, dy) = (dx + before.0 - after.0, dy + before.1 - after.1);
                    let landed = shift(unturned & staying_inside(dx), 10 * dy + dx) & free[to];
                    spots[to] |= landed & (sky | (sky - 1));
                    unturned &= !shift(landed, -10 * dy - dx);
                    if unturned == 0 {
                        break;
                    }
                }
            }
        }
        Reach { piece, spots }
    }

    /// The placement that covers what one of [`shapes`] covers at a spot, if the piece can get there.
    pub fn placement(&self, shape: usize, spot: u8) -> Option<Placement> {
        let facing =
            (shape..4).step_by(shapes(self.piece).len()).find(|&facing| self.spots[facing] >> spot & 1 == 1)?;
        Some(placement(self.piece, facing, spot))
    }
}

pub(super) fn placement(piece: Piece, facing: usize, spot: u8) -> Placement {
    let (x, y) = SHAPES[piece as usize][facing].pivot;
    Placement { piece, facing: Facing::ALL[facing], x: x + (spot % 10) as i8, y: y + (spot / 10) as i8 }
}

fn shift(spots: u128, by: i8) -> u128 {
    if by < 0 { spots >> -by } else { spots << by }
}

/// Adds every spot reached by moving left, right and down.
fn slide(mut spots: u128, free: u128) -> u128 {
    loop {
        let next = spots | free & (spots >> 10 | (spots & !TALL_COLUMN) >> 1 | spots << 1 & !TALL_COLUMN);
        if next == spots {
            return spots;
        }
        spots = next;
    }
}
