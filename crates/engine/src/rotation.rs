//! SRS and its variants, and what counts as a T-spin.

use serde::{Deserialize, Serialize};

use super::{Facing, Matrix, Piece, Placement, classic};

/// A rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Turn {
    /// A quarter turn clockwise.
    Right,
    /// A quarter turn anticlockwise.
    Left,
    /// 180 degrees.
    Half,
}

/// The kind of a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Spin {
    /// Three corners filled, but not both that the T points to. Where [all pieces spin](super::Spins::All),
    /// also a piece that cannot move.
    Mini,
    /// Both corners that the T points to filled, or the fifth kick used.
    Full,
}

/// Which kicks a turn may try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kicks {
    None,
    Srs,
    SrsPlus,
    /// None, and the classic facings and spawn.
    Classic,
}

impl Kicks {
    /// Where a piece enters a board of this size.
    pub fn spawn(self, piece: Piece, width: u8, height: u8) -> Placement {
        if self == Kicks::Classic {
            return Placement { piece, facing: Facing::South, x: width as i8 / 2, y: height as i8 - 1 };
        }
        let origin = Placement { piece, facing: Facing::North, x: 0, y: height as i8 };
        let (left, right) = origin.columns();
        origin.shifted((width as i8 - (right - left + 1)) / 2 - left, 0)
    }

    /// Where a turn takes a piece if nothing is in its way.
    pub fn turned(self, from: Placement, turn: Turn) -> Placement {
        if self == Kicks::Classic {
            return Placement { facing: classic::turned(from.piece, from.facing, turn), ..from };
        }
        let facing = from.facing.turned(turn);
        let (dx, dy) = turn_in_box(from.piece, from.facing, facing);
        Placement { facing, ..from }.shifted(dx, dy)
    }
}

/// A turn that succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotated {
    pub placement: Placement,
    /// Which test fitted; 0 is no displacement.
    pub kick: u8,
    /// What the piece would score if it locked here.
    pub spin: Option<Spin>,
}

type Offset = (i8, i8);

/// How far the pivot cell moves when the piece turns inside its box.
const fn turn_in_box(piece: Piece, from: Facing, to: Facing) -> Offset {
    let pivots: [Offset; 4] = match piece {
        Piece::I => [(0, 0), (1, 0), (1, -1), (0, -1)],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)],
        _ => return (0, 0),
    };
    let (from, to) = (pivots[from as usize], pivots[to as usize]);
    (to.0 - from.0, to.1 - from.1)
}

/// The displacements tried when the turn does not fit in its box.
const fn kick_list(kicks: Kicks, piece: Piece, from: Facing, to: Facing) -> &'static [Offset] {
    use Facing::{East, North, South, West};
    let plus = matches!(kicks, Kicks::SrsPlus);
    match (piece, from, to) {
        _ if matches!(kicks, Kicks::None | Kicks::Classic) => &[],
        (Piece::O, ..) => &[],

        (Piece::I, North, East) if plus => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        (Piece::I, East, North) if plus => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        (Piece::I, South, East) if plus => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        (Piece::I, North, West) if plus => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        (Piece::I, West, South) if plus => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],

        (Piece::I, North, East) | (Piece::I, West, South) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (Piece::I, East, North) | (Piece::I, South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Piece::I, East, South) | (Piece::I, North, West) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Piece::I, South, East) | (Piece::I, West, North) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (Piece::I, North, South) => &[(0, 1)],
        (Piece::I, South, North) => &[(0, -1)],
        (Piece::I, East, West) => &[(1, 0)],
        (Piece::I, West, East) => &[(-1, 0)],

        (_, North | South, East) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, North | South, West) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        (_, East, North | South) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (_, West, North | South) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
        (_, North, South) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (_, South, North) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (_, East, West) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (_, West, East) => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
        _ => &[],
    }
}

/// The moves of the pivot cell that a turn tries, in order, and how many of the six are used.
pub const fn kick_tests(kicks: Kicks, piece: Piece, from: Facing, turn: Turn) -> ([Offset; 6], usize) {
    let to = from.turned(turn);
    let base = turn_in_box(piece, from, to);
    let list = kick_list(kicks, piece, from, to);
    let mut tests = [base; 6];
    let mut index = 0;
    while index < list.len() {
        tests[index + 1] = (base.0 + list[index].0, base.1 + list[index].1);
        index += 1;
    }
    (tests, list.len() + 1)
}

/// Turns a piece, if any of its tests fits.
pub fn rotate(matrix: &Matrix, from: Placement, turn: Turn, kicks: Kicks) -> Option<Rotated> {
    if kicks == Kicks::Classic {
        let placement = kicks.turned(from, turn);
        return matrix.fits(placement).then_some(Rotated { placement, kick: 0, spin: None });
    }
    let turned = Placement { facing: from.facing.turned(turn), ..from };
    let (tests, count) = kick_tests(kicks, from.piece, from.facing, turn);
    let kick = tests[..count].iter().position(|&(dx, dy)| matrix.fits(turned.shifted(dx, dy)))?;
    let placement = turned.shifted(tests[kick].0, tests[kick].1);
    let fifth_kick = turn != Turn::Half && kick == 4;
    Some(Rotated { placement, kick: kick as u8, spin: corner_spin(matrix, placement, fifth_kick) })
}

/// What the three-corner rule makes of a piece that has just rotated into place.
pub fn corner_spin(matrix: &Matrix, at: Placement, fifth_kick: bool) -> Option<Spin> {
    const CORNERS_CLOCKWISE: [Offset; 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
    let filled = |corner: usize| {
        let (dx, dy) = CORNERS_CLOCKWISE[(at.facing as usize + corner) % 4];
        matrix.is_solid(at.x + dx, at.y + dy)
    };
    if at.piece != Piece::T || (0..4).filter(|&corner| filled(corner)).count() < 3 {
        None
    } else if (filled(0) && filled(1)) || fifth_kick {
        Some(Spin::Full)
    } else {
        Some(Spin::Mini)
    }
}
