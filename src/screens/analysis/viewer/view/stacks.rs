//! The stacks of a round over time, with their garbage and the attacks that they took.

use engine::PastAttack;
use engine::matches::timeline::{PlayedPiece, Track, Viewpoint};
use leptos::prelude::*;

use super::graphs::Graph;
use crate::components::hooks::{t, use_language};
use crate::components::legend::Legend;
use crate::i18n::{Text, format};
use crate::screens::analysis::viewer::Viewer;
use crate::store::use_store;

/// The side on show, and then its first opponent.
#[component]
pub fn StackGraph() -> impl IntoView {
    let state = use_store().state();
    // Read once, since it is mounted afresh for each viewpoint.
    let viewer = state.screen::<Viewer>()?;
    let own = viewer.viewpoint();
    let rival = viewer.round().lanes.iter().copied().find(|&lane| lane != own.lane);
    let names = format::player_names(use_language(), &viewer.timeline.setup, state.own_lane());
    let tracks = [own.lane].into_iter().chain(rival).filter_map(|lane| {
        Some((viewer.timeline.track(Viewpoint { lane, ..own })?, rival.and(names.get(lane).cloned())))
    });
    let tracks: Vec<_> = tracks.collect();
    let mut entries = vec![("height", t(Text::StackLegend).to_owned())];
    if tracks.iter().any(|(track, _)| track.turns().iter().any(|piece| piece.garbage_rows > 0)) {
        entries.push(("rubbish", t(Text::GarbageLegend).to_owned()));
    }
    if tracks.iter().any(|(track, _)| !track.attacks().is_empty()) {
        entries.push(("attacks", t(Text::AttackLegend).to_owned()));
    }
    let sides = tracks.into_iter().map(|(track, name)| view! { <Side paths=Paths::of(viewer.track(), track) name /> });
    let sides = sides.collect_view();
    Some(view! {
        <Legend entries />
        <Graph class="graph stacks" label=Text::StackGraph>{sides}</Graph>
    })
}

/// In a box that has a unit of width for each piece of the side on show, so that it lines up with their grades.
struct Paths {
    view_box: String,
    height: String,
    garbage: String,
    attacks: String,
}

/// How many of the pieces had gone by at a time, with the part of the one in play.
fn pieces_by(pieces: &[PlayedPiece], time: u32) -> f64 {
    let index = pieces.partition_point(|piece| piece.time + piece.took_ms <= time);
    let part = |piece: &PlayedPiece| f64::from(time.saturating_sub(piece.time)) / f64::from(piece.took_ms.max(1));
    index as f64 + pieces.get(index).map_or(0.0, part)
}

impl Paths {
    fn of(shown: &Track, track: &Track) -> Paths {
        let rows = track.rules().height;
        // Where a piece enters or, past the last, where the track ends.
        let place = |turn: usize| {
            if std::ptr::eq(shown, track) {
                return turn.min(track.turns().len()) as f64;
            }
            pieces_by(shown.turns(), track.turns().get(turn).map_or(track.end(), |piece| piece.time))
        };
        let area = |level: fn(&PlayedPiece) -> u8| {
            let step = |(turn, piece)| format!("H{:.1}V{}", place(turn), rows.saturating_sub(level(piece)));
            let steps: String = track.turns().iter().enumerate().map(step).collect();
            format!("M0 {rows}{steps}H{:.1}V{rows}Z", place(track.turns().len()))
        };
        // Each hangs from the top by as many rows as it had lines.
        let attack = |it: &PastAttack| format!("M{:.1} 0v{}", place(it.comes_with as usize), it.lines);
        Paths {
            view_box: format!("0 0 {} {rows}", shown.turns().len()),
            height: area(|piece| piece.height),
            garbage: area(|piece| piece.garbage_rows),
            attacks: track.attacks().iter().map(attack).collect(),
        }
    }
}

#[component]
fn Side(paths: Paths, name: Option<String>) -> impl IntoView {
    view! {
        <div>
            <svg viewBox=paths.view_box preserveAspectRatio="none" aria-hidden="true">
                <path class="height" d=paths.height />
                <path class="rubbish" d=paths.garbage />
                <path class="attacks" d=paths.attacks />
            </svg>
            <span class="small player-name">{name}</span>
        </div>
    }
}
