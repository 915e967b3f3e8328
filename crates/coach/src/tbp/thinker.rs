//! Thinks about one position for as long as it is let, by searching it ever wider.

use crate::eval::Weights;
use crate::search::{Problem, Search};
use crate::{Aim, Move};

/// So narrow that it is over at once, and there is always an answer.
const FIRST_WIDTH: usize = 12;
/// Bounds the memory, at about 25 MB with five previews.
const LAST_WIDTH: usize = 1 << 15;

pub struct Thinker {
    problem: Problem,
    openings: Vec<Move>,
    /// The search under way, and its width.
    search: Option<(Search, usize)>,
    /// The answer of the widest search that has finished.
    best: Option<Move>,
    /// The best few by the narrowest search, for a front end that finds the best one illegal.
    fallbacks: Vec<Move>,
    /// The second search's width.
    planned_width: usize,
    /// The widths of the finished searches, summed.
    finished_width: usize,
}

impl Thinker {
    /// `pace` is what [`Thinker::pace`] gave for an earlier move, or 0.
    pub fn new(problem: Problem, pace: usize) -> Thinker {
        let openings = problem.openings();
        // Only finished searches count, so the time is best spent on one that just fits in it.
        let planned_width = pace * 3 / 4;
        let mut thinker = Thinker {
            problem,
            openings,
            search: None,
            best: None,
            fallbacks: vec![],
            planned_width,
            finished_width: 0,
        };
        thinker.begin(FIRST_WIDTH);
        thinker.fallbacks = thinker.search.iter().flat_map(|(search, _)| search.openings()).collect();
        thinker
    }

    fn begin(&mut self, width: usize) {
        // Frees the last search before the next takes its memory.
        self.search = None;
        self.search = Some((Search::new(&self.problem, &Weights::of(Aim::Attack), &self.openings, width), width));
    }

    /// Thinks a little, and returns whether there is more to think about.
    pub fn think(&mut self) -> bool {
        let Some((search, width)) = &mut self.search else { return false };
        if !search.step() {
            let width = *width;
            self.best = search.line().map(|line| line.moves[0]);
            self.finished_width += width;
            if width < LAST_WIDTH && self.best.is_some() {
                self.begin((2 * width).max(self.planned_width).min(LAST_WIDTH));
            } else {
                self.search = None;
            }
        }
        self.search.is_some()
    }

    /// The best move, and then others in order of preference.
    pub fn moves(&mut self) -> Vec<Move> {
        while self.best.is_none() && self.think() {}
        let others = self.fallbacks.iter().copied().filter(|&other| Some(other) != self.best);
        self.best.into_iter().chain(others).collect()
    }

    /// The width of a single search that would have taken as long as the thinking so far.
    pub fn pace(&self) -> usize {
        self.finished_width + self.search.as_ref().map_or(0, |(search, _)| search.width_done())
    }
}
