//! The links between the screens that teach.

use leptos::prelude::*;

use super::hooks::{t, use_language};
use crate::i18n::Text;
use crate::route::{Page, PuzzleChoice};
use crate::store::use_store;

#[component]
pub fn LearnLinks(current: Page) -> impl IntoView {
    let language = use_language();
    let due = use_store()
        .select(|state| state.shared.records.due_mistakes(state.shared.today()).map(|(_, count)| count).sum::<usize>());
    view! {
        <nav class="row learn-links" aria-label=t(Text::Learn)>
            <LearnLink href=Page::Lessons.to_string() label=Text::Lessons is_current=current == Page::Lessons />
            <LearnLink href=Page::Openers.to_string() label=Text::Openers is_current=current == Page::Openers />
            <LearnLink href=PuzzleChoice::Rated(None).to_string() label=Text::Puzzles />
            <LearnLink href=PuzzleChoice::Daily.to_string() label=Text::DailyPuzzle />
            <LearnLink href=Page::DueMistakes.to_string() label=Text::YourMistakes is_current=current == Page::DueMistakes>
                <Show when=move || due.get() != 0>
                    <span class="count">{move || language.number(due.get()).to_string()}</span>
                </Show>
            </LearnLink>
            <LearnLink href=Page::Insights.to_string() label=Text::Insights is_current=current == Page::Insights />
        </nav>
    }
}

#[component]
fn LearnLink(
    href: String,
    label: Text,
    #[prop(optional)] is_current: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <a class="button" href=href aria-current=is_current.then_some("page")>
            {t(label)}
            {children.map(|children| children())}
        </a>
    }
}
