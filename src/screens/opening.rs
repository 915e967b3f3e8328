//! Opens whatever was pasted, dropped, typed in a field or chosen as a file.

use engine::matches::replay::{self, ReplayError, bytes_of_text};
use formats::fumen::{self, FumenError};
use formats::nes_board;
use formats::tetrio::{self, TetrioError};

use super::analysis::viewer::opening as viewing;
use crate::content::Content;
use crate::profile::export::{self, ImportError};
use crate::route::{PracticeLink, PracticeRules, Route};
use crate::screens::analysis::Analysis;
use crate::screens::analysis::practice::Practice;
use crate::screens::analysis::viewer::Viewer;
use crate::store::{Notice, Shared, SideEffect, Source, State};
use crate::worker::Job;

/// An unknown text goes to the reader that the player asked for, which says what is wrong with it.
/// `None` for a paste that was not meant for the game.
fn content_of(text: &str, source: Source) -> Result<Option<Content>, Notice> {
    if let Some(content) = Content::of(text) {
        return Ok(Some(content));
    }
    match source {
        Source::Paste => Ok(None),
        Source::Drop => Err(Notice::UnknownFile),
        Source::Import => Ok(Some(Content::Export)),
        Source::OpenReplay => Ok(Some(Content::Replay)),
        Source::OpenFumen => Ok(Some(Content::Fumen)),
    }
}

/// Has a file read, unless it is too large for its kind.
pub(super) fn check_file(shared: &mut Shared, source: Source, size: u64, head: &str) -> Result<(), Notice> {
    let Some(content) = content_of(head, source)? else { return Ok(()) };
    let (limit, refusal) = match content {
        Content::Export => (export::MAX_BYTES, Notice::Import(ImportError::TooLarge(export::Limit::Bytes))),
        Content::Replay => (replay::MAX_TEXT_BYTES, Notice::Replay(ReplayError::TooLarge(replay::Limit::Text))),
        Content::TetrioReplay | Content::TetrioControls => {
            (tetrio::MAX_BYTES, Notice::Tetrio(TetrioError::TooLarge(tetrio::Limit::Bytes)))
        }
        Content::Fumen | Content::Link(_) | Content::Board(_) | Content::NesBoard => {
            (fumen::MAX_LENGTH, Notice::Fumen(FumenError::TooLong))
        }
    };
    if size > limit as u64 {
        return Err(refusal);
    }
    shared.effects.push(SideEffect::ReadFile(source));
    Ok(())
}

pub(super) fn open_text(state: &mut State, source: Source, text: String) -> Result<(), Notice> {
    let Some(content) = content_of(&text, source)? else { return Ok(()) };
    match content {
        Content::Export => state.shared.start_import(text),
        Content::TetrioReplay => state.shared.start_opening(Job::OpenTetrio(text)),
        Content::TetrioControls => state.shared.start_opening(Job::ReadControls(text)),
        Content::Replay => viewing::show(state, Viewer::of_replay(bytes_of_text(&text), &state.shared)?, &text),
        Content::Fumen => {
            // The coach's own field reviews a fumen, if that places any piece.
            if source == Source::OpenReplay
                && let Ok(viewer) = Viewer::of_fumen(&text, &state.shared)
            {
                viewing::show(state, viewer, "");
            } else {
                open_fumen(state, &text)?;
            }
        }
        Content::Link(hash) => open_link(state, hash)?,
        Content::NesBoard => open_nes_board(state, &text)?,
        Content::Board(matrix) => {
            open_fumen(state, &fumen::encode(&[fumen::Page::new(matrix)]).map_err(Notice::Fumen)?)?
        }
    }
    Ok(())
}

fn open_fumen(state: &mut State, text: &str) -> Result<(), Notice> {
    let practice = Practice::from_fumen(text, &mut state.shared)?;
    // Every page goes in the address, so that a reload keeps them.
    let fumen = fumen::encode(&practice.pages).unwrap_or_default();
    state.show(Analysis::from(practice), PracticeLink { fumen, ..PracticeLink::default() }.to_string());
    Ok(())
}

/// Unlike an address, a bad link leaves the screen as it is.
fn open_link(state: &mut State, hash: String) -> Result<(), Notice> {
    if let Route::Practice(link) = Route::parse(&hash).map_err(Notice::Route)? {
        return open_position(state, &link);
    }
    state.follow_link(hash);
    Ok(())
}

fn open_position(state: &mut State, link: &PracticeLink) -> Result<(), Notice> {
    let practice = Practice::from_link(link, &mut state.shared)?;
    state.show(Analysis::from(practice), link.to_string());
    Ok(())
}

fn open_nes_board(state: &mut State, text: &str) -> Result<(), Notice> {
    let board = nes_board::read(text).map_err(Notice::NesBoard)?;
    let mut rules = PracticeRules::Classic.rules();
    rules.level = board.level;
    let fumen = fumen::encode(&[fumen::Page::new(board.matrix)]).map_err(Notice::Fumen)?;
    let queue = board.queue.iter().map(|piece| piece.letter()).collect();
    open_position(state, &PracticeLink { fumen, queue, rules, ..PracticeLink::default() })
}
