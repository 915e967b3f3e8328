//! Recent games, rankings and progress, and export and import.

mod backup;
mod game_row;
mod plot;

use backup::BackupOffer;
use game_row::GameRow;
use leptos::prelude::*;
use plot::ProgressPlot;

use super::RecordList;
use crate::components::forms::ToggleButton;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Sheet;
use crate::components::your_data::YourData;
use crate::i18n::{Text, format};
use crate::profile::records::{Category, Record};
use crate::route::{Page, Tab};
use crate::screens::records::RecordsAction;
use crate::store::{ScreenView, State, use_store};

impl ScreenView for RecordList {
    fn view(&self) -> AnyView {
        view! { <RecordsScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Records)
    }
}

#[component]
fn RecordsScreen() -> impl IntoView {
    let store = use_store();
    let categories = store.select(|state| state.shared.records.categories());
    let ranking = store.select_from(RecordList::ranking);
    let games = store.select(|state| games(state).unwrap_or_default());
    let has_more =
        store.select(|state| state.screen::<RecordList>().is_some_and(|list| list.has_more(&state.shared.records)));
    let why_empty = move || t(if ranking.get().is_some() { Text::NoneRanks } else { Text::NoGames });
    view! {
        <Sheet title=t(Text::Records)>
            <div class="row">
                <CategoryTab category=None />
                <For each=move || categories.get() key=|category| *category let(category)>
                    <CategoryTab category=Some(category) />
                </For>
                <a class="button" href=Page::Insights.to_string()>{t(Text::Insights)}</a>
            </div>
            <div class="stack">
                {move || ranking.get().map(|category| view! { <ProgressPlot category /> })}
                <Show
                    when=move || !games.read().is_empty()
                    fallback=move || view! { <p class="muted empty">{why_empty}</p> }
                >
                    <table class="games">
                        <tbody>
                            <For each=move || games.get() key=|(rank, record)| (*rank, record.id(), record.own_lane, record.players.len(), record.own_rules.len()) let((rank, record))>
                                <GameRow rank record />
                            </For>
                        </tbody>
                    </table>
                </Show>
                <Show when=move || has_more.get()>
                    <button type="button" on:click=dispatch(RecordsAction::ShowMore)>{t(Text::ShowMore)}</button>
                </Show>
            </div>
            <BackupOffer />
            <YourData />
        </Sheet>
    }
}

/// The games on show, each with its rank if they are a ranking.
fn games(state: &State) -> Option<Vec<(Option<usize>, Record)>> {
    let list = state.screen::<RecordList>()?;
    let games = (1..).zip(list.games(&state.shared.records));
    Some(games.map(|(rank, record)| (list.ranking().and(Some(rank)), record.clone())).collect())
}

/// Shows a category's ranking, and names its personal best. `None` shows the recent games.
#[component]
fn CategoryTab(category: Option<Category>) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_shown = store.select_from(move |list: &RecordList| list.category == category);
    let best = store.select(move |state| Some(format::record_result(language, state.shared.records.best(category?)?)));
    let name = store.select(move |state| {
        let first =
            category.and_then(|category| state.shared.records.all().iter().find(|record| record.category == category));
        first.map_or(language.text(Text::Recent).to_owned(), |record| format::ranking(language, record))
    });
    view! {
        <ToggleButton action=RecordsAction::Show(category) pressed=is_shown>
            <span>{name}</span>
            <span class="best">{best}</span>
        </ToggleButton>
    }
}
