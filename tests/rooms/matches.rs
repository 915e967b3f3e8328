//! Whole matches over a bad network.

use engine::matches::Move;
use wallkick::engine::*;

use crate::network::{Network, STORM};
use crate::typist::short_setup;

/// Each test takes every fourth seed of a thousand, so that they share the cores.
fn play_matches(first_seed: u64) {
    let (mut attacks, mut sizes) = (0, [0; 9]);
    for seed in (first_seed..1000).step_by(4) {
        let lanes = 2 + seed as usize % 7;
        // The host plays the lanes that have no member, as it does a bot's.
        let members = if seed % 10 == 0 { lanes } else { lanes.min(2 + seed as usize % 3) };
        let mode = if seed % 5 == 4 { Mode::Sprint } else { Mode::Versus };
        let setup = short_setup(mode, Ruleset::ALL[seed as usize / 8 % 2], 1 + u8::from(seed % 16 == 3));
        let mut network = Network::room(members, setup, STORM, seed);
        network.members[0].peer.set_bots(lanes - members);
        network.set_pace(1);
        network.start();
        let played = network.finish();

        sizes[played.setup().players.len()] += 1;
        for lane in played.rounds.iter().flat_map(|round| round.lanes()) {
            assert!(!lane.is_forfeit, "seed {seed}");
            attacks += lane.moves().iter().filter(|(_, it)| matches!(it, Move::Receive(_))).count();
        }
    }
    assert!(attacks > 250, "only {attacks} attacks were taken");
    assert!(sizes[2..].iter().all(|&count| count > 25), "{sizes:?}");
}

#[test]
fn every_member_ends_with_the_same_bytes_1() {
    play_matches(0);
}

#[test]
fn every_member_ends_with_the_same_bytes_2() {
    play_matches(1);
}

#[test]
fn every_member_ends_with_the_same_bytes_3() {
    play_matches(2);
}

#[test]
fn every_member_ends_with_the_same_bytes_4() {
    play_matches(3);
}
