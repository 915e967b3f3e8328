//! The screen's components.

mod days;
mod filters;
mod games;
mod headline;
mod names;
mod practice;
mod progress;
mod tables;

use days::DayPlots;
use filters::Filters;
use games::Games;
use headline::Sentences;
use leptos::prelude::*;
pub(crate) use names::Names;
use practice::{CommonestMistakes, PuzzleRating, WorstFinesse};
use progress::IntakeLink;
pub(crate) use progress::ReviewProgress;
use tables::Tables;

use super::{Insights, InsightsAction};
use crate::components::forms::ToggleButton;
use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::components::learn_links::LearnLinks;
use crate::i18n::{Text, format};
use crate::profile::insights::{Comparison, Filter, Report};
use crate::route::{Page, Tab};
use crate::store::{ScreenView, use_store};

impl ScreenView for Insights {
    fn view(&self) -> AnyView {
        view! { <InsightsScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

/// Something that is made of the report, and only when that has changed.
fn use_report<T: Default + Send + Sync + 'static>(make: impl Fn(&Report) -> T + 'static) -> ReadSignal<T> {
    use_store().select_by(
        |state| state.screen::<Insights>().map(|screen| screen.revision),
        move |state| state.screen::<Insights>().map(|screen| make(&screen.report)).unwrap_or_default(),
    )
}

#[component]
fn InsightsScreen() -> impl IntoView {
    let store = use_store();
    let has_games = store.select_from(|screen: &Insights| !screen.report.games.is_empty());
    let is_filtered = store.select_from(|screen: &Insights| screen.filter != Filter::default());
    let has_filters = move || has_games.get() || is_filtered.get();
    view! {
        <Sheet title=t(Text::Insights)>
            <LearnLinks current=Page::Insights />
            <Show when=move || has_games.get()>
                <Sentences />
            </Show>
            <Show when=move || !has_filters()>
                <NoGames />
            </Show>
            <IntakeLink />
            <ReviewProgress />
            <Names />
            <Show when=has_filters>
                <Filters />
                <Show when=move || has_games.get() fallback=|| view! { <p class="muted empty">{t(Text::NoneFiltered)}</p> }>
                    <Plots />
                    <CommonestMistakes />
                    <Games />
                </Show>
            </Show>
            <WorstFinesse />
            <PuzzleRating />
        </Sheet>
    }
}

#[component]
fn NoGames() -> impl IntoView {
    let is_working =
        use_store().select(|state| state.shared.pool.reviews.total > 0 || state.shared.pool.is_importing());
    view! {
        <div class="row" hidden=move || is_working.get()>
            <p data-insight="">{t(Text::NoOwnGames)}</p>
            <a class="button" href=Page::Analyse.to_string()>{t(Text::Analyse)}</a>
        </div>
    }
}

#[component]
fn Plots() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let has_opponents = store.select_from(Insights::has_opponents);
    let comparison = store.select_from(Insights::comparison);
    let figures = use_report(move |report| {
        [Comparison::Opponents, Comparison::Results].map(|it| format::tables(language, report, it))
    });
    let results = use_report(move |report| format::result_tables(language, report));
    let tables = move || {
        let mut tables = figures.read().get(comparison.get() as usize).cloned().unwrap_or_default();
        tables.extend(results.get());
        tables
    };
    let choice = move |own: Comparison| {
        view! {
            <ToggleButton action=InsightsAction::Compare(own) pressed=move || comparison.get() == own>
                {t(Text::Comparison(own))}
            </ToggleButton>
        }
    };
    view! {
        <div class="row" role="group" aria-label=t(Text::Compare) hidden=move || !has_opponents.get()>
            {[Comparison::Opponents, Comparison::Results, Comparison::Days].map(choice)}
        </div>
        <Show when=move || comparison.get() == Comparison::Days>
            <DayPlots />
        </Show>
        <Tables tables=Signal::derive(tables) />
    }
}
