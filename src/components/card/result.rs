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
use crate::text::{Language, Text};
use crate::versus::SPLIT_EVERY;
use crate::wording;

#[component]
pub fn GameResult(embedded: bool) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let top_out = store.select(move |state| match state.play.state().outcome()? {
        Outcome::ToppedOut(cause) => Some(language.text(Text::TopOut(cause))),
        Outcome::Won => None,
    });
    let headline =
        store.select(move |state| state.play.last_record().and(wording::headline(language, state.play.state())));
    let marks = store.select(move |state| state.play.last_record().map(|it| wording::record_marks(language, it)));
    let can_play_on = store.select(|state| state.play.state().can_play_on());
    let setup = store.select(|state| *state.play.state().setup());
    view! {
        <p hidden=embedded>{move || game_name(language, &setup.read())}</p>
        <p class="muted">{top_out}</p>
        <p class="headline">{headline}</p>
        <Comparison />
        <p class="muted small">{move || marks.get().map(|marks| marks.join(" · "))}</p>
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::PlayAgain)}</button>
        <div class="row">
            <Show when=move || can_play_on.get()>
                <button type="button" on:click=dispatch(PlayAction::PlayOn)>{t(Text::PlayOn)}</button>
            </Show>
            {(!embedded).then(|| view! { <ReplayButtons /> })}
        </div>
        <ShareBox />
        <div class="stack">
            <FigureTable rows=store.select(move |state| wording::totals(language, state.play.state())) />
            <FigureTable rows=store.select(move |state| wording::breakdown(language, &state.play.state().stats())) />
            <FigureTable rows=store.select(move |state| splits(language, state)) class:splits=true />
        </div>
    }
}

/// The game against the personal best before it, if there was one.
#[component]
fn Comparison() -> impl IntoView {
    let language = use_language();
    let comparison = use_store().select(move |state| {
        let best = state.play.last_record().and(state.play.best(&state.shared))?;
        Some(if state.play.is_new_best() {
            ("boast", language.text(Text::NewBest).to_owned())
        } else {
            ("muted", wording::personal_best(language, best))
        })
    });
    move || comparison.get().map(|(class, text)| view! { <p class=class>{text}</p> })
}

fn splits(language: Language, state: &State) -> Vec<(String, String)> {
    let row = |(count, (split, best)): (u32, (u32, Option<u32>))| {
        let gap = best.map(|best| language.time_gap(split, best)).unwrap_or_default();
        (wording::lines(language, SPLIT_EVERY * count), format!("{gap} {}", language.time(split, 3)))
    };
    (1..).zip(state.play.splits(&state.shared)).map(row).collect()
}
