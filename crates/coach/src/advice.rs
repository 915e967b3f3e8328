//! The hint.

use engine::{Key, Placement, Spin};
use serde::{Deserialize, Serialize};

use super::eval::Weights;
use super::routes::{Route, routes};
use super::search::{Line, Problem, Search};
use super::{Aim, Board, Move, Situation, TimedKey, classic};

/// Positions kept at each ply of a hint.
const HINT_WIDTH: usize = 120;
/// Digging looks for no T-slots, which leaves time to keep more.
const DIG_HINT_WIDTH: usize = 400;

/// A move, how to make it, and what it prepares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// Whether to hold first.
    pub hold: bool,
    pub placement: Placement,
    pub spin: Option<Spin>,
    /// The fewest keys, from any [`Key::Hold`] to [`Key::Drop`].
    pub keys: Vec<Key>,
    /// Under classic timing, the same frame by frame.
    pub timed_keys: Vec<TimedKey>,
    /// The placements meant to follow, each on the board as it will then be.
    pub plan: Vec<Placement>,
}

/// The best move. `None` if the piece has nowhere to go.
pub fn advise(situation: &Situation) -> Option<Advice> {
    if let Some(pace) = &situation.pace {
        return classic::Choices::of(situation, pace).best(classic::HINT);
    }
    let choices = Choices::of(situation);
    let width = if situation.aim == Aim::Dig { DIG_HINT_WIDTH } else { HINT_WIDTH };
    choices.advice(&choices.search(&Weights::of(situation.aim), &choices.openings, width)?)
}

/// The best line for a piece at its spawn, with no gravity, no 180s and no keys worked out.
pub fn best_line(situation: &Situation, width: usize) -> Option<Line> {
    let problem = Problem::of(situation);
    Search::new(&problem, &Weights::of(situation.aim), &problem.openings(), width).run()
}

/// A move that is already chosen: a puzzle's answer, or the next step of a lesson or a perfect clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub placement: Placement,
    /// The spin to get there by, if one leads there.
    pub spin: Option<Spin>,
    pub plan: Vec<Placement>,
}

/// How to make that move from where the piece now is. `None` if it is out of reach.
pub fn advise_on(situation: &Situation, Target { placement, spin, plan }: Target) -> Option<Advice> {
    if let Some(pace) = situation.pace.as_ref().filter(|pace| pace.is_timed()) {
        return classic::Choices::of(situation, pace).advice_on(placement, plan, 0);
    }
    let route_in = |situation: &Situation| {
        let leads_there = |route: &Route| route.to.placement.covers_same_cells(placement);
        routes(situation).into_iter().filter(leads_there).min_by_key(|route| (route.to.spin != spin, route.keys.len()))
    };
    // Steps of one row, or keys that are not bound, are better than none at all: the buttons can make them.
    let route =
        route_in(situation).or_else(|| route_in(&Situation { can_step: true, hands: None, ..situation.clone() }))?;
    Some(Advice::of(&route, plan))
}

impl Advice {
    fn of(Route { to, keys }: &Route, plan: Vec<Placement>) -> Advice {
        let hold = keys.first() == Some(&Key::Hold);
        Advice { hold, placement: to.placement, spin: to.spin, keys: keys.clone(), timed_keys: Vec::new(), plan }
    }
}

/// The moves that a player can make now, and the search for the best of them.
pub(super) struct Choices {
    pub problem: Problem,
    pub openings: Vec<Move>,
    routes: Vec<Route>,
}

impl Choices {
    pub fn of(situation: &Situation) -> Choices {
        let problem = Problem::of(situation);
        let routes = routes(situation);
        // A route can climb a tower that is taller than the board that is searched.
        let on_board = |opening: &Move| Board::default().fits(opening.placement);
        Choices { problem, openings: routes.iter().map(|route| route.to).filter(on_board).collect(), routes }
    }

    pub fn search(&self, weights: &Weights, openings: &[Move], width: usize) -> Option<Line> {
        Search::new(&self.problem, weights, openings, width).run()
    }

    /// `None` if no keys make the line's first move.
    pub fn advice(&self, line: &Line) -> Option<Advice> {
        let (first, rest) = line.moves.split_first()?;
        let route = self.routes.iter().find(|route| route.to.is_same(*first))?;
        Some(Advice::of(route, rest.iter().map(|later| later.placement).collect()))
    }
}
