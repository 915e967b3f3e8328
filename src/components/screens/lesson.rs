//! One lesson.

use leptos::prelude::*;

use crate::components::control_buttons::ControlButtons;
use crate::components::diagram::Diagram;
use crate::components::hint::Hint;
use crate::components::hooks::{dispatch, t};
use crate::components::stage::Stage;
use crate::practice::lessons::{LessonId, Status};
use crate::profile::bindings::Command;
use crate::store::{Picture, use_store};
use crate::text::Text;

#[component]
pub fn LessonScreen(id: LessonId) -> impl IntoView {
    let status = use_store().select(|state| Some(state.lesson()?.status()));
    view! {
        <div class="game task">
            <Stage />
            <ControlButtons />
            <section class="panel">
                <div class="stack brief">
                    <h1 tabindex="-1">{t(Text::LessonName(id))}</h1>
                    <p class="goal">{t(Text::LessonTask(id))}</p>
                    <Diagram picture=Picture::of_lesson(id) />
                    <p class="muted small">{t(Text::OnlyDropLocks)}</p>
                </div>
                <div class="stack feedback">
                    <div role="status">
                        <Show when=move || status.get() == Some(Status::Solved)>
                            <Solved next=id.next() />
                        </Show>
                        <Show when=move || status.get() == Some(Status::Failed)>
                            <div class="row">
                                <span class="bad">{t(Text::LessonFailed)}</span>
                                <button type="button" on:click=dispatch(Command::NewGame)>{t(Text::TryAgain)}</button>
                            </div>
                        </Show>
                    </div>
                    <Hint />
                </div>
            </section>
        </div>
    }
}

#[component]
fn Solved(next: Option<LessonId>) -> impl IntoView {
    let (href, label) = match next {
        Some(next) => (format!("#/lessons/{}", next.name()), Text::NextLesson),
        None => ("#/lessons".to_owned(), Text::Lessons),
    };
    view! {
        <div class="row">
            <span class="good">{t(Text::LessonSolved)}</span>
            <a class="button primary" href=href>{t(label)}</a>
        </div>
    }
}
