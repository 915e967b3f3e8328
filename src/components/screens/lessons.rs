//! The course: every lesson, and then the finesse trainer.

use leptos::prelude::*;

use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::practice::lessons::LessonId;
use crate::store::use_store;
use crate::text::{Phrase, Text};

#[component]
pub fn LessonsScreen() -> impl IntoView {
    view! {
        <Sheet title=t(Text::Lessons)>
            <ol class="tiles">
                {(1..).zip(LessonId::ALL).map(|(number, &id)| view! { <LessonTile number id /> }).collect_view()}
                <Tile href="#/finesse" name=t(Text::FinesseTrainer) task=t(Text::FinesseTask) />
            </ol>
        </Sheet>
    }
}

#[component]
fn LessonTile(number: u32, id: LessonId) -> impl IntoView {
    let language = use_language();
    let is_solved = use_store().select(move |state| state.shared.profile.has_solved(id.name()));
    let name =
        language.phrase(Phrase::NumberedLesson { number: language.number(number), name: t(Text::LessonName(id)) });
    view! { <Tile href=format!("#/lessons/{}", id.name()) name task=t(Text::LessonTask(id)) is_solved /> }
}

#[component]
fn Tile(
    #[prop(into)] href: String,
    #[prop(into)] name: String,
    task: &'static str,
    #[prop(optional, into)] is_solved: Signal<bool>,
) -> impl IntoView {
    view! {
        <li>
            <a class="mode tile" href=href>
                <span class="name">{name}</span>
                <span class="badge">{move || is_solved.get().then(|| t(Text::Solved))}</span>
                <span class="muted">{task}</span>
            </a>
        </li>
    }
}
