//! Keys to press, in order.

use leptos::prelude::*;

use super::hooks::use_language;
use crate::engine::Key;
use crate::wording;

#[component]
pub fn KeyList(keys: Vec<Key>) -> impl IntoView {
    let language = use_language();
    view! {
        <ol class="row keys">
            {keys.into_iter().map(|key| view! { <li class="chip">{wording::key(language, key)}</li> }).collect_view()}
        </ol>
    }
}
