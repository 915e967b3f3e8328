//! The control for a setting, a handling value or a rule, chosen by its kind.

use engine::field::Kind;
use leptos::either::EitherOf4;
use leptos::prelude::*;

use super::Select;
use super::colour::ColourField;
use super::number::NumberField;
use crate::components::hooks::use_language;
use crate::i18n::format;
use crate::route::Allowed;
use crate::store::{FormField, use_store};

#[component]
pub fn Field(
    #[prop(into)] field: FormField,
    /// Fewer values than the field's own.
    #[prop(optional)]
    allowed: Option<Allowed>,
) -> impl IntoView {
    let language = use_language();
    let value = use_store().select(move |state| field.value(state));
    let label = format::field_label(language, field);
    match (field.kind(), allowed.unwrap_or(field.kind().into())) {
        (Kind::Switch, _) => EitherOf4::A(view! { <SwitchField field label value /> }),
        (Kind::Colour, _) => EitherOf4::B(view! { <ColourField field label /> }),
        (_, Allowed::Range(min, max)) => {
            EitherOf4::C(view! { <NumberField field label value min=min as u32 max=max as u32 /> })
        }
        (_, Allowed::Names(_) | Allowed::Bag | Allowed::Moves | Allowed::Attacks) => {
            let options = (0..).zip(format::choice_labels(language, field).into_iter().map(String::from)).collect();
            EitherOf4::D(view! { <ChoiceField field label value options /> })
        }
        (_, Allowed::Numbers(numbers)) => {
            let options = numbers.iter().map(|&number| (number.into(), language.number(number).to_string())).collect();
            EitherOf4::D(view! { <ChoiceField field label value options /> })
        }
    }
}

#[component]
fn SwitchField(field: FormField, label: &'static str, value: ReadSignal<u32>) -> impl IntoView {
    let store = use_store();
    view! {
        <label class="setting">
            <span>{label}</span>
            <input
                type="checkbox"
                name=field.name()
                prop:checked=move || value.get() != 0
                on:change:target=move |event| store.dispatch(field.set(event.target().checked().into()))
            />
        </label>
    }
}

#[component]
fn ChoiceField(
    field: FormField,
    label: &'static str,
    value: ReadSignal<u32>,
    options: Vec<(u32, String)>,
) -> impl IntoView {
    view! {
        <label class="setting">
            <span>{label}</span>
            <Select name=field.name() options value action=move |choice| field.set(choice) />
        </label>
    }
}
