//! The play screen: a game, and the list of modes.

use leptos::prelude::*;

use crate::components::card::Card;
use crate::components::control_buttons::ControlButtons;
use crate::components::hint::Hint;
use crate::components::hooks::{t, use_language};
use crate::components::stage::Stage;
use crate::engine::Mode;
use crate::route::GameRequest;
use crate::store::{State, use_store};
use crate::text::Text;
use crate::wording;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let store = use_store();
    let kind = store.select(|state| state.play.kind());
    let is_live = store.select(|state| state.status().is_live());
    let offers_hints = store.select(State::offers_hints);
    let entries = store.select(mode_entries);
    view! {
        <div class="game play">
            <Stage>
                // The card has the heading while it is up.
                <h1 class="unseen" tabindex="-1" hidden=move || !is_live.get()>
                    {move || t(wording::kind_name(kind.get()))}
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
    request: GameRequest,
    is_current: bool,
    is_suspended: bool,
}

fn mode_entries(state: &State) -> Vec<ModeEntry> {
    let mut requests: Vec<GameRequest> = Mode::ALL.iter().map(|&mode| state.mode_request(mode)).collect();
    requests.insert(Mode::Custom as usize, GameRequest::daily());
    let entry = |mut request: GameRequest| {
        let is_current = request.kind() == state.play.kind();
        if is_current && request.mode.is_race() {
            request.rules.target = state.play.request.rules.target;
        }
        ModeEntry { request, is_current, is_suspended: !is_current && state.play.unfinished(request.kind()).is_some() }
    };
    requests.into_iter().map(entry).collect()
}

#[component]
fn ModeLink(entry: ModeEntry) -> impl IntoView {
    let request = entry.request;
    view! {
        <li class:current=entry.is_current>
            <a class="mode" href=request.hash() aria-current=entry.is_current.then_some("true")>
                <span class="name">{t(wording::kind_name(request.kind()))}</span>
                <span class="badge">{entry.is_suspended.then(|| t(Text::Suspended))}</span>
                <span class="muted">{wording::mode_summary(use_language(), &request)}</span>
            </a>
        </li>
    }
}
