//! "Practise my mistakes": the puzzles made from a review.

use leptos::prelude::*;

use crate::components::control_buttons::ControlButtons;
use crate::components::hint::Hint;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::stage::Stage;
use crate::profile::bindings::Command;
use crate::store::screens::puzzles::{Attempt, PuzzlesAction};
use crate::store::{State, Transition, use_store};
use crate::text::{Language, Phrase, Text};
use crate::wording;

#[component]
pub fn PuzzlesScreen() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let title = store.select_from(State::puzzles, move |puzzles| {
        let (number, total) = (language.number(puzzles.index + 1), language.number(puzzles.turns.len()));
        language.phrase(Phrase::Puzzle { number, total })
    });
    let verdict = store.select_from(State::puzzles, move |puzzles| verdict(language, puzzles.attempt));
    view! {
        <div class="game task">
            <Stage />
            <ControlButtons />
            <section class="panel">
                <div class="stack brief">
                    <h1 tabindex="-1">{title}</h1>
                    <div class="row">
                        <button type="button" on:click=dispatch(Command::NewGame)>{t(Text::TryAgain)}</button>
                        <button type="button" class="primary" on:click=dispatch(PuzzlesAction::Next)>
                            {t(Text::NextPuzzle)}
                        </button>
                        <button type="button" on:click=dispatch(Transition::BackToReview)>
                            {t(Text::BackToReview)}
                        </button>
                    </div>
                </div>
                <div class="stack feedback">
                    <div role="status">{verdict}</div>
                    <Hint />
                </div>
            </section>
        </div>
    }
}

fn verdict(language: Language, attempt: Attempt) -> String {
    let text = |key| language.text(key).to_owned();
    match attempt {
        Attempt::Open => text(Text::PuzzleTask),
        Attempt::Checking => text(Text::Thinking),
        Attempt::Solved => text(Text::PuzzleSolved),
        Attempt::Missed(None) => text(Text::PuzzleMissed),
        Attempt::Missed(Some(reason)) => format!("{} {}", text(Text::PuzzleMissed), wording::reason(language, reason)),
    }
}
