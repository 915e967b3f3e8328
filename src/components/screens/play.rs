//! The play screen: a game, and the list of modes.

use leptos::prelude::*;

use crate::components::card::Card;
use crate::components::control_buttons::ControlButtons;
use crate::components::hint::Hint;
use crate::components::hooks::t;
use crate::components::stage::Stage;
use crate::engine::Mode;
use crate::route::GameRequest;
use crate::store::{State, use_store};
use crate::text::Text;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let store = use_store();
    let mode = store.select(|state| state.play.request.mode);
    let is_live = store.select(|state| state.status().is_live());
    let offers_hints = store.select(State::offers_hints);
    let entries = store.select(mode_entries);
    view! {
        <div class="game play">
            <Stage>
                // The card has the heading while it is up.
                <h1 class="unseen" tabindex="-1" hidden=move || !is_live.get()>
                    {move || t(Text::ModeName(mode.get()))}
                </h1>
                <Card />
            </Stage>
            <ControlButtons />
            <section class="panel">
                <Show when=move || offers_hints.get()>
                    <Hint />
                </Show>
                <ul class="modes" class:resting=is_live>
                    {move || entries.get().into_iter().map(|entry| view! { <ModeLink entry /> }).collect_view()}
                </ul>
            </section>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct ModeEntry {
    /// `None` for the daily game.
    request: Option<GameRequest>,
    is_current: bool,
    is_suspended: bool,
}

fn mode_entries(state: &State) -> Vec<ModeEntry> {
    let is_daily = state.is_daily();
    let mut entries = Vec::new();
    for &mode in Mode::ALL {
        if mode == Mode::Custom {
            entries.push(ModeEntry { request: None, is_current: is_daily, is_suspended: false });
        }
        let is_chosen = mode == state.play.request.mode;
        entries.push(ModeEntry {
            request: Some(state.mode_request(mode)),
            is_current: is_chosen && !is_daily,
            is_suspended: !is_chosen && state.play.unfinished(mode).is_some(),
        });
    }
    entries
}

#[component]
fn ModeLink(entry: ModeEntry) -> impl IntoView {
    let (href, name, summary) = match entry.request {
        Some(request) => (request.hash(), Text::ModeName(request.mode), Text::ModeSummary(request.mode)),
        None => ("#/daily".to_owned(), Text::Daily, Text::DailySummary),
    };
    view! {
        <li class:current=entry.is_current>
            <a class="mode" href=href aria-current=entry.is_current.then_some("true")>
                <span class="name">{t(name)}</span>
                <span class="badge">{entry.is_suspended.then(|| t(Text::Suspended))}</span>
                <span class="muted">{t(summary)}</span>
            </a>
        </li>
    }
}
