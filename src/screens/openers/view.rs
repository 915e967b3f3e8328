//! The screen's components.

use coach::openers::{FIRST_BAGS, Guidance, OpenerId};
use leptos::prelude::*;

use super::Openers;
use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::components::learn_links::LearnLinks;
use crate::components::tile::Tile;
use crate::i18n::{Phrase, Text, format};
use crate::route::{OpenerLink, Page, Tab};
use crate::store::{Picture, ScreenView, use_store};

/// The tallest first bag in the book.
pub const SHAPE_ROWS: usize = 6;

pub fn first_shape(id: OpenerId) -> Picture {
    Picture::of_opener(&id.opener().builds[0].drawings[0], SHAPE_ROWS)
}

impl ScreenView for Openers {
    fn view(&self) -> AnyView {
        view! { <OpenersScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn OpenersScreen() -> impl IntoView {
    view! {
        <Sheet title=t(Text::Openers)>
            <LearnLinks current=Page::Openers />
            <ul class="to-do">
                <li>
                    <span>{t(Text::WhichOpenerTask)}</span>
                    <a class="button primary" href=Page::WhichOpener.to_string()>{t(Text::WhichOpener)}</a>
                </li>
            </ul>
            <ul class="tiles">
                {OpenerId::all().enumerate().map(|(index, id)| view! { <OpenerTile index id /> }).collect_view()}
            </ul>
        </Sheet>
    }
}

#[component]
fn OpenerTile(index: usize, id: OpenerId) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let summary = store.select(move |state| match state.shared.bag_counts.get(index) {
        Some(&count) => {
            language.phrase(Phrase::BagShare { percent: language.percent(count as f64 / FIRST_BAGS as f64, 1) })
        }
        None => language.text(Text::Thinking).to_owned(),
    });
    let badge = store.select(move |state| {
        let skill = Some(state.shared.profile.training.skill(id, 1)).filter(|skill| skill.tries > 0)?;
        Some(language.text(if Guidance::at(skill.level) == Guidance::FromMemory {
            Text::Known
        } else {
            Text::Learning
        }))
    });
    let name = format::opener_name(language, id);
    view! { <Tile href=OpenerLink::new(id).to_string() name summary shape=first_shape(id) badge /> }
}
