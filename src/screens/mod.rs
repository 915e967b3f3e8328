//! The screens, each a folder with its state, its reducer and its view, and the routes that lead to them.

pub mod analyse;
pub mod analysis;
pub mod bad_link;
mod change;
pub mod due_mistakes;
pub mod finesse;
pub mod friends;
pub mod insights;
pub mod lesson;
pub mod lessons;
pub mod mistakes;
pub mod modes;
pub mod new_controls;
pub mod opener_drill;
pub mod openers;
mod opening;
pub mod play;
pub mod puzzles;
pub mod records;
mod reducer;
pub mod relay_help;
pub mod room;
pub mod settings;
pub mod task;
pub mod which_opener;

pub use change::ScreenChange;
pub use reducer::reduce;

use analysis::Analysis;
use analysis::practice::Practice;
use analysis::viewer::Viewer;
use engine::matches::replay::bytes_of_text;

use crate::route::{Page, PlayRoute, Route};
use crate::store::{Chunk, Notice, OnShow, State};

fn screen_for(route: Route, address: &str, state: &mut State) -> Result<OnShow, Notice> {
    let shared = &mut state.shared;
    Ok(match route {
        Route::Page(Page::Modes) => modes::Modes.into(),
        Route::Page(Page::Friends) => friends::Friends.into(),
        Route::Page(Page::RelayHelp) => relay_help::RelayHelp.into(),
        Route::Page(Page::Lessons) => lessons::Lessons.into(),
        Route::Page(Page::Finesse) => finesse::Finesse::new(None, shared).into(),
        Route::Page(Page::Openers) => openers::Openers.into(),
        Route::Page(Page::WhichOpener) => which_opener::WhichOpener::new(shared).into(),
        Route::Page(Page::DueMistakes) => due_mistakes::DueMistakes.into(),
        Route::Page(Page::Insights) => insights::Insights::new(shared).into(),
        Route::Page(Page::Analyse) => analyse::Analyse::new(shared).into(),
        Route::Page(Page::Records) => records::RecordList::new(shared).into(),
        Route::Page(Page::Settings) => settings::SettingsForm::new(None, shared).into(),
        Route::Page(Page::FirstPlayer) => settings::SettingsForm::new(Some(0), shared).into(),
        Route::Page(Page::SecondPlayer) => settings::SettingsForm::new(Some(1), shared).into(),
        Route::Practice(link) => Analysis::from(Practice::from_link(&link, shared)?).into(),
        Route::Lesson(id) => lesson::Lesson::new(id, shared).into(),
        Route::FinesseOf(first) => finesse::Finesse::new(Some(first), shared).into(),
        Route::Opener(link) => opener_drill::OpenerDrill::new(link, shared).into(),
        Route::Puzzles(choice) => puzzles::Puzzles::new(choice, shared).into(),
        Route::Puzzle(link) => puzzles::Puzzles::starting_with(link, shared).into(),
        Route::Review(fumen) => Analysis::from(Viewer::of_fumen(&fumen, shared)?).into(),
        Route::Replay(code) => Analysis::from(Viewer::of_replay(bytes_of_text(&code), shared)?).into(),
        Route::Game(id, place) => analyse::Analyse::of_kept_game(id, place, shared).into(),
        Route::Room(_) if shared.relays.is_err() => friends::Friends.into(),
        Route::Room(invite) => match &mut state.background {
            Some(room) => {
                room.open(&invite, shared);
                OnShow::Background
            }
            None => state.wait_for_chunk(Chunk::Rooms, address.to_owned()),
        },
        Route::Play(route) => {
            // The store opens the others by itself.
            if let PlayRoute::Race(code) = route {
                let offer = change::race_of(bytes_of_text(&code).map_err(Notice::Replay)?, shared)?;
                state.play.choose(offer, shared);
            }
            OnShow::Play
        }
    })
}
