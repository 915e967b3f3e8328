//! Graphs of a round over time, with a bar for each piece: what it lost, or how long it took. A click goes to that piece.

use coach::review;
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

/// How far through the round on show a time is, from 0 to 100.
pub(super) fn along(viewer: &Viewer, time: u32) -> f64 {
    100.0 * f64::from(time) / f64::from(viewer.round().end().max(1))
}

/// A bar is as wide as its piece took.
fn bar_style(viewer: &Viewer, piece: &PlayedPiece, height: u64) -> String {
    format!("left:{:.2}%;width:{:.2}%;--height:{height}%", along(viewer, piece.time), along(viewer, piece.took_ms))
}

#[component]
pub fn GradeGraph() -> impl IntoView {
    let store = use_store();
    let marks = store.select_from(|viewer: &Viewer| viewer.review.marks().to_vec());
    let bars = move || {
        let state = store.state();
        let viewer = state.screen::<Viewer>()?;
        let bar = |(mark, piece): (&Option<review::Mark>, &PlayedPiece)| {
            let lost = mark.filter(|mark| mark.grade.is_error()).map_or(0, |mark| 100 - mark.accuracy);
            view! { <i data-grade=mark.map(|mark| mark.grade.name()) style=bar_style(viewer, piece, lost.into()) /> }
        };
        Some(marks.read().iter().zip(viewer.track().turns()).map(bar).collect_view())
    };
    view! { <Graph class="graph grades" label=Text::ReviewGraph>{bars}</Graph> }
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
        let style = bar_style(viewer, piece, 100 * u64::from(piece.took_ms) / u64::from(longest));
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
    let marker = store.select_from(|viewer: &Viewer| {
        let piece = viewer.turn().map(|turn| &viewer.track().turns()[turn]);
        along(viewer, piece.map_or(viewer.track().end(), |piece| piece.time + piece.took_ms / 2))
    });
    let graph = NodeRef::<Div>::new();
    let piece_at = move |place: f64| {
        let state = store.state();
        let viewer = state.screen::<Viewer>()?;
        Some(viewer.track().turns().partition_point(|piece| along(viewer, piece.time) <= place).saturating_sub(1))
    };
    let go_to_piece = move |event: MouseEvent| {
        if let Some(area) = graph.get_untracked().map(|graph| graph.get_bounding_client_rect())
            && let Some(turn) = piece_at(100.0 * (f64::from(event.client_x()) - area.left()) / area.width())
        {
            store.dispatch(ViewerAction::ShowTurn(turn));
        }
    };
    let style = move || format!("--now:{:.2}%", marker.get());
    view! {
        <div class=class role="img" aria-label=t(label) style=style node_ref=graph on:click=go_to_piece>
            {children()}
        </div>
    }
}
