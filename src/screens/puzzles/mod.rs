//! Rated puzzles, and the daily one.

#[cfg(feature = "web")]
mod view;

use coach::Target;
use coach::practice::lessons::Status;
use coach::practice::{Pattern, Start};
use coach::puzzles::Puzzle;
use engine::matches::Day;

use crate::route::{PuzzleChoice, PuzzleLink};
use crate::screens::task::Task;
use crate::store::{BoardAction, BoardChange, Cue, PendingJob, PracticeBoard, Shared, SideEffect};
use crate::worker::{Answer, Job};

pub struct Puzzles {
    pub choice: PuzzleChoice,
    /// `None` until the worker has made it.
    pub puzzle: Option<Puzzle>,
    /// Made while the player thinks, so that it shows at once.
    next: Option<Puzzle>,
    /// Those of a rated puzzle on show, and of the next. A reload brings the same one back.
    link: Option<PuzzleLink>,
    next_link: Option<PuzzleLink>,
    /// What the puzzle on show did to the rating. Only the first try counts.
    pub rating_change: Option<i32>,
    /// Whose daily puzzle it is.
    pub day: Day,
    pub board: PracticeBoard,
}

impl Puzzles {
    pub(crate) fn new(choice: PuzzleChoice, shared: &mut Shared) -> Puzzles {
        let board = PracticeBoard::new(Start::default(), shared);
        Puzzles {
            choice,
            puzzle: None,
            next: None,
            link: None,
            next_link: None,
            rating_change: None,
            day: shared.today(),
            board,
        }
    }

    pub(crate) fn starting_with(link: PuzzleLink, shared: &mut Shared) -> Puzzles {
        Puzzles { next_link: Some(link), ..Puzzles::new(PuzzleChoice::Rated(link.kind), shared) }
    }

    fn take_puzzle(&mut self, puzzle: Puzzle, shared: &mut Shared) {
        if self.puzzle.is_some() {
            self.next = Some(puzzle);
            return;
        }
        let position = puzzle.position();
        let start = Start { matrix: position.matrix, queue: Pattern::fixed(&position.queue), hold: position.hold };
        self.board = PracticeBoard::new(start, shared);
        self.puzzle = Some(puzzle);
        self.rating_change = None;
        self.link = self.next_link.take();
        shared.effects.extend(self.link.map(|link| SideEffect::ReplaceAddress(link.to_string())));
        shared.clear_board_state();
    }

    fn solve(&mut self, shared: &mut Shared) {
        shared.effects.push(SideEffect::Cue(Cue::Win, 0));
        if self.choice == PuzzleChoice::Daily {
            shared.edit_profile(|profile| profile.training.solve_daily(self.day));
        }
        self.rate(true, shared);
    }

    fn rate(&mut self, is_solved: bool, shared: &mut Shared) {
        let Some((puzzle, link)) = self.puzzle.as_ref().zip(self.link) else { return };
        let before = shared.profile.training.rating();
        let (date, today) = (shared.now.date, shared.local_day());
        shared.edit_profile(|profile| {
            if profile.training.is_first_try(&link.to_string(), date) {
                profile.training.rate(puzzle.rating, is_solved, today);
                self.rating_change = Some(i32::from(profile.training.rating()) - i32::from(before));
            }
        });
    }
}

impl Task for Puzzles {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn status(&self) -> Option<Status> {
        Some(self.puzzle.as_ref()?.status(self.board.sandbox.game(), &self.board.locks()))
    }

    fn ask_worker(&mut self, shared: &mut Shared) {
        let job = match self.choice {
            _ if !shared.is_worker_free() => return,
            PuzzleChoice::Daily if self.puzzle.is_none() => Job::DailyPuzzle(self.day),
            PuzzleChoice::Rated(kind) if self.next.is_none() => {
                let fresh = PuzzleLink { kind, near: shared.profile.training.rating(), seed: shared.fresh_seed() };
                let PuzzleLink { near, seed, .. } = *self.next_link.get_or_insert(fresh);
                Job::Puzzle { kind, rating: near, seed }
            }
            PuzzleChoice::Daily | PuzzleChoice::Rated(_) => return,
        };
        shared.ask(PendingJob::Content, job);
    }

    /// It counts as a failure.
    fn give_away(&mut self, shared: &mut Shared) -> Option<Target> {
        self.rate(false, shared);
        self.puzzle.as_ref()?.next_step(&self.board.locks()).cloned()
    }

    /// The daily puzzle has no next.
    fn go_to_next(&mut self, shared: &mut Shared) {
        if self.choice != PuzzleChoice::Daily {
            self.puzzle = None;
            shared.forget_hint();
            if let Some(next) = self.next.take() {
                self.take_puzzle(next, shared);
            }
        }
    }

    fn is_outdated(&self, shared: &Shared) -> bool {
        self.choice == PuzzleChoice::Daily && self.day != shared.today()
    }

    fn play(&mut self, action: BoardAction, shared: &mut Shared) {
        for change in self.board.reduce(action, shared) {
            match (change, self.status()) {
                (BoardChange::Locked(_), Some(Status::Solved)) => self.solve(shared),
                (BoardChange::Locked(_) | BoardChange::Ended, Some(Status::Failed)) => self.rate(false, shared),
                _ => {}
            }
        }
    }

    fn take_answer(&mut self, _job: PendingJob, answer: Answer, shared: &mut Shared) {
        if let Answer::Puzzle(puzzle) = answer {
            self.take_puzzle(puzzle, shared);
        }
    }
}
