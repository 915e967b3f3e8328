//! A rated puzzle, or the daily one.

use leptos::prelude::*;

use crate::browser::dates::utc_date;
use crate::components::control_buttons::ControlButtons;
use crate::components::hint::Hint;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::stage::Stage;
use crate::practice::lessons::Status;
use crate::profile::bindings::Command;
use crate::puzzles::PuzzleKind;
use crate::route::PuzzleChoice;
use crate::store::screens::puzzles::Puzzles;
use crate::store::{Action, State, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

#[component]
pub fn PuzzlesScreen(choice: PuzzleChoice) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let is_daily = choice == PuzzleChoice::Daily;
    let task = store.select_from(State::puzzles, move |puzzles| {
        puzzles
            .puzzle
            .as_ref()
            .map_or(language.text(Text::Thinking).to_owned(), |puzzle| wording::puzzle_task(language, puzzle))
    });
    let status = store.select_from(State::puzzles, Puzzles::status);
    view! {
        <div class="game task">
            <Stage />
            <ControlButtons />
            <section class="panel">
                <div class="stack brief">
                    <div class="title">
                        <h1 tabindex="-1">{t(if is_daily { Text::DailyPuzzle } else { Text::Puzzles })}</h1>
                        <Show when=move || is_daily fallback=Rating>
                            <Streak />
                        </Show>
                    </div>
                    <p class="goal" aria-live="polite" data-puzzle=move || status.get().map(|_| "")>{task}</p>
                </div>
                <div class="stack feedback">
                    <div role="status">
                        <Show when=move || status.get() == Some(Status::Solved)>
                            <p class="good">{t(Text::LessonSolved)} " " <PuzzleRating /></p>
                        </Show>
                        <Show when=move || status.get() == Some(Status::Failed)>
                            <p class="bad">{t(Text::PuzzleFailed)}</p>
                        </Show>
                    </div>
                    <div class="row">
                        <Show when=move || status.get() == Some(Status::Failed)>
                            <button type="button" class="primary" on:click=dispatch(Command::NewGame)>
                                {t(Text::TryAgain)}
                            </button>
                        </Show>
                        <button
                            type="button"
                            class:primary=move || status.get() == Some(Status::Solved)
                            hidden=is_daily
                            on:click=dispatch(Action::NextTask)
                        >
                            {t(Text::NewPuzzle)}
                        </button>
                        <Kinds choice />
                    </div>
                    <Hint />
                </div>
            </section>
        </div>
    }
}

#[component]
fn Rating() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let rating = store.select(|state| state.shared.profile.training.rating());
    let change = store.select_from(State::puzzles, |puzzles| puzzles.rating_change);
    let change = move || {
        let change = change.get()?;
        let (class, sign) = if change < 0 { ("bad", '−') } else { ("good", '+') };
        Some(view! { <span class=class>{format!(" {sign}{}", language.number(change.abs()))}</span> })
    };
    view! {
        <p>
            <span class="muted">{t(Text::YourRating)} " "</span>
            <strong data-rating=rating>{move || language.number(rating.get()).to_string()}</strong>
            {change}
        </p>
    }
}

/// It is told only afterwards, since it hints at the solution.
#[component]
fn PuzzleRating() -> impl IntoView {
    let language = use_language();
    let rating = use_store().select_from(State::puzzles, |puzzles| Some(puzzles.puzzle.as_ref()?.rating));
    let words = move || Some(language.phrase(Phrase::PuzzleRated { rating: language.number(rating.get()?) }));
    view! { <span class="muted">{words}</span> }
}

#[component]
fn Streak() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let day = store.state().puzzles().map(|puzzles| puzzles.day)?;
    let streak = store.select(move |state| state.shared.profile.training.streak(day));
    let is_solved = store.select(move |state| state.shared.profile.training.has_solved_daily(day));
    Some(view! {
        <p>
            <span class="muted">{utc_date(language, day)} " · "</span>
            <strong class:good=is_solved>
                {move || language.phrase(Phrase::Streak { days: language.number(streak.get()) })}
            </strong>
        </p>
    })
}

#[component]
fn Kinds(choice: PuzzleChoice) -> impl IntoView {
    let kinds = PuzzleKind::ALL.iter().map(|&kind| (PuzzleChoice::Rated(Some(kind)), Text::PuzzleKind(kind)));
    let choices = [(PuzzleChoice::Rated(None), Text::AnyKind)]
        .into_iter()
        .chain(kinds)
        .chain([(PuzzleChoice::Daily, Text::DailyPuzzle)]);
    let link = |(other, name): (PuzzleChoice, Text)| {
        view! { <a class="button" href=other.hash() aria-current=(other == choice).then_some("page")>{t(name)}</a> }
    };
    let links = choices.map(link).collect_view();
    view! {
        <details class="kinds">
            <summary>{t(Text::PuzzleKinds)}</summary>
            <div class="row">
                {links}
                <a class="button" href="#/puzzles/mistakes">{t(Text::YourMistakes)}</a>
            </div>
        </details>
    }
}
