//! Between fumen pages and the game's own positions and runs.

use coach::practice::{Pattern, Start};
use engine::{Matrix, Piece, Placement, Position};

use super::encode::is_low_enough;
use super::queue::patterns_option;
use super::quiz::Quiz;
use super::{FumenError, MAX_PAGES, Page, encode};

/// The position to play from a page; `None` if there is no such page.
///
/// Hold and queue come from the page's quiz. Without one, the queue is the comment's `--patterns`, or
/// the pieces that lock on this and later pages or, if none does, the piece on show.
pub fn start_from(pages: &[Page], index: usize) -> Option<Start> {
    let page = pages.get(index)?;
    if !page.quiz
        && let Some(Ok(queue)) = patterns_option(&page.comment).map(Pattern::parse)
    {
        return Some(Start { matrix: page.matrix.clone(), queue, hold: None });
    }
    let (hold, mut queue) = Quiz::parse(&page.comment).map_or_else(
        || {
            (
                None,
                pages[index..].iter().filter(|page| page.lock).filter_map(|page| Some(page.operation?.piece)).collect(),
            )
        },
        |quiz| (quiz.hold, quiz.queue),
    );
    if queue.is_empty()
        && hold.is_none()
        && let Some(placement) = page.operation
    {
        queue.push(placement.piece);
    }
    Some(Start { matrix: page.matrix.clone(), queue: Pattern::fixed(&queue), hold })
}

/// The hold and the queue that a page's quiz gives.
pub fn quiz_of(page: &Page) -> Option<(Option<Piece>, Vec<Piece>)> {
    Quiz::parse(&page.comment).map(|quiz| (quiz.hold, quiz.queue))
}

/// Makes a page stand for an edited position. A quiz can hold one queue, but not a pattern.
pub fn set_start(pages: &mut [Page], index: usize, start: &Start) {
    let Some(before) = start_from(pages, index) else { return };
    let page = &mut pages[index];
    page.matrix = start.matrix.clone();
    if (&before.queue, before.hold) != (&start.queue, start.hold) && start.queue.count() == 1 {
        let rest = Quiz::parse(&page.comment).map_or_else(|| format!(";{}", page.comment), |quiz| quiz.rest);
        let queue = start.queue.queues().next().unwrap_or_default();
        page.comment = Quiz { hold: start.hold, queue, rest }.comment().trim_end_matches(';').to_owned();
        page.quiz = true;
    }
}

/// Writes a position's hold and queue on its page, as a quiz.
fn write_quiz(page: &mut Page, position: &Position) {
    if position.hold.is_some() || !position.queue.is_empty() {
        page.comment = Quiz { hold: position.hold, queue: position.queue.clone(), rest: String::new() }.comment();
        page.quiz = true;
    }
}

/// A page for each piece, on the stack as it was just before the lock, and a last page with the stack at the end.
/// Each page takes its hold and queue from `positions`, as far as those go. Also gives how many pages were left out,
/// for being higher than a fumen.
pub fn encode_run(
    placements: &[(Matrix, Placement)],
    end: &Matrix,
    positions: &[Position],
) -> Result<(String, usize), FumenError> {
    if placements.len() >= MAX_PAGES {
        return Err(FumenError::TooManyPages);
    }
    let mut pages = Vec::new();
    for (matrix, placement) in placements {
        pages.push(Page { operation: Some(*placement), ..Page::new(matrix.clone()) });
    }
    pages.push(Page::new(end.clone()));
    for (page, position) in pages.iter_mut().zip(positions) {
        write_quiz(page, position);
    }
    let (fitting, too_high): (Vec<Page>, Vec<Page>) = pages.into_iter().partition(is_low_enough);
    if fitting.is_empty() {
        return Err(FumenError::TooHigh { page: 1 });
    }
    Ok((encode(&fitting)?, too_high.len()))
}
