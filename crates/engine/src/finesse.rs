//! The fewest keys for each placement, found by a search of the empty board.

use std::sync::LazyLock;

use super::{Key, Kicks, Locked, Matrix, Piece, Placement, Rules, Timing};

/// Of equally short routes, the search keeps the one that comes first in this order.
const KEYS: [Key; 6] = [Key::Left, Key::Right, Key::DasLeft, Key::DasRight, Key::RotateRight, Key::RotateLeft];

const WIDTH: u8 = 10;

/// A place on the floor, and the fewest keys that reach it.
pub struct Route {
    pub placement: Placement,
    steps: Vec<Key>,
}

/// Each piece's routes, one for each set of four cells.
pub static ROUTES: LazyLock<[Vec<Route>; 7]> = LazyLock::new(|| Piece::ALL.map(search));

/// Breadth first, so the first route to any four cells is a shortest.
fn search(piece: Piece) -> Vec<Route> {
    let matrix = Matrix::new(WIDTH, 20);
    let mut reached = vec![Route { placement: matrix.spawn(piece), steps: Vec::new() }];
    let mut routes: Vec<Route> = Vec::new();
    let mut next = 0;
    while let Some(route) = reached.get(next) {
        let from = route.placement;
        let steps = route.steps.clone();
        next += 1;
        for step in KEYS {
            let to = step.steer(from, &matrix, Kicks::Srs).map_or(from, |(moved, _)| moved);
            if !reached.iter().any(|seen| (seen.placement.x, seen.placement.facing) == (to.x, to.facing)) {
                let mut steps = steps.clone();
                steps.push(step);
                reached.push(Route { placement: to, steps });
            }
        }
        if find(&routes, from).is_none() {
            routes.push(Route { placement: on_the_floor(from), steps });
        }
    }
    routes
}

#[doc(hidden)]
pub fn on_the_floor(placement: Placement) -> Placement {
    placement.shifted(0, -placement.bottom())
}

fn find(routes: &[Route], placement: Placement) -> Option<&Route> {
    let placement = on_the_floor(placement);
    routes.iter().find(|route| route.placement.covers_same_cells(placement))
}

fn route_to(placement: Placement) -> Option<&'static Route> {
    find(&ROUTES[placement.piece as usize], placement)
}

/// Whether finesse is defined under these rules: ten columns, SRS, and the player's own DAS.
pub fn applies(rules: &Rules) -> bool {
    rules.width == WIDTH && rules.has_kicks() && rules.timing == Timing::Free
}

/// Whether a lock is a tuck, a spin or the work of gestures, and so is never a fault.
#[doc(hidden)]
pub fn is_exempt(locked: &Locked) -> bool {
    locked.tucked || locked.by_gesture || locked.clear.spin.is_some()
}

/// Whether the piece was placed with more presses than it needed.
pub fn is_fault(rules: &Rules, locked: &Locked) -> bool {
    applies(rules)
        && !is_exempt(locked)
        && route_to(locked.placement).is_some_and(|route| usize::from(locked.presses) > route.steps.len())
}

/// The fewest keys that bring a piece from its spawn over these columns, in this shape. Empty also
/// for a placement outside the ten columns.
pub fn shortest(placement: Placement) -> Vec<Key> {
    route_to(placement).map_or_else(Vec::new, |route| route.steps.clone())
}
