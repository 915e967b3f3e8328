//! The practice screen: free play, the editor, a fumen's pages and the perfect-clear finder.

mod clears;
mod editor;
mod links;
mod solutions;

pub use clears::{Clears, ClearsAction};
pub use editor::{Brush, Edit};
pub use solutions::Solutions;

use crate::engine::{Game, Placement, Rule, Rules, Ruleset};
use crate::fumen::{self, Page};
use crate::practice::Pressure;
use crate::store::board::BoardAction;
use crate::store::practice_board::BoardChange;
use crate::store::{PendingJob, PracticeBoard, Shared, Sharing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    ToggleGravity,
    SetPressure(Pressure),
    SetRuleset(Ruleset),
    /// Sets one of the rules that a ruleset decides.
    SetRule(Rule, u32),
    /// On a small screen, shows the tools in place of the thumb pad, or the other way round.
    ToggleTools,
    Edit(Edit),
    /// Letters or a pattern, as the player typed them.
    SetQueue(String),
    PreviousPage,
    NextPage,
    Clears(ClearsAction),
    Share,
    ExportFumen,
}

pub struct Practice {
    pub board: PracticeBoard,
    /// Set while the editor is open.
    pub brush: Option<Brush>,
    /// The cell that the keyboard paints.
    pub cursor: (i8, i8),
    /// The pages of the fumen that was opened, and the one on show.
    pub pages: Vec<Page>,
    pub page: usize,
    /// The board of each other page that has been visited, with its edits and its history.
    other_boards: Vec<(usize, PracticeBoard)>,
    pub clears: Clears,
    pub tools_open: bool,
    /// Whether the stroke under way erases.
    erasing: bool,
}

impl Practice {
    fn new(board: PracticeBoard, pages: Vec<Page>) -> Practice {
        Practice {
            board,
            brush: None,
            cursor: (0, 0),
            pages,
            page: 0,
            other_boards: Vec::new(),
            clears: Clears::Unasked,
            tools_open: false,
            erasing: false,
        }
    }

    pub(in crate::store) fn take_over(game: &Game, shared: &Shared) -> Practice {
        Practice::new(PracticeBoard::take_over(game, shared), Vec::new())
    }

    /// Where a perfect clear, or else the fumen's page, puts the next piece.
    pub(in crate::store) fn guide(&self) -> Option<Placement> {
        let page = self.pages.get(self.page).filter(|_| !self.board.room.can_undo());
        self.clears.remaining().first().copied().or(page.and_then(|page| page.operation))
    }

    pub(in crate::store) fn reduce(&mut self, action: PracticeAction, shared: &mut Shared) {
        match action {
            PracticeAction::ToggleGravity => self.board.toggle_gravity(shared),
            PracticeAction::SetPressure(pressure) => {
                self.board.room.set_pressure(pressure);
                self.position_changed(shared);
            }
            PracticeAction::SetRuleset(ruleset) => self.set_rules(&ruleset.applied_to(Rules::default()), shared),
            PracticeAction::SetRule(rule, value) => {
                let mut rules = *self.board.room.rules();
                rule.field().set_if_allowed(&mut rules, value);
                self.set_rules(&rules, shared);
            }
            PracticeAction::ToggleTools => {
                self.tools_open = !self.tools_open;
                // With the brushes out of sight, a finger on the board is meant to steer.
                if !self.tools_open {
                    self.brush = None;
                }
            }
            PracticeAction::Edit(edit) => self.edit(edit, shared),
            PracticeAction::SetQueue(text) => self.set_queue(&text, shared),
            PracticeAction::PreviousPage => self.turn_page(-1, shared),
            PracticeAction::NextPage => self.turn_page(1, shared),
            PracticeAction::Clears(action) => self.clears.reduce(action, &self.board.room, shared),
            PracticeAction::Share => shared.share(self.link().map(|link| Sharing::Link(link.hash()))),
            PracticeAction::ExportFumen => shared.share(self.fumen().map(Sharing::Fumen)),
        }
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        if let BoardAction::Press(_) = action {
            self.clears.stop_looking_ahead();
        } else if action == BoardAction::CheckPendingJob {
            self.clears.forget_abandoned_count(shared);
        }
        let can_jump = matches!(action, BoardAction::NewGame | BoardAction::Undo | BoardAction::Redo);
        let start = can_jump.then(|| self.board.room.start().clone());
        for change in self.board.reduce(action, shared) {
            match change {
                BoardChange::Locked(_) => {
                    shared.cancel(PendingJob::PerfectClear);
                    self.clears.follow(&self.board.room);
                }
                BoardChange::Jumped => {
                    self.clears.follow(&self.board.room);
                    if start.as_ref() != Some(self.board.room.start()) {
                        self.update_address(shared);
                    }
                }
                BoardChange::Ended => {}
            }
        }
    }

    fn set_rules(&mut self, rules: &Rules, shared: &mut Shared) {
        self.board.room.set_attack_rules(rules);
        self.position_changed(shared);
        self.update_address(shared);
    }

    fn turn_page(&mut self, by: isize, shared: &mut Shared) {
        if let Some(page) = self.page.checked_add_signed(by)
            && let Some(start) = fumen::start_from(&self.pages, page)
        {
            self.board.reduce(BoardAction::Interrupt, shared);
            let visited = self.other_boards.extract_if(.., |(other, _)| *other == page).next();
            let mut board = visited.map_or_else(|| PracticeBoard::new(start, shared), |(_, board)| board);
            board.room.set_attack_rules(self.board.room.rules());
            self.other_boards.push((self.page, std::mem::replace(&mut self.board, board)));
            self.page = page;
            self.board.reduce(BoardAction::ProfileChanged, shared);
            self.position_changed(shared);
            self.update_address(shared);
        }
    }

    fn position_changed(&mut self, shared: &mut Shared) {
        self.clears = Clears::Unasked;
        self.board.position_changed(shared);
    }
}
