//! The cells still to fill, and quick proofs that they cannot be.

use super::queue::Stock;

const ROW: u64 = 0x3ff;
/// The leftmost column of six rows.
pub(super) const COLUMN: u64 = rows(6) / ROW;
const EVEN_COLUMNS: u64 = COLUMN * 0x155;

/// Every cell of the lowest rows.
pub(super) const fn rows(count: u32) -> u64 {
    (1 << (10 * count)) - 1
}

/// The empty cells of the rows to clear: bit `10 y + x`. Each of those rows has at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gap(pub u64);

impl Gap {
    pub fn of(field: u64, lines: u8) -> Gap {
        Gap(rows(lines.into())).filled(field).0
    }

    pub fn lines(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).div_ceil(10)
    }

    /// How many pieces fill it.
    pub fn pieces(self) -> u32 {
        self.0.count_ones() / 4
    }

    /// The filled cells below its top.
    pub fn stack(self) -> u64 {
        rows(self.lines()) & !self.0
    }

    /// What is left after filling some cells, and the leftmost cell of each row that this clears.
    pub fn filled(self, cells: u64) -> (Gap, u64) {
        let mut open = self.0 & !cells;
        let cleared = occupied_rows(self.0) & !occupied_rows(open);
        let mut left = cleared;
        while left != 0 {
            let below = (1 << left.ilog2()) - 1;
            open = open & below | open >> 10 & !below;
            left &= below;
        }
        (Gap(open), cleared)
    }

    /// False only if no order of the pieces can fill it. Rows shift as they clear, so both proofs
    /// are about columns.
    pub fn may_be_filled(self, stock: Stock) -> bool {
        self.column_parity_allows(stock) && self.compartments_allow(stock)
    }

    /// An L, a J or an upright T covers two more cells in every other column, and an upright I four.
    fn column_parity_allows(self, stock: Stock) -> bool {
        let imbalance = (self.0 & EVEN_COLUMNS).count_ones().abs_diff(self.0.count_ones() / 2);
        let parity_is_free = stock.t > 0 || (stock.has_spare && stock.l_and_j > 0);
        imbalance <= stock.l_and_j + stock.t + 2 * stock.i
            && (parity_is_free || (imbalance + stock.l_and_j).is_multiple_of(2))
    }

    /// No piece crosses between two columns that are open together in no row. So each side takes
    /// whole pieces, and a column cut off on both sides takes an I.
    fn compartments_allow(self, stock: Stock) -> bool {
        let joined = occupied_columns(self.0 & self.0 >> 1) & ROW >> 1;
        let shafts = occupied_columns(self.0) & !(joined | joined << 1);
        let mut walls = joined << 1 & !joined | shafts;
        while walls != 0 {
            let up_to_wall = COLUMN * (walls ^ (walls - 1));
            if !(self.0 & up_to_wall).count_ones().is_multiple_of(4) {
                return false;
            }
            walls &= walls - 1;
        }
        shafts.count_ones() <= stock.i
    }

    /// A guess at how hard it is to fill: the length of its outline, and above all its overhangs.
    pub fn roughness(self) -> u32 {
        let stack = self.stack();
        let runs = (self.0 & !(self.0 << 1 & !COLUMN)).count_ones();
        let overhangs = (self.0 & stack >> 10).count_ones();
        let floors = (self.0 & !(self.0 << 10)).count_ones();
        2 * runs + 3 * overhangs + floors
    }
}

/// The leftmost cell of each row that has any of these cells.
fn occupied_rows(cells: u64) -> u64 {
    const FIRST_NINE: u64 = COLUMN * (ROW >> 1);
    (((cells & FIRST_NINE) + FIRST_NINE) | cells) >> 9 & COLUMN
}

fn occupied_columns(cells: u64) -> u64 {
    let folded = cells | cells >> 30;
    (folded | folded >> 10 | folded >> 20) & ROW
}
