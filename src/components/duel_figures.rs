//! The figures by which the two sides of a match are compared.

use engine::Game;
use engine::matches::{Figures, LaneId};
use leptos::prelude::*;

use super::hooks::{t, use_language, use_steady_figures};
use crate::i18n::Text;
use crate::store::use_store;

/// One board's, for the round on show.
#[component]
pub fn DuelFigures(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let figures = use_steady_figures(lane);
    let rate = move |read: fn(&Figures) -> f64| Signal::derive(move || read(&figures.read()));
    let streak = store.select(move |state| state.game_in(lane).map(Game::streak).unwrap_or_default());
    let chain = Signal::derive(move || f64::from(streak.get().back_to_back.saturating_sub(1)));
    view! {
        <dl class="rates duel-figures gives-way">
            <Figure short="APM" name=Text::AttackPerMinute places=0 value=rate(Figures::attack_per_minute) />
            <Figure short="APP" name=Text::AttackPerPiece places=2 value=rate(Figures::attack_per_piece) />
            <Figure short="VS" name=Text::VersusScore places=0 value=rate(Figures::versus_score) />
            <Figure short="B2B" name=Text::BackToBack places=0 value=chain />
        </dl>
    }
}

/// Players of every language know these by their `short` names.
#[component]
fn Figure(short: &'static str, name: Text, places: u8, value: Signal<f64>) -> impl IntoView {
    let language = use_language();
    view! {
        <div class="figure">
            <dt class="label" title=t(name)>
                <span aria-hidden="true">{short}</span>
                <span class="unseen">{t(name)}</span>
            </dt>
            <dd>{move || language.decimal(value.get(), places).to_string()}</dd>
        </div>
    }
}
