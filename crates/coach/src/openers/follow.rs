//! Finds the placements of a game that follow the book.

use engine::matches::timeline::PlayedPiece;

use super::{Build, OpenerId, Placed};

type Candidate = (OpenerId, &'static Build, Placed);

fn every_build() -> Vec<Candidate> {
    OpenerId::all().flat_map(|id| id.opener().builds.iter().map(move |build| (id, build, 0))).collect()
}

/// For each turn, the opener that it follows. One can begin on any board that holds nothing but garbage.
/// The first pieces fit several, or none in the end, so a run is named only once it has built a first bag.
pub fn recognise(turns: &[PlayedPiece]) -> Vec<Option<OpenerId>> {
    let mut names = vec![None; turns.len()];
    let (mut candidates, mut first): (Vec<Candidate>, usize) = (Vec::new(), 0);
    for (index, turn) in turns.iter().enumerate() {
        if turn.is_bare {
            candidates = every_build();
            first = index;
        }
        let lock = turn.locked.placement.shifted(0, -(turn.garbage_rows as i8));
        candidates = candidates
            .iter()
            .filter_map(|&(id, build, placed)| Some((id, build, build.after(placed, lock)?)))
            .collect();
        let is_built = |&&(_, build, placed): &&Candidate| placed & build.first_bag_whole() == build.first_bag_whole();
        if let Some(&(id, ..)) = candidates.iter().find(is_built) {
            names[first..=index].fill(Some(id));
        }
    }
    names
}
