//! The one number that holds a page's piece and flags.

use engine::{Block, Facing, Piece, Placement};

use super::page::{Page, ROWS, WIDTH, block_of, cell_at, cell_count, number_of};

/// In the order of fumen's numbers.
const FACINGS: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];

/// From the cell by which fumen places a piece to the one that it turns about.
fn pivot_offset(piece: Piece, facing: Facing) -> (i8, i8) {
    use Facing::{East, North, South, West};
    match (piece, facing) {
        (Piece::O, West) => (1, -1),
        (Piece::O | Piece::I, South) | (Piece::Z, West) => (1, 0),
        (Piece::O | Piece::S | Piece::Z, North) | (Piece::I, West) => (0, -1),
        (Piece::S, East) => (-1, 0),
        _ => (0, 0),
    }
}

pub(super) fn is_in_field(placement: Placement) -> bool {
    let inside = |&(x, y): &(i8, i8)| (0..WIDTH as i8).contains(&x) && (0..ROWS as i8).contains(&y);
    inside(&(placement.x, placement.y)) && placement.cells().iter().all(inside)
}

/// Sets the page's piece and flags, and returns whether a comment follows; `None` if it is damaged.
pub(super) fn unpack(mut action: usize, rows: usize, page: &mut Page) -> Option<bool> {
    let mut take = |base: usize| {
        let digit = action % base;
        action /= base;
        digit
    };
    let (block, facing, (x, y)) = (block_of(take(8))?, FACINGS[take(4)], cell_at(take(cell_count(rows)), rows));
    if let Some(Block::Piece(piece)) = block {
        let (dx, dy) = pivot_offset(piece, facing);
        page.operation = Some(Placement { piece, facing, x, y }.shifted(dx, dy));
    }
    let mut flag = || take(2) == 1;
    page.rise = flag();
    page.mirror = flag();
    page.colorize = flag();
    let has_comment = flag();
    page.lock = !flag();
    (action == 0 && page.operation.is_none_or(is_in_field)).then_some(has_comment)
}

/// The page's piece must be in the field.
pub(super) fn pack(page: &Page, has_comment: bool) -> usize {
    let flags = [!page.lock, has_comment, page.colorize, page.mirror, page.rise];
    let flags = flags.iter().fold(0, |bits, &flag| bits * 2 + usize::from(flag));
    let piece = page.operation.map_or(0, |Placement { piece, facing, x, y }| {
        let (dx, dy) = pivot_offset(piece, facing);
        let cell = (ROWS - 1 - (y - dy) as usize) * WIDTH + (x - dx) as usize;
        let facing = FACINGS.iter().position(|&known| known == facing).unwrap_or(0);
        (cell * 4 + facing) * 8 + number_of(Some(Block::Piece(piece)))
    });
    flags * cell_count(ROWS) * 4 * 8 + piece
}
