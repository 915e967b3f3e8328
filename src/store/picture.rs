//! A grid of cells to draw: a board, a preview or a diagram.

use coach::Advice;
use coach::practice::lessons::LessonId;
use engine::{Block, Facing, Matrix, Piece, Placement};

use super::board_cells::{Cell, Role, board_cells};

/// The fewest rows that a diagram shows.
const DIAGRAM_ROWS: usize = 6;
/// How many pieces of the coach's plan are drawn.
const PLAN_STEPS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
}

impl Picture {
    pub fn of_board(matrix: &Matrix, pieces: &[(Option<Placement>, Role)]) -> Picture {
        Picture { width: matrix.width().into(), cells: board_cells(matrix, pieces) }
    }

    /// A piece as it spawns, in a box that just holds it.
    pub fn of_piece(piece: Piece, facing: Facing) -> Picture {
        let placement = Placement { piece, facing, x: 0, y: 0 };
        let ((left, right), cells) = (placement.columns(), placement.cells());
        let top = cells.iter().map(|&(_, y)| y).max().unwrap_or(0);
        let places = (placement.bottom()..=top).rev().flat_map(|y| (left..=right).map(move |x| (x, y)));
        let cell = |place| if cells.contains(&place) { Cell::Piece(piece, Role::Active) } else { Cell::Empty };
        Picture { width: (right - left + 1) as usize, cells: places.map(cell).collect() }
    }

    /// A board with every piece of a plan on it at once, and no row cleared.
    pub fn of_plan(start: &Matrix, plan: &[Placement]) -> Picture {
        let mut picture = Picture::of_board(start, &[]);
        let mut rows: Vec<&mut [Cell]> = picture.cells.chunks_mut(picture.width).rev().collect();
        for placement in plan {
            for (x, y) in placement.cells() {
                rows[y as usize][x as usize] = Cell::Piece(placement.piece, Role::Active);
            }
            rows.retain(|row| row.contains(&Cell::Empty));
        }
        picture
    }

    /// A board for each of the first pieces that the coach means to follow its move with.
    pub fn of_continuation(start: &Matrix, advice: &Advice) -> Vec<Picture> {
        let mut matrix = start.clone();
        let mut boards = Vec::new();
        for (&last, &next) in [advice.placement].iter().chain(&advice.plan).zip(&advice.plan).take(PLAN_STEPS) {
            matrix.place(last);
            matrix.clear_full_rows();
            boards.push(Picture::of_board(&matrix, &[(Some(next), Role::Active)]).cropped());
        }
        boards
    }

    /// One bag of an opener, from its drawing in the book, in at least so many rows.
    pub fn of_opener(drawing: &str, rows: usize) -> Picture {
        let drawn = Picture::of_drawing(&drawing.to_ascii_uppercase());
        let bright = |&cell: &Cell| {
            if let Cell::Locked(Block::Piece(piece)) = cell { Cell::Piece(piece, Role::Active) } else { cell }
        };
        let sky = vec![Cell::Empty; drawn.width * rows.saturating_sub(drawn.height())];
        Picture { width: drawn.width, cells: sky.into_iter().chain(drawn.cells.iter().map(bright)).collect() }
    }

    /// What a lesson has the player build.
    pub fn of_lesson(id: LessonId) -> Picture {
        Picture::of_plan(&id.lesson().start().matrix, id.lesson().targets).cropped()
    }

    /// From rows of equal length joined by `/`. A capital is a block, `X` is garbage, and a small letter is a ghost.
    pub fn of_drawing(drawing: &str) -> Picture {
        let cell = |letter: char| match Piece::from_letter(letter.to_ascii_uppercase()) {
            Some(piece) if letter.is_ascii_lowercase() => Cell::Piece(piece, Role::Ghost),
            Some(piece) => Cell::Locked(Block::Piece(piece)),
            None if letter == 'X' => Cell::Locked(Block::Garbage),
            None => Cell::Empty,
        };
        let width = drawing.find('/').unwrap_or(drawing.len());
        Picture { width, cells: drawing.split('/').flat_map(str::chars).map(cell).collect() }
    }

    pub fn height(&self) -> usize {
        self.cells.len().checked_div(self.width).unwrap_or(0)
    }

    /// The same rows of each board: those around the pieces on any of them, so that they can be compared.
    pub fn cropped_alike<const N: usize>(boards: [Picture; N]) -> [Picture; N] {
        let piece_rows = || {
            boards.iter().flat_map(|board| {
                let rows = board.cells.chunks(board.width).enumerate();
                rows.filter(|(_, row)| row.iter().any(|cell| matches!(cell, Cell::Piece(..)))).map(|(index, _)| index)
            })
        };
        let height = boards.first().map_or(0, Picture::height);
        let top = piece_rows().min().unwrap_or(height).saturating_sub(1);
        let end = piece_rows().max().map_or(height, |row| row + 3).max(top + DIAGRAM_ROWS).min(height);
        let top = top.min(end.saturating_sub(DIAGRAM_ROWS));
        boards.map(|Picture { width, cells }| Picture { width, cells: cells[top * width..end * width].to_vec() })
    }

    /// The rows around its pieces.
    pub fn cropped(self) -> Picture {
        let [picture] = Picture::cropped_alike([self]);
        picture
    }
}
