//! Building one opener from random bags.

use coach::openers::OpenerId;
use leptos::prelude::*;

use super::OpenerDrill;
use crate::components::diagram::Diagram;
use crate::components::hooks::{t, use_language};
use crate::i18n::{Phrase, Text, format};
use crate::route::{OpenerLink, Page, Tab};
use crate::screens::openers::view::SHAPE_ROWS;
use crate::screens::task::view::{NextButton, SkipButton, TaskScreen, use_verdict};
use crate::store::{Picture, ScreenView, use_store};

impl ScreenView for OpenerDrill {
    fn view(&self) -> AnyView {
        view! { <OpenerDrillScreen id=self.link.id bags=self.link.bags /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn OpenerDrillScreen(id: OpenerId, bags: u8) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let guidance = store.select_from(|drill: &OpenerDrill| drill.guidance);
    let shapes = store.select_from(OpenerDrill::shapes);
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
            title=t(Text::Openers)
            task=language.phrase(Phrase::BuildOpener { name: format::opener_name(language, id) })
            about=move || move || language.text(Text::Guidance(guidance.get()))
            pictures=move || diagrams
            verdict=use_verdict(Text::OpenerBuilt, Text::OpenerFailed)
            onward=|| view! { <NextButton label=Text::NextBag /> }
        >
            <SkipButton label=Text::NextBag />
            <a class="button" href=OpenerLink { id, bags: other_bags, bag: None }.to_string()>{t(other_name)}</a>
            <a class="button" href=Page::Openers.to_string()>{t(Text::Openers)}</a>
        </TaskScreen>
    }
}
