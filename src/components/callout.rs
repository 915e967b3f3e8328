//! Words in the well, behind the blocks: the name of the last special clear, or a tip. Also the count of each clear.

use leptos::prelude::*;

use super::hooks::use_language;
use super::icon::Icon;
use super::keyed::Keyed;
use crate::i18n::{Text, format};
use crate::store::{GestureTip, State, intensity, use_store};

#[component]
pub fn Callout() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let latest = store.select(|state| Some((state.shared.feedback.callouts, state.shared.feedback.callout?)));
    let names = move |latest: Option<(u32, crate::store::Callout)>| {
        let (_, callout) = latest?;
        Some(view! {
            <ul class="names" data-intensity=intensity(callout.clear) class:spun=callout.clear.spin.is_some()>
                {format::callout(language, callout).into_iter().map(|name| view! { <li>{name}</li> }).collect_view()}
            </ul>
        })
    };
    view! {
        <div class="callout">
            <Keyed key=latest children=names />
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
    let rows = Memo::new(move |_| stats.get().map(|stats| format::breakdown(language, &stats)).unwrap_or_default());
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
