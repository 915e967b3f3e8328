//! One component for each screen.

mod bad_link;
mod due_mistakes;
mod finesse;
mod friends;
mod lesson;
mod lessons;
mod mistakes;
mod modes;
mod new_controls;
mod open_replay;
mod openers;
mod play;
mod practice;
mod progress;
mod puzzles;
mod records;
mod relay_help;
#[cfg_attr(not(feature = "rooms"), path = "without_rooms.rs")]
mod room;
mod settings;
mod viewer;

use bad_link::BadLinkScreen;
use due_mistakes::DueMistakesScreen;
use finesse::FinesseScreen;
use friends::FriendsScreen;
use leptos::prelude::*;
use lesson::LessonScreen;
use lessons::LessonsScreen;
use mistakes::MistakesScreen;
use modes::ModesScreen;
use new_controls::NewControlsScreen;
use open_replay::OpenReplayScreen;
use openers::{OpenerDrillScreen, OpenersScreen, WhichOpenerScreen};
use play::PlayScreen;
use practice::PracticeScreen;
use progress::ProgressScreen;
use puzzles::PuzzlesScreen;
use records::RecordsScreen;
use relay_help::RelayHelpScreen;
use room::RoomScreen;
use settings::{PlayerSettingsScreen, SettingsScreen};
use viewer::ViewerScreen;

use crate::store::{ScreenKind, use_store};

#[component]
pub fn CurrentScreen() -> impl IntoView {
    let current = use_store().select(|state| (state.visit, state.screen.kind()));
    view! {
        // Each visit has a key of its own, so that no half-typed field or scroll position outlives it.
        <For each=move || [current.get()] key=|&(visit, _)| visit let((_, screen))>
            {match screen {
                ScreenKind::Play => view! { <PlayScreen /> }.into_any(),
                ScreenKind::Friends => view! { <FriendsScreen /> }.into_any(),
                ScreenKind::Modes => view! { <ModesScreen /> }.into_any(),
                ScreenKind::RelayHelp => view! { <RelayHelpScreen /> }.into_any(),
                ScreenKind::Room => view! { <RoomScreen /> }.into_any(),
                ScreenKind::Practice => view! { <PracticeScreen /> }.into_any(),
                ScreenKind::Lessons => view! { <LessonsScreen /> }.into_any(),
                ScreenKind::Lesson(id) => view! { <LessonScreen id /> }.into_any(),
                ScreenKind::Finesse => view! { <FinesseScreen /> }.into_any(),
                ScreenKind::Mistakes => view! { <MistakesScreen /> }.into_any(),
                ScreenKind::DueMistakes => view! { <DueMistakesScreen /> }.into_any(),
                ScreenKind::Puzzles(choice) => view! { <PuzzlesScreen choice /> }.into_any(),
                ScreenKind::Openers => view! { <OpenersScreen /> }.into_any(),
                ScreenKind::OpenerDrill(id, bags) => view! { <OpenerDrillScreen id bags /> }.into_any(),
                ScreenKind::WhichOpener => view! { <WhichOpenerScreen /> }.into_any(),
                ScreenKind::Progress => view! { <ProgressScreen /> }.into_any(),
                ScreenKind::Viewer => view! { <ViewerScreen /> }.into_any(),
                ScreenKind::OpenReplay => view! { <OpenReplayScreen /> }.into_any(),
                ScreenKind::Records => view! { <RecordsScreen /> }.into_any(),
                ScreenKind::Settings => view! { <SettingsScreen /> }.into_any(),
                ScreenKind::PlayerSettings(player) => view! { <PlayerSettingsScreen player /> }.into_any(),
                ScreenKind::NewControls => view! { <NewControlsScreen /> }.into_any(),
                ScreenKind::BadLink => view! { <BadLinkScreen /> }.into_any(),
            }}
        </For>
    }
}
