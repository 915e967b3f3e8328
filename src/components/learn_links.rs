//! The links between the screens that teach.

use leptos::prelude::*;

use super::hooks::{t, use_language};
use crate::store::{ScreenKind, use_store};
use crate::text::Text;

#[component]
pub fn LearnLinks() -> impl IntoView {
    let language = use_language();
    let due = use_store()
        .select(|state| state.shared.records.due_mistakes(state.shared.today()).map(|(_, count)| count).sum::<usize>());
    view! {
        <nav class="row learn-links" aria-label=t(Text::Learn)>
            <LearnLink href="#/lessons" label=Text::Lessons screen=ScreenKind::Lessons />
            <LearnLink href="#/openers" label=Text::Openers screen=ScreenKind::Openers />
            <LearnLink href="#/puzzles" label=Text::Puzzles />
            <LearnLink href="#/puzzles/daily" label=Text::DailyPuzzle />
            <LearnLink href="#/puzzles/mistakes" label=Text::YourMistakes screen=ScreenKind::DueMistakes>
                <Show when=move || due.get() != 0>
                    <span class="count">{move || language.number(due.get()).to_string()}</span>
                </Show>
            </LearnLink>
            <LearnLink href="#/progress" label=Text::Progress screen=ScreenKind::Progress />
        </nav>
    }
}

#[component]
fn LearnLink(
    href: &'static str,
    label: Text,
    #[prop(optional)] screen: Option<ScreenKind>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let current = (screen == Some(use_store().state().screen.kind())).then_some("page");
    view! {
        <a class="button" href=href aria-current=current>
            {t(label)}
            {children.map(|children| children())}
        </a>
    }
}
