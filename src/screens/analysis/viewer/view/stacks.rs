//! The stacks of a round over time, with their garbage and the attacks that they took.

use engine::matches::timeline::{PlayedPiece, Track, Viewpoint};
use leptos::prelude::*;

use super::graphs::{Graph, along};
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
    let sides = tracks.into_iter().map(|(track, name)| view! { <Side paths=Paths::of(viewer, track) name /> });
    let sides = sides.collect_view();
    Some(view! {
        <Legend entries />
        <Graph class="graph stacks" label=Text::StackGraph>{sides}</Graph>
    })
}

/// In a box that is 100 wide, and as high as the board.
struct Paths {
    rows: u8,
    height: String,
    garbage: String,
    attacks: String,
}

impl Paths {
    fn of(viewer: &Viewer, track: &Track) -> Paths {
        let rows = track.rules().height;
        let area = |level: fn(&PlayedPiece) -> u8| {
            let step = |piece: &PlayedPiece| {
                format!("H{:.2}V{}", along(viewer, piece.time), rows.saturating_sub(level(piece)))
            };
            let steps: String = track.turns().iter().map(step).collect();
            format!("M0 {rows}{steps}H{:.2}V{rows}Z", along(viewer, track.end()))
        };
        // Each hangs from the top by as many rows as it had lines.
        let attacks = track.attacks().iter().map(|attack| {
            let piece = track.turns().get(attack.comes_with.saturating_sub(1) as usize);
            let time = piece.map_or(track.end(), |piece| piece.time + piece.took_ms);
            format!("M{:.2} 0v{}", along(viewer, time), attack.lines)
        });
        Paths { rows, height: area(|it| it.height), garbage: area(|it| it.garbage_rows), attacks: attacks.collect() }
    }
}

#[component]
fn Side(paths: Paths, name: Option<String>) -> impl IntoView {
    view! {
        <div>
            <svg viewBox=format!("0 0 100 {}", paths.rows) preserveAspectRatio="none" aria-hidden="true">
                <path class="height" d=paths.height />
                <path class="rubbish" d=paths.garbage />
                <path class="attacks" d=paths.attacks />
            </svg>
            <span class="small">{name}</span>
        </div>
    }
}
