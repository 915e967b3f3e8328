//! The practice position to and from a link or a fumen.

use coach::practice::{Pattern, Start};
use engine::{Matrix, Piece, Position, Rules, Ruleset};
use formats::fumen::{self, FumenError, Page};

use super::Practice;
use crate::route::{self, Allowed, PracticeLink, RouteError};
use crate::store::{Notice, PracticeBoard, Shared, SideEffect};

fn read_hold(text: &str) -> Result<Piece, Notice> {
    let piece = text.parse().ok().and_then(Piece::from_letter);
    piece.ok_or_else(|| Notice::Route(RouteError::bad_value("hold", text, Allowed::Names(Piece::LETTERS))))
}

impl Practice {
    pub(crate) fn from_fumen(text: &str, shared: &mut Shared) -> Result<Practice, Notice> {
        let pages = fumen::decode(text).map_err(Notice::Fumen)?;
        Ok(Practice::new(PracticeBoard::new(fumen::start_from(&pages, 0).unwrap_or_default(), shared), pages))
    }

    pub(crate) fn from_link(link: &PracticeLink, shared: &mut Shared) -> Result<Practice, Notice> {
        let pages =
            if link.fumen.is_empty() { Vec::new() } else { fumen::decode(&link.fumen).map_err(Notice::Fumen)? };
        if link.page >= pages.len().max(1) {
            let allowed = Allowed::Range(1, pages.len().max(1) as u64);
            return Err(Notice::Route(RouteError::bad_value("page", &(link.page + 1).to_string(), allowed)));
        }
        let mut start = fumen::start_from(&pages, link.page).unwrap_or_default();
        if !link.queue.is_empty() {
            let (queue, hold) = fumen::read_queue(&link.queue).map_err(Notice::Pattern)?;
            start.queue = queue;
            start.hold = hold.unwrap_or(start.hold);
        }
        if !link.hold.is_empty() {
            start.hold = Some(read_hold(&link.hold)?);
        }
        let mut board = PracticeBoard::new(start, shared);
        board.sandbox.set_attack_rules(&link.ruleset.applied_to(Rules::default()));
        Ok(Practice { page: link.page, ..Practice::new(board, pages) })
    }

    /// The position on show. Until a piece is placed it keeps its pattern.
    pub fn link(&self) -> Result<PracticeLink, FumenError> {
        let sandbox = &self.board.sandbox;
        let Position { matrix, queue, hold } = sandbox.position();
        let is_as_set =
            sandbox.has_open_pattern() || (sandbox.locks().next().is_none() && hold == sandbox.start().hold);
        let start =
            if is_as_set { sandbox.start().clone() } else { Start { matrix, queue: Pattern::fixed(&queue), hold } };
        let is_blank = start.matrix == Matrix::new(10, 20);
        let fumen = if is_blank { String::new() } else { fumen::encode(&[Page::new(start.matrix.clone())])? };
        Ok(PracticeLink { fumen, ruleset: self.ruleset(), ..queue_and_hold(&start) })
    }

    /// A link can name a set of rules, but not a mixture.
    fn ruleset(&self) -> Ruleset {
        Ruleset::of(self.board.sandbox.rules()).unwrap_or_default()
    }

    /// Every page with its edits, and the number of the one on show.
    fn link_to_pages(&self) -> Option<PracticeLink> {
        let mut pages = self.pages.clone();
        let start = self.board.sandbox.start();
        for (page, board) in &self.other_boards {
            fumen::set_start(&mut pages, *page, board.sandbox.start());
        }
        pages.get_mut(self.page)?.matrix = start.matrix.clone();
        let is_the_pages_own = fumen::start_from(&pages, self.page).as_ref() == Some(start);
        let link = if is_the_pages_own { PracticeLink::default() } else { queue_and_hold(start) };
        Some(PracticeLink { fumen: fumen::encode(&pages).ok()?, page: self.page, ruleset: self.ruleset(), ..link })
    }

    /// The run so far, or the position if no piece has been placed.
    pub(super) fn fumen(&self) -> Result<String, FumenError> {
        let run = self.board.sandbox.run();
        if run.placements.is_empty() {
            fumen::encode_position(&self.board.sandbox.position())
        } else {
            fumen::encode_run(&run.placements, &run.positions)
        }
    }

    /// Whether there are placements to review: those played, or else the fumen's.
    pub fn has_placements(&self) -> bool {
        self.board.sandbox.locks().next().is_some()
            || self.pages.iter().any(|page| page.lock && page.operation.is_some())
    }

    pub(crate) fn fumen_to_review(&self) -> Result<String, FumenError> {
        if self.board.sandbox.locks().next().is_some() { self.fumen() } else { fumen::encode(&self.pages) }
    }

    /// The address that a reload should open. A fumen too long for one is cut to the position on show.
    fn address(&self) -> Option<String> {
        let pages = (self.pages.len() > 1).then(|| self.link_to_pages()).flatten().map(|link| link.to_string());
        pages.filter(|hash| hash.len() <= route::MAX_BYTES).or_else(|| Some(self.link().ok()?.to_string()))
    }

    pub(super) fn update_address(&self, shared: &mut Shared) {
        shared.effects.extend(self.address().map(SideEffect::ReplaceAddress));
    }
}

fn queue_and_hold(start: &Start) -> PracticeLink {
    let hold = start.hold.map(|piece| piece.letter().to_string()).unwrap_or_default();
    PracticeLink { queue: start.queue.to_string(), hold, ..PracticeLink::default() }
}
