//! A rated puzzle, or the daily one.

use coach::practice::lessons::Status;
use coach::puzzles::PuzzleKind;
use leptos::prelude::*;

use super::Puzzles;
use crate::browser::dates::utc_date;
use crate::components::hooks::{t, use_language};
use crate::i18n::{Language, Phrase, Text, format};
use crate::route::{Page, PuzzleChoice, Tab};
use crate::screens::task::Task;
use crate::screens::task::view::{NextButton, SkipButton, TaskScreen};
use crate::store::{ScreenView, use_store};

impl ScreenView for Puzzles {
    fn view(&self) -> AnyView {
        view! { <PuzzlesScreen choice=self.choice /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn PuzzlesScreen(choice: PuzzleChoice) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_daily = choice == PuzzleChoice::Daily;
    let task = store.select_from(move |puzzles: &Puzzles| {
        puzzles
            .puzzle
            .as_ref()
            .map_or(language.text(Text::Thinking).to_owned(), |puzzle| format::puzzle_task(language, puzzle))
    });
    let verdict = store.select_from(move |puzzles: &Puzzles| verdict(language, puzzles));
    let about = move || {
        view! {
            {t(if is_daily { Text::DailyPuzzle } else { Text::Puzzles })}
            " · "
            <Show when=move || is_daily fallback=Rating>
                <Streak />
            </Show>
        }
    };
    let onward = move || (!is_daily).then(|| view! { <NextButton label=Text::NewPuzzle /> });
    view! {
        <TaskScreen title=t(Text::Puzzles) task about verdict onward is_puzzle=true>
            {(!is_daily).then(|| view! { <SkipButton label=Text::NewPuzzle /> })}
            <Kinds choice />
        </TaskScreen>
    }
}

/// The puzzle's own rating is told only once it is solved, since it hints at the solution.
fn verdict(language: Language, puzzles: &Puzzles) -> String {
    match (puzzles.status(), &puzzles.puzzle) {
        (Some(Status::Solved), Some(puzzle)) => {
            let rated = language.phrase(Phrase::PuzzleRated { rating: language.number(puzzle.rating) });
            format!("{} {rated}", language.text(Text::LessonSolved))
        }
        _ => language.text(Text::PuzzleFailed).to_owned(),
    }
}

#[component]
fn Rating() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let rating = store.select(|state| state.shared.profile.training.rating());
    let change = store.select_from(|puzzles: &Puzzles| puzzles.rating_change);
    let change = move || {
        let change = change.get()?;
        let (class, sign) = if change < 0 { ("bad", '−') } else { ("good", '+') };
        Some(view! { <span class=class>{format!(" {sign}{}", language.number(change.abs()))}</span> })
    };
    view! {
        {t(Text::YourRating)}
        " "
        <strong data-rating=rating>{move || language.number(rating.get()).to_string()}</strong>
        {change}
    }
}

#[component]
fn Streak() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let day = store.state().screen::<Puzzles>().map(|puzzles| puzzles.day)?;
    let streak = store.select(move |state| state.shared.profile.training.streak(day));
    let is_solved = store.select(move |state| state.shared.profile.training.has_solved_daily(day));
    Some(view! {
        {utc_date(language, day)}
        <span hidden=move || streak.get() == 0>
            " · "
            <strong class:good=is_solved>
                {move || language.phrase(Phrase::Streak { days: language.number(streak.get()) })}
            </strong>
        </span>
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
        view! { <a class="button" href=other.to_string() aria-current=(other == choice).then_some("page")>{t(name)}</a> }
    };
    let links = choices.map(link).collect_view();
    view! {
        <details class="kinds">
            <summary>{t(Text::PuzzleKinds)}</summary>
            <div class="row">
                {links}
                <a class="button" href=Page::DueMistakes.to_string()>{t(Text::YourMistakes)}</a>
            </div>
        </details>
    }
}
