//! The card after a game: how it ended, how it compares, and its figures.

use leptos::prelude::*;

use super::ReplayButtons;
use crate::components::figure_table::FigureTable;
use crate::components::game_name::game_name;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::share_box::ShareBox;
use crate::engine::Outcome;
use crate::profile::bindings::Command;
use crate::store::screens::play::PlayAction;
use crate::store::{State, use_store};
use crate::text::{Language, Phrase, Text};
use crate::versus::SPLIT_EVERY;
use crate::wording;

#[component]
pub fn GameResult(embedded: bool) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let top_out = store.select(move |state| match state.play.state().outcome()? {
        Outcome::ToppedOut(cause) => Some(language.text(Text::TopOut(cause))),
        Outcome::Won => None,
    });
    let achievement = store.select(move |state| wording::achievement(language, state.play.state()));
    let is_best = store.select(|state| state.play.is_new_best());
    let comparison = store
        .select(move |state| wording::comparison(language, state.play.last_record()?, state.play.best(&state.shared)));
    let streak = store.select(move |state| {
        let day = state.play.last_record().filter(|record| record.won)?.day?;
        Some(language.phrase(Phrase::Streak { days: language.number(state.shared.records.daily_streak(day)) }))
    });
    let marks = store.select(move |state| {
        let marks = state.play.last_record().map(|it| wording::record_marks(language, it)).unwrap_or_default();
        marks.into_iter().map(String::from).collect::<Vec<_>>()
    });
    let can_play_on = store.select(|state| state.play.state().can_play_on());
    let setup = store.select(|state| *state.play.state().setup());
    view! {
        <p class="headline">{achievement}</p>
        <p class="boast" hidden=move || !is_best.get()>{t(Text::NewBest)}</p>
        <p>{comparison}</p>
        <p class="good">{streak}</p>
        <div class="muted small">
            <p hidden=embedded>{move || [vec![game_name(language, &setup.read())], marks.get()].concat().join(" · ")}</p>
            <p>{top_out}</p>
        </div>
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::PlayAgain)}</button>
        <div class="row">
            <Show when=move || can_play_on.get()>
                <button type="button" on:click=dispatch(PlayAction::PlayOn)>{t(Text::PlayOn)}</button>
            </Show>
            {(!embedded).then(|| view! { <ReplayButtons /> })}
        </div>
        <ShareBox />
        <details class="all-figures">
            <summary>{t(Text::Figures)}</summary>
            <FigureTable rows=store.select(move |state| wording::totals(language, state.play.state())) />
            <FigureTable rows=store.select(move |state| wording::breakdown(language, &state.play.state().stats())) />
            <FigureTable rows=store.select(move |state| splits(language, state)) class:splits=true />
        </details>
    }
}

fn splits(language: Language, state: &State) -> Vec<(String, String)> {
    let row = |(count, (split, best)): (u32, (u32, Option<u32>))| {
        let gap = best.map(|best| language.time_gap(split, best)).unwrap_or_default();
        (wording::lines(language, SPLIT_EVERY * count), format!("{gap} {}", language.time(split, 3)))
    };
    (1..).zip(state.play.splits(&state.shared)).map(row).collect()
}
