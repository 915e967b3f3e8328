//! What the evaluation looks at, and how much each aim cares.

use crate::Aim;

macro_rules! features {
    ($columns:literal; $($(#[$doc:meta])* $feature:ident: $weights:expr,)+) => {
        /// Something that is counted in a move or a position.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[$doc])* $feature,)+
        }

        impl Feature {
            pub const ALL: &[Feature] = &[$(Feature::$feature),+];
        }

        pub const FEATURES: usize = Feature::ALL.len();
        const TABLE: [[i16; $columns]; FEATURES] = [$($weights),+];
    };
}
pub(crate) use features;

// The weights for Attack, Score, Dig, Clean and League. A line of attack is worth 200.
features! {
    5;
    /// Lines sent.
    Attack: [200, 0, 0, 0, 200],
    /// Lines sent, times the moves still to search: sooner is surer.
    Haste: [8, 5, 0, 0, 5],
    /// Those of them that come from a surge.
    Surge: [0, 0, 0, 0, -20],
    /// Moves that attack at all. Each gives the opponent a new hole to dig to.
    Attacks: [0, 0, 0, 0, 55],
    /// Lines beyond four that one move sends.
    Spike: [0, 0, 0, 0, 36],
    /// Waiting lines that are cancelled. They never reach the opponent, and would have been lines to clear.
    Cancelled: [0, 0, 0, 0, -130],
    /// Moves after which garbage rises, with a new hole.
    Rises: [0, 0, 0, 0, -88],
    /// Fifties of points.
    Points: [0, 28, 0, 1, 0],
    /// Garbage rows cleared.
    Dug: [0, 0, 400, 0, 42],
    Single: [-98, -131, 0, 0, -106],
    Double: [-269, -264, -37, 0, -274],
    Triple: [-476, -682, 0, 0, -526],
    Quad: [-106, 0, 0, 40, -43],
    MiniSpin: [-84, -192, 0, 0, 2],
    /// A clear by the spin of another piece than the T.
    OtherSpin: [0, 0, 0, 0, 15],
    SpinSingle: [-81, -196, 0, 0, -139],
    SpinDouble: [0, 0, 0, 0, 10],
    SpinTriple: [0, 0, 0, 0, -8],
    PerfectClear: [0, 554, 0, 200, 9],
    /// A T locked with no spin that clears.
    WastedT: [-262, -362, 0, 0, -286],
    /// Not a count: how many 64ths of each passing position's worth are added to what was earned.
    Passing: [2, 3, 5, 32, 0],

    BackToBack: [199, 328, 0, 0, 164],
    /// Difficult clears in a row, up to the five that charge a surge.
    Chain: [0, 0, 0, 0, 121],
    /// The lines that a surge would send.
    Charge: [0, 0, 0, 0, 131],
    /// Clears in a row so far.
    Combo: [10, 0, 0, 0, 10],
    HeldT: [177, 187, 0, 0, 107],
    HeldI: [78, 33, 37, 20, 188],

    Height: [-20, -2, -19, -10, -13],
    /// Rows above the tenth, squared.
    HighStack: [-22, -31, -14, -10, -29],
    /// Rows above the thirteenth where pieces enter, squared.
    HighMiddle: [-24, -20, -17, -40, -25],
    /// Rows that the stack lacks of six.
    LowStack: [-10, -26, 0, 0, -11],
    /// Filled cells, which are lines to come.
    Cells: [9, 15, 15, -2, 21],
    /// Lines of garbage that have risen or still wait.
    Garbage: [-18, -23, -19, -20, -2],

    /// Empty cells under filled ones.
    Holes: [-1, -3, -108, -200, -11],
    /// Rows with a hole.
    HoleRows: [-195, -139, -244, -200, -230],
    /// Rows with holes in more than one column.
    RiddledRows: [-20, -35, 4, -30, -32],
    /// Holes that are open to one side.
    Overhangs: [46, 37, 19, 60, 116],
    /// Filled cells over each column's highest hole.
    Cover: [-43, -37, 9, -20, -22],
    /// Filled cells over holes in all.
    DeepCover: [0, -4, 9, -4, 0],
    /// Filled cells over the hole in the highest garbage row.
    GarbageCover: [0, 0, -96, 0, -67],
    /// Rows that cover the highest garbage hole; then those that cover each of the next three.
    FirstRows: [0, 0, -75, 0, 0],
    SecondRows: [0, 0, -111, 0, 0],
    ThirdRows: [0, 0, -54, 0, 0],
    FourthRows: [0, 0, -30, 0, 0],
    /// Empty cells in those rows.
    FirstGaps: [0, 0, -63, 0, 0],
    SecondGaps: [0, 0, -39, 0, 0],
    LaterGaps: [0, 0, -20, 0, 0],
    /// Rows, up to three, that wall in such a hole on both sides.
    FirstShaft: [0, 0, 1, 0, 0],
    SecondShaft: [0, 0, -14, 0, 0],
    LaterShaft: [0, 0, -10, 0, 0],
    /// Changes between filled and empty along the rows.
    RowTransitions: [-57, -58, -59, -15, -194],

    /// Differences in height between neighbouring columns, the well aside.
    Bumps: [-22, -11, -20, -20, -25],
    /// The same, squared.
    Cliffs: [-2, -1, 3, -4, 9],
    /// Neighbouring columns two rows apart in height.
    Ledges: [8, 29, 0, 0, 21],
    /// Neighbouring columns of equal height.
    Flats: [0, 0, 13, 6, 0],
    /// Columns two below both neighbours, the well aside.
    Notches: [-18, -33, -72, -40, -4],
    /// Columns three or more below, which only an I can fill.
    Shafts: [-62, -81, -112, -100, -90],
    /// How far the outer columns stand above their neighbours, up to two rows either way.
    Rims: [10, 20, 9, 5, 3],
    /// The excess of one colour if the surface were a chessboard.
    Parity: [-7, -12, -7, -6, -17],

    /// Rows, up to four, that lack only the well's cell.
    WellRows: [65, 32, 0, 10, 115],
    /// Such rows beyond four.
    DeepWell: [6, 14, -10, -10, -6],
    /// The difference in height between the well's two sides.
    WellStep: [-16, -25, -26, -10, 26],
    /// How far the well lies below its lower side, less its finished rows.
    OpenWell: [-9, -3, -44, -15, -28],
    /// The well is the outermost column; the next four count inwards.
    WellAtWall: [0, 23, 0, 20, 0],
    WellSecond: [-58, -31, 0, -10, -76],
    WellThird: [55, 69, 0, 0, 26],
    WellFourth: [66, 44, 0, 0, 96],
    WellFifth: [39, 60, 0, 0, 30],

    /// A slot for a T-spin double with neither row ready; then with one, and with both.
    EmptySlot: [69, 138, 0, 0, 82],
    HalfSlot: [247, 203, 0, 0, 209],
    ReadySlot: [405, 434, 0, 0, 621],
    /// A slot for a T-spin triple with at most one row ready; then with two, and with all.
    EmptyTripleSlot: [105, 131, 0, 0, 182],
    HalfTripleSlot: [768, 774, 0, 0, 711],
    ReadyTripleSlot: [659, 1006, 0, 0, 1061],
    /// A slot that opens once another has been used.
    SecondSlot: [-79, -113, 0, 0, -48],
    /// Pieces until the next T, while a ready slot waits for it.
    SlotWait: [-2, -2, 0, 0, -3],
    /// A slot for a triple that lacks only its roof.
    RooflessTripleSlot: [100, 118, 0, 0, 83],
    /// A slot for a double that lacks only its roof.
    RooflessSlot: [75, 105, 0, 0, 54],
}

/// A weight for each [`Feature`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; FEATURES]);

impl Weights {
    pub fn of(aim: Aim) -> Weights {
        Weights(TABLE.map(|weights| weights[aim as usize].into()))
    }

    /// Small clears are marked down for the large ones that they forgo. When time is nearly up, none are to come.
    pub fn for_the_last_pieces(mut self) -> Weights {
        use Feature::*;
        for forgone in [Single, Double, Triple, Quad, MiniSpin, SpinSingle, WastedT, Passing] {
            self.0[forgone as usize] = 0;
        }
        self
    }

    pub fn interests(&self) -> Interests {
        Interests { spins: self.0[Feature::ReadySlot as usize] > 0, digging: self.0[Feature::FirstRows as usize] != 0 }
    }
}

/// Which of the dearer features are worth counting.
#[derive(Clone, Copy, Default)]
pub struct Interests {
    /// The stack is then judged as it will be once its T-slots are used.
    pub spins: bool,
    pub digging: bool,
}
