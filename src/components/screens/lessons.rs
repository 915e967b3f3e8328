//! The course: every lesson, and then the finesse trainer.

use leptos::prelude::*;

use crate::components::diagram::Diagram;
use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::practice::lessons::LessonId;
use crate::store::{Picture, use_store};
use crate::text::{Phrase, Text};

#[component]
pub fn LessonsScreen() -> impl IntoView {
    let finesse = Picture::of_drawing(".....L..../...LLL..../........../l........./l........./ll........");
    view! {
        <Sheet title=t(Text::Lessons)>
            <ol class="tiles">
                {(1..).zip(LessonId::ALL).map(|(number, &id)| view! { <LessonTile number id /> }).collect_view()}
                <Tile href="#/finesse" name=t(Text::FinesseTrainer) task=t(Text::FinesseTask) shape=finesse />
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
    let href = format!("#/lessons/{}", id.name());
    view! { <Tile href name task=t(Text::LessonTask(id)) shape=Picture::of_lesson(id) is_solved /> }
}

#[component]
fn Tile(
    #[prop(into)] href: String,
    #[prop(into)] name: String,
    task: &'static str,
    shape: Picture,
    #[prop(optional, into)] is_solved: Signal<bool>,
) -> impl IntoView {
    view! {
        <li>
            <a class="mode tile" href=href>
                <Diagram picture=shape />
                <span class="name">{name}</span>
                <span class="badge">{move || is_solved.get().then(|| t(Text::Solved))}</span>
                <span class="muted">{task}</span>
            </a>
        </li>
    }
}
