//! The practice position to and from a link or a fumen.

use super::Practice;
use crate::engine::{Matrix, Piece};
use crate::fumen::{self, FumenError, Page};
use crate::practice::Pattern;
use crate::route::{Allowed, PracticeLink, RouteError};
use crate::store::{Effect, Notice, PracticeBoard, Shared};

fn read_hold(text: &str) -> Result<Piece, Notice> {
    let piece = text.parse().ok().and_then(Piece::from_letter);
    piece.ok_or_else(|| Notice::Route(RouteError::bad_value("hold", text, Allowed::Names(Piece::LETTERS))))
}

impl Practice {
    pub(in crate::store) fn from_fumen(text: &str, shared: &mut Shared) -> Result<Practice, Notice> {
        let pages = fumen::decode(text).map_err(Notice::Fumen)?;
        Ok(Practice::new(PracticeBoard::new(fumen::start_from(&pages, 0).unwrap_or_default(), shared), pages))
    }

    pub(in crate::store) fn from_link(link: &PracticeLink, shared: &mut Shared) -> Result<Practice, Notice> {
        let pages =
            if link.fumen.is_empty() { Vec::new() } else { fumen::decode(&link.fumen).map_err(Notice::Fumen)? };
        let mut start = fumen::start_from(&pages, 0).unwrap_or_default();
        if !link.queue.is_empty() {
            let (queue, hold) = fumen::read_queue(&link.queue).map_err(Notice::Pattern)?;
            (start.queue, start.hold) = (queue, hold.unwrap_or(start.hold));
        }
        if !link.hold.is_empty() {
            start.hold = Some(read_hold(&link.hold)?);
        }
        Ok(Practice::new(PracticeBoard::new(start, shared), pages))
    }

    /// The position on show. Until a piece is placed it keeps its pattern.
    pub fn link(&self) -> Result<PracticeLink, FumenError> {
        let position = self.board.room.position();
        let untouched = self.board.room.locks().next().is_none() && position.hold == self.board.room.start().hold;
        let queue = if untouched { self.board.room.start().queue.clone() } else { Pattern::fixed(&position.queue) };
        let is_blank = position.matrix == Matrix::new(10, 20);
        Ok(PracticeLink {
            fumen: if is_blank { String::new() } else { fumen::encode(&[Page::new(position.matrix)])? },
            queue: queue.to_string(),
            hold: position.hold.map(|piece| piece.letter().to_string()).unwrap_or_default(),
        })
    }

    /// The run so far, or the position if no piece has been placed.
    pub(super) fn fumen(&self) -> Result<String, FumenError> {
        match self.board.room.run().placements.as_slice() {
            [] => fumen::encode_position(&self.board.room.position()),
            placements => fumen::encode_run(placements),
        }
    }

    /// Puts the set position in the address, so that a reload keeps it.
    pub(super) fn update_address(&self, shared: &mut Shared) {
        shared.effects.extend(self.link().ok().map(|link| Effect::ReplaceAddress(link.hash())));
    }
}
