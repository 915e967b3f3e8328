//! The store, driven by messages as the page drives it.

#[path = "../profile/memory.rs"]
mod memory;
#[path = "../support/mod.rs"]
mod support;

mod analysis;
mod archive;
mod background;
mod chunks;
mod classic;
mod coaching;
mod friends;
mod games;
mod gestures;
mod hints;
mod history;
mod identity;
mod imports;
mod instructions;
mod intake;
mod keys;
mod kinds;
mod merging;
mod moments;
mod monkey;
mod narration;
mod nes_boards;
mod on_show;
mod opening;
mod player;
mod positions;
mod practice;
mod replays;
mod results;
mod rooms;
mod settings;
mod tab;
mod training;
mod undo;
mod unsaved;
mod variations;
mod versus;
