//! Edits of the position on show. Each makes it the set position, and can be undone.

use std::sync::Arc;

use engine::{Block, Carryover, Control, Event, Game, Input, Matrix, Piece, Position};

use super::{Origin, Progress, Sandbox, Start, position_in_sight};
use crate::practice::Pattern;

impl Sandbox {
    /// The stack to draw. Until the piece is steered, it still has the full rows that were painted.
    pub fn matrix(&self) -> &Matrix {
        let as_painted = self.moment().lock.is_none() && self.progress == Progress::Untouched;
        // Cheese has come in under what was painted.
        if as_painted && self.game.matrix().garbage_rows() <= self.dealt().matrix.garbage_rows() {
            &self.moment().origin.dealt.matrix
        } else {
            self.game.matrix()
        }
    }

    /// The position on show, with the piece in play first in its queue even if its spawn is blocked.
    pub fn position(&self) -> Position {
        let position = match self.moment() {
            _ if self.game.active().is_some() => position_in_sight(&self.game),
            moment if moment.lock.is_some() => position_in_sight(&moment.game),
            moment => moment.origin.dealt.clone(),
        };
        Position { matrix: self.matrix().clone(), ..position }
    }

    /// Fills or empties a cell, as part of a stroke.
    pub fn paint(&mut self, x: i8, y: i8, block: Option<Block>) {
        let mut matrix = self.matrix().clone();
        matrix.set(x, y, block);
        self.stroke(matrix);
    }

    /// Fills a row's gaps with grey and empties one cell, as part of a stroke.
    pub fn fill_row(&mut self, y: i8, hole_x: i8) {
        let mut matrix = self.matrix().clone();
        for x in 0..matrix.width() as i8 {
            matrix.set(x, y, if x != hole_x { matrix.get(x, y).or(Some(Block::Garbage)) } else { None });
        }
        self.stroke(matrix);
    }

    /// Ends a stroke, all of which is one step to undo. So does any other change to the room.
    pub fn end_stroke(&mut self) {
        self.is_painting = false;
    }

    fn stroke(&mut self, matrix: Matrix) {
        let joins = self.is_painting;
        if self.set_matrix(matrix) {
            if joins {
                self.history.join_last();
            }
            self.is_painting = true;
        }
    }

    /// Empties the board.
    pub fn clear(&mut self) {
        self.set_matrix(Matrix::new(self.rules.width, self.rules.height));
    }

    /// Returns whether that was a change.
    fn set_matrix(&mut self, matrix: Matrix) -> bool {
        let changed = matrix != *self.matrix();
        if changed {
            self.edit(|sandbox| sandbox.set_position(Position { matrix, ..sandbox.position() }, sandbox.pattern()));
        }
        changed
    }

    /// Flips the board, and swaps L with J and S with Z in the stack, the queue and hold.
    pub fn mirror(&mut self) {
        self.edit(Sandbox::flip);
    }

    fn flip(&mut self) {
        let mut position = self.position();
        let last = self.rules.width as i8 - 1;
        for (y, row) in (0..).zip(self.matrix().rows()) {
            for (x, &block) in (0..).zip(row) {
                let mirrored = match block {
                    Some(Block::Piece(piece)) => Some(Block::Piece(piece.mirrored())),
                    _ => block,
                };
                position.matrix.set(last - x, y, mirrored);
            }
        }
        for piece in position.queue.iter_mut().chain(&mut position.hold) {
            *piece = piece.mirrored();
        }
        self.set_position(position, self.pattern().mirrored());
    }

    pub fn set_hold(&mut self, hold: Option<Piece>) {
        if hold != self.position().hold {
            self.unswap();
            self.set_position(Position { hold, ..self.position() }, self.pattern());
        }
    }

    /// Makes the position on show the set one, less a held piece that the rules have no place for.
    pub(super) fn set_again(&mut self) {
        self.unswap();
        let position = self.position();
        self.set_position(Position { hold: position.hold.filter(|_| self.rules.hold), ..position }, self.pattern());
    }

    /// Deals a draw of the pattern, starting with the piece in play.
    pub fn set_queue(&mut self, queue: Pattern) {
        let Position { matrix, hold, .. } = self.position();
        self.seed = self.seed.wrapping_add(1);
        self.set_start(Start { matrix, queue, hold }, self.carryover_of_edit());
    }

    /// Goes on from another position, as an edit does.
    pub fn go_on_from(&mut self, position: Position) {
        let queue = Pattern::fixed(&position.queue);
        self.set_position(position, queue);
    }

    /// Whether the set position still stands for all the queues of a pattern: no piece has been placed.
    pub fn has_open_pattern(&self) -> bool {
        self.moment().lock.is_none() && self.start().queue.count() > 1
    }

    /// Takes back a hold that an edit would fix in place of the pattern. Returns whether there was one.
    fn unswap(&mut self) -> bool {
        let is_swapped = self.progress == Progress::Swapped && self.has_open_pattern();
        if is_swapped {
            self.go_to(self.moment_id());
        }
        is_swapped
    }

    /// Edits the position from before such a hold, and then holds again.
    fn edit(&mut self, change: impl FnOnce(&mut Sandbox)) {
        let was_swapped = self.unswap();
        change(self);
        if was_swapped && self.game.apply(0, Input::Press(Control::Hold)).contains(&Event::Held) {
            self.progress = Progress::Swapped;
        }
    }

    /// What restarts should deal after an edit: the set pattern until a piece of it has been used,
    /// and from then on the very queue on show.
    fn pattern(&self) -> Pattern {
        if self.moment().lock.is_none() && self.progress != Progress::Swapped {
            self.start().queue.clone()
        } else {
            Pattern::fixed(&self.position().queue)
        }
    }

    /// An edit starts the count afresh, unless attacks wait or are to come: those are timed by it.
    fn carryover_of_edit(&self) -> Carryover {
        let carryover = self.game.carryover();
        if carryover.attacks.is_empty() { Carryover::default() } else { carryover }
    }

    fn set_position(&mut self, dealt: Position, queue: Pattern) {
        // With the old seed, the bags after the queue would repeat those already played.
        self.seed = self.seed.wrapping_add(1);
        let mut setup = self.setup();
        setup.position = Some(dealt.clone());
        let carryover = self.carryover_of_edit();
        if let Ok(mut game) = Game::new(&setup) {
            game.carry_over(&carryover);
            let start = Start { matrix: dealt.matrix.clone(), queue, hold: dealt.hold };
            self.begin(Arc::new(Origin { start, dealt, is_taken_over: false, carryover }), game);
        }
    }
}
