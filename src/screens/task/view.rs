//! The screen of a lesson, a puzzle or a drill.

use coach::practice::lessons::Status;
use leptos::prelude::*;
use leptos_meta::Title;

use crate::components::control_buttons::ControlButtons;
use crate::components::hint::HintPlan;
use crate::components::hooks::{dispatch, t};
use crate::components::spoken::Spoken;
use crate::components::stage::Stage;
use crate::components::tap_shield::TapShield;
use crate::i18n::Text;
use crate::profile::bindings::Command;
use crate::store::{State, StoreAction, use_store};

#[component]
pub fn TaskScreen(
    /// The page's title.
    title: &'static str,
    /// What to do, which is the headline.
    #[prop(into)]
    task: Signal<String>,
    /// The small line above it.
    #[prop(into)]
    about: ViewFn,
    #[prop(optional, into)] pictures: ViewFn,
    /// What is said once it is solved or failed.
    #[prop(optional, into)]
    verdict: Signal<String>,
    /// What leads on once it is solved.
    #[prop(optional, into)]
    onward: ViewFn,
    /// Whether the headline is a puzzle's, for docs/programmers/page.md's `[data-puzzle]`.
    #[prop(optional)]
    is_puzzle: bool,
    children: Children,
) -> impl IntoView {
    let status = use_store().select(State::task_status);
    let has_puzzle = move || (is_puzzle && status.get().is_some()).then_some("");
    // Later tasks are read as changes of the headline.
    let spoken = task.get_untracked();
    let outcome = move || {
        let is_solved = status.get().filter(|&status| status != Status::Going)? == Status::Solved;
        Some(view! {
            <p class=if is_solved { "good" } else { "bad" }>{verdict}</p>
            {is_solved.then(|| onward.run())}
            <button type="button" class="primary" hidden=is_solved on:click=dispatch(Command::NewGame)>
                {t(Text::TryAgain)}
            </button>
            <TapShield />
        })
    };
    view! {
        <Title text=title />
        <div class="game">
            <Stage />
            <ControlButtons />
            <section class="panel">
                <div class="brief">
                    <p class="about">{about.run()}</p>
                    <h1 tabindex="-1" aria-live="polite" data-puzzle=has_puzzle>{task}</h1>
                    <Spoken text=spoken />
                    <div class="diagrams">{pictures.run()}</div>
                    <div class="row more">{children()}</div>
                    <HintPlan />
                </div>
                <div role="status" class="outcome">{outcome}</div>
            </section>
        </div>
    }
}

/// Goes on from a task that is solved.
#[component]
pub fn NextButton(label: Text) -> impl IntoView {
    view! { <button type="button" class="primary" on:click=dispatch(StoreAction::NextTask)>{t(label)}</button> }
}

/// Leaves one that is not.
#[component]
pub fn SkipButton(label: Text) -> impl IntoView {
    let is_solved = use_store().select(|state| state.task_status() == Some(Status::Solved));
    view! {
        <Show when=move || !is_solved.get()>
            <button type="button" on:click=dispatch(StoreAction::NextTask)>{t(label)}</button>
        </Show>
    }
}

/// One text for a task that is solved, and another for one that is not.
pub fn use_verdict(solved: Text, failed: Text) -> ReadSignal<String> {
    use_store().select(move |state| {
        let is_solved = state.task_status() == Some(Status::Solved);
        state.language().text(if is_solved { solved } else { failed }).to_owned()
    })
}
