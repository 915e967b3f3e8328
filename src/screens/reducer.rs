//! What comes in for the screens: an address, a text or a file, stored games, or the worker's answer.

use engine::matches::replay::ReplayError;

use super::analysis::viewer::opening as viewing;
use super::{change, opening, screen_for};
use crate::route::{Page, Route};
use crate::screens::analysis::Analysis;
use crate::screens::analysis::viewer::Viewer;
use crate::screens::bad_link::BadLink;
use crate::screens::new_controls::NewControls;
use crate::store::pool::Item;
use crate::store::{Notice, PendingJob, ScreensEvent, SideEffect, State, Topic};
use crate::worker::{Answer, Job, Ticket};

/// The store is given this once their chunk has loaded.
pub fn reduce(state: &mut State, event: ScreensEvent) {
    if let Err(notice) = take_event(state, event) {
        state.shared.notify(notice);
    }
    state.settle_pool();
}

/// Whose the imports are, and what is left to review, follow from the records.
pub(super) fn follow_records(state: &mut State) {
    state.shared.recognise_player();
    state.shared.plan_reviews();
    state.with_screen(|screen, shared| screen.take_records(shared));
}

fn take_event(state: &mut State, event: ScreensEvent) -> Result<(), Notice> {
    match event {
        ScreensEvent::Address(address) => open_address(state, &address),
        ScreensEvent::AllGames(games) => state.take_all_games(games),
        ScreensEvent::Records(records) => {
            state.shared.add_records(records);
            follow_records(state);
        }
        ScreensEvent::OldGames(games) => {
            state.shared.send_job(Job::Upgrade { games, name: state.shared.profile.name.clone() });
        }
        ScreensEvent::NotArchived(games) => {
            state.shared.keep_in_memory(games);
            follow_records(state);
        }
        ScreensEvent::Deleted(game) => {
            state.shared.offer_to_restore(game);
            follow_records(state);
        }
        ScreensEvent::DeletedInAnotherTab(id) => {
            state.shared.forget_game(id);
            follow_records(state);
        }
        ScreensEvent::SavingWorks => state.shared.note_saving_works(),
        ScreensEvent::Eviction(eviction) => state.shared.eviction = eviction,
        ScreensEvent::Hint => state.ask_for_hint(),
        ScreensEvent::UndoLastStep => state.undo_last_step(),
        ScreensEvent::Text(source, text) => opening::open_text(state, source, text)?,
        ScreensEvent::Chosen(source) => state.shared.effects.push(SideEffect::ListFiles(source)),
        ScreensEvent::File { source, file, size, head } => opening::open_file(state, source, file, size, &head)?,
        ScreensEvent::Files(files) => opening::bring(state, files.into_iter().map(Item::File).collect())?,
        ScreensEvent::Replay(bytes) => take_stored(state, bytes)?,
        ScreensEvent::Answer(ticket, answer) => take_answer(state, ticket, answer)?,
        ScreensEvent::FromPool(worker, answer) => {
            let was_batch = state.shared.pool.intake.is_batch();
            if state.take_from_pool(worker, answer) {
                state.with_screen(|screen, shared| screen.take_records(shared));
            }
            opening::show_what_was_read(state, was_batch)?;
        }
        ScreensEvent::PlayChanged => {}
        ScreensEvent::Tab { is_this_one } => state.note_tab(is_this_one),
    }
    Ok(())
}

fn open_address(state: &mut State, address: &str) {
    let screen = Route::parse(address).map_err(Notice::Route).and_then(|route| screen_for(route, address, state));
    state.on_show = screen.unwrap_or_else(|cause| BadLink { cause }.into());
    if let Some((viewer, shared)) = state.screen_mut::<Viewer>() {
        viewer.begin(address, shared);
    }
}

pub(super) fn take_stored(state: &mut State, bytes: Vec<u8>) -> Result<(), Notice> {
    if state.shared.awaits(PendingJob::StoredReplay) {
        state.shared.cancel(PendingJob::StoredReplay);
        viewing::open_stored(state, bytes)?;
    } else if state.shared.awaits(PendingJob::StoredRival) {
        state.shared.cancel(PendingJob::StoredRival);
        change::show_race(state, change::race_of(bytes, &state.shared)?);
    }
    Ok(())
}

/// A change of screen cancels the pending job, so a wanted answer finds the screen that asked for it.
fn take_answer(state: &mut State, ticket: Option<Ticket>, answer: Answer) -> Result<(), Notice> {
    let shared = &mut state.shared;
    shared.dismiss(&Notice::WorkerFailed);
    let job = ticket.and_then(|ticket| shared.jobs.complete(ticket));
    if ticket.is_some() && job.is_none() {
        return Ok(());
    }
    match answer {
        Answer::WarmedUp => {}
        Answer::Hint(Some(advice)) | Answer::Keys(Some(advice)) => {
            shared.hint = Some(advice);
            shared.feedback.ask_about(Topic::Piece);
        }
        Answer::Hint(None) => shared.notify(Notice::NoMove),
        Answer::Keys(None) => state.miss_hint(),
        Answer::BotMove(seed, advice) => {
            state.play.take_bot_move(seed, advice.as_ref(), shared);
            if let Some(room) = &mut state.background {
                room.take_bot_move(seed, advice.as_ref());
            }
        }
        Answer::Exported(written) => shared.download_export(written),
        Answer::Imported(imported) => state.import(imported),
        Answer::Upgraded(records) => {
            shared.replace_records(records);
            follow_records(state);
        }
        Answer::Opened(timeline) => {
            shared.dismiss(&Notice::Opening);
            let viewer = Viewer::new(*timeline.ok_or(Notice::Replay(ReplayError::Altered))?, shared);
            viewing::show_stored(state, viewer);
        }
        Answer::Controls(controls) => {
            state.show(NewControls { controls: controls.map_err(Notice::Tetrio)? }, Page::Settings.to_string());
        }
        Answer::Ranked(situation, ranking) => {
            if let Some((analysis, _)) = state.screen_mut::<Analysis>() {
                analysis.ranked.take(&situation, ranking);
            }
        }
        // The rest are for the screen that asked.
        answer => {
            if let Some(job) = job {
                state.with_screen(|screen, shared| screen.take_answer(job, answer, shared));
            }
        }
    }
    Ok(())
}
