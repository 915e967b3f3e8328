//! The choice of a match's side and round.

use std::sync::Arc;

use engine::matches::LaneId;
use engine::matches::timeline::{Timeline, TimelineRound, Viewpoint};
use leptos::prelude::*;

use crate::components::hooks::{t, use_language};
use crate::i18n::{Phrase, Text, format};
use crate::screens::analysis::viewer::{Viewer, ViewerAction};
use crate::store::use_store;

#[component]
pub fn SidePicker(timeline: Arc<Timeline>) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let shown = store.select_from(Viewer::viewpoint);
    let names = format::player_names(language, &timeline.setup, store.state().own_lane());
    let side = |(lane, name): (LaneId, String)| {
        view! {
            <button
                type="button"
                aria-pressed=move || (shown.get().lane == lane).to_string()
                on:click=move |_| store.dispatch(ViewerAction::LookAt(Viewpoint { lane, ..shown.get_untracked() }))
            >
                {name}
            </button>
        }
    };
    let round = |(round, played): (usize, &TimelineRound)| {
        view! { <RoundButton round winner=played.winner is_refused=played.tracks.is_err() shown /> }
    };
    view! {
        <div class="stack sides">
            <div class="row" hidden=timeline.setup.is_solo() role="group" aria-label=t(Text::Side)>
                {names.into_iter().enumerate().map(side).collect_view()}
            </div>
            <div class="row rounds" hidden=timeline.rounds.len() == 1 role="group" aria-label=t(Text::Round)>
                <span class="label" aria-hidden="true">{t(Text::Round)}</span>
                {timeline.rounds.iter().enumerate().map(round).collect_view()}
            </div>
        </div>
    }
}

/// It is marked as won or lost by the player on show.
#[component]
fn RoundButton(round: usize, winner: Option<LaneId>, is_refused: bool, shown: ReadSignal<Viewpoint>) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let has_won = move || winner == Some(shown.get().lane);
    let name = move || {
        let result = match winner {
            None => Text::Drawn,
            Some(_) if has_won() => Text::Won,
            Some(_) => Text::Lost,
        };
        language.phrase(Phrase::RoundResult { round: language.number(round + 1), result: language.text(result) })
    };
    view! {
        <button
            type="button"
            class:won=has_won
            aria-label=name
            title=name
            aria-pressed=move || (shown.get().round == round).to_string()
            disabled=is_refused
            on:click=move |_| store.dispatch(ViewerAction::LookAt(Viewpoint { round, ..shown.get_untracked() }))
        >
            {language.number(round + 1).to_string()}
        </button>
    }
}
