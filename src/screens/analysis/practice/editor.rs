//! Editing the position.

use engine::{Block, Piece};
use formats::fumen;

use super::Practice;
use crate::store::board_cells::SKY_ROWS;
use crate::store::{Notice, Shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Block(Block),
    Eraser,
    /// Fills the row but for the cell touched.
    Row,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Opens or closes the editor.
    Toggle,
    Pick(Brush),
    /// Begins a stroke at a cell. One that begins on the brush's own block erases.
    Touch(i8, i8),
    Drag(i8, i8),
    Lift,
    MoveCursor(i8, i8),
    TouchCursor,
    Mirror,
    Clear,
    Hold(Option<Piece>),
}

impl Practice {
    pub(super) fn edit(&mut self, edit: Edit, shared: &mut Shared) {
        match edit {
            Edit::Toggle => return self.brush = self.brush.xor(Some(Brush::Block(Block::Garbage))),
            Edit::Pick(brush) => return self.brush = Some(brush),
            Edit::MoveCursor(dx, dy) => {
                return self.move_cursor(self.cursor.0.saturating_add(dx), self.cursor.1.saturating_add(dy));
            }
            Edit::TouchCursor => {
                self.edit(Edit::Touch(self.cursor.0, self.cursor.1), shared);
                return self.edit(Edit::Lift, shared);
            }
            Edit::Touch(x, y) => {
                self.erasing =
                    self.brush.is_some() && self.brush == self.board.sandbox.matrix().get(x, y).map(Brush::Block);
                return self.edit(Edit::Drag(x, y), shared);
            }
            Edit::Drag(x, y) => {
                self.paint(x, y);
                return self.position_changed(shared);
            }
            Edit::Lift => self.board.sandbox.end_stroke(),
            Edit::Mirror => self.board.sandbox.mirror(),
            Edit::Clear => self.board.sandbox.clear(),
            Edit::Hold(piece) => self.board.sandbox.set_hold(piece),
        }
        self.position_changed(shared);
        self.update_address(shared);
    }

    fn move_cursor(&mut self, x: i8, y: i8) {
        let matrix = self.board.sandbox.matrix();
        self.cursor = (x.clamp(0, matrix.width() as i8 - 1), y.clamp(0, (matrix.height() + SKY_ROWS) as i8 - 1));
    }

    fn paint(&mut self, x: i8, y: i8) {
        self.move_cursor(x, y);
        // The pointer is off the board.
        if self.cursor != (x, y) {
            return;
        }
        match self.brush {
            Some(Brush::Block(block)) if !self.erasing => self.board.sandbox.paint(x, y, Some(block)),
            Some(Brush::Block(_) | Brush::Eraser) => self.board.sandbox.paint(x, y, None),
            Some(Brush::Row) => self.board.sandbox.fill_row(y, x),
            None => {}
        }
    }

    pub(super) fn set_queue(&mut self, text: &str, shared: &mut Shared) {
        match fumen::read_queue(text) {
            Ok((pattern, hold)) => {
                if let Some(hold) = hold {
                    self.board.sandbox.set_hold(hold);
                }
                self.board.sandbox.set_queue(pattern);
                self.position_changed(shared);
                self.update_address(shared);
            }
            Err(error) => shared.notify(Notice::Pattern(error)),
        }
    }
}
