//! The search for games with no kicks, classic timing or classic scoring. It plays for quads, and makes only
//! the moves that there is time for. It never holds.

mod eval;
mod pace;
mod presses;
mod reach;
mod review;
mod search;
mod weights;

pub use pace::Pace;
pub use presses::TimedKey;
pub use review::grade;
pub use search::Effort;
pub use weights::{Feature, Speed, Weights};

use engine::{Key, Placement};
use reach::{Path, Reach, Start};
use search::{Line, Search};

use super::routes::routes;
use super::{Advice, Situation};

pub const HINT: Effort = Effort { width: 16, guesses: true };

/// A move of the piece in play. It has a path under classic timing, and otherwise only keys.
enum Opening {
    Timed(Start, Path),
    Free(Placement, Vec<Key>),
}

/// The moves that a player can make now, and the search for the best of them.
pub struct Choices<'a> {
    pace: &'a Pace,
    search: Search<'a>,
    openings: Vec<Opening>,
}

impl<'a> Choices<'a> {
    pub fn of(situation: &'a Situation, pace: &'a Pace) -> Choices<'a> {
        let search = Search::new(situation, pace);
        let openings = match pace.steering {
            Some(steering) => {
                let start = Start::in_play(situation.active, situation.kicks, pace, steering);
                let mut paths = Vec::new();
                Reach::paths(&search.root.board, start, situation.kicks, pace, true, &mut paths);
                // A piece that waits can be brought down by a click.
                paths.retain(|path| {
                    path.keys(pace).into_iter().all(|key| key == Key::StepDown || situation.can_press(key))
                });
                paths.into_iter().map(|path| Opening::Timed(start, path)).collect()
            }
            None => {
                let routes = routes(&Situation { can_hold: false, ..situation.clone() }).into_iter();
                let on_board = routes.filter(|route| search.root.board.fits(route.to.placement));
                on_board.map(|route| Opening::Free(route.to.placement, route.keys)).collect()
            }
        };
        Choices { pace, search, openings }
    }

    pub fn with_weights(mut self, weights: Weights) -> Choices<'a> {
        self.search.weights = weights;
        self
    }

    /// Leaves out some of the moves, as a weak bot does.
    pub fn overlooking(mut self, mut is_overlooked: impl FnMut() -> bool) -> Choices<'a> {
        let last = self.openings.pop();
        self.openings.retain(|_| !is_overlooked());
        self.openings.extend(last);
        self
    }

    fn openings(&self) -> impl Iterator<Item = Line> {
        self.openings.iter().map(|opening| match opening {
            Opening::Timed(_, path) => self.search.extended(&self.search.root, path.to, Some(path)),
            Opening::Free(to, _) => self.search.extended(&self.search.root, *to, None),
        })
    }

    pub fn best(&self, effort: Effort) -> Option<Advice> {
        self.advice(&self.search.best(self.openings().collect(), effort)?)
    }

    /// The best few moves, each searched with the better ones left out.
    pub fn rank(&self, count: usize, width: usize) -> Vec<(Advice, crate::Line)> {
        let mut openings: Vec<Line> = self.openings().collect();
        let mut ranked = Vec::new();
        while ranked.len() < count
            && let Some(line) = self.search.best(openings.clone(), Effort { width, ..HINT })
            && let Some(advice) = self.advice(&line)
        {
            openings.retain(|opening| opening.moves[0].is_some_and(|to| !to.covers_same_cells(advice.placement)));
            ranked.push((advice, crate::Line { moves: line.moves(), value: line.value }));
        }
        ranked
    }

    fn advice(&self, line: &Line) -> Option<Advice> {
        self.advice_on(line.moves[0]?, line.moves[1..].iter().flatten().copied().collect(), line.next_shifts)
    }

    /// `None` if the placement is out of reach.
    pub fn advice_on(&self, wanted: Placement, plan: Vec<Placement>, next_shifts: i8) -> Option<Advice> {
        let (placement, keys, timed_keys) = self.openings.iter().find_map(|opening| match opening {
            Opening::Timed(start, path) if path.to.covers_same_cells(wanted) => {
                Some((path.to, path.keys(self.pace), path.timed_keys(start, self.pace, next_shifts)))
            }
            Opening::Free(to, keys) if to.covers_same_cells(wanted) => Some((*to, keys.clone(), Vec::new())),
            Opening::Timed(..) | Opening::Free(..) => None,
        })?;
        Some(Advice { hold: false, placement, spin: None, keys, timed_keys, plan })
    }
}
