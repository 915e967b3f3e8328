//! A drop-down list.

use leptos::prelude::*;

use crate::store::{StoreAction, use_store};

/// Each option is a value and its label. Choosing one dispatches `action` of that value.
#[component]
pub fn Select<T>(
    name: &'static str,
    options: Vec<(T, String)>,
    value: ReadSignal<T>,
    action: impl Fn(T) -> StoreAction + 'static,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let store = use_store();
    let values: Vec<T> = options.iter().map(|&(value, _)| value).collect();
    let option = move |(own, label)| view! { <option prop:selected=move || value.get() == own>{label}</option> };
    view! {
        <select
            name=name
            on:change:target=move |event| {
                if let Some(&chosen) = values.get(event.target().selected_index() as usize) {
                    store.dispatch(action(chosen));
                }
            }
        >
            {options.into_iter().map(option).collect_view()}
        </select>
    }
}
