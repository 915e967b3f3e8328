//! Keys to press, in order.

use engine::Key;
use leptos::prelude::*;

use super::hooks::use_language;
use crate::i18n::format;

#[component]
pub fn KeyList(keys: Vec<Key>) -> impl IntoView {
    let language = use_language();
    view! {
        <ol class="row keys">
            {keys.into_iter().map(|key| view! { <li class="chip">{format::key(language, key)}</li> }).collect_view()}
        </ol>
    }
}
