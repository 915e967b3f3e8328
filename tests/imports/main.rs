//! Jstris's replays, NestrisChamps's captures, archives, and the stored bytes of any import.

#[path = "../support/mod.rs"]
mod support;

mod archives;
mod captures;
mod jstris;
mod kept;
mod real_files;
mod samples;
mod writers;

use engine::Placement;
use engine::matches::timeline::{Timeline, Track, Viewpoint};

fn first_track(timeline: &Timeline) -> &Track {
    timeline.track(Viewpoint::default()).unwrap()
}

fn placements(track: &Track) -> Vec<Placement> {
    track.turns().iter().map(|turn| turn.locked.placement).collect()
}
