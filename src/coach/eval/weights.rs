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
    Haste: [4, 4, 0, 0],
    /// Fifties of points.
    Points: [0, 28, 0, 1],
    /// Garbage rows cleared.
    Dug: [0, 0, 400, 0],
    Single: [-150, -150, 0, 0],
    Double: [-250, -250, 0, 0],
    Triple: [-300, -300, 0, 0],
    Quad: [-100, 0, 0, 40],
    MiniSpin: [-120, -120, 0, 0],
    SpinSingle: [-150, -250, 0, 0],
    SpinDouble: [0, 0, 0, 0],
    SpinTriple: [0, 0, 0, 0],
    PerfectClear: [0, 600, 0, 200],
    /// A T locked with no spin that clears.
    WastedT: [-300, -300, 0, 0],

    BackToBack: [200, 250, 0, 0],
    /// Clears in a row so far.
    Combo: [30, 0, 0, 0],
    HeldT: [120, 120, 0, 0],
    HeldI: [40, 40, 20, 20],

    Height: [-10, -10, -10, -10],
    /// Rows above the tenth, squared.
    HighStack: [-8, -10, -8, -10],
    /// Rows above the thirteenth where pieces enter, squared.
    HighMiddle: [-30, -40, -30, -40],
    /// Filled cells, which are lines to come.
    Cells: [4, 4, -2, -2],
    /// Lines of garbage that have risen or still wait.
    Garbage: [-20, -20, -20, -20],

    /// Empty cells under filled ones.
    Holes: [-60, -60, -120, -200],
    /// Rows with a hole.
    HoleRows: [-200, -200, -200, -200],
    /// Holes that are open to one side.
    Overhangs: [60, 60, 30, 60],
    /// Filled cells over each column's highest hole.
    Cover: [-20, -20, -40, -20],
    /// Filled cells over holes in all.
    DeepCover: [-4, -4, -8, -4],
    /// Filled cells over the hole in the highest garbage row.
    GarbageCover: [0, 0, -60, 0],
    /// Changes between filled and empty along the rows.
    RowTransitions: [-12, -12, -15, -15],

    /// Differences in height between neighbouring columns, the well aside.
    Bumps: [-15, -15, -15, -20],
    /// The same, squared.
    Cliffs: [-3, -3, -3, -4],
    /// Neighbouring columns of equal height.
    Flats: [0, 0, 4, 6],
    /// Columns two below both neighbours, the well aside.
    Notches: [-30, -30, -30, -40],
    /// Columns three or more below, which only an I can fill.
    Shafts: [-80, -80, -80, -100],
    /// How far the outer columns stand above their neighbours, up to two rows either way.
    Rims: [8, 8, 5, 5],
    /// The excess of one colour if the surface were a chessboard.
    Parity: [-8, -8, -4, -6],

    /// Rows, up to four, that lack only the well's cell.
    WellRows: [40, 50, 0, 10],
    /// Such rows beyond four.
    DeepWell: [10, 10, -10, -10],
    /// The difference in height between the well's two sides.
    WellStep: [-5, -5, -10, -10],
    /// How far the well lies below its lower side, less its finished rows.
    OpenWell: [-5, -5, -15, -15],
    /// The well is the outermost column; the next four count inwards.
    WellAtWall: [0, 20, 0, 20],
    WellSecond: [-40, -40, 0, -10],
    WellThird: [40, 40, 0, 0],
    WellFourth: [50, 50, 0, 0],
    WellFifth: [40, 40, 0, 0],

    /// A slot for a T-spin double with neither row ready; then with one, and with both.
    EmptySlot: [120, 120, 0, 0],
    HalfSlot: [220, 220, 0, 0],
    ReadySlot: [600, 600, 0, 0],
    /// A slot for a T-spin triple with at most one row ready; then with two, and with all.
    EmptyTripleSlot: [100, 100, 0, 0],
    HalfTripleSlot: [500, 500, 0, 0],
    ReadyTripleSlot: [900, 900, 0, 0],
    /// A slot that opens once another has been used.
    SecondSlot: [-80, -80, 0, 0],
    /// Pieces until the next T, while a ready slot waits for it.
    SlotWait: [-15, -15, 0, 0],
    /// A slot for a double that lacks only its roof.
    RooflessSlot: [60, 60, 0, 0],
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
