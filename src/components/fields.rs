//! Form fields: one for each kind of setting, and the text and file fields.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::widgets::{Words, fixed, group, live_span, nothing, span};
use crate::browser::files::{self, Upload};
use crate::engine::field::{self, Field, Kind, NO_COLOUR};
use crate::engine::{Handling, Rules};
use crate::profile::settings::Settings;
use crate::route::{Allowed, GameRequest};
use crate::store::play::PlayAction;
use crate::store::preferences::Preference;
use crate::store::{Action, State, Store};
use crate::wording;

type Getter = Arc<dyn Fn(&State) -> u32 + Send + Sync>;

/// A value that the player can set.
struct Knob {
    name: &'static str,
    label: String,
    kind: Kind,
    allowed: Allowed,
    get: Getter,
    index: usize,
    action: fn(usize, u32) -> Action,
}

fn knob<T>(
    fields: &'static [Field<T>],
    name: &str,
    of: fn(&State) -> &T,
    action: fn(usize, u32) -> Action,
) -> Option<Knob> {
    let field = field::find(fields, name)?;
    Some(Knob {
        name: field.name,
        label: wording::field_label(Store::get().words(), field.name)?,
        kind: field.kind,
        allowed: field.kind.into(),
        get: Arc::new(move |state| (field.get)(of(state))),
        index: fields.iter().position(|other| other.name == field.name)?,
        action,
    })
}

/// The field for a setting or a handling value, by its name.
pub fn setting(name: &str) -> AnyView {
    let handling = |index, value| Action::Preference(Preference::Handling(index, value));
    let setting = |index, value| Action::Preference(Preference::Setting(index, value));
    knob(Handling::FIELDS, name, |state| &state.shared.profile.handling, handling)
        .or_else(|| knob(Settings::FIELDS, name, |state| &state.shared.profile.settings, setting))
        .map_or_else(nothing, Knob::view)
}

/// The fields for the rules that a mode leaves to the player.
pub fn rules(choice: &GameRequest) -> Vec<AnyView> {
    let rule = |field: &Field<Rules>| {
        let allowed = GameRequest::allowed(choice.mode, field).filter(|&allowed| allowed != Allowed::Range(1, 1))?;
        let action = |index, value| Action::Play(PlayAction::SetRule(index, value));
        Some(Knob { allowed, ..knob(Rules::FIELDS, field.name, |state| &state.play.request.rules, action)? }.view())
    };
    Rules::FIELDS.iter().filter_map(rule).collect()
}

impl Knob {
    fn view(self) -> AnyView {
        let store = Store::get();
        let Knob { name, kind, index, action, .. } = self;
        let set = move |value: u32| store.dispatch(action(index, value));
        let get = Arc::clone(&self.get);
        let value = store.text(move |state| get(state).to_string());
        let control = match (kind, self.allowed) {
            (Kind::Switch, _) => {
                let get = self.get;
                let checked = store.flag(move |state| get(state) != 0);
                let on_change = move |event| set(target(&event).checked().into());
                view! { <input type="checkbox" prop:checked=checked on:change=on_change /> }.into_any()
            }
            (Kind::Colour, _) => {
                let get = self.get;
                let colour = store.text(move |state| {
                    kind.write(Some(get(state)).filter(|&own| own != NO_COLOUR).unwrap_or(theme_colour(name)))
                });
                let on_input =
                    Arc::new(move |field: &HtmlInputElement| kind.read(&field.value()).into_iter().for_each(set));
                input(Input { kind: "color", value: colour, on_input, ..Input::named(&self.label) })
            }
            (_, Allowed::Names(names)) => {
                let label = |choice| wording::choice_label(store.words(), name, choice).unwrap_or(choice).to_owned();
                select((0..).zip(names).map(|(index, choice)| (index, label(choice))).collect(), value, Box::new(set))
            }
            (_, Allowed::Numbers(numbers)) => select(
                numbers.iter().map(|&number| (number.into(), number.to_string())).collect(),
                value,
                Box::new(set),
            ),
            (_, Allowed::Range(min, max)) => {
                let get = self.get;
                let unit = store.text(move |state| wording::field_unit(store.words(), name, get(state)));
                return number(&self.label, (min as u32, max as u32), value, unit, Arc::new(set));
            }
        };
        labelled("setting", &self.label, control)
    }
}

/// What the picker starts from while a piece has the theme's colour.
fn theme_colour(field: &str) -> u32 {
    let property = ["--", field.trim_start_matches("colour-")].concat();
    let root = document().query_selector(".wallkick").ok().flatten();
    let style = root.and_then(|root| window().get_computed_style(&root).ok()?);
    style.and_then(|style| Kind::Colour.read(&style.get_property_value(&property).ok()?)).unwrap_or(0x80_80_80)
}

fn target(event: &Event) -> HtmlInputElement {
    event.target().map_or_else(|| wasm_bindgen::JsValue::UNDEFINED.unchecked_into(), JsCast::unchecked_into)
}

pub fn labelled(class: &'static str, label: &str, control: AnyView) -> AnyView {
    view! { <label class=class>{vec![span("", label), control]}</label> }.into_any()
}

type Handler = Arc<dyn Fn(&HtmlInputElement) + Send + Sync>;

/// An `<input>` of any type but a checkbox.
pub struct Input {
    pub kind: &'static str,
    pub name: String,
    pub value: Words,
    pub range: Option<(u32, u32)>,
    pub is_read_only: bool,
    pub on_input: Handler,
    pub on_change: Handler,
}

impl Input {
    pub fn named(name: &str) -> Input {
        let ignore: Handler = Arc::new(|_| ());
        Input {
            kind: "text",
            name: name.to_owned(),
            value: fixed(""),
            range: None,
            is_read_only: false,
            on_input: Arc::clone(&ignore),
            on_change: ignore,
        }
    }
}

pub fn input(Input { kind, name, value, range, is_read_only, on_input, on_change }: Input) -> AnyView {
    let (min, max) = range.map(|(min, max)| (fixed(&min.to_string()), fixed(&max.to_string()))).unzip();
    // The signal fires on unrelated changes too, which must not wipe out what is being typed.
    let value = Memo::new(move |_| value.get());
    // A field that is removed while being edited fires `change` as it goes.
    let while_mounted = move |handler: Handler| {
        move |event: Event| {
            if value.try_get_untracked().is_some() {
                handler(&target(&event));
            }
        }
    };
    view! {
        <input
            type=kind
            aria-label=fixed(&name)
            min=min
            max=max
            readonly=Signal::stored(is_read_only)
            spellcheck="false"
            autocomplete="off"
            prop:value=move || value.get()
            on:input=while_mounted(on_input)
            on:change=while_mounted(on_change)
        />
    }
    .into_any()
}

fn number(
    label: &str,
    (min, max): (u32, u32),
    value: Words,
    unit: Words,
    set: Arc<dyn Fn(u32) + Send + Sync>,
) -> AnyView {
    let set_clamped = Arc::clone(&set);
    // A value out of range may be the start of a longer one, so it waits until typing is done.
    let on_input: Handler = Arc::new(move |field| {
        field.value().parse().into_iter().filter(|typed| (min..=max).contains(typed)).for_each(&*set)
    });
    let on_change = Arc::new(move |field: &HtmlInputElement| {
        let typed = field.value_as_number();
        if !typed.is_nan() {
            set_clamped((typed as u32).clamp(min, max));
        }
        field.set_value(&value.get_untracked());
    });
    let common = || Input { value, range: Some((min, max)), on_input: Arc::clone(&on_input), ..Input::named(label) };
    let name = group("name", vec![span("", label), live_span("muted", unit)]);
    group(
        "setting",
        vec![name, input(Input { kind: "number", on_change, ..common() }), input(Input { kind: "range", ..common() })],
    )
}

pub fn select(options: Vec<(u32, String)>, value: Words, set: Box<dyn Fn(u32) + Send + Sync>) -> AnyView {
    let option = |(option, label): (u32, String)| {
        let option = option.to_string();
        let (own_value, selected) = (fixed(&option), Signal::derive(move || value.get() == option));
        view! { <option value=own_value prop:selected=selected>{fixed(&label)}</option> }.into_any()
    };
    let options: Vec<AnyView> = options.into_iter().map(option).collect();
    let on_change = move |event: Event| event_target_value(&event).parse().into_iter().for_each(&*set);
    view! { <select on:change=on_change>{options}</select> }.into_any()
}

/// A text field that is sent when the player leaves it or presses Enter.
pub fn text_field(label: &str, value: Words, send: fn(Store, String)) -> AnyView {
    let store = Store::get();
    let on_change = Arc::new(move |field: &HtmlInputElement| {
        // So that the keys play again.
        let text = field.value();
        let _ = field.blur();
        send(store, text);
    });
    labelled("stack text", label, input(Input { value, on_change, ..Input::named(label) }))
}

/// A button that opens the file chooser.
pub fn file_button(label: &str, upload: Upload) -> AnyView {
    let (store, chooser) = (Store::get(), NodeRef::<leptos::html::Input>::new());
    let on_change = move |event: Event| {
        let field = target(&event);
        field.files().and_then(|files| files.get(0)).into_iter().for_each(|file| files::open(store, file, upload));
        // Or choosing the same file again would not be a change.
        field.set_value("");
    };
    let on_click = move |_| chooser.get_untracked().iter().for_each(|field| field.click());
    view! {
        <button type="button" on:click=on_click>{fixed(label)}</button>
        <input type="file" hidden node_ref=chooser on:change=on_change />
    }
    .into_any()
}
