//! "Practise my mistakes": a review's mistakes as puzzles.

use leptos::prelude::*;

use crate::components::diagram::Diagram;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::task::{NextButton, SkipButton, TaskScreen};
use crate::store::board_cells::Role;
use crate::store::screens::mistakes::{Attempt, Mistakes};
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
        let track = state.mistakes()?.viewer.track();
        let played = track.turns().get(turn.get())?.locked.placement;
        let picture =
            Picture::of_board(track.at_turn(turn.get()).game.matrix(), &[(Some(played), Role::Active)]).cropped();
        Some(view! {
            <Diagram picture />
            <span class="unseen">{wording::placement(language, played)}</span>
        })
    };
    view! {
        <TaskScreen
            task=t(Text::PuzzleTask)
            about=move || view! { {title} " · " {t(Text::PlayedInGame)} ": " {reason} }
            pictures=move || played_move
            verdict
            onward=|| view! { <NextButton label=Text::NextPuzzle /> }
        >
            <SkipButton label=Text::NextPuzzle />
            <button type="button" on:click=dispatch(Transition::BackToReview)>{t(Text::BackToReview)}</button>
        </TaskScreen>
    }
}

fn verdict(language: Language, attempt: Attempt) -> String {
    let text = |key| language.text(key).to_owned();
    match attempt {
        Attempt::Open | Attempt::Checking => String::new(),
        Attempt::Solved => text(Text::PuzzleSolved),
        Attempt::Missed(None) => text(Text::PuzzleMissed),
        Attempt::Missed(Some(reason)) => format!("{} {}", text(Text::PuzzleMissed), wording::reason(language, reason)),
    }
}
