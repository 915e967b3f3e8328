//! The coach's ranked moves, and the buttons that step through the line of one.

use leptos::prelude::*;

use crate::components::diagram::Diagram;
use crate::components::forms::{Field, Form};
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::key_list::KeyList;
use crate::components::spoken::Spoken;
use crate::i18n::{Phrase, Text, format};
use crate::profile::settings::Setting;
use crate::screens::analysis::{Analysis, AnalysisAction};
use crate::store::board_cells::Role;
use crate::store::{Picture, use_store};

#[component]
pub fn BestMoves() -> impl IntoView {
    let is_on = use_store().select(|state| state.settings().ranks_moves);
    view! {
        <section class="stack section best-moves" aria-label=t(Text::BestMoves)>
            <Form class="stack">
                <Field field=Setting::RanksMoves />
            </Form>
            <Show when=move || is_on.get()>
                <ol class="candidates">{(0..coach::CANDIDATES).map(|rank| view! { <CandidateRow rank /> }).collect_view()}</ol>
                <Depth />
            </Show>
        </section>
    }
}

/// Its button outlasts each deeper ranking, and so keeps the focus.
#[component]
fn CandidateRow(rank: usize) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let ranking = store.select_from(|analysis: &Analysis| analysis.ranked.ranking.clone());
    let candidate = Memo::new(move |_| ranking.read().as_ref()?.candidates.get(rank).cloned());
    let placement = Memo::new(move |_| Some(candidate.read().as_ref()?.advice.placement));
    let matrix = store.select_from(|analysis: &Analysis| analysis.ranked.matrix().cloned());
    let is_shown = store.select_from(move |analysis: &Analysis| analysis.ranked.shows(rank));
    let picture = move || {
        let picture = Picture::of_board(&matrix.get()?, &[(Some(placement.get()?), Role::Active)]).cropped();
        Some(view! { <Diagram picture /> })
    };
    let cost = move || Some(format::cost(language, ranking.read().as_ref()?, candidate.read().as_ref()?));
    let outcome =
        move || Some(format::line_caption(language, ranking.read().as_ref()?.gain, &candidate.read().as_ref()?.line));
    view! {
        <Show when=move || candidate.read().is_some()>
            <li>
                <button
                    type="button"
                    data-candidate=move || candidate.read().as_ref().map(|candidate| candidate.cost)
                    aria-pressed=move || is_shown.get().to_string()
                    on:click=dispatch(AnalysisAction::ToggleLine(rank))
                >
                    {picture}
                    <span class="unseen">{move || placement.get().map(|at| format::placement(language, at))}</span>
                    <b>{cost}</b>
                    <span class="small">{outcome}</span>
                </button>
                <Show when=move || is_shown.get()>
                    <LineSteps />
                </Show>
            </li>
        </Show>
    }
}

/// How far the search has got, or why there is none.
#[component]
fn Depth() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let depth = store.select_from(|analysis: &Analysis| {
        let ranking = analysis.ranked.ranking.as_ref().filter(|ranking| !ranking.candidates.is_empty())?;
        Some((ranking.depth, ranking.greatest_depth))
    });
    let is_thinking = store.select_from(|analysis: &Analysis| analysis.ranked.is_thinking());
    let is_playing_back = store.select(|state| state.is_replay() && state.is_running());
    let words = move || match depth.get() {
        Some((depth, most)) => {
            language.phrase(Phrase::Depth { depth: language.number(depth), most: language.number(most) })
        }
        None if is_thinking.get() => t(Text::Thinking).to_owned(),
        None if is_playing_back.get() => t(Text::StopToRank).to_owned(),
        None => t(Text::NothingToRank).to_owned(),
    };
    view! { <p class="muted small">{words} <br /> {t(Text::CostHelp)}</p> }
}

#[component]
fn LineSteps() -> impl IntoView {
    let language = use_language();
    let line = use_store().select_from(|analysis: &Analysis| analysis.ranked.line.clone());
    let place = move || {
        let line = line.get()?;
        let (step, steps) = (language.number(line.step + 1), language.number(line.candidate.line.moves.len()));
        Some(language.phrase(Phrase::StepOfLine { step, steps }))
    };
    let spoken = move || {
        let placement =
            line.get().map(|line| format::placement(language, line.candidate.line.moves[line.step].placement));
        language.list(place().into_iter().chain(placement))
    };
    view! {
        <Spoken text=Signal::derive(spoken) />
        <div class="row line-steps">
            <button type="button" aria-label=t(Text::PreviousMove) on:click=dispatch(AnalysisAction::StepInLine(-1))>
                "‹"
            </button>
            <span class="small">{place}</span>
            <button type="button" aria-label=t(Text::NextMove) on:click=dispatch(AnalysisAction::StepInLine(1))>
                "›"
            </button>
            <button type="button" class="primary" on:click=dispatch(AnalysisAction::PlayLine)>{t(Text::PlayLine)}</button>
        </div>
        {move || line.get().map(|line| view! { <KeyList keys=line.candidate.advice.keys /> })}
    }
}
