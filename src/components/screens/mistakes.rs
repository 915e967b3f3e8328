//! "Practise my mistakes": a review's mistakes as puzzles.

use leptos::prelude::*;

use crate::components::control_buttons::ControlButtons;
use crate::components::diagram::Diagram;
use crate::components::hint::Hint;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::stage::Stage;
use crate::profile::bindings::Command;
use crate::store::board_cells::Role;
use crate::store::screens::mistakes::{Attempt, Mistakes, MistakesAction};
use crate::store::{Picture, State, Transition, use_store};
use crate::text::{Language, Phrase, Text};
use crate::wording;

#[component]
pub fn MistakesScreen() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let title = store.select_from(State::mistakes, move |mistakes| {
        let (number, total) = (language.number(mistakes.index + 1), language.number(mistakes.turns.len()));
        language.phrase(Phrase::Puzzle { number, total })
    });
    let verdict = store.select_from(State::mistakes, move |mistakes| verdict(language, mistakes.attempt));
    let reason = store.select_from(State::mistakes, move |mistakes| {
        Some(wording::reason(language, mistakes.viewer.review.mark(mistakes.turn())?.reason?))
    });
    let turn = store.select_from(State::mistakes, Mistakes::turn);
    let played_move = move || {
        let state = store.state();
        let footage = &state.mistakes()?.viewer.footage;
        let played = footage.turns().get(turn.get())?.locked.placement;
        let picture =
            Picture::of_board(footage.game_at(turn.get()).matrix(), &[(Some(played), Role::Active)]).cropped();
        Some(view! {
            <Diagram picture />
            <span class="unseen">{wording::placement(language, played)}</span>
        })
    };
    view! {
        <div class="game task">
            <Stage />
            <ControlButtons />
            <section class="panel">
                <div class="illustrated brief">
                    <div class="stack">
                        <h1 tabindex="-1">{title}</h1>
                        <p class="muted">{t(Text::PlayedInGame)} ": " {reason}</p>
                    </div>
                    <div class="diagrams">{played_move}</div>
                </div>
                <div class="stack feedback">
                    <div class="row">
                        <button type="button" on:click=dispatch(Command::NewGame)>{t(Text::TryAgain)}</button>
                        <button type="button" class="primary" on:click=dispatch(MistakesAction::Next)>
                            {t(Text::NextPuzzle)}
                        </button>
                        <button type="button" on:click=dispatch(Transition::BackToReview)>
                            {t(Text::BackToReview)}
                        </button>
                    </div>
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
