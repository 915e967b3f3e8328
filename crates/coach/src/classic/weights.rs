//! What the search for quads looks at, and how much it cares at each speed.

use crate::eval::features;

// The weights for a calm speed and for a fast one. A hole costs 600.
features! {
    2;
    Single: [-291, -245],
    Double: [-445, -524],
    Triple: [-348, -854],
    Quad: [837, 480],
    /// A last key on the way down, which takes good timing.
    Tuck: [-30, -40],
    /// The DAS charge that the next piece lacks.
    LostCharge: [-35, -11],

    /// Covered cells, outside the well, that no piece can slide into.
    Holes: [-600, -600],
    /// Those that one can.
    Overhangs: [-749, -688],
    HoleRows: [-363, -428],
    /// Rows that lie over a hole in any column, and the cells that they lack.
    CoverRows: [-31, 101],
    CoverGaps: [-3, -31],
    /// Whether the well, the last column, has an empty cell under a filled one.
    CoveredWell: [80, -11],
    /// Filled cells in the well, in rows with no hole.
    WellCells: [-143, -109],
    /// Full rows beside the well, up to four.
    ReadyRows: [91, 43],
    QuadReady: [219, 132],

    /// Steps between neighbours, from left to right.
    DownThree: [-85, -147],
    DownTwo: [-83, -80],
    DownOne: [-29, -28],
    Flat: [17, 23],
    UpOne: [-38, -26],
    UpTwo: [-100, -172],
    UpThree: [-289, -391],
    /// The rows by which steps are higher than three.
    Cliffs: [-102, -92],
    /// How far the first column lies under the second, and over it.
    LowFirst: [-24, -90],
    HighFirst: [-14, 17],
    /// The same for the ninth and the eighth.
    LowNinth: [29, 42],
    HighNinth: [-19, -44],
    /// Columns two deep, which need a J or an L; and deeper, which need an I.
    Notches: [-59, -23],
    Shafts: [-498, -30],
    /// Whether the piece has nowhere to lie without a hole.
    NoRoomForO: [-245, -147],
    NoRoomForSOrZ: [-76, -104],

    /// The mean height beside the well, in thirds of a row.
    Height: [-18, 23],
    /// How near that comes to the height at which the left wall is out of reach, and the square of it.
    Danger: [-5, 1],
    GreatDanger: [-43, -46],
    /// The middle's rows above the twelfth, squared.
    HighMiddle: [-2, 10],
    /// How near an upright I is to being stopped on its way to each wall, and whether it is.
    LeftInDoubt: [-38, -8],
    LeftCutOff: [-265, -294],
    RightInDoubt: [-229, -131],
    RightCutOff: [-236, -554],
    /// How far the first column is below the mean, and the ninth above it, times the danger.
    LeftDebt: [-28, -52],
    NinthInTheWay: [-11, -16],
    /// The first three columns, less the last three before the well.
    Slope: [18, 21],
    CoverInDanger: [11, -8],
    ReadyInDanger: [29, 5],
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
