//! The games whose mistakes are to be tried again today.

use leptos::prelude::*;

use crate::browser::dates::local_date;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Sheet;
use crate::components::learn_links::LearnLinks;
use crate::profile::records::RecordId;
use crate::store::{Transition, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

#[component]
pub fn DueMistakesScreen() -> impl IntoView {
    let games = use_store().select(|state| state.shared.records.due_mistakes(state.shared.today()).collect::<Vec<_>>());
    view! {
        <Sheet title=t(Text::YourMistakes)>
            <LearnLinks />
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
    let game =
        use_store().state().shared.records.get(id).map(|record| {
            format!("{} · {}", wording::record_name(language, record), local_date(language, record.date))
        });
    view! {
        <li>
            <span>{game}</span>
            <span class="muted">{language.phrase(Phrase::MistakesDue { count: language.number(count) })}</span>
            <button type="button" class="primary" on:click=dispatch(Transition::WatchRecord(id))>
                {t(Text::Practise)}
            </button>
        </li>
    }
}
