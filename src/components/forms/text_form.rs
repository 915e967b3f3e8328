//! A form of one text field.

use leptos::prelude::*;

use super::{Form, use_is_on_show};
use crate::store::{Action, use_store};

/// Dispatches `action` of the text when the player presses Enter or leaves the field.
#[component]
pub fn TextForm(
    label: &'static str,
    #[prop(optional, into)] value: Signal<String>,
    action: fn(String) -> Action,
) -> impl IntoView {
    let (store, is_on_show) = (use_store(), use_is_on_show());
    view! {
        <Form>
            <label class="stack text">
                <span>{label}</span>
                <input
                    type="text"
                    spellcheck="false"
                    prop:value=value
                    on:change:target=move |event| {
                        if is_on_show() {
                            let text = event.target().value();
                            // So that the keys play again.
                            let _ = event.target().blur();
                            store.dispatch(action(text));
                        }
                    }
                />
            </label>
        </Form>
    }
}
