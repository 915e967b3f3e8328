//! A bar for each piece: how accurate it was, and how long it took. A click goes to that piece.

use coach::review::{self, Mark};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Section;
use crate::i18n::{Phrase, Text};
use crate::screens::viewer::{Viewer, ViewerAction};
use crate::store::use_store;

const SLOWEST_PIECES: usize = 3;

#[component]
pub fn AccuracyGraph() -> impl IntoView {
    let marks = use_store().select_from(|viewer: &Viewer| viewer.review.marks().to_vec());
    let bar = |mark: Option<Mark>| {
        let (grade, accuracy) = mark.map(|mark| (mark.grade.name(), mark.accuracy)).unzip();
        view! { <i data-grade=grade style=format!("--height:{}%", accuracy.unwrap_or(0)) /> }
    };
    view! {
        <Graph label=Text::ReviewGraph count=Signal::derive(move || marks.read().len())>
            {move || marks.get().into_iter().map(bar).collect_view()}
        </Graph>
    }
}

/// Only a race has one.
#[component]
pub fn Pace() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    // Read once, since it is mounted afresh for each viewpoint.
    let state = store.state();
    let turns = state.screen::<Viewer>().map(Viewer::track).filter(|track| track.mode().is_race())?.turns();
    let longest = turns.iter().map(|turn| turn.took_ms.max(1)).max()?;
    let slowest = review::slowest(turns, SLOWEST_PIECES);
    let bar = |turn: usize| {
        let height = 100 * u64::from(turns[turn].took_ms) / u64::from(longest);
        view! { <i class=if slowest.contains(&turn) { "slow" } else { "usual" } style=format!("--height:{height}%") /> }
    };
    let button = |&turn: &usize| {
        let seconds = language.decimal(f64::from(turns[turn].took_ms) / 1000.0, 2);
        let words = language.phrase(Phrase::PieceTime { piece: language.number(turn + 1), seconds });
        view! { <button type="button" on:click=dispatch(ViewerAction::ShowTurn(turn))>{words}</button> }
    };
    let count = turns.len();
    let bars = (0..turns.len()).map(bar).collect_view();
    let buttons = slowest.iter().map(button).collect_view();
    Some(view! {
        <Section title=t(Text::Pace)>
            <Graph label=Text::Pace count>{bars}</Graph>
            <div class="row" role="group" aria-label=t(Text::Slowest)>{buttons}</div>
        </Section>
    })
}

#[component]
fn Graph(label: Text, #[prop(into)] count: Signal<usize>, children: Children) -> impl IntoView {
    let store = use_store();
    let turn = store.select_from(Viewer::turn);
    let marker = move || format!("--count:{};--turn:{}", count.get(), turn.get().unwrap_or(count.get()));
    let graph = NodeRef::<Div>::new();
    let go_to_piece = move |event: MouseEvent| {
        let Some(area) = graph.get_untracked().map(|graph| graph.get_bounding_client_rect()) else { return };
        let count = count.get_untracked();
        let turn = ((f64::from(event.client_x()) - area.left()) / area.width() * count as f64) as usize;
        store.dispatch(ViewerAction::ShowTurn(turn.min(count.saturating_sub(1))));
    };
    view! {
        <div class="graph" role="img" aria-label=t(label) style=marker node_ref=graph on:click=go_to_piece>
            {children()}
        </div>
    }
}
