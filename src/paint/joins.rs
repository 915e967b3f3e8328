//! Which neighbours of a cell belong to the same piece, so that a piece can be drawn as one shape.
//!
//! The stack remembers colours, not pieces. So a patch of one colour is cut into whole pieces where that
//! can be done, and is otherwise one shape.

use engine::{Block, Facing, Piece};

use crate::store::Picture;
use crate::store::board_cells::Cell;

/// A larger patch is left whole, which keeps the search short.
const MOST_CELLS_TO_CUT: usize = 16;

/// A row and a column. Their order is reading order.
type Place = (i32, i32);

/// A set of the eight neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Joins(u16);

impl Joins {
    fn bit(right: i32, down: i32) -> u16 {
        1 << (3 * (down + 1) + right + 1)
    }

    /// Whether the cell this far right and down, each from -1 to 1, is joined on.
    pub fn has(self, right: i32, down: i32) -> bool {
        self.0 & Joins::bit(right, down) != 0
    }
}

/// Each cell's joins. Only the cells that `is_joined` picks have any.
pub fn joins(picture: &Picture, is_joined: impl Fn(Cell) -> bool) -> Vec<Joins> {
    let mut joins = vec![Joins::default(); picture.cells.len()];
    let mut is_done = vec![false; picture.cells.len()];
    for (first, &cell) in picture.cells.iter().enumerate() {
        if is_done[first] || cell == Cell::Empty || !is_joined(cell) {
            continue;
        }
        let patch = patch(picture, first, &mut is_done);
        let pieces = match cell {
            Cell::Locked(Block::Piece(piece)) | Cell::Piece(piece, _) if patch.len() <= MOST_CELLS_TO_CUT => {
                cut(&patch, piece)
            }
            _ => None,
        };
        for shape in pieces.unwrap_or_else(|| vec![patch]) {
            for &(row, column) in &shape {
                let around = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (right, down)));
                let joined = around.filter(|&(right, down)| shape.binary_search(&(row + down, column + right)).is_ok());
                let bits = joined.map(|(right, down)| Joins::bit(right, down)).sum::<u16>();
                joins[row as usize * picture.width + column as usize] = Joins(bits & !Joins::bit(0, 0));
            }
        }
    }
    joins
}

/// The like cells that touch the one at `first`, in reading order.
fn patch(picture: &Picture, first: usize, is_done: &mut [bool]) -> Vec<Place> {
    let width = picture.width;
    let mut patch = Vec::new();
    let mut waiting = vec![first];
    while let Some(index) = waiting.pop() {
        if picture.cells.get(index) != Some(&picture.cells[first]) || std::mem::replace(&mut is_done[index], true) {
            continue;
        }
        let place = ((index / width) as i32, (index % width) as i32);
        patch.insert(patch.partition_point(|&other| other < place), place);
        waiting.push(index + width);
        waiting.extend(index.checked_sub(width));
        if index % width > 0 {
            waiting.push(index - 1);
        }
        if index % width + 1 < width {
            waiting.push(index + 1);
        }
    }
    patch
}

/// The patch as whole pieces, if it can be.
fn cut(patch: &[Place], piece: Piece) -> Option<Vec<Vec<Place>>> {
    let Some(&(row, column)) = patch.first() else { return Some(Vec::new()) };
    Facing::ALL.into_iter().find_map(|facing| {
        let offsets = piece.cells(facing).map(|(x, y)| (-i32::from(y), i32::from(x)));
        let (first_row, first_column) = offsets.into_iter().min()?;
        let wanted = offsets.map(|(down, right)| (row + down - first_row, column + right - first_column));
        let (shape, rest): (Vec<Place>, Vec<Place>) = patch.iter().partition(|place| wanted.contains(place));
        let mut pieces = (shape.len() == wanted.len()).then(|| cut(&rest, piece))??;
        pieces.push(shape);
        Some(pieces)
    })
}
