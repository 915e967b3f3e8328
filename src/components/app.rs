//! The whole page: head tags, the header, the screen on show and the notices.

use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title, provide_meta_context};

use super::frame::Frame;
use super::header::Header;
use super::hooks::t;
use super::notices::Notices;
use super::screens::CurrentScreen;
use crate::browser;
use crate::store::{ScreenKind, State};
use crate::text::Text;
use crate::wording;

/// Mounts `App` as the whole page.
pub fn mount() {
    // A panic leaves the module unusable, so `site/boot.js` shows the message.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        browser::page::announce("wallkick-crashed");
    }));
    mount_to_body(App);
    browser::page::announce("wallkick-complete");
}

/// The game as a site of its own.
#[component]
fn App() -> impl IntoView {
    provide_meta_context();
    let store = browser::new_store();
    provide_context(store);
    browser::page::connect(store);

    let language = store.select(|state| state.language().name());
    let title = store.select(|state| state.language().text(title(state)));
    view! {
        <Html attr:lang=language />
        <Title text=move || format!("{} · Wallkick", title.get()) />
        <Meta name="description" content=t(Text::Description) />
        <Frame class="wallkick page">
            <Header />
            <main>
                <CurrentScreen />
                <Notices />
            </main>
        </Frame>
    }
}

fn title(state: &State) -> Text {
    match state.screen.kind() {
        ScreenKind::Play => wording::kind_name(state.play.kind()),
        ScreenKind::Modes => Text::Modes,
        ScreenKind::Friends => Text::Friends,
        ScreenKind::RelayHelp => Text::ForOwner,
        ScreenKind::Room => Text::Room,
        ScreenKind::Practice => Text::Practice,
        ScreenKind::Lessons | ScreenKind::Lesson(_) | ScreenKind::Finesse => Text::Lessons,
        ScreenKind::Viewer | ScreenKind::OpenReplay | ScreenKind::Mistakes => Text::Replay,
        ScreenKind::Puzzles(_) => Text::Puzzles,
        ScreenKind::DueMistakes => Text::YourMistakes,
        ScreenKind::Openers | ScreenKind::OpenerDrill(..) | ScreenKind::WhichOpener => Text::Openers,
        ScreenKind::Progress => Text::Progress,
        ScreenKind::Records => Text::Records,
        ScreenKind::Settings | ScreenKind::PlayerSettings(_) | ScreenKind::NewControls => Text::Settings,
        ScreenKind::BadLink => Text::BadLink,
    }
}
