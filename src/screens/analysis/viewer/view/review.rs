//! The coach's review beside a replay.

use coach::Grade;
use coach::review::{Drill, Habit};
use leptos::prelude::*;

use super::graphs::{GradeGraph, Pace};
use super::judgement::{BetterLine, FinesseFault, Judgement};
use super::stacks::StackGraph;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::keyed::Keyed;
use crate::components::legend::Legend;
use crate::components::spoken::Spoken;
use crate::i18n::{Phrase, Text, format};
use crate::route::Route;
use crate::screens::ScreenChange;
use crate::screens::analysis::view::{BestMoves, VariationList};
use crate::screens::analysis::viewer::{Viewer, ViewerAction};
use crate::store::{PendingJob, use_store};

/// Offered until every piece has its grade.
#[component]
pub fn ReviewButton() -> impl IntoView {
    let is_offered = use_store().select(|state| {
        let is_unfinished =
            state.screen::<Viewer>().is_some_and(|it| it.review.marks().len() < it.track().turns().len());
        is_unfinished && !state.shared.awaits(PendingJob::Review)
    });
    view! {
        <Show when=move || is_offered.get()>
            <button type="button" on:click=dispatch(ViewerAction::Review)>{t(Text::Review)}</button>
        </Show>
    }
}

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_grading = store.select(|state| state.shared.awaits(PendingJob::Review));
    let graded = store.select_from(|viewer: &Viewer| viewer.review.marks().len());
    let total = store.select_from(|viewer: &Viewer| viewer.track().turns().len());
    let place = move || {
        language
            .phrase(Phrase::Reviewing { piece: language.number(graded.get() + 1), total: language.number(total.get()) })
    };
    let viewpoint = store.select_from(Viewer::viewpoint);
    let has_findings = move || !is_grading.get() && graded.get() > 0;
    view! {
        <div class="stack">
            <Show when=move || is_grading.get()>
                <p class="muted">{place}</p>
                <progress aria-label=t(Text::Review) max=total value=graded />
                <button type="button" on:click=dispatch(ViewerAction::CancelReview)>{t(Text::Cancel)}</button>
            </Show>
            <Show when=has_findings fallback=|| view! { <BestMoves /> <VariationList /> <FinesseFault /> }>
                <Keyed key=viewpoint children=|_| Findings />
            </Show>
        </div>
    }
}

#[component]
fn Findings() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let accuracy = store.select_from(|viewer: &Viewer| viewer.review.accuracy());
    let has_mistakes = store.select_from(|viewer: &Viewer| viewer.review.next_mistake(0).is_some());
    let has_puzzles = store.select_from(|viewer: &Viewer| !viewer.review.puzzles().is_empty());
    let counts = store.select_from(|viewer: &Viewer| Grade::ALL.map(|grade| viewer.review.count(grade)));
    let entry = move |(grade, count): (Grade, usize)| {
        (grade.name(), format!("{} {}", language.text(Text::Grade(grade)), language.number(count)))
    };
    view! {
        <div class="findings">
            <div class="stack one-piece">
                <div class="row" hidden=move || !has_mistakes.get()>
                    <button type="button" on:click=dispatch(ViewerAction::NextMistake)>{t(Text::NextMistake)}</button>
                    <button
                        type="button"
                        class="primary"
                        hidden=move || !has_puzzles.get()
                        on:click=dispatch(ScreenChange::PractiseMistakes)
                    >
                        {t(Text::PractiseMistakes)}
                    </button>
                </div>
                <Judgement />
            </div>
            <div class="stack other-moves">
                <LastSave />
                <BestMoves />
                <VariationList />
            </div>
            <div class="stack whole-game">
                <Summary />
                <dl class="figure accuracy">
                    <dt class="label">{t(Text::Accuracy)}</dt>
                    <dd class="value">{move || language.percent(accuracy.get(), 1).to_string()}</dd>
                </dl>
                <StackGraph />
                <GradeGraph />
                {move || view! { <Legend entries=Grade::ALL.into_iter().zip(counts.get()).map(entry).collect() /> }}
                <Pace />
            </div>
            <div class="stack piece-details">
                <BetterLine />
                <FinesseFault />
            </div>
        </div>
    }
}

/// Where a lost game could last have been saved, and what happened then.
#[component]
fn LastSave() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let downfall = store.select_by(
        |state| state.screen::<Viewer>().map(|viewer| viewer.review.last_save()),
        |state| state.screen::<Viewer>().and_then(|viewer| viewer.review.downfall(viewer.track())),
    );
    move || {
        let downfall = downfall.get()?;
        let number = downfall.turn + 1;
        Some(view! {
            <div class="stack last-save">
                <div class="row">
                    <button type="button" on:click=dispatch(ViewerAction::ShowTurn(downfall.turn))>
                        {t(Text::LastSave)} " " <b data-last-save=number>{number}</b>
                    </button>
                    <button type="button" class="primary" on:click=dispatch(ScreenChange::PractiseMistakes)>
                        {t(Text::SurviveThis)}
                    </button>
                </div>
                <p>{format::downfall(language, downfall)}</p>
            </div>
        })
    }
}

/// What cost the most, each with a link to its drill.
#[component]
fn Summary() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_complete = store.select_from(|viewer: &Viewer| viewer.review.is_complete());
    let sentence = move |(habit, drill): (Habit, Drill)| {
        view! {
            <li>
                {format::habit(language, habit)} " "
                <a href=Route::from(drill).to_string()>{format::drill(language, drill)}</a>
            </li>
        }
    };
    move || {
        if !is_complete.get() {
            return None;
        }
        let state = store.state();
        let viewer = state.screen::<Viewer>()?;
        let habits = viewer.review.habits(viewer.track());
        let is_clean = habits.is_empty() && viewer.review.last_save().is_none();
        let clears = format::perfect_clears(language, viewer.track());
        let accuracy = language.percent(viewer.review.accuracy(), 1);
        let mut spoken =
            vec![format!("{} {accuracy}{}", language.text(Text::Accuracy), language.text(Text::SentenceSeparator))];
        if let Some(downfall) = viewer.review.downfall(viewer.track()) {
            let piece = language.number(downfall.turn + 1);
            spoken.push(format!("{} {piece}{}", language.text(Text::LastSave), language.text(Text::SentenceSeparator)));
            spoken.push(format::downfall(language, downfall));
        }
        spoken.extend(clears.clone().into_iter().chain(habits.iter().map(|&habit| format::habit(language, habit))));
        let sentences = habits.iter().map(|&habit| sentence((habit, habit.drill(viewer.track())))).collect_view();
        Some(view! {
            <section class="stack summary" aria-label=t(Text::WorkOn)>
                {clears.map(|clears| view! { <p class="good">{clears}</p> })}
                <ul>{sentences}</ul>
                <p hidden=!is_clean>{t(Text::NoHabit)}</p>
                <Spoken text=spoken.join(" ") />
            </section>
        })
    }
}
