//! Replays: what is recorded comes back the same, and what is damaged is refused with its cause.

#[path = "../support/mod.rs"]
mod support;
#[path = "../support/typist.rs"]
mod typist;

mod games;

mod damage;
mod lanes;
mod limits;
mod links;
mod playback;
mod released;
mod rounds;
mod version_1;
