//! Rated puzzles, and the daily one.

use crate::coach::Target;
use crate::matches::Day;
use crate::practice::lessons::Status;
use crate::practice::{Pattern, Start};
use crate::puzzles::Puzzle;
use crate::route::PuzzleChoice;
use crate::store::board::BoardAction;
use crate::store::practice_board::BoardChange;
use crate::store::{Cue, Effect, PendingJob, PracticeBoard, Shared};
use crate::worker::Job;

pub struct Puzzles {
    pub choice: PuzzleChoice,
    /// `None` until the worker has made it.
    pub puzzle: Option<Puzzle>,
    /// Made while the player thinks, so that it shows at once.
    next: Option<Puzzle>,
    /// What the puzzle on show did to the rating. Only the first try counts.
    pub rating_change: Option<i32>,
    /// Whose daily puzzle it is.
    pub day: Day,
    pub board: PracticeBoard,
}

impl Puzzles {
    pub(in crate::store) fn new(choice: PuzzleChoice, shared: &mut Shared) -> Puzzles {
        let board = PracticeBoard::new(Start::default(), shared);
        Puzzles { choice, puzzle: None, next: None, rating_change: None, day: shared.today(), board }
    }

    pub fn status(&self) -> Option<Status> {
        Some(self.puzzle.as_ref()?.status(self.board.room.game(), &self.board.locks()))
    }

    pub(in crate::store) fn take_puzzle(&mut self, puzzle: Puzzle, shared: &mut Shared) {
        if self.puzzle.is_some() {
            self.next = Some(puzzle);
            return;
        }
        let position = puzzle.position();
        let start = Start { matrix: position.matrix, queue: Pattern::fixed(&position.queue), hold: position.hold };
        (self.board, self.puzzle, self.rating_change) = (PracticeBoard::new(start, shared), Some(puzzle), None);
        shared.clear_board_state();
    }

    /// The daily puzzle has no next.
    pub(in crate::store) fn go_to_next(&mut self, shared: &mut Shared) {
        if self.choice != PuzzleChoice::Daily {
            self.puzzle = None;
            shared.forget_hint();
            self.next.take().into_iter().for_each(|next| self.take_puzzle(next, shared));
        }
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        match action {
            BoardAction::CheckPendingJob => self.ask_for_more(shared),
            BoardAction::Press(_) if self.status() != Some(Status::Going) => {}
            _ => {
                for change in self.board.reduce(action, shared) {
                    match (change, self.status()) {
                        (BoardChange::Locked(_), Some(Status::Solved)) => self.solve(shared),
                        (BoardChange::Locked(_) | BoardChange::Ended, Some(Status::Failed)) => self.rate(false, shared),
                        _ => {}
                    }
                }
            }
        }
    }

    fn ask_for_more(&self, shared: &mut Shared) {
        let job = match self.choice {
            _ if !shared.is_worker_free() => return,
            PuzzleChoice::Daily if self.puzzle.is_none() => Job::DailyPuzzle(self.day),
            PuzzleChoice::Rated(kind) if self.next.is_none() => {
                Job::Puzzle { kind, rating: shared.profile.training.rating(), seed: shared.fresh_seed() }
            }
            PuzzleChoice::Daily | PuzzleChoice::Rated(_) => return,
        };
        shared.ask(PendingJob::Content, job);
    }

    fn solve(&mut self, shared: &mut Shared) {
        shared.effects.push(Effect::Cue(Cue::Win, 0));
        if self.choice == PuzzleChoice::Daily {
            shared.edit_profile(|profile| profile.training.solve_daily(self.day));
        }
        self.rate(true, shared);
    }

    fn rate(&mut self, is_solved: bool, shared: &mut Shared) {
        let Some(puzzle) =
            self.puzzle.as_ref().filter(|_| self.choice != PuzzleChoice::Daily && self.rating_change.is_none())
        else {
            return;
        };
        let (before, today) = (shared.profile.training.rating(), shared.today());
        shared.edit_profile(|profile| profile.training.rate(puzzle.rating, is_solved, today));
        self.rating_change = Some(i32::from(shared.profile.training.rating()) - i32::from(before));
    }

    /// The solution's next move, from the start again if the player has left it. It counts as a failure.
    pub(in crate::store) fn give_away(&mut self, shared: &mut Shared) -> Option<Target> {
        self.status().filter(|&status| status != Status::Solved)?;
        self.rate(false, shared);
        let puzzle = self.puzzle.as_ref()?;
        if puzzle.next_step(&self.board.locks()).is_none() {
            self.board.reduce(BoardAction::NewGame, shared);
        }
        puzzle.next_step(&self.board.locks()).cloned()
    }
}
