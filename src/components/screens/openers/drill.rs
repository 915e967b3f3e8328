//! Building one opener from random bags.

use leptos::prelude::*;

use super::SHAPE_ROWS;
use crate::components::diagram::Diagram;
use crate::components::hooks::{t, use_language};
use crate::components::task::{NextButton, SkipButton, TaskScreen, use_verdict};
use crate::openers::OpenerId;
use crate::route::OpenerLink;
use crate::store::screens::openers::OpenerDrill;
use crate::store::{Picture, State, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

#[component]
pub fn OpenerDrillScreen(id: OpenerId, bags: u8) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let guidance = store.select_from(State::opener_drill, |drill| drill.guidance);
    let shapes = store.select_from(State::opener_drill, OpenerDrill::shapes);
    let diagrams = move || {
        let rows = shapes.get().iter().map(|drawing| drawing.split('/').count()).fold(SHAPE_ROWS, usize::max);
        shapes
            .get()
            .iter()
            .map(|drawing| view! { <Diagram picture=Picture::of_opener(drawing, rows) /> })
            .collect_view()
    };
    let (other_bags, other_name) = if bags == 1 { (2, Text::TwoBags) } else { (1, Text::OneBag) };
    view! {
        <TaskScreen
            task=language.phrase(Phrase::BuildOpener { name: wording::opener_name(language, id) })
            about=move || move || language.text(Text::Guidance(guidance.get()))
            pictures=move || diagrams
            verdict=use_verdict(Text::OpenerBuilt, Text::OpenerFailed)
            onward=|| view! { <NextButton label=Text::NextBag /> }
        >
            <SkipButton label=Text::NextBag />
            <a class="button" href=OpenerLink { id, bags: other_bags, bag: None }.hash()>{t(other_name)}</a>
            <a class="button" href="#/openers">{t(Text::Openers)}</a>
        </TaskScreen>
    }
}
