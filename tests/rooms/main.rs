//! Rooms, over a simulated network.
mod cheats;
mod freezes;
mod invites;
mod matches;
mod network;
mod outages;
mod rooms;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/typist.rs"]
mod typist;
