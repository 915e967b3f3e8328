//! What the colours and lines of a picture stand for.

use leptos::prelude::*;

/// Each entry is the class that styles its sample, and its name.
#[component]
pub fn Legend(entries: Vec<(&'static str, String)>) -> impl IntoView {
    let entry = |(sample, name)| {
        view! {
            <li>
                <i class=sample />
                {name}
            </li>
        }
    };
    view! { <ul class="legend">{entries.into_iter().map(entry).collect_view()}</ul> }
}
