//! A form of one text field.

use leptos::prelude::*;
use web_sys::{ClipboardEvent, HtmlInputElement};

use super::{Form, use_is_on_show};
use crate::store::{StoreAction, use_store};

/// Dispatches `action` of the text when the player presses Enter, leaves the field or pastes several lines.
#[component]
pub fn TextForm(
    label: &'static str,
    #[prop(optional, into)] value: Signal<String>,
    action: fn(String) -> StoreAction,
) -> impl IntoView {
    let store = use_store();
    let is_on_show = use_is_on_show();
    let send = move |input: HtmlInputElement, text: String| {
        // So that the keys play again.
        let _ = input.blur();
        store.dispatch(action(text));
    };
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
                            send(event.target(), event.target().value());
                        }
                    }
                    // The field would join the lines of a list of queues, or of a board.
                    on:paste=move |event: ClipboardEvent| {
                        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
                        if let Some(text) = text.filter(|text| text.trim().lines().count() > 1) {
                            event.prevent_default();
                            send(event_target(&event), text);
                        }
                    }
                />
            </label>
        </Form>
    }
}
