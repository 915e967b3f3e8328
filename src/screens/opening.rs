//! Opens whatever was pasted, dropped, typed in a field or chosen as a file.

use engine::matches::replay::bytes_of_text;
use engine::matches::timeline::Timeline;
use formats::fumen::{self, FumenError};
use formats::nes_board;

use super::ScreenChange;
use super::analyse::Analyse;
use super::analysis::viewer::opening as viewing;
use crate::content::{self, Content};
use crate::profile::records::Record;
use crate::reading::{self, ReadError};
use crate::route::{Page, PracticeLink, PracticeRules, Route};
use crate::screens::analysis::Analysis;
use crate::screens::analysis::practice::Practice;
use crate::screens::analysis::viewer::Viewer;
use crate::store::pool::{Item, Single};
use crate::store::{ChosenFile, Notice, ScreenAction, SideEffect, Source, State};
use crate::worker::Job;

/// An unknown text goes to the reader that the player asked for, which says what is wrong with it.
/// `None` for a paste that was not meant for the game.
fn content_of(text: &str, source: Source) -> Result<Option<Content>, Notice> {
    if let Some(content) = Content::of(text) {
        return Ok(Some(content));
    }
    match source {
        Source::Paste => Ok(None),
        Source::Drop => Err(Notice::Read(ReadError::Unknown)),
        Source::Import => Ok(Some(Content::Export)),
        Source::Analyse => Ok(Some(Content::Replay)),
        Source::OpenFumen => Ok(Some(Content::Fumen)),
    }
}

/// Has a file read, unless it is too large for its kind. One that is no known text may be packed, or a capture.
pub(super) fn open_file(
    state: &mut State,
    source: Source,
    file: ChosenFile,
    size: u64,
    head: &str,
) -> Result<(), Notice> {
    let content = Content::of(head);
    reading::check_size(content.as_ref(), size).map_err(Notice::Read)?;
    let is_position =
        matches!(content, Some(Content::Fumen | Content::Link(_) | Content::Board(_) | Content::NesBoard));
    if is_position && size > fumen::MAX_LENGTH as u64 {
        return Err(Notice::Fumen(FumenError::TooLong));
    }
    match content {
        None if source == Source::Paste && state.screen::<Analyse>().is_none() => {}
        None if source != Source::Import => bring(state, vec![Item::File(file)])?,
        Some(Content::TetrioReplay | Content::JstrisReplay) => bring(state, vec![Item::File(file)])?,
        _ => state.shared.effects.push(SideEffect::ReadFile(source, file.number)),
    }
    Ok(())
}

/// Hands games to the workers that read and keep them.
pub(super) fn bring(state: &mut State, items: Vec<Item>) -> Result<(), Notice> {
    if items.is_empty() {
        return Err(Notice::Read(ReadError::Unknown));
    }
    state.shared.bring(items);
    state.shared.start_opening();
    show_what_was_read(state, false)
}

/// Several things are followed on Analyse, and one alone opens once it has been read.
pub(super) fn show_what_was_read(state: &mut State, was_batch: bool) -> Result<(), Notice> {
    let intake = &mut state.shared.pool.intake;
    let has_become_a_batch = intake.is_batch() && !was_batch;
    let single = intake.take_single();
    if has_become_a_batch || single.is_some() {
        state.shared.dismiss(&Notice::Opening);
    }
    if has_become_a_batch && state.screen::<Analyse>().is_none() {
        state.follow_link(Page::Analyse.to_string());
    }
    match single {
        Some(Single::Game(_, Some(timeline))) => viewing::show(state, Viewer::new(*timeline, &state.shared), ""),
        Some(Single::Game(id, None)) => ScreenChange::WatchRecord(id).apply(state),
        Some(Single::Other(text)) => open_text(state, Source::Drop, text)?,
        Some(Single::Refused(error)) => return Err(Notice::Read(error)),
        Some(Single::Export) | None => {}
    }
    Ok(())
}

pub(super) fn open_text(state: &mut State, source: Source, text: String) -> Result<(), Notice> {
    let Some(content) = content_of(&text, source)? else { return Ok(()) };
    let is_on_analyse = state.screen::<Analyse>().is_some();
    match content {
        Content::Export => state.shared.start_import(text),
        Content::TetrioControls => {
            state.shared.start_opening();
            state.shared.send_job(Job::ReadControls(text));
        }
        Content::SiteLink(site) => return Err(Notice::Read(ReadError::SiteLink(site))),
        Content::Replay if content::parts(&text).len() == 1 => {
            let timeline = bytes_of_text(&text).and_then(Timeline::from_bytes).map_err(Notice::Replay)?;
            // Anywhere else it is only watched, as its link would be.
            if is_on_analyse {
                state.shared.add_imported((Record::of_file(&timeline, state.shared.now.date), timeline.source.clone()));
                state.shared.write_games();
            }
            viewing::show(state, Viewer::new(timeline, &state.shared), &text);
        }
        Content::Replay | Content::TetrioReplay | Content::JstrisReplay => bring(state, vec![Item::Text(text)])?,
        Content::Fumen => {
            // Analyse reviews a fumen, if that places any piece.
            if (source == Source::Analyse || is_on_analyse)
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
