//! One lesson.

use leptos::prelude::*;

use crate::components::diagram::Diagram;
use crate::components::hooks::t;
use crate::components::task::{TaskScreen, use_verdict};
use crate::practice::lessons::LessonId;
use crate::store::screens::lesson::Lesson;
use crate::store::{Picture, State, use_store};
use crate::text::Text;

#[component]
pub fn LessonScreen(id: LessonId) -> impl IntoView {
    let next = use_store().select_from(State::lesson, Lesson::next_hash);
    let next_label = if id.next().is_some() { Text::NextLesson } else { Text::Lessons };
    view! {
        <TaskScreen
            task=t(Text::LessonTask(id))
            about=move || t(Text::LessonName(id))
            pictures=move || view! { <Diagram picture=Picture::of_lesson(id) /> }
            verdict=use_verdict(Text::LessonSolved, Text::LessonFailed)
            onward=move || view! { <a class="button primary" href=next>{t(next_label)}</a> }
        >
            <p class="muted">{t(Text::OnlyDropLocks)}</p>
        </TaskScreen>
    }
}
