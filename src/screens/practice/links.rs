//! The practice position to and from a link or a fumen.

use coach::practice::{Pattern, Start};
use engine::{Matrix, Piece, Position, Rules, Ruleset};
use formats::fumen::{self, FumenError, Page};

use super::Practice;
use crate::route::{self, Allowed, PracticeLink, RouteError};
use crate::store::{LinkKind, Notice, PracticeBoard, Shared, Sharing, SideEffect};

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
        if !link.now.is_empty() {
            let page = fumen::decode(&link.now).map_err(Notice::Fumen)?.swap_remove(0);
            let (hold, queue) = fumen::quiz_of(&page).unwrap_or_default();
            board.sandbox.go_on_from(Position { matrix: page.matrix, queue, hold });
        }
        Ok(Practice { page: link.page, ..Practice::new(board, pages) })
    }

    /// The position on show. Until a piece is placed it keeps its pattern.
    pub fn link(&self) -> Result<PracticeLink, FumenError> {
        let sandbox = &self.board.sandbox;
        let Position { matrix, queue, hold } = sandbox.position();
        if sandbox.has_open_pattern() || !self.has_moved_on() {
            self.link_to(&Start { matrix, ..sandbox.start().clone() })
        } else {
            self.link_to(&Start { matrix, queue: Pattern::fixed(&queue), hold })
        }
    }

    fn has_moved_on(&self) -> bool {
        let sandbox = &self.board.sandbox;
        sandbox.locks().next().is_some() || sandbox.position().hold != sandbox.start().hold
    }

    fn link_to(&self, start: &Start) -> Result<PracticeLink, FumenError> {
        let is_blank = start.matrix == Matrix::new(10, 20);
        let fumen = if is_blank { String::new() } else { fumen::encode(&[Page::new(start.matrix.clone())])? };
        Ok(PracticeLink { fumen, ruleset: self.ruleset(), ..queue_and_hold(start) })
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

    /// The run so far and the position on show, and how many pages were too high.
    pub(super) fn fumen(&self) -> Result<(String, usize), FumenError> {
        let run = self.board.sandbox.run();
        fumen::encode_run(&run.placements, self.board.sandbox.matrix(), &run.positions)
    }

    /// Whether there are placements to review: those played, or else the fumen's.
    pub fn has_placements(&self) -> bool {
        self.board.sandbox.locks().next().is_some()
            || self.pages.iter().any(|page| page.lock && page.operation.is_some())
    }

    pub(crate) fn fumen_to_review(&self) -> Result<String, FumenError> {
        if self.board.sandbox.locks().next().is_some() { Ok(self.fumen()?.0) } else { fumen::encode(&self.pages) }
    }

    /// The address that a reload should open: what was set, and where play has got to. A fumen too long for one is
    /// cut to its page.
    fn address(&self) -> Option<String> {
        let sandbox = &self.board.sandbox;
        let pages = if self.pages.len() > 1 { self.link_to_pages() } else { None };
        let mut link = match pages.filter(|link| link.fumen.len() <= route::MAX_BYTES / 4) {
            Some(pages) => pages,
            None => self.link_to(sandbox.start()).ok()?,
        };
        if (self.has_moved_on() && !sandbox.has_open_pattern()) || *sandbox.matrix() != sandbox.start().matrix {
            (link.now, _) = fumen::encode_run(&[], sandbox.matrix(), &[sandbox.position()]).ok()?;
        }
        Some(link.to_string())
    }

    /// The address follows the board, and so does whatever has been shared of it.
    pub(super) fn follow_board(&self, shared: &mut Shared) {
        self.update_address(shared);
        let sharing = match shared.sharing {
            Some(Sharing::Fumen(_)) => self.fumen().map(|(fumen, _)| Sharing::Fumen(fumen)),
            Some(_) => self.link().map(|link| Sharing::Link(LinkKind::Position, link.to_string())),
            None => return,
        };
        shared.sharing = sharing.ok();
        shared.is_copied = false;
    }

    pub(super) fn update_address(&self, shared: &mut Shared) {
        shared.effects.extend(self.address().map(SideEffect::ReplaceAddress));
    }
}

fn queue_and_hold(start: &Start) -> PracticeLink {
    let hold = start.hold.map(|piece| piece.letter().to_string()).unwrap_or_default();
    PracticeLink { queue: start.queue.to_string(), hold, ..PracticeLink::default() }
}
