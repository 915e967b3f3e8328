//! A position to play on: free play, the editor, a fumen's pages and the perfect-clear finder.

mod clears;
mod editor;
mod grading;
mod links;
mod rules;
mod solutions;
#[cfg(feature = "web")]
pub(super) mod view;

pub use clears::{Clears, ClearsAction};
pub use editor::{Brush, Edit};
pub use solutions::Solutions;

use coach::practice::{MomentId, Pressure};
use coach::{Aim, Move, Target};
use engine::{Game, Placement};
use formats::fumen::{self, Page};

use crate::store::board_cells::{Cell, Role, board_cells};
use crate::store::{
    BoardAction, HintSource, LinkKind, PendingJob, PracticeBoard, ScreenAction, Shared, Sharing, State,
};
use crate::worker::Answer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    ToggleGravity,
    SetPressure(Pressure),
    UseClassicRules,
    /// Goes to the position after a move of the tree.
    GoTo(MomentId),
    /// On a small screen, shows the tools in place of the thumb pad, or the other way round.
    ToggleTools,
    Edit(Edit),
    /// Letters or a pattern, as the player typed them.
    SetQueue(String),
    PreviousPage,
    NextPage,
    Clears(ClearsAction),
    Share,
    /// The set position, and the moves from it.
    ShareVariation,
    ExportFumen,
}

#[derive(Clone)]
pub struct Practice {
    pub board: PracticeBoard,
    /// That of the game that was taken over.
    pub aim: Option<Aim>,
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
            aim: None,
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

    pub(super) fn take_over(game: &Game, aim: Aim, shared: &Shared) -> Practice {
        Practice { aim: Some(aim), ..Practice::new(PracticeBoard::take_over(game, shared), Vec::new()) }
    }

    fn reduce(&mut self, action: PracticeAction, shared: &mut Shared) {
        match action {
            PracticeAction::ToggleGravity => self.board.toggle_gravity(shared),
            PracticeAction::SetPressure(pressure) => {
                self.board.sandbox.set_pressure(pressure);
                self.position_changed(shared);
                self.update_address(shared);
            }
            PracticeAction::UseClassicRules => self.use_classic_rules(shared),
            PracticeAction::GoTo(id) => {
                self.board.sandbox.go_to(id);
                self.position_changed(shared);
                self.update_address(shared);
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
            PracticeAction::Clears(action) => self.clears.reduce(action, &self.board.sandbox, shared),
            PracticeAction::Share => {
                shared.share(self.link().map(|link| Sharing::Link(LinkKind::Position, link.to_string())))
            }
            PracticeAction::ShareVariation => {
                if let Some(link) = self.link_to_variation() {
                    shared.share(Ok(Sharing::Link(LinkKind::Position, link.to_string())));
                }
            }
            PracticeAction::ExportFumen => shared.share_fumen(self.fumen()),
        }
    }

    fn turn_page(&mut self, by: isize, shared: &mut Shared) {
        if let Some(page) = self.page.checked_add_signed(by)
            && let Some(start) = fumen::start_from(&self.pages, page)
        {
            self.board.reduce(BoardAction::Interrupt, shared);
            let rules = *self.board.sandbox.rules();
            let visited = self.other_boards.extract_if(.., |(other, _)| *other == page).next();
            let mut board = visited.map_or_else(|| PracticeBoard::under(rules, start, shared), |(_, board)| board);
            board.sandbox.set_rules(rules);
            self.other_boards.push((self.page, std::mem::replace(&mut self.board, board)));
            self.page = page;
            self.board.reduce(BoardAction::ProfileChanged, shared);
            self.position_changed(shared);
            self.update_address(shared);
        }
    }

    pub(super) fn position_changed(&mut self, shared: &mut Shared) {
        self.clears = Clears::Unasked;
        self.board.position_changed(shared);
    }

    pub(super) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        if let BoardAction::Press(_) = action {
            self.clears.stop_looking_ahead();
        } else if action == BoardAction::CheckPendingJob {
            self.clears.forget_abandoned_count(shared);
        }
        let held = self.board.sandbox.game().held();
        let changes = self.board.reduce(action, shared);
        if !changes.is_empty() {
            self.follow_move(shared);
        } else if self.board.sandbox.game().held() != held {
            self.follow_board(shared);
        }
    }

    pub(super) fn play(&mut self, played: Move, holds: bool, shared: &mut Shared) {
        self.board.play(played, holds, shared);
        self.follow_move(shared);
    }

    /// After a lock, an undo or a redo.
    fn follow_move(&mut self, shared: &mut Shared) {
        shared.cancel(PendingJob::PerfectClear);
        self.clears.follow(&self.board.sandbox);
        self.follow_board(shared);
    }

    /// Where a perfect clear, or else the fumen's page, puts the next piece.
    pub(super) fn guide(&self) -> Option<Placement> {
        match self.clears.remaining().first() {
            Some(&next) => Some(next),
            None if self.board.sandbox.can_undo() => None,
            None => self.pages.get(self.page)?.operation,
        }
    }

    pub(super) fn take_answer(&mut self, job: PendingJob, answer: Answer, shared: &mut Shared) {
        match (job, answer) {
            (PendingJob::Verdict(id), Answer::Verdict(verdict)) => self.board.sandbox.note_verdict(id, verdict),
            (_, Answer::Solutions(found)) => self.clears.take_solutions(found, &self.board.sandbox, shared),
            (_, Answer::Chance(progress)) => self.clears.take_chance(progress, shared),
            _ => {}
        }
    }

    pub(super) fn cells(&self, shared: &Shared) -> Option<Vec<Cell>> {
        if let Some((ahead, next)) = self.clears.look_ahead() {
            return Some(board_cells(&ahead, &[(next, Role::Hint)]));
        }
        // A position that was pasted or painted with full rows keeps them until it is played, or the coach advises on it.
        let sandbox = &self.board.sandbox;
        let is_advised = shared.hint.is_some() || matches!(self.clears, Clears::Found(_));
        if is_advised || sandbox.matrix() == sandbox.game().matrix() {
            return None;
        }
        // The game has cleared those rows, so the piece would not land where a ghost showed it.
        Some(board_cells(sandbox.matrix(), &[(self.guide(), Role::Hint), (sandbox.game().active(), Role::Active)]))
    }

    pub(super) fn hint_source(&mut self, shared: &mut Shared) -> HintSource {
        if self.board.sandbox.game().outcome().is_some() && self.board.step_back(shared) {
            self.follow_move(shared);
        }
        match self.clears.remaining().split_first() {
            Some((&placement, plan)) => HintSource::Target(Target { placement, spin: None, plan: plan.to_vec() }),
            None => HintSource::Coach,
        }
    }
}

impl ScreenAction for PracticeAction {
    fn apply(&self, state: &mut State) {
        if let Some((screen, shared)) = state.screen_mut::<Practice>() {
            screen.reduce(self.clone(), shared);
        }
    }
}
