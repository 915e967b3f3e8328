//! What someone without the link, or a member with a changed client, can and cannot do.

use engine::matches::{Move, Timed, moves};
use proptest::prelude::*;
use rooms::messages::{Batch, Beat, LaneAddress, Lobby, Message, Tip};
use rooms::seal::{Sealer, Signed};
use rooms::{Identity, MAX_PACKET_BYTES};
use sha2::{Digest, Sha256};
use wallkick::engine::*;

use crate::network::{CALM, NOBODY, Network, endless, forfeits, versus};
use crate::support::cases;

const CHEAT: usize = 1;

/// Three members in a game that stands still. The cheat's own client has stopped, for the test to speak as it.
fn game() -> Network {
    let mut network = Network::room(3, endless(), CALM, 1);
    network.set_pace(0);
    network.start();
    network.run(1000);
    network.members[CHEAT].is_connected = false;
    network.run(200);
    network
}

/// A batch that carries on a member's lane, as the host has it, with moves at its mark.
fn batch(network: &mut Network, owner: usize, signer: usize, played: &[Move], ahead_ms: u32) -> Message {
    let (lane, id) = (
        network.lane(owner, 0),
        LaneAddress { game: network.peer(0).game().unwrap().number, round: 0, lane: network.lane_of(owner) },
    );
    let all: Vec<Timed> = lane.moves().iter().copied().chain(played.iter().map(|&it| (lane.mark(), it))).collect();
    let (words, mark) = (moves::pack(&all, 0), lane.mark() + ahead_ms);
    let hash = Sha256::digest(Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()))).into();
    let signature = network.sealer_of(signer).sign(Tip { id, mark, hash }).signature;
    Message::Batch(Batch { id, from: 0, words, mark, signature })
}

fn send(network: &mut Network, message: &Message) {
    let packet = network.sealer_of(CHEAT).seal(message);
    network.publish(&packet);
    network.run(100);
}

const DROP: Move = Move::Input(Input::Press(Control::HardDrop));

fn pieces(network: &Network, of: usize) -> u32 {
    network.lane(of, 0).game().stats().pieces
}

fn last_beat(network: &mut Network, member: usize) -> Signed<Beat> {
    let beats = network.messages_of(member).into_iter().rev();
    beats.filter_map(|it| if let Message::Beat(beat) = it { Some(beat) } else { None }).next().unwrap()
}

#[test]
fn a_member_can_write_their_own_lane_and_nobody_elses() {
    let mut network = game();
    for owner in [2, CHEAT] {
        let message = batch(&mut network, owner, CHEAT, &[DROP], 100);
        send(&mut network, &message);
    }
    assert_eq!([pieces(&network, 2), pieces(&network, CHEAT)], [0, 1]);
}

#[test]
fn a_member_cannot_speak_as_another_or_as_the_host() {
    let mut network = game();
    let (theirs, lobby) = (last_beat(&mut network, 2), network.peer(2).lobby().unwrap().clone());
    let cheat = network.sealer_of(CHEAT);
    let goodbye = cheat.sign(Beat { is_leaving: true, count: u32::MAX, ..theirs.body });
    send(&mut network, &Message::Beat(Signed { key: theirs.key, ..goodbye }));

    let mut coup = Lobby { version: u32::MAX, game: None, ..lobby.clone() };
    send(&mut network, &Message::Lobby(Box::new(Signed { key: lobby.members[0].key, ..cheat.sign(coup.clone()) })));
    coup.members[0].key = cheat.key();
    send(&mut network, &Message::Lobby(Box::new(cheat.sign(coup))));
    assert_eq!([0, 2].map(|member| network.peer(member).lobby()), [Some(&lobby); 2]);
}

#[test]
fn an_invented_attack_holds_up_only_its_own_lane_which_then_forfeits() {
    let mut network = game();
    let invented = Move::Receive(network.lane_of(2) as u8);
    let message = batch(&mut network, CHEAT, CHEAT, &[invented, DROP], 100);
    send(&mut network, &message);
    assert_eq!((network.lane(CHEAT, 0).moves().last().map(|it| it.1), pieces(&network, CHEAT)), (Some(DROP), 0));
    network.set_pace(2);
    assert_eq!(forfeits(&network.finish()), [network.lane_of(CHEAT)]);
}

#[test]
fn a_mark_far_in_the_future_is_refused() {
    let mut network = game();
    let (mark, message) = (network.lane(CHEAT, 0).mark(), batch(&mut network, CHEAT, CHEAT, &[DROP], 3_600_000));
    send(&mut network, &message);
    assert_eq!((network.lane(CHEAT, 0).mark(), pieces(&network, CHEAT)), (mark, 0));
}

#[test]
fn more_moves_than_a_person_can_make_are_refused() {
    let mut network = game();
    let message = batch(&mut network, CHEAT, CHEAT, &[DROP; 1000], 100);
    send(&mut network, &message);
    assert_eq!(pieces(&network, CHEAT), 0);
}

#[test]
fn a_flood_of_questions_gets_a_bounded_number_of_answers_and_the_game_goes_on() {
    let mut network = game();
    let (beat, mut cheat) = (last_beat(&mut network, CHEAT).body, network.sealer_of(CHEAT));
    let before = network.seen.len();
    for count in 1000..3000 {
        let message = Message::Beat(cheat.sign(Beat { count, lobby_version: 0, ..beat.clone() }));
        network.publish(&cheat.seal(&message));
    }
    network.run(100);
    assert!((100..500).contains(&(network.seen.len() - before)), "{}", network.seen.len() - before);
    network.set_pace(2);
    assert_eq!(forfeits(&network.finish()), [network.lane_of(CHEAT)]);
}

#[test]
fn a_member_who_tells_two_stories_does_not_split_the_replay() {
    let mut network = game();
    let stories = [Control::HardDrop, Control::RotateRight].map(|it| Move::Input(Input::Press(it)));
    let stories = stories.map(|played| batch(&mut network, CHEAT, CHEAT, &[played], 100));
    for (hearer, story) in [0, 2].into_iter().zip(stories) {
        let packet = network.sealer_of(CHEAT).seal(&story);
        network.members[hearer].peer.receive(0, &packet);
    }
    network.run(200);
    assert_ne!(network.lane(CHEAT, 0).moves(), network.lane(CHEAT, 2).moves());
    network.set_pace(2);
    assert_eq!(network.finish().rounds[0].lanes()[network.lane_of(CHEAT)].game().stats().pieces, 1);
}

#[test]
fn the_relay_sees_no_name_and_no_key_and_another_rooms_key_opens_nothing() {
    let mut network = Network::playing(2, versus(1), CALM, 2);
    network.finish();
    let stranger = Identity::host("relay", "Stranger".into(), &[9; 32]);
    let stranger = Sealer::new(&stranger.invite, &stranger.secret, &[9; 32], "one build");
    for (_, packet) in &network.seen {
        let holds = |part: &[u8]| packet.windows(part.len()).any(|window| window == part);
        assert!(!holds(b"Guest") && !holds(&network.peer(0).key()) && stranger.open(packet).is_none());
    }
}

#[test]
fn old_packets_played_back_by_the_relay_change_nothing() {
    let mut network = Network::playing(2, versus(1), CALM, 3);
    let played = network.finish();
    network.run(1000);
    let lobby = network.peer(1).lobby().cloned();
    network.seen.clone().iter().for_each(|(_, packet)| network.publish(packet));
    network.run(1000);
    assert_eq!((network.finish(), network.peer(1).lobby().cloned(), network.peer(1).trouble()), (played, lobby, None));
}

#[test]
fn an_oversized_packet_is_not_opened() {
    let mut sealer = game().sealer_of(CHEAT);
    let [fits, too_long] = [MAX_PACKET_BYTES - 40, MAX_PACKET_BYTES].map(|size| sealer.seal_bytes(&vec![0; size]));
    assert_eq!([fits, too_long].map(|packet| sealer.open_bytes(&packet).is_some()), [true, false]);
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn damaged_messages_from_a_member_do_not_split_the_replay(seed: u64, changes: [(usize, usize, u8); 30]) {
        let mut network = Network::playing(3, versus(1), CALM, seed);
        for (which, at, byte) in changes {
            let mut sealer = network.sealer_of(CHEAT);
            let mut plain = sealer.open_bytes(&network.seen[which % network.seen.len()].1).unwrap();
            let at = at % plain.len();
            plain[at] = byte;
            network.publish(&sealer.seal_bytes(&plain));
            network.run(100);
        }
        prop_assert_eq!(forfeits(&network.finish()), NOBODY);
    }
}
