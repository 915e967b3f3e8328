//! A bar for each piece: what it lost, or how long it took. A click goes to that piece.

use coach::review::{self, Mark};
use engine::matches::timeline::PlayedPiece;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Section;
use crate::i18n::{Phrase, Text};
use crate::screens::analysis::viewer::{Viewer, ViewerAction};
use crate::store::use_store;

const SLOWEST_PIECES: usize = 3;

#[component]
pub fn GradeGraph() -> impl IntoView {
    let marks = use_store().select_from(|viewer: &Viewer| {
        let turns = 0..viewer.track().turns().len();
        Vec::from_iter(turns.map(|turn| viewer.review.mark(turn)))
    });
    let bar = |mark: Option<Mark>| {
        let lost = mark.filter(|mark| mark.grade.is_error()).map_or(0, |mark| 100 - mark.accuracy);
        view! { <i data-grade=mark.map(|mark| mark.grade.name()) style=format!("--height:{lost}%") /> }
    };
    view! {
        <Graph class="graph grades" label=Text::ReviewGraph>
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
    let viewer = state.screen::<Viewer>().filter(|viewer| viewer.track().mode().is_race())?;
    let turns = viewer.track().turns();
    let longest = turns.iter().map(|turn| turn.took_ms.max(1)).max()?;
    let slowest = review::slowest(turns, SLOWEST_PIECES);
    let bar = |(turn, piece): (usize, &PlayedPiece)| {
        let style = format!("--height:{}%", 100 * u64::from(piece.took_ms) / u64::from(longest));
        view! { <i class=if slowest.contains(&turn) { "slow" } else { "usual" } style=style /> }
    };
    let button = |&turn: &usize| {
        let seconds = language.decimal(f64::from(turns[turn].took_ms) / 1000.0, 2);
        let words = language.phrase(Phrase::PieceTime { piece: language.number(turn + 1), seconds });
        view! { <button type="button" on:click=dispatch(ViewerAction::ShowTurn(turn))>{words}</button> }
    };
    let bars = turns.iter().enumerate().map(bar).collect_view();
    let buttons = slowest.iter().map(button).collect_view();
    Some(view! {
        <Section title=t(Text::Pace)>
            <Graph class="graph" label=Text::Pace>{bars}</Graph>
            <div class="row" role="group" aria-label=t(Text::Slowest)>{buttons}</div>
        </Section>
    })
}

/// It marks the piece on show.
#[component]
pub(super) fn Graph(class: &'static str, label: Text, children: Children) -> impl IntoView {
    let store = use_store();
    let turn = store.select_from(Viewer::turn);
    let count = store.select_from(|viewer: &Viewer| viewer.track().turns().len());
    let style = move || format!("--count:{};--turn:{}", count.get(), turn.get().unwrap_or(count.get()));
    let graph = NodeRef::<Div>::new();
    let go_to_piece = move |event: MouseEvent| {
        let Some(area) = graph.get_untracked().map(|graph| graph.get_bounding_client_rect()) else { return };
        let count = count.get_untracked();
        let turn = ((f64::from(event.client_x()) - area.left()) / area.width() * count as f64) as usize;
        store.dispatch(ViewerAction::ShowTurn(turn.min(count.saturating_sub(1))));
    };
    view! {
        <div class=class role="img" aria-label=t(label) style=style node_ref=graph on:click=go_to_piece>
            {children()}
        </div>
    }
}
