//! A button that opens the file chooser.

use leptos::html::Input;
use leptos::prelude::*;

use crate::browser::files;
use crate::store::{Source, use_store};

#[component]
pub fn FileButton(label: &'static str, source: Source) -> impl IntoView {
    let (store, chooser) = (use_store(), NodeRef::<Input>::new());
    view! {
        <button type="button" on:click=move |_| chooser.get_untracked().iter().for_each(|input| input.click())>
            {label}
        </button>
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
