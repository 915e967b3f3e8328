//! A number, to type or to slide.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::use_is_on_show;
use crate::components::hooks::use_language;
use crate::store::{FormField, use_store};
use crate::wording;

#[component]
pub fn NumberField(field: FormField, label: &'static str, value: ReadSignal<u32>, min: u32, max: u32) -> impl IntoView {
    let (store, language, is_on_show) = (use_store(), use_language(), use_is_on_show());
    // A value out of range may be the start of a longer one, so it waits until typing is done.
    let set_if_in_range = move |event: Event| {
        if let Some(typed) = event_target_value(&event).parse().ok().filter(|typed| (min..=max).contains(typed)) {
            store.dispatch(field.set(typed));
        }
    };
    let bring_into_range = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if is_on_show() && !input.value_as_number().is_nan() {
            store.dispatch(field.set((input.value_as_number() as u32).clamp(min, max)));
        }
        input.set_value(&field.value(&store.state()).to_string());
    };
    view! {
        <div class="setting">
            <div class="name">
                <span>{label}</span>
                <span class="muted">{move || wording::field_unit(language, field, value.get())}</span>
            </div>
            <input
                type="number"
                name=field.name()
                aria-label=label
                min=min
                max=max
                prop:value=value
                on:input=set_if_in_range
                on:change=bring_into_range
            />
            <input type="range" aria-label=label min=min max=max prop:value=value on:input=set_if_in_range />
        </div>
    }
}
