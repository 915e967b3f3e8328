//! The few elements that screens are put together from. Every distinct `view!` is code to download,
//! so screens share these rather than spell out their own.

use leptos::prelude::*;

use crate::store::{Action, State, Store};

/// Text that is either fixed or follows the state.
pub type Words = Signal<String>;

pub fn fixed(text: &str) -> Words {
    Signal::stored(text.to_owned())
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn row(children: Vec<AnyView>) -> AnyView {
    group("row", children)
}

pub fn stack(children: Vec<AnyView>) -> AnyView {
    group("stack", children)
}

pub fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub fn live_span(class: &'static str, text: Words) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

pub fn line(class: &'static str, text: &str) -> AnyView {
    if text.is_empty() { nothing() } else { group(class, vec![span("", text)]) }
}

pub fn title(text: &str) -> AnyView {
    view! { <h1 tabindex="-1">{text.to_owned()}</h1> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

/// A heading and what belongs under it.
pub fn section(name: &str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, heading(name));
    group("stack section", children)
}

/// A part that screen readers read out when it changes (`status`) or appears (`alert`).
pub fn announced(role: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div role=role class=class>{children}</div> }.into_any()
}

/// Shows its content only while a condition holds.
pub fn shown_if(condition: impl Fn(&State) -> bool + Send + Sync + 'static, content: AnyView) -> AnyView {
    hideable(Store::get().flag(move |state| !condition(state)), content)
}

pub fn hideable(hidden: Signal<bool>, content: AnyView) -> AnyView {
    view! { <div class="contents" hidden=hidden>{content}</div> }.into_any()
}

/// A link, which `is_current` if it leads to what is on show.
pub fn link(class: &'static str, hash: &str, is_current: bool, children: Vec<AnyView>) -> AnyView {
    view! { <a class=class href=hash.to_owned() aria-current=if is_current { "true" } else { "false" }>{children}</a> }
        .into_any()
}

pub fn link_button(class: &'static str, hash: &str, label: &str) -> AnyView {
    link(class, hash, false, vec![span("", label)])
}

/// Names and their values.
pub fn table(rows: Vec<(String, String)>) -> AnyView {
    group("table", rows.iter().map(|(name, value)| group("", vec![span("muted", name), span("", value)])).collect())
}

pub fn progress(done: usize, total: usize) -> AnyView {
    styled("progress", format!("--done:{}%", 100 * done / total.max(1)), Vec::new())
}

/// Something that custom properties place or size. They are set through the style attribute.
pub fn styled(class: &'static str, style: String, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class style=style>{children}</div> }.into_any()
}

pub fn live_styled(class: &'static str, style: Words) -> AnyView {
    view! { <div class=class style=style /> }.into_any()
}

pub struct Button {
    class: &'static str,
    action: Action,
    content: Vec<AnyView>,
    name: Option<Words>,
    pressed: Option<Words>,
    disabled: Signal<bool>,
}

impl Button {
    pub fn new(label: &str, action: Action) -> Button {
        Button::with(vec![span("", label)], action)
    }

    pub fn with(content: Vec<AnyView>, action: Action) -> Button {
        Button { class: "", action, content, name: None, pressed: None, disabled: Signal::stored(false) }
    }

    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    /// Its accessible name, where its content does not say enough.
    pub fn named(self, name: &str) -> Button {
        Button { name: Some(fixed(name)), ..self }
    }

    pub fn pressed_if(self, pressed: impl Fn(&State) -> bool + Send + Sync + 'static) -> Button {
        Button { pressed: Some(Store::get().text(move |state| pressed(state).to_string())), ..self }
    }

    pub fn enabled_if(self, enabled: impl Fn(&State) -> bool + Send + Sync + 'static) -> Button {
        Button { disabled: Store::get().flag(move |state| !enabled(state)), ..self }
    }

    pub fn view(self) -> AnyView {
        let (store, Button { class, action, content, name, pressed, disabled }) = (Store::get(), self);
        let on_click = move |_| store.dispatch(action);
        view! {
            <button type="button" class=class aria-label=name aria-pressed=pressed disabled=disabled on:click=on_click>
                {content}
            </button>
        }
        .into_any()
    }
}

pub fn button(label: &str, action: Action) -> AnyView {
    Button::new(label, action).view()
}

pub fn primary(label: &str, action: Action) -> AnyView {
    Button::new(label, action).class("primary").view()
}

/// A button that shows a sign, and is read out by its name.
pub fn sign_button(sign: &str, name: &str, action: Action) -> AnyView {
    Button::new(sign, action).named(name).view()
}

/// Something drawn as one stroked path in a box 24 wide, or stretched over its element.
pub fn drawing(class: &'static str, path: &str) -> AnyView {
    view! {
        <svg class=class viewBox="0 0 24 24" preserveAspectRatio="none" aria-hidden="true">
            <path d=path.to_owned() />
        </svg>
    }
    .into_any()
}

/// Packs what a region depends on into its key.
pub fn key_of(parts: &[usize]) -> u64 {
    parts.iter().fold(0, |key: u64, &part| key.wrapping_mul(0x0100_0000_01b3).wrapping_add(part as u64 + 1))
}

/// The key of a region that depends on some text.
pub fn key_of_text(text: &str) -> u64 {
    adler2::adler32_slice(text.as_bytes()).into()
}
