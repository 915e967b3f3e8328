//! The card after a game: how it ended, how it compares, and its figures.

use engine::matches::{LaneResult, SPLIT_EVERY};
use engine::{Goal, Outcome};
use leptos::prelude::*;

use crate::components::figure_table::FigureTable;
use crate::components::game_name::game_name;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::late::{Late, Part};
use crate::i18n::{Language, Phrase, Text, format};
use crate::profile::bindings::Command;
use crate::screens::play::PlayAction;
use crate::store::{State, use_store};

#[component]
pub fn GameResult(embedded: bool) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    // They cannot change while this card is up.
    let results = store.state().play.game().results();
    let lane = store.state().lane();
    let own = store.state().own_lane();
    let LaneResult { outcome, totals, .. } = results.lanes[lane];
    let top_out = match outcome {
        Some(Outcome::ToppedOut(cause)) if own.is_some() && results.champion() != own => Some(t(Text::TopOut(cause))),
        _ => None,
    };
    let achievement = own.map(|lane| format::achievement(language, &results, lane));
    let gap = own.and_then(|lane| format::race_gap(language, &results, lane));
    // The headline of a match against one other says as much.
    let has_standings = own.is_none() || results.is_one_race();
    let standings = if has_standings { format::standings(language, &results, own) } else { Vec::new() };
    let is_best = store.select(|state| state.play.is_new_best());
    let comparison = store
        .select(move |state| format::comparison(language, state.play.last_record()?, state.play.best(&state.shared)));
    let streak = store.select(move |state| {
        let day = state.play.last_record().filter(|record| record.won)?.day?;
        Some(language.phrase(Phrase::Streak { days: language.number(state.shared.records.daily_streak(day)) }))
    });
    let marks = store.select(move |state| {
        let marks = state.play.last_record().map(|it| format::record_marks(language, it)).unwrap_or_default();
        marks.into_iter().map(String::from).collect::<Vec<_>>()
    });
    let can_play_on = store.select(|state| state.play.game().can_play_on());
    let name = game_name(language, &results.setup);
    view! {
        <p class="headline">{achievement}</p>
        <p>{gap}</p>
        {(!standings.is_empty()).then(|| view! { <FigureTable rows=standings class:standings=true /> })}
        <p class="boast" hidden=move || !is_best.get()>{t(Text::NewBest)}</p>
        <p>{comparison}</p>
        <p class="good">{streak}</p>
        <div class="muted small">
            <p hidden=embedded>{move || [vec![name.clone()], marks.get()].concat().join(" · ")}</p>
            <p>{top_out}</p>
        </div>
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::PlayAgain)}</button>
        <div class="row">
            <Show when=move || can_play_on.get()>
                <button type="button" on:click=dispatch(PlayAction::PlayOn)>{t(Text::PlayOn)}</button>
            </Show>
            <Late part=Part::ReplayButtons />
        </div>
        <Late part=Part::ShareBox />
        <details class="all-figures" hidden=own.is_none()>
            <summary>{t(Text::Figures)}</summary>
            <FigureTable rows=format::totals(language, &results.setup, totals) />
            <FigureTable rows=format::breakdown(language, &totals.stats) />
            <FigureTable rows=store.select(move |state| splits(language, state)) class:splits=true />
        </details>
    }
}

fn splits(language: Language, state: &State) -> Vec<(String, String)> {
    let row = |(count, (split, best)): (u32, (u32, Option<u32>))| {
        let gap = best.map(|best| language.time_gap(split, best)).unwrap_or_default();
        let done = SPLIT_EVERY * count;
        let is_dug = state.play.game().setup().rules.goal == Goal::Garbage;
        let mark = if is_dug {
            language.phrase(Phrase::Rows { count: language.number(done) })
        } else {
            format::lines(language, done)
        };
        (mark, format!("{gap} {}", language.time(split, 3)))
    };
    (1..).zip(state.play.splits(&state.shared)).map(row).collect()
}
