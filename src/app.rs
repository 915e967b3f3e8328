//! The whole page: head tags, the header, the screen on show and the notices.

use engine::Mode;
use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title, provide_meta_context};

use crate::components::chunk_status::ChunkStatus;
use crate::components::frame::Frame;
use crate::components::header::Header;
use crate::components::hooks::t;
use crate::components::keyed::Keyed;
use crate::components::late::{Late, Part};
use crate::i18n::Text;
use crate::route::GameRequest;
use crate::store::{Chunk, State, use_store};
use crate::{browser, chunks};

/// Mounts `App` as the whole page.
pub fn mount() {
    // A panic leaves the module unusable, so `site/boot.js` shows the message.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        browser::page::announce("wallkick-crashed");
    }));
    mount_to_body(App);
}

/// The game as a site of its own.
#[component]
fn App() -> impl IntoView {
    provide_meta_context();
    let store = browser::new_store();
    provide_context(store);
    browser::page::connect(store);
    chunks::start(store);

    let language = store.select(|state| state.language().name());
    let awaited = store.select(State::awaited_chunk);
    let description = store.select(|state| state.language().text(Text::Description));
    view! {
        <Html attr:lang=language />
        <Title formatter=|title| format!("{title} · Wallkick") />
        <Meta name="description" content=description />
        <Frame class="wallkick page">
            <Header />
            <main>
                <CurrentScreen />
                <div class="notices">
                    <Late part=Part::Notices />
                    {move || awaited.get().map(|chunk| view! { <ChunkStatus chunk /> })}
                </div>
            </main>
        </Frame>
    }
}

/// Mounted afresh at each visit, so that no half-typed field or scroll position outlives it.
#[component]
fn CurrentScreen() -> impl IntoView {
    let store = use_store();
    let visit = store.select(|state| (state.visit, state.loading_screen()));
    let screen = move |(_, loading): (u32, Option<Chunk>)| match loading {
        Some(chunk) => Some(view! { <LoadingScreen chunk /> }.into_any()),
        None => store.state().on_show().map(|screen| screen.view()),
    };
    view! { <Keyed key=visit children=screen /> }
}

#[component]
fn LoadingScreen(chunk: Chunk) -> impl IntoView {
    view! {
        <Title text=t(Text::Loading) />
        <div class="sheet">
            <h1 class="unseen" tabindex="-1">"Wallkick"</h1>
            <ChunkStatus chunk />
            // A solo game needs no chunk.
            <div class="row">
                <a class="button" href=GameRequest::new(Mode::Marathon).to_string()>{t(Text::ModeName(Mode::Marathon))}</a>
            </div>
        </div>
    }
}
