//! "Practise my mistakes": a review's mistakes as puzzles.

use leptos::prelude::*;

use super::Mistakes;
use crate::components::diagram::Diagram;
use crate::components::hooks::{dispatch, t, use_language};
use crate::i18n::{Language, Phrase, Text, format};
use crate::screens::ScreenChange;
use crate::screens::mistakes::Attempt;
use crate::screens::task::view::{NextButton, SkipButton, TaskScreen};
use crate::store::board_cells::Role;
use crate::store::{Picture, ScreenView, use_store};

impl ScreenView for Mistakes {
    fn view(&self) -> AnyView {
        view! { <MistakesScreen /> }.into_any()
    }
}

#[component]
fn MistakesScreen() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let title = store.select_from(move |mistakes: &Mistakes| {
        let (number, total) = (language.number(mistakes.index + 1), language.number(mistakes.turns.len()));
        language.phrase(Phrase::Puzzle { number, total })
    });
    let verdict = store.select_from(move |mistakes: &Mistakes| verdict(language, mistakes));
    let reason = store.select_from(move |mistakes: &Mistakes| {
        Some(format::reason(language, mistakes.viewer.review.mark(mistakes.turn())?.reason?))
    });
    let downfall = store.select_by(
        |state| state.screen::<Mistakes>().map(Mistakes::turn),
        move |state| {
            let viewer = &state.screen::<Mistakes>().filter(|mistakes| mistakes.is_rescue())?.viewer;
            Some(format::downfall(language, viewer.review.downfall(viewer.track())?))
        },
    );
    let task = store.select_from(move |mistakes: &Mistakes| match mistakes.pieces_to_survive() {
        None => language.text(Text::PuzzleTask).to_owned(),
        Some(0) => language.text(Text::RescueTask).to_owned(),
        Some(pieces) => language.phrase(Phrase::SurviveFor { pieces: language.number(pieces) }),
    });
    let turn = store.select_from(Mistakes::turn);
    let played_move = move || {
        let state = store.state();
        let track = state.screen::<Mistakes>()?.viewer.track();
        let played = track.turns().get(turn.get())?.locked.placement;
        let picture =
            Picture::of_board(track.at_turn(turn.get()).game.matrix(), &[(Some(played), Role::Active)]).cropped();
        Some(view! {
            <Diagram picture />
            <span class="unseen">{format::placement(language, played)}</span>
        })
    };
    view! {
        <TaskScreen
            title=t(Text::YourMistakes)
            task
            about=move || view! { {title} " · " {t(Text::PlayedInGame)} ": " {move || downfall.get().or(reason.get())} }
            pictures=move || played_move
            verdict
            onward=|| view! { <NextButton label=Text::NextPuzzle /> }
        >
            <SkipButton label=Text::NextPuzzle />
            <button type="button" on:click=dispatch(ScreenChange::BackToReview)>{t(Text::BackToReview)}</button>
        </TaskScreen>
    }
}

fn verdict(language: Language, mistakes: &Mistakes) -> String {
    let text = |key| language.text(key).to_owned();
    match mistakes.attempt {
        Attempt::Open | Attempt::Checking => String::new(),
        Attempt::Solved if mistakes.is_rescue() => text(Text::Survived),
        Attempt::Missed(_) if mistakes.is_rescue() => text(Text::NotSurvived),
        Attempt::Solved => text(Text::PuzzleSolved),
        Attempt::Missed(None) => text(Text::PuzzleMissed),
        Attempt::Missed(Some(reason)) => format!("{} {}", text(Text::PuzzleMissed), format::reason(language, reason)),
    }
}
