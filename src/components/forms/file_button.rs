//! A button that opens the file chooser.

use leptos::html::Input;
use leptos::prelude::*;

use crate::browser::chosen;
use crate::store::{Source, use_store};

#[component]
pub fn FileButton(label: &'static str, source: Source, #[prop(optional)] takes_folder: bool) -> impl IntoView {
    let store = use_store();
    let chooser = NodeRef::<Input>::new();
    let choose = move |_| {
        if let Some(input) = chooser.get_untracked() {
            input.set_webkitdirectory(takes_folder);
            input.click();
        }
    };
    view! {
        <button type="button" on:click=choose>{label}</button>
        <input
            type="file"
            hidden
            multiple
            node_ref=chooser
            on:change:target=move |event| {
                if let Some(files) = event.target().files().filter(|files| files.length() > 0) {
                    chosen::open(store, js_sys::Array::from(&files).to_vec(), source);
                }
                // Or choosing the same file again would not be a change.
                event.target().set_value("");
            }
        />
    }
}
