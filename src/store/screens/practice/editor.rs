//! Editing the position.

use super::Practice;
use crate::engine::{Block, Piece};
use crate::fumen;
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
                    self.brush.is_some() && self.brush == self.board.room.matrix().get(x, y).map(Brush::Block);
                return self.edit(Edit::Drag(x, y), shared);
            }
            Edit::Drag(x, y) => {
                self.paint(x, y);
                return self.position_changed(shared);
            }
            Edit::Lift => self.board.room.end_stroke(),
            Edit::Mirror => self.board.room.mirror(),
            Edit::Clear => self.board.room.clear(),
            Edit::Hold(piece) => self.board.room.set_hold(piece),
        }
        self.position_changed(shared);
        self.update_address(shared);
    }

    fn move_cursor(&mut self, x: i8, y: i8) {
        let matrix = self.board.room.matrix();
        self.cursor = (x.clamp(0, matrix.width() as i8 - 1), y.clamp(0, (matrix.height() + SKY_ROWS) as i8 - 1));
    }

    fn paint(&mut self, x: i8, y: i8) {
        self.move_cursor(x, y);
        match self.brush.filter(|_| self.cursor == (x, y)) {
            Some(Brush::Block(block)) if !self.erasing => self.board.room.paint(x, y, Some(block)),
            Some(Brush::Block(_) | Brush::Eraser) => self.board.room.paint(x, y, None),
            Some(Brush::Row) => self.board.room.fill_row(y, x),
            None => {}
        }
    }

    pub(super) fn set_queue(&mut self, text: &str, shared: &mut Shared) {
        match fumen::read_queue(text) {
            Ok((pattern, hold)) => {
                if let Some(hold) = hold {
                    self.board.room.set_hold(hold);
                }
                self.board.room.set_queue(pattern);
                self.position_changed(shared);
                self.update_address(shared);
            }
            Err(error) => shared.notify(Notice::Pattern(error)),
        }
    }
}
