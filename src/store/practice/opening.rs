//! The ways into the practice room, and its position as a link or a fumen.

use super::{Clears, Practice, Purpose};
use crate::engine::{Game, Matrix, Piece};
use crate::fumen::{self, FumenError, Page};
use crate::practice::lessons::LESSONS;
use crate::practice::{Pattern, Room, Start, Trainer};
use crate::route::{Allowed, PracticeLink, RouteError};
use crate::store::clock::Clock;
use crate::store::{Effect, Notice, Shared};

pub(super) fn room(start: Start, shared: &mut Shared) -> Room {
    Room::new(start, shared.profile.handling, shared.fresh_seed())
        .unwrap_or_else(|_| unreachable!("a start has a game's size, and handling is only set through its fields"))
}

pub(super) fn taken_over(game: &Game, shared: &Shared) -> Room {
    Room::take_over(game, shared.profile.handling)
        .unwrap_or_else(|_| unreachable!("handling is only set through its fields"))
}

fn read_hold(text: &str) -> Result<Piece, Notice> {
    let piece = text.parse().ok().and_then(Piece::from_letter);
    piece.ok_or_else(|| Notice::Route(RouteError::bad_value("hold", text, Allowed::Names(Piece::LETTERS))))
}

impl Practice {
    fn new(room: Room, purpose: Purpose, shared: &Shared) -> Practice {
        let mut clock = Clock::default();
        clock.start(shared.now.ms);
        let (pages, clears) = (Vec::new(), Clears::default());
        Practice {
            room,
            purpose,
            brush: None,
            cursor: (0, 0),
            pages,
            page: 0,
            clears,
            tools_open: false,
            erasing: false,
            clock,
        }
    }

    pub(in crate::store) fn empty(purpose: Purpose, shared: &mut Shared) -> Practice {
        Practice::new(room(Start::default(), shared), purpose, shared)
    }

    pub(in crate::store) fn take_over(game: &Game, purpose: Purpose, shared: &Shared) -> Practice {
        Practice::new(taken_over(game, shared), purpose, shared)
    }

    pub(in crate::store) fn lesson(id: &str, shared: &mut Shared) -> Option<Practice> {
        let index = LESSONS.iter().position(|lesson| lesson.id == id)?;
        Some(Practice::new(room(LESSONS[index].start(), shared), Purpose::Lesson(index), shared))
    }

    pub(in crate::store) fn trainer(shared: &mut Shared) -> Practice {
        let trainer = Trainer::new(shared.fresh_seed(), &shared.profile.weaknesses);
        Practice::new(room(trainer.start(), shared), Purpose::Finesse(trainer, None), shared)
    }

    pub(in crate::store) fn from_fumen(text: &str, shared: &mut Shared) -> Result<Practice, Notice> {
        let pages = fumen::decode(text).map_err(Notice::Fumen)?;
        Ok(Practice::with_pages(fumen::start_from(&pages, 0).unwrap_or_default(), pages, shared))
    }

    pub(in crate::store) fn from_link(link: &PracticeLink, shared: &mut Shared) -> Result<Practice, Notice> {
        let pages =
            if link.fumen.is_empty() { Vec::new() } else { fumen::decode(&link.fumen).map_err(Notice::Fumen)? };
        let mut start = fumen::start_from(&pages, 0).unwrap_or_default();
        if !link.queue.is_empty() {
            start.queue = Pattern::parse(&link.queue).map_err(Notice::Pattern)?;
        }
        if !link.hold.is_empty() {
            start.hold = Some(read_hold(&link.hold)?);
        }
        Ok(Practice::with_pages(start, pages, shared))
    }

    fn with_pages(start: Start, pages: Vec<Page>, shared: &mut Shared) -> Practice {
        Practice { pages, ..Practice::new(room(start, shared), Purpose::Free, shared) }
    }

    pub(super) fn show_page(&mut self, page: usize, shared: &mut Shared) {
        if let Some(start) = fumen::start_from(&self.pages, page) {
            (self.room, self.page) = (room(start, shared), page);
            self.position_changed(shared);
        }
    }

    /// The position on show. Until a piece is placed it keeps its pattern.
    pub fn link(&self) -> Result<PracticeLink, FumenError> {
        let position = self.room.position();
        let untouched = self.room.locks().next().is_none() && position.hold == self.room.start().hold;
        let queue = if untouched { self.room.start().queue.clone() } else { Pattern::fixed(&position.queue) };
        let is_blank = position.matrix == Matrix::new(10, 20);
        Ok(PracticeLink {
            fumen: if is_blank { String::new() } else { fumen::encode(&[Page::new(position.matrix)])? },
            queue: queue.to_string(),
            hold: position.hold.map(|piece| piece.letter().to_string()).unwrap_or_default(),
        })
    }

    /// The run so far, or the position if no piece has been placed.
    pub(in crate::store) fn fumen(&self) -> Result<String, FumenError> {
        match self.room.run().placements.as_slice() {
            [] => fumen::encode_position(&self.room.position()),
            placements => fumen::encode_run(placements),
        }
    }

    /// Puts the set position in the address, so that a reload keeps it.
    pub(super) fn update_address(&self, shared: &mut Shared) {
        shared.effects.extend(self.link().ok().map(|link| Effect::ReplaceAddress(link.hash())));
    }
}
