//! The coach's review beside a replay.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::judgement::Judgement;
use crate::coach::Grade;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::legend::Legend;
use crate::store::screens::viewer::{Viewer, ViewerAction};
use crate::store::{PendingJob, State, Transition, use_store};
use crate::text::{Phrase, Text};

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let is_grading = store.select(|state| state.shared.awaits(PendingJob::Review));
    let graded = store.select_from(State::viewer, |viewer| viewer.review.verdicts().len());
    let total = store.select_from(State::viewer, |viewer| viewer.timeline.turns().len());
    let place = move || {
        language
            .phrase(Phrase::Reviewing { piece: language.number(graded.get() + 1), total: language.number(total.get()) })
    };
    let is_unfinished = move || !is_grading.get() && graded.get() < total.get();
    let has_findings = move || !is_grading.get() && graded.get() > 0;
    view! {
        <div class="stack">
            <Show when=move || is_grading.get()>
                <p class="muted">{place}</p>
                <progress aria-label=t(Text::Review) max=total value=graded />
                <button type="button" on:click=dispatch(ViewerAction::CancelReview)>{t(Text::Cancel)}</button>
            </Show>
            <Show when=is_unfinished>
                <button type="button" on:click=dispatch(ViewerAction::Review)>{t(Text::Review)}</button>
            </Show>
            <Show when=has_findings>
                <Findings />
            </Show>
        </div>
    }
}

#[component]
fn Findings() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let accuracy = store.select_from(State::viewer, |viewer| viewer.review.accuracy());
    let has_mistakes = store.select_from(State::viewer, |viewer| viewer.review.has_mistakes());
    let counts = store.select_from(State::viewer, |viewer| Grade::ALL.map(|grade| viewer.review.count(grade)));
    let entry = move |(grade, count): (Grade, usize)| {
        (grade.name(), format!("{} {}", language.text(Text::Grade(grade)), language.number(count)))
    };
    view! {
        <dl class="figure accuracy">
            <dt class="label">{t(Text::Accuracy)}</dt>
            <dd class="value">{move || language.percent(accuracy.get(), 1).to_string()}</dd>
        </dl>
        <AccuracyGraph />
        {move || view! { <Legend entries=Grade::ALL.into_iter().zip(counts.get()).map(entry).collect() /> }}
        <Judgement />
        <div class="row" hidden=move || !has_mistakes.get()>
            <button type="button" on:click=dispatch(ViewerAction::NextMistake)>{t(Text::NextMistake)}</button>
            <button type="button" class="primary" on:click=dispatch(Transition::PractiseMistakes)>
                {t(Text::PractiseMistakes)}
            </button>
        </div>
    }
}

/// A bar for each piece, as tall as the move was accurate. A click goes to that piece.
#[component]
fn AccuracyGraph() -> impl IntoView {
    let store = use_store();
    let bars = store.select_from(State::viewer, |viewer| {
        let verdicts = viewer.review.verdicts().iter().map(Option::as_ref);
        verdicts.map(|verdict| verdict.map(|verdict| (verdict.grade, verdict.accuracy))).collect::<Vec<_>>()
    });
    let turn = store.select_from(State::viewer, Viewer::turn);
    let marker = move || {
        let count = bars.read().len();
        format!("--count:{count};--turn:{}", turn.get().unwrap_or(count))
    };
    let graph = NodeRef::<Div>::new();
    let go_to_piece = move |event: MouseEvent| {
        let Some(area) = graph.get_untracked().map(|graph| graph.get_bounding_client_rect()) else { return };
        let count = bars.read_untracked().len();
        let turn = ((f64::from(event.client_x()) - area.left()) / area.width() * count as f64) as usize;
        store.dispatch(ViewerAction::ShowTurn(turn.min(count.saturating_sub(1))));
    };
    let bar = |bar: Option<(Grade, u8)>| {
        let (grade, accuracy) = bar.unzip();
        view! { <i data-grade=grade.map(Grade::name) style=format!("--accuracy:{}%", accuracy.unwrap_or(0)) /> }
    };
    view! {
        <div class="graph" role="img" aria-label=t(Text::ReviewGraph) style=marker node_ref=graph on:click=go_to_piece>
            {move || bars.get().into_iter().map(bar).collect_view()}
        </div>
    }
}
