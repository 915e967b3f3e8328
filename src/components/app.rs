//! The whole page: head tags, the way between screens, and the screen on show.

use std::rc::Rc;

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};

use super::extras::{self, Loader};
use super::frame::frame;
use super::notices::notices;
use super::screens::{self, Tab};
use super::widgets::{drawing, group, link, span};
use crate::browser;
use crate::store::{State, Store};

const LOGO: &str = "M3 0h8v8h8v8h-8v8H3z";

/// The game as a site of its own.
#[component]
pub fn App(extras: Loader) -> impl IntoView {
    provide_meta_context();
    let store = browser::provide_store();
    let chores = Rc::default();
    browser::page::connect(store, Rc::clone(&chores));
    extras::load(extras, store, chores, Owner::current().unwrap_or_default(), false);
    let title = store.ignoring_play().text(move |state| [screens::name(store.words(), state), " · Wallkick"].concat());
    let title = Memo::new(move |_| title.get());
    view! {
        <Title text=move || title.get() />
        <Meta name="description" content=store.words().description />
        {frame("page", shell)}
    }
}

fn shell() -> AnyView {
    let store = Store::get().ignoring_play();
    let scene = |state: &State| state.shared.scene.into();
    view! {
        <header>
            <nav>{store.region(scene, navigation)}</nav>
        </header>
        <main>{vec![store.region(scene, screens::screen), notices()]}</main>
    }
    .into_any()
}

fn navigation(state: &State) -> AnyView {
    let text = Store::get().words();
    let tabs = [
        (Tab::Play, "#/", text.play),
        (Tab::Practice, "#/practice", text.practice),
        (Tab::Learn, "#/lessons", text.learn),
        (Tab::Records, "#/records", text.records),
        (Tab::Settings, "#/settings", text.settings),
    ];
    let mut links = vec![group("brand", vec![drawing("logo", LOGO), span("", "Wallkick")])];
    links.extend(tabs.map(|(tab, hash, name)| link("tab", hash, Tab::of(state) == Some(tab), vec![span("", name)])));
    links.into_any()
}
