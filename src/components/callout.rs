//! Words in the well, behind the blocks: the name of the last special clear, or a tip. Also the count of each clear.

use leptos::prelude::*;

use super::hooks::use_language;
use super::icon::Icon;
use crate::store::{GestureTip, State, use_store, worth};
use crate::text::Text;
use crate::wording;

#[component]
pub fn Callout() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let latest = store.select(|state| Some((state.shared.feedback.callouts, state.shared.feedback.callout?)));
    view! {
        <div class="callout">
            // Each callout has a key of its own, which restarts the animation.
            <For each=move || latest.get() key=|&(number, _)| number let((_, callout))>
                <ul class="names" data-worth=worth(callout.clear) class:spun=callout.clear.spin.is_some()>
                    {wording::callout(language, callout).into_iter()
                        .map(|name| view! { <li>{name}</li> })
                        .collect_view()}
                </ul>
            </For>
        </div>
    }
}

#[component]
pub fn GestureTipText() -> impl IntoView {
    let language = use_language();
    let tip = use_store().select(State::gesture_tip);
    move || {
        let tip = tip.get()?;
        let path = match tip {
            GestureTip::Move => "M6 8l-4 4 4 4M18 8l4 4-4 4M2 12h20",
            GestureTip::Rotate => "M12 4a8 8 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0",
            GestureTip::Drop => "M6 5l6 6 6-6M6 13l6 6 6-6",
            GestureTip::Hold => "M6 11l6-6 6 6M6 19l6-6 6 6",
        };
        Some(view! {
            <p class="tip">
                <Icon path />
                {language.text(Text::GestureTip(tip))}
            </p>
        })
    }
}

#[component]
pub fn Breakdown() -> impl IntoView {
    let language = use_language();
    let stats =
        use_store().select(|state| (state.settings().show_clears && !state.is_task()).then(|| state.figures().stats));
    let rows = Memo::new(move |_| stats.get().map(|stats| wording::breakdown(language, &stats)).unwrap_or_default());
    let row = |(name, count)| {
        view! {
            <div class="figure">
                <dt class="label">{name}</dt>
                <dd>{count}</dd>
            </div>
        }
    };
    view! { <dl class="rates breakdown gives-way">{move || rows.get().into_iter().map(row).collect_view()}</dl> }
}
