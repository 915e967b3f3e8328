//! The book of openers, and its two drills.

mod drill;
mod which;

pub use drill::OpenerDrillScreen;
use leptos::prelude::*;
pub use which::WhichOpenerScreen;

use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::components::learn_links::LearnLinks;
use crate::components::tile::Tile;
use crate::openers::{FIRST_BAGS, OpenerId};
use crate::route::OpenerLink;
use crate::store::screens::openers::Guidance;
use crate::store::{Picture, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

/// The tallest first bag in the book.
const SHAPE_ROWS: usize = 6;

fn first_shape(id: OpenerId) -> Picture {
    Picture::of_opener(&id.opener().builds[0].drawings[0], SHAPE_ROWS)
}

#[component]
pub fn OpenersScreen() -> impl IntoView {
    view! {
        <Sheet title=t(Text::Openers)>
            <LearnLinks />
            <ul class="to-do">
                <li>
                    <span>{t(Text::WhichOpenerTask)}</span>
                    <a class="button primary" href="#/openers/which">{t(Text::WhichOpener)}</a>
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
    let (store, language) = (use_store(), use_language());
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
    let name = wording::opener_name(language, id);
    view! { <Tile href=OpenerLink::new(id).hash() name summary shape=first_shape(id) badge /> }
}
