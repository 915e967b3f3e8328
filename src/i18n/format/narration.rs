//! The game in words, for a live region.

use engine::{Game, Matrix, Outcome, Piece, Placement};

use crate::i18n::{Language, Phrase, Text};
use crate::store::{Banner, State, Status, Topic};

/// What the live region should say now. It does not change as a piece falls.
pub fn narration(language: Language, state: &State) -> String {
    let Some(game) = state.game() else { return String::new() };
    if state.status() == Status::Ready {
        return String::new();
    }
    let feedback = &state.shared.feedback;
    let mut sentences = Vec::new();
    if feedback.callout_is_fresh
        && let Some(callout) = feedback.callout
    {
        let lines = callout.clear.lines;
        if lines > 0 {
            sentences.push(language.phrase(Phrase::SayCleared { lines: language.number(lines) }));
        }
        sentences.append(&mut super::callout(language, callout));
    }
    if feedback.garbage_rose {
        sentences.push(language.text(Text::SayGarbageRose).to_owned());
    }
    if state.hides_board() {
        sentences.push(language.text(Text::Paused).to_owned());
    } else if feedback.topic == Topic::Piece
        && let Some(result) = round_result(language, state)
    {
        sentences.push(result);
    } else {
        sentences.push(topic(language, state, game));
        if feedback.topic == Topic::Piece {
            if game.incoming() > 0 {
                sentences.push(language.phrase(Phrase::SayIncoming { lines: language.number(game.incoming()) }));
            }
            if let Some(target) = state.shared.hint.as_ref().map(|advice| advice.placement).or_else(|| state.guide()) {
                sentences.push(language.phrase(Phrase::SayTarget { placement: &placement(language, target) }));
            }
        }
    }
    // A region is only read when it changes, so the same answer twice must differ by an invisible space.
    let nudge = if (feedback.questions + game.stats().pieces) % 2 == 1 { "\u{a0}" } else { "" };
    sentences.join(language.text(Text::SentenceSeparator)) + nudge
}

/// Once the player's round of a match is over.
fn round_result(language: Language, state: &State) -> Option<String> {
    let banner =
        state.banner().filter(|banner| !matches!(banner, Banner::GetReady | Banner::Paused | Banner::ToppedOut(_)))?;
    let lanes = [state.lane()].into_iter().chain(state.other_lanes());
    let wins =
        &language.list(lanes.map(|lane| format!("{} {}", super::lane_name(language, state, lane), state.wins(lane))));
    Some(
        [banner_words(language, state, banner), language.phrase(Phrase::SayRounds { wins })]
            .join(language.text(Text::SentenceSeparator)),
    )
}

fn topic(language: Language, state: &State, game: &Game) -> String {
    let text = |key| language.text(key).to_owned();
    let letters = |pieces: Vec<Piece>| {
        if pieces.is_empty() { text(Text::Empty) } else { language.list(pieces.into_iter().map(Piece::letter)) }
    };
    match state.shared.feedback.topic {
        Topic::Heights => {
            let heights = (0..game.rules().width as i8).map(|x| language.number(game.matrix().column_height(x)));
            language.phrase(Phrase::SayHeights { heights: &language.list(heights) })
        }
        Topic::Row(row) => {
            let gaps = (0..game.rules().width as i8).filter(|&x| !game.matrix().is_solid(x, row as i8 - 1));
            let columns = &language.list(gaps.map(|x| language.number(x + 1)));
            language.phrase(Phrase::SayRow { row: language.number(row), columns })
        }
        Topic::Hold => language.phrase(Phrase::SayHold { piece: &letters(Vec::from_iter(game.held())) }),
        Topic::Queue => {
            let queue = game.previews().take(state.previews_shown()).collect();
            language.phrase(Phrase::SayQueue { pieces: &letters(queue) })
        }
        Topic::Piece => match game.outcome() {
            Some(Outcome::Won) => text(Text::Finished),
            Some(Outcome::ToppedOut(_)) => text(Text::GameOver),
            None => game.ghost().map_or_else(|| text(Text::GetReady), |landing| piece(language, game, landing)),
        },
    }
}

/// A piece, its facing, its columns and its row.
pub fn placement(language: Language, placement: Placement) -> String {
    let (left, right) = placement.columns();
    let (first, last) = (language.number(left + 1), language.number(right + 1));
    language.list([
        placement.piece.letter().to_string(),
        language.text(Text::Facing(placement.facing)).to_owned(),
        language.phrase(if left == right {
            Phrase::SayColumn { column: first }
        } else {
            Phrase::SayColumns { first, last }
        }),
        language.phrase(Phrase::SayLanding { row: language.number(placement.bottom() + 1) }),
    ])
}

fn piece(language: Language, game: &Game, landing: Placement) -> String {
    let mut after = game.matrix().clone();
    after.place(landing);
    let lines = after.clear_full_rows().count_ones();
    let hole = if holes(&after) > holes(game.matrix()) { Text::SayHole } else { Text::SayNoHole };
    let mut parts = vec![placement(language, landing), language.text(hole).to_owned()];
    if lines > 0 {
        parts.push(language.phrase(Phrase::SayClears { lines: language.number(lines) }));
    }
    language.list(parts)
}

fn holes(matrix: &Matrix) -> usize {
    let in_column = |x| (0..matrix.column_height(x) as i8).filter(|&y| !matrix.is_solid(x, y)).count();
    (0..matrix.width() as i8).map(in_column).sum()
}

pub fn banner_words(language: Language, state: &State, banner: Banner) -> String {
    let text = match banner {
        Banner::GetReady => Text::GetReady,
        Banner::RoundWon => Text::RoundWon,
        Banner::RoundLost => Text::RoundLost,
        Banner::WonBy(lane) => {
            return language.phrase(Phrase::WonBy { name: &super::lane_name(language, state, lane) });
        }
        Banner::Drawn => Text::Drawn,
        Banner::StillPlaying => Text::StillPlaying,
        Banner::Paused => Text::Paused,
        Banner::ToppedOut(cause) => Text::TopOut(cause),
    };
    language.text(text).to_owned()
}
