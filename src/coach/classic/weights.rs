//! What the search for quads looks at, and how much it cares at each speed.

use crate::coach::eval::features;

// The weights for a calm speed and for a fast one. A hole costs 600.
features! {
    2;
    Single: [-276, -160],
    Double: [-523, -275],
    Triple: [-478, -487],
    Quad: [593, 705],
    /// A last key on the way down, which takes good timing.
    Tuck: [-30, -40],
    /// The DAS charge that the next piece lacks.
    LostCharge: [-27, -11],

    /// Covered cells, outside the well, that no piece can slide into.
    Holes: [-600, -600],
    /// Those that one can.
    Overhangs: [-679, -447],
    HoleRows: [-35, -214],
    /// Rows that lie over a hole in any column, and the cells that they lack.
    CoverRows: [-28, 42],
    CoverGaps: [-25, -16],
    /// Whether the well, the last column, has an empty cell under a filled one.
    CoveredWell: [8, -84],
    /// Filled cells in the well, in rows with no hole.
    WellCells: [-77, -67],
    /// Full rows beside the well, up to four.
    ReadyRows: [54, 46],
    QuadReady: [195, 118],

    /// Steps between neighbours, from left to right.
    DownThree: [-103, -141],
    DownTwo: [-76, -102],
    DownOne: [-6, -39],
    Flat: [11, 13],
    UpOne: [-16, -35],
    UpTwo: [-116, -179],
    UpThree: [-226, -409],
    /// The rows by which steps are higher than three.
    Cliffs: [-83, -91],
    /// How far the first column lies under the second, and over it.
    LowFirst: [-58, -54],
    HighFirst: [-3, 16],
    /// The same for the ninth and the eighth.
    LowNinth: [7, 30],
    HighNinth: [-40, -28],
    /// Columns two deep, which need a J or an L; and deeper, which need an I.
    Notches: [-62, -10],
    Shafts: [-344, -77],
    /// Whether the piece has nowhere to lie without a hole.
    NoRoomForO: [-251, -200],
    NoRoomForSOrZ: [-48, -150],

    /// The mean height beside the well, in thirds of a row.
    Height: [-20, 17],
    /// How near that comes to the height at which the left wall is out of reach, and the square of it.
    Danger: [-15, 0],
    GreatDanger: [-43, -27],
    /// The middle's rows above the twelfth, squared.
    HighMiddle: [-13, -14],
    /// How near an upright I is to being stopped on its way to each wall, and whether it is.
    LeftInDoubt: [-80, -25],
    LeftCutOff: [-307, -251],
    RightInDoubt: [-169, -120],
    RightCutOff: [-396, -953],
    /// How far the first column is below the mean, and the ninth above it, times the danger.
    LeftDebt: [-15, -46],
    NinthInTheWay: [-6, -19],
    /// The first three columns, less the last three before the well.
    Slope: [22, 19],
    CoverInDanger: [-4, -11],
    ReadyInDanger: [32, 10],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Calm,
    Fast,
}

#[derive(Clone, Copy)]
pub struct Weights(pub [i32; FEATURES]);

impl Weights {
    pub fn of(speed: Speed) -> Weights {
        Weights(TABLE.map(|row| row[speed as usize].into()))
    }
}
