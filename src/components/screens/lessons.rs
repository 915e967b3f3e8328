//! The course: every lesson, and then the finesse trainer.

use leptos::prelude::*;

use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::components::learn_links::LearnLinks;
use crate::components::tile::Tile;
use crate::practice::lessons::LessonId;
use crate::store::{Picture, use_store};
use crate::text::{Phrase, Text};

#[component]
pub fn LessonsScreen() -> impl IntoView {
    let finesse = Picture::of_drawing(".....L..../...LLL..../........../l........./l........./ll........");
    view! {
        <Sheet title=t(Text::Lessons)>
            <LearnLinks />
            <ol class="tiles">
                {(1..).zip(LessonId::ALL).map(|(number, &id)| view! { <LessonTile number id /> }).collect_view()}
                <Tile href="#/finesse" name=t(Text::FinesseTrainer) summary=t(Text::FinesseTask) shape=finesse />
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
    let href = format!("#/lessons/{}", id.name());
    view! { <Tile href name summary=t(Text::LessonTask(id)) shape=Picture::of_lesson(id) badge /> }
}
