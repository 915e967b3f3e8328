//! A fumen's placements as a game.

use crate::coach::{self, Board};
use crate::engine::{Event, Game, Kicks, Piece, Placement, Position, Rules, Setup};
use crate::fumen::{self, Page};
use crate::replay::{Cursor, Spawn, Turn};
use crate::versus::{Events, Match, Seat};

/// How long each page is shown.
const PAGE_MS: u32 = 600;
/// The piece in play and the previews.
const PIECES_IN_SIGHT: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Stills {
    /// Before each turn, and after the last.
    pub positions: Vec<Match>,
    pub turns: Vec<Turn>,
}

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
    let rules = Rules { hold: has_hold, previews: queue.len().min(PIECES_IN_SIGHT) as u8 - 1, ..Rules::default() };
    Setup { position: Some(Position { matrix: page.matrix.clone(), queue, hold }), ..Setup::new(rules.weightless(), 0) }
}

impl Stills {
    /// A page whose piece does not fit is passed over.
    pub fn of(pages: &[Page]) -> Option<Stills> {
        let placed: Vec<(&Page, Placement)> =
            pages.iter().filter(|page| page.lock).filter_map(|page| Some((page, page.operation?))).collect();
        let (mut positions, mut turns, mut last): (Vec<Match>, Vec<Turn>, Option<Game>) =
            (Vec::new(), Vec::new(), None);
        for (index, &(page, placement)) in placed.iter().enumerate() {
            let setup = setup(page, &placed[index..]);
            let before = last.as_ref().map_or_else(|| Game::new(&setup), |last| last.followed_by(&setup)).ok()?;
            // A fumen does not say how a piece got there, so a T gets the best spin that could take it.
            let open =
                (placement.piece == Piece::T).then(|| coach::moves(&Board::of(before.matrix()), Piece::T, Kicks::Srs));
            let spin = open
                .into_iter()
                .flatten()
                .find(|open| open.placement.covers_same_cells(placement))
                .and_then(|open| open.spin);
            let (mut after, time) = (before.clone(), PAGE_MS * turns.len() as u32);
            let Some(locked) = after.lock_at(placement, spin) else { continue };
            let has_held = before.active().is_some_and(|active| active.piece != placement.piece);
            turns.push(Spawn::of(&before, turns.len(), time).locked(&after, locked, time + PAGE_MS, 0, has_held));
            positions.push(Match::still(before, time));
            last = Some(after);
        }
        positions.push(Match::still(last?, PAGE_MS * turns.len() as u32));
        Some(Stills { positions, turns })
    }

    pub fn at(&self, turn: usize) -> Cursor {
        let turn = turn.min(self.turns.len());
        Cursor::still(self.positions[turn].clone(), turn)
    }

    pub fn at_time(&self, time: u32) -> Cursor {
        self.at((time / PAGE_MS) as usize)
    }

    pub fn step(&self, cursor: &mut Cursor) -> Events {
        let locked = self.turns[cursor.steps()].locked;
        *cursor = self.at(cursor.steps() + 1);
        vec![(Seat::Player, Event::Locked(locked))]
    }
}
