//! The best moves of the position on show. The worker deepens them in short steps, so that no other job waits long.

use coach::{Candidate, Move, Ranking, Situation, Verdict};
use engine::Matrix;

use crate::store::board_cells::{Cell, Role, board_cells};
use crate::store::{Notice, Shared};
use crate::worker::Job;

/// A ranked move's line, on the board. The search waits meanwhile, so that the moves stay where they are.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownLine {
    pub rank: usize,
    pub candidate: Candidate,
    pub step: usize,
    start: Matrix,
}

impl ShownLine {
    pub(super) fn cells(&self) -> Vec<Cell> {
        let moves = &self.candidate.line.moves;
        let mut matrix = self.start.clone();
        for played in &moves[..self.step] {
            matrix.place(played.placement);
            matrix.clear_full_rows();
        }
        board_cells(&matrix, &[(Some(moves[self.step].placement), Role::Hint)])
    }
}

#[derive(Default)]
pub struct Ranked {
    position: Option<(Situation, Matrix)>,
    pub ranking: Option<Ranking>,
    pub line: Option<ShownLine>,
    /// What the step under way is about. There is one at a time, so that none pile up.
    asked: Option<Situation>,
    /// Whether the player has looked away, and done nothing since.
    pub(super) is_stopped: bool,
}

impl Ranked {
    /// The stack that the moves are made on.
    pub fn matrix(&self) -> Option<&Matrix> {
        Some(&self.position.as_ref()?.1)
    }

    /// For the move that is ranked first, in the position that was ranked.
    pub(super) fn verdict_on_best(&self, situation: &Situation, played: Move) -> Option<Verdict> {
        self.position.as_ref().filter(|(ranked, _)| ranked == situation)?;
        self.ranking.as_ref()?.verdict_on_best(situation, played)
    }

    pub fn is_thinking(&self) -> bool {
        self.asked.is_some() && self.position.is_some()
    }

    /// After every message.
    pub(super) fn follow(&mut self, position: Option<(Situation, Matrix)>, shared: &mut Shared) {
        if position != self.position {
            *self = Ranked { position, asked: self.asked.take(), ..Ranked::default() };
        }
        if shared.notices.contains(&Notice::WorkerFailed) {
            self.asked = None;
            return;
        }
        let is_wanted = self.ranking.as_ref().is_none_or(|ranking| {
            ranking.depth < ranking.greatest_depth && !self.is_stopped && self.line.is_none() && shared.is_worker_free()
        });
        if is_wanted
            && self.asked.is_none()
            && let Some((situation, _)) = &self.position
        {
            self.asked = Some(situation.clone());
            shared.send_job(Job::Rank { situation: situation.clone(), depth: self.depth() });
        }
    }

    fn depth(&self) -> usize {
        self.ranking.as_ref().map_or(0, |ranking| ranking.depth)
    }

    pub(crate) fn take(&mut self, situation: &Situation, ranking: Option<Ranking>) {
        self.asked.take_if(|asked| asked == situation);
        if self.line.is_none()
            && self.position.as_ref().is_some_and(|(shown, _)| shown == situation)
            && ranking.as_ref().is_some_and(|ranking| ranking.depth > self.depth())
        {
            self.ranking = ranking;
        }
    }

    pub fn shows(&self, rank: usize) -> bool {
        self.line.as_ref().is_some_and(|line| line.rank == rank)
    }

    pub(super) fn toggle_line(&mut self, rank: usize) {
        let candidate = self.ranking.as_ref().and_then(|ranking| ranking.candidates.get(rank));
        let chosen = candidate.filter(|_| !self.shows(rank)).cloned().zip(self.matrix().cloned());
        self.line = chosen.map(|(candidate, start)| ShownLine { rank, candidate, step: 0, start });
    }

    pub(super) fn step_by(&mut self, steps: isize) {
        if let Some(line) = &mut self.line {
            line.step = line.step.saturating_add_signed(steps).min(line.candidate.line.moves.len() - 1);
        }
    }
}
