//! The logo, and the links to the parts of the site.

use leptos::prelude::*;

use super::hooks::t;
use crate::store::{ScreenKind, use_store};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Play,
    Practice,
    Learn,
    Records,
    Settings,
}

impl Tab {
    fn of(screen: ScreenKind) -> Option<Tab> {
        match screen {
            ScreenKind::Play | ScreenKind::Modes | ScreenKind::RelayHelp | ScreenKind::Friends | ScreenKind::Room => {
                Some(Tab::Play)
            }
            ScreenKind::Practice => Some(Tab::Practice),
            ScreenKind::Lessons
            | ScreenKind::Lesson(_)
            | ScreenKind::Finesse
            | ScreenKind::Puzzles(_)
            | ScreenKind::DueMistakes
            | ScreenKind::Openers
            | ScreenKind::OpenerDrill(..)
            | ScreenKind::WhichOpener
            | ScreenKind::Progress => Some(Tab::Learn),
            ScreenKind::Records => Some(Tab::Records),
            ScreenKind::Settings | ScreenKind::PlayerSettings(_) | ScreenKind::NewControls => Some(Tab::Settings),
            ScreenKind::Mistakes | ScreenKind::Viewer | ScreenKind::OpenReplay | ScreenKind::BadLink => None,
        }
    }
}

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
                <TabLink tab=Tab::Play href="#/" label=t(Text::Play) />
                <TabLink tab=Tab::Practice href="#/practice" label=t(Text::Practice) />
                <TabLink tab=Tab::Learn href="#/lessons" label=t(Text::Learn) />
                <TabLink tab=Tab::Records href="#/records" label=t(Text::Records) />
                <TabLink tab=Tab::Settings href="#/settings" label=t(Text::Settings) />
            </nav>
        </header>
    }
}

#[component]
fn TabLink(tab: Tab, href: &'static str, label: &'static str) -> impl IntoView {
    let current = use_store().select(move |state| (Tab::of(state.screen.kind()) == Some(tab)).then_some("true"));
    view! { <a class="tab" href=href aria-current=current>{label}</a> }
}
