//! The screen's components.

use leptos::prelude::*;

use super::DueMistakes;
use crate::browser::dates::local_date;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Sheet;
use crate::components::learn_links::LearnLinks;
use crate::i18n::{Phrase, Text, format};
use crate::profile::records::RecordId;
use crate::route::{Page, Tab};
use crate::screens::ScreenChange;
use crate::store::{ScreenView, use_store};

impl ScreenView for DueMistakes {
    fn view(&self) -> AnyView {
        view! { <DueMistakesScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn DueMistakesScreen() -> impl IntoView {
    let games = use_store().select(|state| state.shared.records.due_mistakes(state.shared.today()).collect::<Vec<_>>());
    view! {
        <Sheet title=t(Text::YourMistakes)>
            <LearnLinks current=Page::DueMistakes />
            <p class="muted">{t(Text::MistakesHelp)}</p>
            <ul class="to-do">
                <For each=move || games.get() key=|game| *game let((id, count))>
                    <DueGame id count />
                </For>
            </ul>
            <p class="muted empty" hidden=move || !games.read().is_empty()>{t(Text::NothingDue)}</p>
        </Sheet>
    }
}

#[component]
fn DueGame(id: RecordId, count: usize) -> impl IntoView {
    let language = use_language();
    let game = use_store()
        .state()
        .shared
        .records
        .get(id)
        .map(|record| format!("{} · {}", format::record_name(language, record), local_date(language, record.date)));
    view! {
        <li>
            <span>{game}</span>
            <span class="muted">{language.phrase(Phrase::MistakesDue { count: language.number(count) })}</span>
            <button type="button" class="primary" on:click=dispatch(ScreenChange::WatchRecord(id))>
                {t(Text::Practise)}
            </button>
        </li>
    }
}
