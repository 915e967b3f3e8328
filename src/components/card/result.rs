//! The card after a game: how it ended, how it compares, and its figures.

use leptos::prelude::*;

use super::ReplayButtons;
use crate::components::figure_table::FigureTable;
use crate::components::game_name::game_name;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::share_box::ShareBox;
use crate::engine::{Outcome, finesse};
use crate::profile::bindings::Command;
use crate::store::screens::play::PlayAction;
use crate::store::{Figures, State, use_store};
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
    let headline = store.select(move |state| headline(language, state));
    let marks = store.select(move |state| Some(wording::record_marks(language, state.play.last_record()?).join(" · ")));
    let can_play_on = store.select(|state| state.play.state().can_play_on());
    let setup = store.select(|state| *state.play.state().setup());
    view! {
        <p hidden=embedded>{move || game_name(language, &setup.read())}</p>
        <p class="muted">{top_out}</p>
        <p class="headline">{headline}</p>
        <Comparison />
        <p class="muted small">{marks}</p>
        <button type="button" class="primary" on:click=dispatch(Command::NewGame)>{t(Text::PlayAgain)}</button>
        <div class="row">
            <Show when=move || can_play_on.get()>
                <button type="button" on:click=dispatch(PlayAction::PlayOn)>{t(Text::PlayOn)}</button>
            </Show>
            {(!embedded).then(|| view! { <ReplayButtons /> })}
        </div>
        <ShareBox />
        <div class="stack">
            <FigureTable rows=store.select(move |state| totals(language, state)) />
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
        let (record, best) = (state.play.last_record()?, state.play.best(&state.shared)?);
        Some(if record.beats(best) {
            ("good", language.text(Text::NewBest).to_owned())
        } else {
            ("muted", wording::personal_best(language, best))
        })
    });
    move || comparison.get().map(|(class, text)| view! { <p class=class>{text}</p> })
}

fn headline(language: Language, state: &State) -> Option<String> {
    let (game, record) = (state.play.state(), state.play.last_record()?);
    if game.setup().bot.is_some() {
        return Some(wording::wins(language, game.wins()));
    }
    Some(wording::result(language, record.category, record.result()?))
}

fn totals(language: Language, state: &State) -> Vec<(String, String)> {
    let game = state.play.state();
    let figures = Figures::of(game);
    let mut rows = vec![
        (Text::Time, language.time(figures.time, 3)),
        (Text::Lines, language.number(figures.stats.lines).to_string()),
        (Text::Pieces, language.number(figures.stats.pieces).to_string()),
        (Text::PiecesPerSecond, language.decimal(figures.pieces_per_second(), 2).to_string()),
        (Text::KeysPerPiece, language.decimal(figures.keys_per_piece(), 2).to_string()),
        (Text::AttackPerMinute, language.decimal(figures.attack_per_minute(), 2).to_string()),
    ];
    if finesse::applies(&game.setup().rules) {
        rows.push((Text::Faults, language.number(figures.faults).to_string()));
    }
    rows.into_iter().map(|(name, value)| (language.text(name).to_owned(), value)).collect()
}

fn splits(language: Language, state: &State) -> Vec<(String, String)> {
    let row = |(count, (split, best)): (u32, (u32, Option<u32>))| {
        let gap = best.map(|best| language.time_gap(split, best)).unwrap_or_default();
        (wording::lines(language, SPLIT_EVERY * count), format!("{gap} {}", language.time(split, 3)))
    };
    (1..).zip(state.play.splits(&state.shared)).map(row).collect()
}
