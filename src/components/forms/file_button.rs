//! A button that opens the file chooser.

use leptos::html::Input;
use leptos::prelude::*;

use crate::browser::files;
use crate::store::{Source, use_store};

#[component]
pub fn FileButton(label: &'static str, source: Source) -> impl IntoView {
    let store = use_store();
    let chooser = NodeRef::<Input>::new();
    let choose = move |_| {
        if let Some(input) = chooser.get_untracked() {
            input.click();
        }
    };
    view! {
        <button type="button" on:click=choose>{label}</button>
        <input
            type="file"
            hidden
            node_ref=chooser
            on:change:target=move |event| {
                if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                    files::open(store, file.into(), source);
                }
                // Or choosing the same file again would not be a change.
                event.target().set_value("");
            }
        />
    }
}
