//! Members and relays that go away, for a while or for good.

use rooms::{Attendance, Trouble};
use wallkick::engine::*;

use crate::network::{CALM, NOBODY, Network, STORM, endless, forfeits, versus};

/// A few pieces into a game that then stands still.
pub fn under_way(members: usize, seed: u64) -> Network {
    let mut network = Network::room(members, endless(), CALM, seed);
    network.set_pace(0);
    network.start();
    network.run(1000);
    (0..members).for_each(|member| drop_piece(&mut network, member));
    network.run(500);
    network
}

fn drop_piece(network: &mut Network, member: usize) {
    let lane = network.lane_of(member);
    network.members[member].peer.input(lane, Input::Press(Control::HardDrop));
}

fn pieces(network: &Network, of: usize, seen_by: usize) -> u32 {
    network.lane(of, seen_by).game().stats().pieces
}

#[test]
fn own_input_neither_waits_nor_is_taken_back() {
    let mut network = under_way(2, 1);
    network.members[1].is_connected = false;
    network.run(3000);
    drop_piece(&mut network, 1);
    assert_eq!((pieces(&network, 1, 1), pieces(&network, 1, 0)), (2, 1));
    let written = network.lane(1, 1).moves().to_vec();

    (network.members[1].is_connected, network.weather) = (true, STORM);
    network.set_pace(2);
    assert!(network.finish().rounds[0].lanes()[1].moves().starts_with(&written));
}

#[test]
fn ten_seconds_offline_rejoins_the_same_round_for_a_guest_and_for_the_host() {
    for member in [1, 0] {
        let mut network = under_way(3, 2);
        network.members[member].is_connected = false;
        network.run(10_000);
        assert_eq!(network.peer(member).trouble(), Some(Trouble::RelayDown));
        assert_eq!(network.peer(2).attendance(&network.peer(member).key()), Attendance::Away);
        drop_piece(&mut network, member);

        network.members[member].is_connected = true;
        network.run(20_000);
        assert_eq!((pieces(&network, member, 2), network.peer(member).trouble()), (2, None));
        network.set_pace(2);
        assert_eq!(forfeits(&network.finish()), NOBODY);
    }
}

#[test]
fn a_reload_rejoins_the_same_round_for_a_guest_and_for_the_host() {
    for member in [1, 0] {
        let mut network = under_way(3, 3);
        let before = network.lane(member, member).game().matrix().clone();
        network.reload(member);
        network.run(3000);
        assert_eq!(*network.lane(member, member).game().matrix(), before);
        drop_piece(&mut network, member);
        network.run(500);
        assert_eq!(pieces(&network, member, 2), 2);
        network.set_pace(2);
        assert_eq!(forfeits(&network.finish()), NOBODY);
    }
}

#[test]
fn reloads_at_any_moment_of_a_stormy_match_fork_nothing() {
    for seed in 0..20 {
        let mut network = Network::playing(3, versus(2), STORM, seed);
        for _ in 0..4 {
            let (wait, member) = (network.dice.roll(5000), network.dice.roll(3));
            network.run(wait as u64);
            network.reload(member);
        }
        assert_eq!(forfeits(&network.finish()), NOBODY, "seed {seed}");
    }
}

#[test]
fn a_relay_that_is_down_for_a_minute_costs_nobody_the_round() {
    let mut network = under_way(3, 4);
    network.members.iter_mut().for_each(|member| member.is_connected = false);
    network.run(60_000);
    network.members.iter_mut().for_each(|member| member.is_connected = true);
    network.run(20_000);
    assert!(network.members.iter().all(|member| member.peer.trouble().is_none()));
    network.set_pace(2);
    assert_eq!(forfeits(&network.finish()), NOBODY);
}

#[test]
fn fifteen_seconds_of_silence_forfeits_and_whoever_comes_back_gets_the_same_replay() {
    let mut network = under_way(2, 5);
    network.members[1].is_connected = false;
    network.run(14_000);
    assert!(network.peer(0).finished().is_none());
    network.run(3000);
    let played = network.finish();
    assert_eq!((forfeits(&played), played.results().champion()), (vec![1], Some(0)));

    network.members[1].is_connected = true;
    assert_eq!(network.finish(), played);
}

#[test]
fn when_the_host_goes_the_rounds_played_are_kept_and_the_room_closes() {
    for says_goodbye in [true, false] {
        let mut network = Network::playing(4, versus(3), STORM, 6);
        network.run_until(|it| it.members.iter().all(|member| member.peer.round_on_show() == 1));
        if says_goodbye {
            network.weather = CALM;
            network.leave(0);
            network.weather = STORM;
        } else {
            network.members[0].is_connected = false;
            network.run(590_000);
            assert_eq!(network.peer(1).trouble(), Some(Trouble::HostAway));
        }
        assert_eq!(network.finish().rounds.len(), 1);
        network.run(1000);
        assert!(network.members[1..].iter().all(|member| member.peer.trouble() == Some(Trouble::HostLeft)));
    }
}

#[test]
fn after_the_relay_has_been_down_a_member_has_as_long_again_to_come_back() {
    let mut network = under_way(2, 9);
    network.members.iter_mut().for_each(|member| member.is_connected = false);
    network.run(60_000);
    network.members[0].is_connected = true;
    network.run(60_000);
    network.members[1].is_connected = true;
    network.set_pace(2);
    assert_eq!(forfeits(&network.finish()), NOBODY);
}

#[test]
fn a_guest_who_is_back_just_after_forfeiting_a_round_plays_the_next() {
    let mut network = Network::room(2, engine::matches::MatchSetup { first_to: 2, ..endless() }, CALM, 10);
    network.set_pace(0);
    network.start();
    network.run(1000);
    network.members[1].is_connected = false;
    network.run_until(|it| it.peer(0).game().unwrap().rounds.len() == 2);
    network.members[1].is_connected = true;
    network.set_pace(2);
    assert_eq!(
        Vec::from_iter(network.finish().rounds[..2].iter().map(|round| round.lanes()[1].is_forfeit)),
        [true, false]
    );
}

#[test]
fn a_guest_who_goes_as_the_host_starts_leaves_no_match() {
    for (says_goodbye, wait) in [(true, 1000), (false, 18_000)] {
        let mut network = Network::room(2, versus(2), CALM, 11);
        network.set_pace(0);
        network.run_until(|it| it.peer(0).can_start());
        network.members[0].peer.start(1);
        if says_goodbye {
            network.leave(1);
        }
        network.members[1].is_connected = false;
        assert!(network.peer(0).game().is_some());
        network.run(wait);
        assert_eq!(network.peer(0).game(), None);
    }
}

#[test]
fn the_host_ends_a_match_in_any_round_and_keeps_the_room() {
    for round in 0..3 {
        let mut network = Network::playing(3, versus(4), STORM, 12);
        network.run_until(|it| it.peer(0).round_on_show() == round);
        network.members[0].peer.end_match();
        network.run(5000);
        for member in &network.members {
            assert_eq!(member.peer.finished().map_or(0, |(_, played)| played.rounds.len()), round);
        }
        network.start();
        assert!(network.finish().is_decided());
    }
}

#[test]
fn a_guest_who_leaves_gives_up_the_round_at_once() {
    let mut network = under_way(2, 7);
    network.leave(1);
    network.run(1000);
    assert_eq!(network.peer(0).finished().unwrap().1.results().champion(), Some(0));
    assert_eq!(network.peer(0).lobby().unwrap().members.len(), 1);
}

#[test]
fn of_the_same_member_in_two_tabs_the_newer_plays_on() {
    let mut network = under_way(2, 8);
    let newer = network.duplicate(1);
    drop_piece(&mut network, 1);
    network.run(4000);
    assert_eq!([1, newer].map(|tab| network.peer(tab).trouble()), [Some(Trouble::OtherTab), None]);
    assert_eq!(pieces(&network, newer, newer), pieces(&network, newer, 0));
    network.set_pace(2);
    assert_eq!(forfeits(&network.finish()), NOBODY);
}
