//! The logo, and the links to the parts of the site.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::hooks::t;
use crate::i18n::Text;
use crate::route::{Page, PlayRoute, PracticeLink, Tab};
use crate::store::use_store;

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header>
            <nav class="tabs">
                <div class="brand">
                    <svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
                        <rect class="wall" width="4" height="24" rx="1.5" />
                        <path d="M6 0h7.4v7.4H6zM6 8.3h7.4v7.4H6zM14.3 8.3h7.4v7.4h-7.4zM6 16.6h7.4V24H6z" />
                    </svg>
                    <span>"Wallkick"</span>
                </div>
                <TabLink tab=Tab::Play href=PlayRoute::Home.to_string() label=t(Text::Play) />
                <TabLink tab=Tab::Practice href=PracticeLink::default().to_string() label=t(Text::Practice) />
                <TabLink tab=Tab::Learn href=Page::Lessons.to_string() label=t(Text::Learn) />
                <TabLink tab=Tab::Records href=Page::Records.to_string() label=t(Text::Records) />
                <TabLink tab=Tab::Settings href=Page::Settings.to_string() label=t(Text::Settings) />
            </nav>
        </header>
    }
}

#[component]
fn TabLink(tab: Tab, href: String, label: &'static str) -> impl IntoView {
    let current = use_store().select(move |state| (state.on_show()?.tab() == Some(tab)).then_some("true"));
    let with_parameters = format!("{href}?");
    // The address of Practice follows its board, which a click on its own tab must not empty.
    let stay_if_here = move |event: MouseEvent| {
        let is_here = location().hash().is_ok_and(|hash| hash.starts_with(&with_parameters));
        if is_here && !event.ctrl_key() && !event.meta_key() {
            event.prevent_default();
        }
    };
    view! { <a class="tab" href=href aria-current=current on:click=stay_if_here>{label}</a> }
}
