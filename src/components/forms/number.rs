//! A number, to type or to slide.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::use_is_on_show;
use crate::components::hooks::use_language;
use crate::i18n::format;
use crate::store::{FormField, use_store};

#[component]
pub fn NumberField(field: FormField, label: &'static str, value: ReadSignal<u32>, min: u32, max: u32) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_on_show = use_is_on_show();
    let set = move |value: u32| store.dispatch(field.set(value.clamp(min, max)));
    // A value out of range may be the start of a longer one, so it waits until typing is done.
    let on_typing = move |event: Event| {
        if let Some(typed) = field.read_number(&event_target_value(&event)).filter(|typed| (min..=max).contains(typed))
        {
            set(typed);
        }
    };
    let on_typed = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if is_on_show()
            && let Some(typed) = field.read_number(&input.value())
        {
            set(typed);
        }
        input.set_value(&field.write_number(field.value(&store.state())));
    };
    let on_key = move |event: KeyboardEvent| {
        if let key @ ("ArrowUp" | "ArrowDown") = event.key().as_str() {
            event.prevent_default();
            set(value.get_untracked().saturating_add_signed(if key == "ArrowUp" { 1 } else { -1 }));
        }
    };
    // Text that already reads as the value is left alone, since it may be half typed: "8," or "0.9".
    let typed = NodeRef::<Input>::new();
    Effect::new(move || {
        let value = value.get();
        if let Some(input) = typed.get().filter(|input| field.read_number(&input.value()) != Some(value)) {
            input.set_value(&field.write_number(value));
        }
    });
    // A touch moves the slider before the browser knows that it is a scroll, and a scroll cancels the pointer.
    let before_touch = StoredValue::new(value.get_untracked());
    view! {
        <div class="setting">
            <div class="name">
                <span>{label}</span>
                <span class="muted">{move || format::field_unit(language, field, value.get())}</span>
            </div>
            // Not `type="number"`, which drops a decimal comma without a word: 8,3 would be 83.
            <input
                type="text"
                inputmode="decimal"
                role="spinbutton"
                name=field.name()
                aria-label=label
                aria-valuemin=field.write_number(min)
                aria-valuemax=field.write_number(max)
                aria-valuenow=move || field.write_number(value.get())
                node_ref=typed
                on:input=on_typing
                on:change=on_typed
                on:keydown=on_key
            />
            <input
                type="range"
                aria-label=label
                aria-valuetext=move || field.write_number(value.get())
                min=min
                max=max
                prop:value=value
                on:pointerdown=move |_| before_touch.set_value(value.get_untracked())
                on:pointercancel=move |_| set(before_touch.get_value())
                on:input:target=move |event| set(event.target().value_as_number() as u32)
            />
        </div>
    }
}
