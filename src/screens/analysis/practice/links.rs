//! The practice position to and from a link or a fumen.

use coach::practice::{Pattern, Sandbox, Start};
use engine::{Game, Matrix, Piece, Position, Rule, Rules};
use formats::fumen::{self, FumenError, Page};

use super::Practice;
use crate::route::{self, Allowed, LinkedMove, PracticeLink, RouteError};
use crate::store::{LinkKind, Notice, PracticeBoard, Shared, Sharing, SideEffect};

fn read_hold(text: &str) -> Result<Piece, Notice> {
    let piece = text.parse().ok().and_then(Piece::from_letter);
    piece.ok_or_else(|| Notice::Route(RouteError::bad_value("hold", text, Allowed::Names(Piece::LETTERS))))
}

/// The error is the number of a move that cannot be made.
fn play_all(sandbox: &mut Sandbox, moves: &[LinkedMove]) -> Result<(), usize> {
    for (index, linked) in moves.iter().enumerate() {
        sandbox.play(linked.played, linked.holds).ok_or(index + 1)?;
    }
    Ok(())
}

/// A link's rules and carryover. The counts matter only to garbage, so a link with none leaves them out.
fn circumstances(game: &Game, mut rules: Rules) -> PracticeLink {
    let mut carryover = game.carryover();
    carryover.attacks.truncate(route::MOST_ATTACKS);
    if carryover.attacks.is_empty() {
        (carryover.pieces, carryover.sent) = (0, 0);
    }
    Rule::Level.field().set_if_allowed(&mut rules, game.level());
    PracticeLink { rules, carryover, ..PracticeLink::default() }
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
        let mut rules = link.rules;
        rules.hold |= !link.hold.is_empty();
        start.hold = start.hold.filter(|_| rules.hold);
        let mut board = PracticeBoard::under(rules, start, shared);
        if !link.now.is_empty() {
            let page = fumen::decode(&link.now).map_err(Notice::Fumen)?.swap_remove(0);
            let (hold, queue) = fumen::quiz_of(&page).unwrap_or_default();
            board.sandbox.go_on_from(Position { matrix: page.matrix, queue, hold });
        }
        board.sandbox.carry_over(&link.carryover);
        play_all(&mut board.sandbox, &link.moves).map_err(Notice::ImpossibleMove)?;
        Ok(Practice { page: link.page, aim: link.aim, ..Practice::new(board, pages) })
    }

    /// The position on show. Until a piece is placed it keeps its pattern.
    pub fn link(&self) -> Result<PracticeLink, FumenError> {
        let sandbox = &self.board.sandbox;
        let Position { matrix, queue, hold } = sandbox.position();
        if sandbox.has_open_pattern() || !self.has_moved_on() {
            return self.link_to(&Start { matrix, ..sandbox.start().clone() });
        }
        // A stack that is too high for a fumen can still be reached by its moves.
        let link = self.link_to(&Start { matrix, queue: Pattern::fixed(&queue), hold });
        link.or_else(|error| self.link_to_variation().ok_or(error))
    }

    fn has_moved_on(&self) -> bool {
        let sandbox = &self.board.sandbox;
        sandbox.locks().next().is_some() || sandbox.position().hold != sandbox.start().hold
    }

    fn circumstances(&self) -> PracticeLink {
        PracticeLink { aim: self.aim, ..circumstances(self.board.sandbox.game(), *self.board.sandbox.rules()) }
    }

    fn link_to(&self, start: &Start) -> Result<PracticeLink, FumenError> {
        let is_blank = start.matrix == Matrix::new(10, 20);
        let fumen = if is_blank { String::new() } else { fumen::encode(&[Page::new(start.matrix.clone())])? };
        Ok(PracticeLink { fumen, ..with_queue_and_hold(self.circumstances(), start) })
    }

    /// `None` with no moves or too many, or if they would lead elsewhere, as they do among garbage that the room added.
    pub fn link_to_variation(&self) -> Option<PracticeLink> {
        let sandbox = &self.board.sandbox;
        let moves = sandbox.moves().take(route::MOST_MOVES + 1);
        let moves: Vec<_> = moves.map(|it| LinkedMove { played: it.played, holds: it.has_held }).collect();
        if moves.is_empty() || moves.len() > route::MOST_MOVES {
            return None;
        }
        let (game, Position { matrix, queue, hold }) = sandbox.start_of_run()?;
        let start = Start { matrix, queue: Pattern::fixed(&queue), hold };
        let PracticeLink { rules, carryover, .. } = circumstances(&game, *sandbox.rules());
        let link = PracticeLink { rules, carryover, moves, ..self.link_to(&start).ok()? };
        let mut opened = Sandbox::under(rules, start, *game.handling(), 0).ok()?;
        opened.carry_over(&link.carryover);
        play_all(&mut opened, &link.moves).ok()?;
        (opened.game().matrix() == sandbox.game().matrix()).then_some(link)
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
        let link =
            if is_the_pages_own { self.circumstances() } else { with_queue_and_hold(self.circumstances(), start) };
        Some(PracticeLink { fumen: fumen::encode(&pages).ok()?, page: self.page, ..link })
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
        // Attacks are timed from the set position, so the moves since then are kept too.
        if sandbox.start_of_run().is_some_and(|(game, _)| !game.carryover().attacks.is_empty())
            && let Some(link) = self.link_to_variation()
        {
            return Some(link.to_string());
        }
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

    /// A board that no link can hold has the address of an empty one.
    pub(crate) fn any_address(&self) -> String {
        self.address().unwrap_or_else(|| PracticeLink::default().to_string())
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

fn with_queue_and_hold(link: PracticeLink, start: &Start) -> PracticeLink {
    let hold = start.hold.map(|piece| piece.letter().to_string()).unwrap_or_default();
    PracticeLink { queue: start.queue.to_string(), hold, ..link }
}
