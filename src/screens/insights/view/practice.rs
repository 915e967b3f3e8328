//! What to practise: the commonest mistakes, the worst finesse, and the puzzle rating.

use coach::review::Drill;
use engine::{Matrix, Placement, finesse};
use leptos::prelude::*;

use super::days::DayPlot;
use super::use_report;
use crate::components::hooks::{t, use_language};
use crate::components::layout::Section;
use crate::components::tile::Tile;
use crate::i18n::{Phrase, Text, format};
use crate::route::Route;
use crate::store::board_cells::Role;
use crate::store::{Picture, use_store};

const MOST_LISTED: usize = 4;

#[component]
pub fn PuzzleRating() -> impl IntoView {
    let language = use_language();
    let days = use_store().select(|state| {
        Vec::from_iter(state.shared.profile.training.rating_by_day().map(|(day, rating)| (day, f64::from(rating))))
    });
    let figure = move |rating| language.decimal(rating, 0);
    let latest = move || days.read().last().map(|&(_, rating)| figure(rating).to_string());
    view! {
        <Section title=t(Text::PuzzleRating)>
            <Show when=move || latest().is_some() fallback=|| view! { <p class="muted small">{t(Text::NoFigures)}</p> }>
                <p class="latest">{latest}</p>
                {move || view! { <DayPlot days=days.get() figure /> }}
            </Show>
        </Section>
    }
}

#[component]
pub fn CommonestMistakes() -> impl IntoView {
    let language = use_language();
    let mistakes = use_report(|report| report.mistakes.clone());
    let strength = use_report(|report| report.strength);
    let row = move |(reason, count)| {
        let drill = Drill::against(reason).suited_to(strength.get());
        view! {
            <li>
                <span>{format::reason(language, reason)}</span>
                <span class="muted">{language.phrase(Phrase::Times { count: language.number(count) })}</span>
                <a class="button" href=Route::from(drill).to_string()>{format::drill(language, drill)}</a>
            </li>
        }
    };
    view! {
        <Section title=t(Text::CommonestMistakes)>
            <ul class="to-do">{move || mistakes.get().into_iter().take(MOST_LISTED).map(row).collect_view()}</ul>
            <p class="muted small" hidden=move || !mistakes.read().is_empty()>{t(Text::NoReviews)}</p>
        </Section>
    }
}

#[component]
pub fn WorstFinesse() -> impl IntoView {
    let worst = use_store().select(|state| state.shared.profile.weaknesses.worst(MOST_LISTED));
    view! {
        <Section title=t(Text::WorstFinesse)>
            <ul class="tiles">
                <For each=move || worst.get() key=|weakness| *weakness let((placement, faults))>
                    <FinesseTile placement faults />
                </For>
            </ul>
            <p class="muted small" hidden=move || !worst.read().is_empty()>{t(Text::NoFaults)}</p>
        </Section>
    }
}

#[component]
fn FinesseTile(placement: Placement, faults: u32) -> impl IntoView {
    let language = use_language();
    let shape = Picture::of_board(&Matrix::new(10, 20), &[(Some(placement), Role::Active)]).cropped();
    let count = language.phrase(Phrase::RecentFaults { count: language.number(faults) });
    let keys = language.list(finesse::shortest(placement).into_iter().map(|key| format::key(language, key)));
    let name = format!("{} · {count}", placement.piece.letter());
    view! { <Tile href=Route::from(Drill::Finesse(placement)).to_string() name summary=keys shape /> }
}
