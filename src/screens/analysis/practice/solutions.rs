//! The perfect clears that were found, and how far the player has followed the one on show.

use coach::practice::Sandbox;
use engine::{Matrix, Placement, Position};

use crate::store::Picture;

#[derive(Clone, Debug, PartialEq)]
pub struct Solutions {
    pub all: Vec<Vec<Placement>>,
    pub index: usize,
    /// The placement on show.
    pub step: usize,
    /// How many of its placements the player has made; `None` after a different one.
    pub played: Option<usize>,
    /// Where they were found: the run, how many pieces it had then, and its stack.
    dealt: Position,
    earlier_locks: usize,
    start: Matrix,
}

impl Solutions {
    pub(super) fn new(all: Vec<Vec<Placement>>, sandbox: &Sandbox) -> Solutions {
        let dealt = sandbox.dealt().clone();
        let start = sandbox.game().matrix().clone();
        Solutions { all, index: 0, step: 0, played: Some(0), dealt, earlier_locks: sandbox.locks().count(), start }
    }

    pub fn current(&self) -> &[Placement] {
        &self.all[self.index]
    }

    pub(super) fn remaining(&self) -> &[Placement] {
        self.played.map_or(&[], |played| &self.current()[played..])
    }

    /// The stack before a step.
    fn matrix_at(&self, step: usize) -> Matrix {
        let mut matrix = self.start.clone();
        for &placement in &self.current()[..step] {
            matrix.place(placement);
            matrix.clear_full_rows();
        }
        matrix
    }

    /// Every piece of the solution at once, with no row cleared.
    pub fn whole(&self) -> Picture {
        Picture::of_plan(&self.start, self.current())
    }

    pub(super) fn look_ahead(&self) -> Option<(Matrix, Option<Placement>)> {
        let is_ahead = self.played.is_some_and(|played| played != self.step && played < self.current().len());
        is_ahead.then(|| (self.matrix_at(self.step), Some(self.current()[self.step])))
    }

    pub(super) fn stop_looking_ahead(&mut self) {
        self.step = self.played.unwrap_or(self.step).min(self.current().len() - 1);
    }

    pub(super) fn step_by(&mut self, steps: isize) {
        self.step = self.step.saturating_add_signed(steps).min(self.current().len() - 1);
    }

    /// Goes to the next solution that begins with the pieces already placed.
    pub(super) fn show_next(&mut self) {
        let placed = &self.current()[..self.played.unwrap_or(0)];
        let mut later = (1..=self.all.len()).map(|offset| (self.index + offset) % self.all.len());
        self.index = later.find(|&index| self.all[index].starts_with(placed)).unwrap_or(self.index);
        self.step = 0;
        self.stop_looking_ahead();
    }

    /// Whether the room is still in the run that these were found in, and not past their end.
    pub(super) fn is_for(&self, sandbox: &Sandbox) -> bool {
        *sandbox.dealt() == self.dealt && sandbox.locks().count() <= self.earlier_locks + self.current().len()
    }

    pub(super) fn follow(&mut self, sandbox: &Sandbox) {
        let is_kept_to = |&played: &usize| self.matrix_at(played) == *sandbox.game().matrix();
        self.played = sandbox.locks().count().checked_sub(self.earlier_locks).filter(is_kept_to);
        self.stop_looking_ahead();
    }
}
