//! The name of the last special clear, and the count of each kind.

use leptos::prelude::*;

use super::figure_table::FigureTable;
use super::hooks::use_language;
use crate::store::{State, use_store, worth};
use crate::text::Text;
use crate::wording;

#[component]
pub fn Callout() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let latest = store.select(|state| Some((state.shared.feedback.callouts, state.shared.feedback.callout?)));
    let shows_clears = store.select(|state| state.settings().show_clears);
    let should_hold = store.select(State::should_hold);
    view! {
        <div class="callout">
            <div role="status" class="hold-first">
                {move || should_hold.get().then(|| language.text(Text::HoldFirst))}
            </div>
            // Each callout has a key of its own, which restarts the animation.
            <For each=move || latest.get() key=|&(number, _)| number let((_, callout))>
                <ul class="names" data-worth=worth(callout.clear) class:spun=callout.clear.spin.is_some()>
                    {wording::callout(language, callout).into_iter()
                        .map(|name| view! { <li>{name}</li> })
                        .collect_view()}
                </ul>
            </For>
            <Show when=move || shows_clears.get()>
                <Breakdown />
            </Show>
        </div>
    }
}

#[component]
fn Breakdown() -> impl IntoView {
    let language = use_language();
    let stats = use_store().select(|state| state.figures().stats);
    view! { <FigureTable rows=Memo::new(move |_| wording::breakdown(language, &stats.read())) /> }
}
