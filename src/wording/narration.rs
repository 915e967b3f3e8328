//! The game in words, for a live region.

use crate::engine::{Game, Matrix, Outcome, Placement};
use crate::store::{State, Status, Topic};
use crate::text::{Text, fill};
use crate::versus::Seat;

/// What the live region should say now. It does not change as a piece falls.
pub fn narration(text: &Text, state: &State) -> String {
    let Some(game) = state.game(Seat::Player) else { return String::new() };
    let feedback = &state.shared.feedback;
    let mut sentences = Vec::new();
    if let Some((clear, levelled_up)) = feedback.callout.filter(|_| feedback.callout_is_fresh) {
        sentences.extend((clear.lines > 0).then(|| fill(text.say_cleared, &[&clear.lines])));
        sentences.append(&mut super::clear(text, clear));
        sentences.extend(levelled_up.then(|| text.level_up.to_owned()));
    }
    let list = |items: Vec<String>| if items.is_empty() { text.empty.to_owned() } else { items.join(text.comma) };
    sentences.push(match (state.status(), feedback.topic, game.outcome()) {
        (Status::Ready, ..) => return String::new(),
        (Status::Paused, ..) if state.hides_board() => text.paused.to_owned(),
        (_, Topic::Heights, _) => {
            let heights = (0..game.rules().width as i8).map(|x| game.matrix().column_height(x).to_string());
            fill(text.say_heights, &[&list(heights.collect())])
        }
        (_, Topic::Hold, _) => {
            fill(text.say_hold, &[&list(game.held().iter().map(|held| held.letter().into()).collect())])
        }
        (_, Topic::Queue, _) => {
            let queue = game.previews().take(state.previews_shown()).map(|piece| piece.letter().into());
            fill(text.say_queue, &[&list(queue.collect())])
        }
        (.., Some(Outcome::Won)) => text.finished.to_owned(),
        (.., Some(Outcome::ToppedOut(_))) => text.game_over.to_owned(),
        _ => game.ghost().map_or_else(|| text.get_ready.to_owned(), |landing| piece(text, game, landing)),
    });
    // A region is only read when it changes, so the same answer twice must differ unseen.
    let nudge = if (feedback.questions + game.stats().pieces) % 2 == 1 { "\u{a0}" } else { "" };
    sentences.join(text.stop) + nudge
}

/// A piece, its facing, its columns and its row.
pub fn placement(text: &Text, placement: Placement) -> String {
    let (left, right) = placement.columns();
    let parts = [
        placement.piece.letter().to_string(),
        text.facings[placement.facing as usize].to_owned(),
        fill(if left == right { text.say_column } else { text.say_columns }, &[&(left + 1), &(right + 1)]),
        fill(text.say_landing, &[&(placement.bottom() + 1)]),
    ];
    parts.join(text.comma)
}

fn piece(text: &Text, game: &Game, landing: Placement) -> String {
    let mut after = game.matrix().clone();
    after.place(landing);
    let lines = after.clear_full_rows().count_ones();
    let mut parts = vec![
        placement(text, landing),
        if holes(&after) > holes(game.matrix()) { text.say_hole } else { text.say_no_hole }.to_owned(),
    ];
    parts.extend((lines > 0).then(|| fill(text.say_clears, &[&lines])));
    parts.join(text.comma)
}

fn holes(matrix: &Matrix) -> usize {
    let in_column = |x| (0..matrix.column_height(x) as i8).filter(|&y| !matrix.is_solid(x, y)).count();
    (0..matrix.width() as i8).map(in_column).sum()
}
