//! The sentences that Insights opens with, each with its positions and its practice.

use coach::review::Strength;
use engine::Mode;
use leptos::prelude::*;

use super::use_report;
use crate::components::hooks::{t, use_language};
use crate::i18n::{Phrase, Text, format};
use crate::profile::insights::{Headline, Insight, Position};
use crate::route::{ReplayPlace, Route};
use crate::store::use_store;

#[component]
pub fn Sentences() -> impl IntoView {
    let language = use_language();
    let scope = use_report(move |report| format::insight_scope(language, report));
    let why_none = use_report(move |report| format::no_insight(language, &report.headline));
    let insights =
        use_report(
            |report| if let Headline::Insights(insights) = &report.headline { insights.clone() } else { Vec::new() },
        );
    view! {
        <div class="stack">
            <ul class="to-do insights">
                {move || why_none.get().map(|sentence| view! { <li><p data-insight="">{sentence}</p></li> })}
                {move || insights.get().into_iter().map(|insight| view! { <Sentence insight /> }).collect_view()}
            </ul>
            <p class="muted small">{scope}</p>
        </div>
    }
}

#[component]
fn Sentence(insight: Insight) -> impl IntoView {
    let language = use_language();
    let mut drill = insight.metric.drill();
    if insight.kind.1.mode() == Mode::Classic {
        drill = drill.suited_to(Strength::Classic);
    }
    let has_no_positions = insight.positions.is_empty();
    view! {
        <li>
            <p data-insight=insight.metric.name()>{format::insight(language, &insight)}</p>
            <a class="button" href=Route::from(drill).to_string()>{format::drill(language, drill)}</a>
            <details hidden=has_no_positions>
                <summary>{t(Text::SeePositions)}</summary>
                <div class="stack">
                    {insight.positions.into_iter().map(|position| view! { <PositionLink position /> }).collect_view()}
                </div>
            </details>
        </li>
    }
}

#[component]
fn PositionLink(position: Position) -> impl IntoView {
    let language = use_language();
    let Position { game, viewpoint, turn } = position;
    let name = format::record_name(language, use_store().state().shared.records.get(game)?);
    let place = ReplayPlace { round: Some(viewpoint.round), lane: Some(viewpoint.lane), time: None, turn: Some(turn) };
    let (round, piece) = (language.number(viewpoint.round + 1), language.number(turn + 1));
    Some(view! {
        <a href=Route::Game(game, place).to_string()>{language.phrase(Phrase::RoundAndPiece { game: &name, round, piece })}</a>
    })
}
