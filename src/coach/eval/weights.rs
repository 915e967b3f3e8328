//! What the evaluation looks at, and how much each aim cares.

use crate::coach::Aim;

macro_rules! features {
    ($($(#[$doc:meta])* $feature:ident: $weights:expr,)+) => {
        /// Something that is counted in a move or a position.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[$doc])* $feature,)+
        }

        impl Feature {
            pub const ALL: &[Feature] = &[$(Feature::$feature),+];
        }

        const TABLE: [[i16; 4]; FEATURES] = [$($weights),+];
    };
}

pub const FEATURES: usize = Feature::ALL.len();

// The weights for Attack, Score, Dig and Clean. A line of attack is worth 200.
features! {
    /// Lines sent.
    Attack: [200, 0, 0, 0],
    /// Lines sent, times the moves still to search: sooner is surer.
    Haste: [8, 4, 0, 0],
    /// Fifties of points.
    Points: [0, 28, 0, 1],
    /// Garbage rows cleared.
    Dug: [0, 0, 400, 0],
    Single: [-98, -150, 0, 0],
    Double: [-269, -250, 0, 0],
    Triple: [-476, -300, 0, 0],
    Quad: [-106, 0, 0, 40],
    MiniSpin: [-84, -120, 0, 0],
    SpinSingle: [-81, -250, 0, 0],
    SpinDouble: [0, 0, 0, 0],
    SpinTriple: [0, 0, 0, 0],
    PerfectClear: [0, 600, 0, 200],
    /// A T locked with no spin that clears.
    WastedT: [-262, -300, 0, 0],
    /// Not a count: how many 64ths of each passing position's worth are added to what was earned.
    Passing: [2, 10, 8, 32],

    BackToBack: [199, 250, 0, 0],
    /// Clears in a row so far.
    Combo: [10, 0, 0, 0],
    HeldT: [177, 120, 0, 0],
    HeldI: [78, 40, 20, 20],

    Height: [-20, -10, -10, -10],
    /// Rows above the tenth, squared.
    HighStack: [-22, -10, -8, -10],
    /// Rows above the thirteenth where pieces enter, squared.
    HighMiddle: [-24, -40, -30, -40],
    /// Rows that the stack lacks of six.
    LowStack: [-10, -10, 0, 0],
    /// Filled cells, which are lines to come.
    Cells: [9, 4, -2, -2],
    /// Lines of garbage that have risen or still wait.
    Garbage: [-18, -20, -20, -20],

    /// Empty cells under filled ones.
    Holes: [-1, -60, -120, -200],
    /// Rows with a hole.
    HoleRows: [-195, -200, -200, -200],
    /// Rows with holes in more than one column.
    RiddledRows: [-20, -20, -30, -30],
    /// Holes that are open to one side.
    Overhangs: [46, 60, 30, 60],
    /// Filled cells over each column's highest hole.
    Cover: [-43, -20, -40, -20],
    /// Filled cells over holes in all.
    DeepCover: [0, -4, -8, -4],
    /// Filled cells over the hole in the highest garbage row.
    GarbageCover: [0, 0, -60, 0],
    /// Changes between filled and empty along the rows.
    RowTransitions: [-57, -12, -15, -15],

    /// Differences in height between neighbouring columns, the well aside.
    Bumps: [-22, -15, -15, -20],
    /// The same, squared.
    Cliffs: [-2, -3, -3, -4],
    /// Neighbouring columns two rows apart in height.
    Ledges: [8, 8, 0, 0],
    /// Neighbouring columns of equal height.
    Flats: [0, 0, 4, 6],
    /// Columns two below both neighbours, the well aside.
    Notches: [-18, -30, -30, -40],
    /// Columns three or more below, which only an I can fill.
    Shafts: [-62, -80, -80, -100],
    /// How far the outer columns stand above their neighbours, up to two rows either way.
    Rims: [10, 8, 5, 5],
    /// The excess of one colour if the surface were a chessboard.
    Parity: [-7, -8, -4, -6],

    /// Rows, up to four, that lack only the well's cell.
    WellRows: [65, 50, 0, 10],
    /// Such rows beyond four.
    DeepWell: [6, 10, -10, -10],
    /// The difference in height between the well's two sides.
    WellStep: [-16, -5, -10, -10],
    /// How far the well lies below its lower side, less its finished rows.
    OpenWell: [-9, -5, -15, -15],
    /// The well is the outermost column; the next four count inwards.
    WellAtWall: [0, 20, 0, 20],
    WellSecond: [-58, -40, 0, -10],
    WellThird: [55, 40, 0, 0],
    WellFourth: [66, 50, 0, 0],
    WellFifth: [39, 40, 0, 0],

    /// A slot for a T-spin double with neither row ready; then with one, and with both.
    EmptySlot: [69, 120, 0, 0],
    HalfSlot: [247, 220, 0, 0],
    ReadySlot: [405, 600, 0, 0],
    /// A slot for a T-spin triple with at most one row ready; then with two, and with all.
    EmptyTripleSlot: [105, 100, 0, 0],
    HalfTripleSlot: [768, 500, 0, 0],
    ReadyTripleSlot: [659, 900, 0, 0],
    /// A slot that opens once another has been used.
    SecondSlot: [-79, -80, 0, 0],
    /// Pieces until the next T, while a ready slot waits for it.
    SlotWait: [-2, -15, 0, 0],
    /// A slot for a triple that lacks only its roof.
    RooflessTripleSlot: [100, 100, 0, 0],
    /// A slot for a double that lacks only its roof.
    RooflessSlot: [75, 60, 0, 0],
}

/// A weight for each [`Feature`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; FEATURES]);

impl Weights {
    pub fn of(aim: Aim) -> Weights {
        Weights(TABLE.map(|weights| weights[aim as usize].into()))
    }

    /// Whether T-slots are worth looking for.
    pub fn values_spins(&self) -> bool {
        self.0[Feature::ReadySlot as usize] > 0
    }
}
