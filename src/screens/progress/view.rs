//! The screen's components.

use coach::review::Drill;
use engine::matches::Day;
use engine::{Matrix, Placement, finesse};
use leptos::prelude::*;

use super::ProgressReport;
use crate::browser::dates::{utc_date, utc_offset_ms};
use crate::components::hooks::{t, use_language};
use crate::components::layout::{Section, Sheet};
use crate::components::learn_links::LearnLinks;
use crate::components::plot::{Curve, PlotFrame, SIZE};
use crate::components::tile::Tile;
use crate::i18n::{Phrase, Text, format};
use crate::profile::progress::{self, Measure};
use crate::route::{Page, Route, Tab};
use crate::store::board_cells::Role;
use crate::store::{Picture, ScreenView, use_store};

const MOST_LISTED: usize = 4;

impl ScreenView for ProgressReport {
    fn view(&self) -> AnyView {
        view! { <ProgressScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn ProgressScreen() -> impl IntoView {
    view! {
        <Sheet title=t(Text::Progress)>
            <LearnLinks current=Page::Progress />
            <div class="measures">{Measure::ALL.map(|measure| view! { <MeasureCard measure /> })}</div>
            <CommonestMistakes />
            <WorstFinesse />
        </Sheet>
    }
}

#[component]
fn MeasureCard(measure: Measure) -> impl IntoView {
    let language = use_language();
    let days =
        use_store().select(move |state| measure.by_day(&state.shared.records, &state.shared.profile, utc_offset_ms));
    let latest = move || days.read().last().map(|&(_, value)| format::measure(language, measure, value));
    view! {
        <section class="stack measure">
            <h2>{t(Text::Measure(measure))}</h2>
            <Show when=move || latest().is_some() fallback=|| view! { <p class="muted">{t(Text::NoFigures)}</p> }>
                <p class="latest">{latest}</p>
                {move || view! { <DayPlot measure days=days.get() /> }}
            </Show>
        </section>
    }
}

/// Days stand as far apart as they were. A single day is a dot in the middle.
#[component]
fn DayPlot(measure: Measure, days: Vec<(Day, f64)>) -> impl IntoView {
    let language = use_language();
    let (&(first, _), &(last, _)) = days.first().zip(days.last())?;
    let values = || days.iter().map(|&(_, value)| value);
    let (low, high) = (values().reduce(f64::min)?, values().reduce(f64::max)?);
    let along = |part: f64, whole: f64| (SIZE as f64 * if whole > 0.0 { part / whole } else { 0.5 }) as u64;
    let point = |&(day, value): &(Day, f64)| {
        let x = along((day.number() - first.number()).into(), (last.number() - first.number()).into());
        format!("{x},{}", along(high - value, high - low))
    };
    let points: Vec<String> = days.iter().map(point).collect();
    let line = format!("M{}", points.join(" "));
    let dots = points.iter().map(|point| format!("M{point}h0")).collect();
    Some(view! {
        <PlotFrame
            scale=[high, low].map(|value| format::measure(language, measure, value))
            dates=[first, last].map(|day| utc_date(language, day))
        >
            <Curve class="record" path=line />
            <Curve class="record dots" path=dots />
        </PlotFrame>
    })
}

#[component]
fn CommonestMistakes() -> impl IntoView {
    let language = use_language();
    let mistakes = use_store().select(|state| progress::commonest_mistakes(&state.shared.records));
    let strength = use_store().select(|state| progress::strength(&state.shared.records));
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
    let scope = language.phrase(Phrase::InLastReviews { count: language.number(progress::RECENT_REVIEWS) });
    view! {
        <Section title=t(Text::CommonestMistakes)>
            <ul class="to-do">{move || mistakes.get().into_iter().take(MOST_LISTED).map(row).collect_view()}</ul>
            <p class="muted small">
                {move || if mistakes.read().is_empty() { t(Text::NoReviews).to_owned() } else { scope.clone() }}
            </p>
        </Section>
    }
}

#[component]
fn WorstFinesse() -> impl IntoView {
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
