//! The games behind the figures, each with a table of its players.

use leptos::prelude::*;
use web_sys::Element;

use super::tables::Tables;
use crate::browser::dates::local_date;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Section;
use crate::i18n::{Text, format};
use crate::profile::records::RecordId;
use crate::route::{ReplayPlace, Route};
use crate::screens::insights::{Insights, InsightsAction};
use crate::store::use_store;

#[component]
pub fn Games() -> impl IntoView {
    let store = use_store();
    let games = store
        .select_from(|screen: &Insights| Vec::from_iter(screen.report.games.iter().copied().take(screen.listed_games)));
    let has_more = store.select_from(|screen: &Insights| screen.report.games.len() > screen.listed_games);
    view! {
        <Section title=t(Text::Matches)>
            <For each=move || games.get() key=|id| *id let(id)>
                <Game id />
            </For>
            <div class="row">
                <button type="button" hidden=move || !has_more.get() on:click=dispatch(InsightsAction::ShowMore)>
                    {t(Text::ShowMore)}
                </button>
                <button type="button" on:click=dispatch(InsightsAction::ExportCsv)>{t(Text::ExportCsv)}</button>
            </div>
        </Section>
    }
}

#[component]
fn Game(id: RecordId) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let record = store.state().shared.records.get(id)?.clone();
    let is_open = RwSignal::new(false);
    Some(view! {
        <details class="match" on:toggle=move |event| is_open.set(event_target::<Element>(&event).has_attribute("open"))>
            <summary>
                {format::record_name(language, &record)} " " <b>{format::record_result(language, &record)}</b> " "
                <span class="muted small">{local_date(language, record.date)}</span>
            </summary>
            <Show when=move || is_open.get()>
                <GameTables id />
            </Show>
        </details>
    })
}

#[component]
fn GameTables(id: RecordId) -> impl IntoView {
    let language = use_language();
    let tables = use_store().select_by(
        |state| state.screen::<Insights>().map(|screen| screen.revision),
        move |state| {
            state.shared.records.get(id).map(|record| format::match_tables(language, record)).unwrap_or_default()
        },
    );
    view! {
        <a class="button" href=Route::Game(id, ReplayPlace::default()).to_string()>{t(Text::Watch)}</a>
        <Tables tables />
    }
}
