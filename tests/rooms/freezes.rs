//! Pages that are frozen, as when a phone shows another app, and dates that are set.

use rooms::Trouble;

use crate::network::{CALM, NOBODY, Network, STORM, forfeits, versus};
use crate::outages::under_way;

const HOUR: u64 = 3_600_000;

/// Any two members who have closed a round have closed the same one.
#[track_caller]
fn expect_one_history(network: &Network, seed: u64) {
    let mut closed = std::collections::BTreeMap::new();
    for played in network.members.iter().filter_map(|member| member.peer.played()) {
        for (number, round) in played.rounds.iter().enumerate().filter(|(_, round)| round.is_closed()) {
            assert!(*closed.entry(number).or_insert(round) == round, "seed {seed}, round {number}");
        }
    }
}

/// Each test takes every fourth seed of over a thousand, so that they share the cores.
fn freeze_matches(first_seed: u64) {
    let (mut long_freezes, mut forfeited, mut void) = (0, 0, 0);
    for seed in (first_seed..1020).step_by(4) {
        let members = 2 + seed as usize / 4 % 2;
        let mut network = Network::playing(members, versus(1 + u8::from(seed % 3 == 0)), STORM, seed);
        network.run(1000);
        for _ in 0..2 {
            let dice = &mut network.dice;
            let (wait, member) = (dice.roll(3000) as u64, dice.roll(members));
            let longest = if dice.roll(16) == 0 { 300_000 } else { 25_000 };
            let (length, stops_clock, kept) = (dice.roll(longest) as u64, dice.roll(2) == 0, dice.roll(3) * 150);
            let (sets_date, reloads) = (dice.roll(2) == 0, dice.roll(5) == 0);
            network.run(wait);
            if sets_date {
                network.members[member].date_skew = network.dice.roll(2 * HOUR as usize) as u64;
            }
            network.freeze(member, length, stops_clock, kept);
            if reloads {
                network.reload(member);
            }
            expect_one_history(&network, seed);
            long_freezes += usize::from(length > 120_000);
        }
        // Where someone froze before their first piece, there was no match for anyone.
        let is_void = |it: &Network| it.members.iter().all(|member| member.peer.game().is_none());
        network.run_until(|it| is_void(it) || it.members.iter().all(|member| member.peer.finished().is_some()));
        if is_void(&network) {
            void += 1;
            continue;
        }
        let played = network.finish();
        assert!(played.is_decided(), "seed {seed}");
        forfeited += forfeits(&played).len();
        network.run_until(|it| {
            it.members.iter().all(|member| member.peer.trouble().is_none() && member.peer.is_admitted())
        });
        // A clock that stood still is set by the next message that gets through.
        network.run(5000);
        let times = Vec::from_iter(network.members.iter().filter_map(|member| member.peer.round_time(0)));
        assert!(times.iter().all(|time| time.abs_diff(times[0]) < 5000), "seed {seed}: {times:?}");
    }
    assert!(long_freezes > 5 && forfeited > 5 && void <= 5, "{long_freezes} {forfeited} {void}");
}

#[test]
fn no_freeze_gives_a_round_two_results_1() {
    freeze_matches(0);
}

#[test]
fn no_freeze_gives_a_round_two_results_2() {
    freeze_matches(1);
}

#[test]
fn no_freeze_gives_a_round_two_results_3() {
    freeze_matches(2);
}

#[test]
fn no_freeze_gives_a_round_two_results_4() {
    freeze_matches(3);
}

#[test]
fn a_lobby_waits_for_its_host_and_then_all_goes_on() {
    let mut network = Network::room(2, versus(1), CALM, 1);
    network.freeze(0, 540_000, false, 0);
    assert_eq!([0, 1].map(|member| network.peer(member).trouble()), [None, Some(Trouble::HostAway)]);
    network.start();
    assert_eq!((forfeits(&network.finish()), network.peer(1).trouble()), (NOBODY.to_vec(), None));
}

#[test]
fn a_host_who_is_back_too_late_finds_that_the_guests_have_gone() {
    let mut network = Network::room(2, versus(1), CALM, 2);
    network.freeze(0, 610_000, false, 0);
    network.run(2000);
    assert_eq!((network.peer(1).trouble(), network.peer(0).can_start()), (Some(Trouble::HostLeft), false));
}

#[test]
fn the_rooms_time_runs_on_evenly_whatever_happens_to_the_hosts_clocks() {
    for case in 0..8 {
        let (sets_date, sleeps, reloads) = (case & 1 != 0, case & 2 != 0, case & 4 != 0);
        for date_skew in [0, 3 * HOUR] {
            let mut network = under_way(2, case);
            let before = network.peer(1).round_time(0).unwrap();
            if sets_date {
                network.members[0].date_skew = date_skew;
            }
            network.freeze(0, 30_000, sleeps, 0);
            if reloads {
                network.reload(0);
            }
            network.run(3000);
            for member in 0..2 {
                let passed = network.peer(member).round_time(0).unwrap() - before;
                assert!(passed.abs_diff(33_000) <= 100, "case {case}: {passed}");
            }
        }
    }
}
