//! The screen's components.

use coach::practice::lessons::LessonId;
use leptos::prelude::*;

use super::Lessons;
use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::components::learn_links::LearnLinks;
use crate::components::tile::Tile;
use crate::i18n::{Phrase, Text};
use crate::route::{Page, Route, Tab};
use crate::store::{Picture, ScreenView, use_store};

impl ScreenView for Lessons {
    fn view(&self) -> AnyView {
        view! { <LessonsScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn LessonsScreen() -> impl IntoView {
    let finesse = Picture::of_drawing(".....L..../...LLL..../........../l........./l........./ll........");
    view! {
        <Sheet title=t(Text::Lessons)>
            <LearnLinks current=Page::Lessons />
            <ol class="tiles">
                {(1..).zip(LessonId::ALL).map(|(number, &id)| view! { <LessonTile number id /> }).collect_view()}
                <Tile href=Page::Finesse.to_string() name=t(Text::FinesseTrainer) summary=t(Text::FinesseTask) shape=finesse />
            </ol>
        </Sheet>
    }
}

#[component]
fn LessonTile(number: u32, id: LessonId) -> impl IntoView {
    let language = use_language();
    let badge = use_store()
        .select(move |state| state.shared.profile.has_solved(id.name()).then(|| language.text(Text::Solved)));
    let name =
        language.phrase(Phrase::NumberedLesson { number: language.number(number), name: t(Text::LessonName(id)) });
    let href = Route::Lesson(id).to_string();
    view! { <Tile href name summary=t(Text::LessonTask(id)) shape=Picture::of_lesson(id) badge /> }
}
