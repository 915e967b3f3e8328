//! The heading of a match that was imported or played with friends, and the choice of its round and side.

use std::sync::Arc;

use leptos::prelude::*;

use crate::components::hooks::{dispatch, t, use_language};
use crate::film::{Film, Side};
use crate::profile::records::Record;
use crate::store::{Action, State, Transition, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

#[component]
pub fn FilmIntro(film: Arc<Film>) -> impl IntoView {
    let language = use_language();
    let record = Record::of_film(&film, 0, Default::default());
    let is_kept = use_store().select(State::is_match_kept);
    view! {
        <div class="stack intro">
            <h1 tabindex="-1">{wording::record_name(language, &record)}</h1>
            <div class="row">
                <p class="muted">{wording::record_result(language, &record)}</p>
                <button type="button" hidden=is_kept on:click=dispatch(Action::KeepMatch)>{t(Text::Keep)}</button>
                <p role="status" class="good">{move || is_kept.get().then(|| t(Text::Kept))}</p>
            </div>
        </div>
    }
}

/// Each round is marked as won or lost by the player on show.
#[component]
pub fn SidePicker(film: Arc<Film>, shown: Side) -> impl IntoView {
    let (language, played) = (use_language(), &film.played);
    let players = played.rounds[shown.round].players.iter().map(|&player| {
        let name = played.names[player].clone();
        view! { <SideButton side=Side { player, ..shown } shown>{name}</SideButton> }
    });
    let rounds = played.rounds.iter().enumerate().map(|(number, round)| {
        let has_won = round.winner == Some(shown.player);
        let result = t(if has_won { Text::Won } else { Text::Lost });
        let name = language.phrase(Phrase::RoundResult { round: language.number(number + 1), result });
        view! {
            <SideButton side=Side { round: number, ..shown } shown name has_won is_refused=round.games.is_err()>
                {language.number(number + 1).to_string()}
            </SideButton>
        }
    });
    let refusals = played.refusals().map(|(round, cause)| wording::round_refused(language, round, cause));
    view! {
        <div class="stack sides">
            <div class="row" role="group" aria-label=t(Text::Side)>{players.collect_view()}</div>
            <div class="row rounds" hidden=played.rounds.len() == 1 role="group" aria-label=t(Text::Round)>
                <span class="label" aria-hidden="true">{t(Text::Round)}</span>
                {rounds.collect_view()}
            </div>
            {refusals.map(|sentence| view! { <p class="bad small">{sentence}</p> }).collect_view()}
        </div>
    }
}

#[component]
fn SideButton(
    side: Side,
    shown: Side,
    #[prop(optional)] name: Option<String>,
    #[prop(optional)] has_won: bool,
    #[prop(optional)] is_refused: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class:won=has_won
            aria-label=name.clone()
            title=name
            aria-pressed=(side == shown).to_string()
            disabled=is_refused
            on:click=dispatch(Transition::ShowSide(side))
        >
            {children()}
        </button>
    }
}
