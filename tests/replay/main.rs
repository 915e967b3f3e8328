//! Replays: what is recorded comes back the same, and what is damaged is refused with its cause.

#[path = "../support/mod.rs"]
mod support;

mod games;

mod damage;
mod limits;
mod links;
mod playback;
mod version_1;
