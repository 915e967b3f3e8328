//! One lesson.

use coach::practice::lessons::LessonId;
use leptos::prelude::*;

use super::Lesson;
use crate::components::diagram::Diagram;
use crate::components::hooks::t;
use crate::i18n::Text;
use crate::route::{Route, Tab};
use crate::screens::task::view::{TaskScreen, use_verdict};
use crate::store::{Picture, ScreenView};

impl ScreenView for Lesson {
    fn view(&self) -> AnyView {
        view! { <LessonScreen id=self.id next=self.next_route() /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn LessonScreen(id: LessonId, next: Route) -> impl IntoView {
    let next_label = if id.next().is_some() { Text::NextLesson } else { Text::Lessons };
    view! {
        <TaskScreen
            title=t(Text::Lessons)
            task=t(Text::LessonTask(id))
            about=move || t(Text::LessonName(id))
            pictures=move || view! { <Diagram picture=Picture::of_lesson(id) /> }
            verdict=use_verdict(Text::LessonSolved, Text::LessonFailed)
            onward=move || view! { <a class="button primary" href=next.to_string()>{t(next_label)}</a> }
        >
            <p class="muted">{t(Text::OnlyDropLocks)}</p>
        </TaskScreen>
    }
}
