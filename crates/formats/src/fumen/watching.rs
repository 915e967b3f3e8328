//! A fumen's placements as a timeline.

use coach::Board;
use engine::matches::Origin;
use engine::matches::timeline::{Timeline, TimelineRound, Track};
use engine::{Game, Kicks, Piece, Placement, Position, Rules, Setup, Spin};

use crate::fumen::{self, Page};

/// How long each page is shown.
const PAGE_MS: u32 = 600;
/// The piece in play and the previews.
const PIECES_IN_SIGHT: usize = 6;

/// A quiz says what the player had to choose from. Without one, no hold is assumed, and the queue is the
/// pieces that were placed.
fn setup(page: &Page, placed: &[(&Page, Placement)]) -> Setup {
    let piece = placed[0].1.piece;
    let offers = |(hold, queue): &(Option<Piece>, Vec<Piece>)| {
        queue.first() == Some(&piece) || hold.or(queue.get(1).copied()) == Some(piece)
    };
    let quiz = fumen::quiz_of(page).filter(|quiz| !quiz.1.is_empty() && offers(quiz));
    let has_hold = quiz.is_some();
    let (hold, queue) =
        quiz.unwrap_or_else(|| (None, placed.iter().take(PIECES_IN_SIGHT).map(|(_, at)| at.piece).collect()));
    let mut setup = Setup::new(Rules::default().weightless(), 0);
    setup.rules.hold = has_hold;
    setup.rules.previews = queue.len().min(PIECES_IN_SIGHT) as u8 - 1;
    setup.position = Some(Position { matrix: page.matrix.clone(), queue, hold });
    setup
}

/// A fumen does not say how a piece got there, so a T gets the best spin that could take it.
fn best_spin(game: &Game, placement: Placement) -> Option<Spin> {
    if placement.piece != Piece::T {
        return None;
    }
    let moves = coach::moves(&Board::of(game.matrix()), Piece::T, Kicks::Srs);
    moves.into_iter().find(|open| open.placement.covers_same_cells(placement))?.spin
}

/// `None` if no page places a piece. A page whose piece does not fit is passed over.
pub fn timeline(pages: &[Page]) -> Option<Timeline> {
    let placed: Vec<(&Page, Placement)> =
        pages.iter().filter(|page| page.lock).filter_map(|page| Some((page, page.operation?))).collect();
    let mut played = Vec::new();
    let mut last: Option<Game> = None;
    for (index, &(page, placement)) in placed.iter().enumerate() {
        let setup = setup(page, &placed[index..]);
        let before = last.as_ref().map_or_else(|| Game::new(&setup), |last| last.followed_by(&setup)).ok()?;
        let mut after = before.clone();
        if let Some(locked) = after.lock_at(placement, best_spin(&before, placement)) {
            played.push((before, locked));
            last = Some(after);
        }
    }
    let mut last = last?;
    // Garbage may have risen since the last piece, or the player may have held.
    if let Some(page) = pages.last().filter(|page| page.operation.is_none())
        && let Some((hold, queue)) = fumen::quiz_of(page)
    {
        let mut setup = Setup::new(*last.rules(), 0);
        setup.position = Some(Position { matrix: page.matrix.clone(), queue, hold });
        last = last.followed_by(&setup).ok()?;
    }
    let round =
        TimelineRound { lanes: vec![0], winner: None, tracks: Ok(vec![Track::of_pages(played, last, PAGE_MS)]) };
    Timeline::observed(Origin::Fumen, vec![String::new()], vec![round], Vec::new())
}
