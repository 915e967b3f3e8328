//! Coming into a room, taking a seat, and playing again.

use engine::matches::clean_name;
use rooms::{Attendance, Identity, MAX_MEMBERS, Trouble};

use crate::network::{CALM, Network, STORM, Weather, versus};

#[test]
fn a_ninth_player_watches_and_a_seventeenth_member_is_told_that_it_is_full() {
    let mut network = Network::playing(9, versus(1), CALM, 1);
    assert_eq!(network.members.iter().filter(|member| member.peer.own_lanes().is_empty()).count(), 1);
    assert_eq!(network.finish().setup().players.len(), 8);

    (9..MAX_MEMBERS).for_each(|_| _ = network.add_guest());
    network.run(2000);
    let late = network.add_guest();
    network.run(2000);
    assert_eq!(network.peer(late).trouble(), Some(Trouble::Full));
    network.leave(3);
    network.run(2000);
    assert!(network.peer(late).is_admitted() && network.peer(late).trouble().is_none());
}

#[test]
fn a_spectator_who_comes_in_the_third_round_gets_the_whole_match() {
    let mut network = Network::playing(2, versus(3), STORM, 2);
    network.run_until(|it| it.peer(0).round_on_show() == 2);
    let late = network.add_guest();
    assert!(network.finish().rounds.len() >= 3);
    assert_eq!(network.peer(late).own_lanes(), []);
}

#[test]
fn a_rematch_has_new_pieces_and_seats_those_who_want_one() {
    let mut network = Network::playing(3, versus(1), CALM, 3);
    let first = network.finish();
    network.members[2].peer.set_wants_seat(false);
    network.members[0].peer.set_bots(1);
    network.run(1000);
    network.start();
    let second = network.finish();
    assert_ne!(first.setup().seed, second.setup().seed);
    assert_eq!(Vec::from_iter(second.setup().players.iter().map(|it| &it.name)), ["Host", "Guest 1", "Bot 1"]);
}

#[test]
fn only_the_host_starts_a_game_and_not_alone() {
    assert!(!Network::room(1, versus(1), CALM, 4).peer(0).can_start());
    let mut network = Network::room(2, versus(1), CALM, 4);
    network.members[1].peer.start(1);
    network.run(2000);
    assert!(network.peer(0).can_start() && network.members.iter().all(|member| member.peer.game().is_none()));
}

#[test]
fn lag_is_shown_and_rounds_start_together_on_clocks_that_disagree() {
    let network = Network::playing(3, versus(1), Weather { delay_ms: 120, ..CALM }, 5);
    assert_eq!(network.peer(0).attendance(&network.peer(2).key()), Attendance::Here(120));
    let times = [0, 1, 2].map(|member| network.peer(member).round_time(0).unwrap());
    assert!(times.iter().all(|time| time.abs_diff(times[0]) <= 60), "{times:?}");
}

#[test]
fn a_room_with_no_host_and_a_relay_that_is_down_are_told_apart() {
    let mut network = Network::room(1, versus(1), CALM, 6);
    network.members[0].is_connected = false;
    let guest = network.add_guest();
    network.run(7000);
    assert_eq!([0, guest].map(|it| network.peer(it).trouble()), [Some(Trouble::RelayDown), Some(Trouble::NoHost)]);
}

#[test]
fn another_build_is_named_to_the_guest_and_does_not_disturb_the_room() {
    let mut network = Network::room(2, versus(1), CALM, 7);
    let beat = network.messages_of(0).pop().unwrap();
    network.members[0].is_connected = false;
    network.run(200);
    let (guest, mut other_build) = (network.add_guest(), network.sealer_of(0));
    other_build.build = "another";
    network.publish(&other_build.seal(&beat));
    network.run(200);
    assert_eq!([1, guest].map(|it| network.peer(it).trouble()), [None, Some(Trouble::OtherBuild)]);
}

#[test]
fn a_name_keeps_its_markup_and_loses_what_could_hide_or_reorder_text() {
    assert_eq!(clean_name("\u{feff} <b>A\u{202e}n\nn</b> "), "<b>Ann</b>");
    for blank in ["\u{3164}", "\u{61c}", "\u{ad} \u{200d}", "\u{2800}", "\u{e0041}"] {
        assert_eq!(clean_name(blank), "");
    }
    assert_eq!(clean_name(&"あ".repeat(50)).chars().count(), 20);

    let mut network = Network::room(1, versus(1), CALM, 8);
    for name in ["<b>Ann</b>", "", "A\u{202e}nn", "twenty-one characters"] {
        let identity = Identity::guest(network.invite(), name.into(), &network.entropy());
        network.add(identity, Default::default());
    }
    network.run(2000);
    assert_eq!(
        Vec::from_iter(network.peer(0).lobby().unwrap().members.iter().map(|it| &it.name)),
        ["Host", "<b>Ann</b>"]
    );
}
