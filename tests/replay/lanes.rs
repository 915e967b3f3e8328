//! The rules of lanes, and version 3 of a replay.

use engine::matches::replay::{ReplayError, bytes_of_text};
use engine::matches::timeline::{Timeline, Viewpoint};
use engine::matches::{Lane, LaneEvent, LaneRecord, Match, MatchSetup, Move, Player, Role, Round};
use proptest::prelude::*;
use wallkick::engine::*;

use crate::support::cases;
use crate::typist;

fn unplayed(mode: Mode, lanes: usize, seed: u64) -> Match {
    let players = vec![Player::new(Role::Person, Handling::default()); lanes];
    Match::new(MatchSetup { seed, players, ..typist::short_setup(mode, Ruleset::Standard, 1) }).unwrap()
}

fn play_piece(round: &mut Round, lane: usize, time: u32, dice: &mut Dice) {
    for input in typist::piece(round.lanes()[lane].game(), dice) {
        round.write(lane, time, Move::Input(input));
    }
}

/// Each lane looks up from its board, and takes its attacks, only now and then.
fn played(mode: Mode, lanes: usize, seed: u64) -> Match {
    let (mut game, mut dice) = (unplayed(mode, lanes, seed), Dice::new(seed));
    let (round, mut time) = (&mut game.rounds[0], 0);
    while !round.is_over() {
        let lane = dice.roll(lanes);
        time += dice.roll(200) as u32;
        if dice.roll(3) == 0 {
            round.keep_up(lane, time);
        }
        play_piece(round, lane, time, &mut dice);
    }
    round.close();
    game
}

fn sent(round: &Round, lane: usize) -> u32 {
    round.lanes()[lane].game().stats().sent
}

/// Both lanes have played the same moves, blind to each other, up to their first attack.
fn mirrored_attack(lanes: usize) -> (Match, u32) {
    let attempt = |seed| {
        let (mut game, mut time) = (unplayed(Mode::Versus, lanes, seed), 0);
        let round = &mut game.rounds[0];
        while sent(round, 0) == 0 && !round.lanes()[0].is_out() {
            time += 400;
            (0..2).for_each(|lane| play_piece(round, lane, time, &mut Dice::new(time.into())));
        }
        (!round.lanes()[0].is_out()).then_some((game, time))
    };
    (0..).find_map(attempt).unwrap()
}

#[test]
fn attacks_that_cross_on_the_way_cancel() {
    let (mut game, time) = mirrored_attack(2);
    let round = &mut game.rounds[0];
    for lane in 0..2 {
        round.keep_up(lane, time + 100);
        assert_eq!(round.lanes()[lane].moves().last().unwrap().1, Move::Receive(1 - lane as u8));
        assert_eq!(round.lanes()[lane].game().incoming(), 0);
    }
}

#[test]
fn an_attack_arrives_whole_and_once_even_if_its_sender_has_since_gone_out() {
    let (mut game, time) = mirrored_attack(3);
    let round = &mut game.rounds[0];
    let lines = sent(round, 1);
    round.write(1, time, Move::Leave);
    let events = [round.keep_up(2, time + 1), round.keep_up(2, time + 2)].concat();
    assert_eq!(Vec::from_iter(events.iter().filter(|it| matches!(it.1, LaneEvent::Attacked(_)))).len(), 1);
    assert_eq!(round.lanes()[2].game().incoming(), lines);
}

#[test]
fn a_lane_that_is_out_makes_no_further_move() {
    let (mut game, time) = mirrored_attack(3);
    let round = &mut game.rounds[0];
    round.write(0, time, Move::Leave);
    let before = round.lanes()[0].game().clone();
    round.extend(0, &[(time + 1, Move::Input(Input::Press(Control::HardDrop)))], time + 5000);
    round.play(u32::MAX);
    assert_eq!(*round.lanes()[0].game(), before);
}

#[test]
fn two_top_outs_at_once_are_a_draw_and_one_a_millisecond_later_is_a_win() {
    for (later, winner) in [(0, None), (1, Some(1))] {
        let mut game = unplayed(Mode::Versus, 2, 1);
        // The later one is heard of first.
        for (lane, delay) in [(1, later), (0, 0)] {
            for piece in 1..20 {
                game.rounds[0].write(lane, 300 * piece + delay, Move::Input(Input::Press(Control::HardDrop)));
            }
        }
        assert!(game.rounds[0].is_over());
        game.rounds[0].close();
        assert_eq!((game.rounds[0].winner(), game.is_decided()), (winner, winner.is_some()));
    }
}

#[test]
fn a_replay_that_takes_an_attack_that_was_never_made_has_been_altered() {
    let game = played(Mode::Sprint, 2, 1);
    let mut records: Vec<LaneRecord> = game.rounds[0].lanes().iter().map(Lane::record).collect();
    let fresh = || self::unplayed(Mode::Sprint, 2, 1).rounds.remove(0);
    assert!(fresh().replayed(records.clone()).is_ok());
    records[0].moves.insert(0, (0, Move::Receive(1)));
    assert_eq!(fresh().replayed(records.clone()), Err(ReplayError::Altered));
}

#[test]
fn version_3_plays_as_it_did() {
    let code = include_str!("../fixtures/v3/replay-lanes.txt");
    let game = Match::from_bytes(&bytes_of_text(code).unwrap()).unwrap();
    let lanes = game.rounds[0].lanes().iter().enumerate();
    let facts: Vec<_> = lanes.map(|(at, it)| (game.rounds[0].place(at), it.now(), it.game().stats().sent)).collect();
    assert_eq!(facts, [(3, 2004, 10), (1, 5593, 10), (4, 1917, 22), (2, 4339, 10)]);
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_round_comes_out_the_same_in_whatever_order_its_moves_become_known(lanes in 2_usize..=8, seed: u64) {
        let whole = played(Mode::Versus, lanes, seed);
        let (mut pieced, mut dice) = (unplayed(Mode::Versus, lanes, seed), Dice::new(!seed));
        let round = &mut pieced.rounds[0];
        while !round.is_over() {
            let lane = dice.roll(lanes);
            let (original, known) = (&whole.rounds[0].lanes()[lane], round.lanes()[lane].moves().len());
            let end = (known + dice.roll(9)).min(original.moves().len());
            let mark = original.moves().get(end).map_or(original.mark(), |&(time, _)| time);
            round.extend(lane, &original.moves()[known..end], mark);
            round.play(u32::MAX);
        }
        round.close();
        prop_assert_eq!(pieced.to_bytes(), whole.to_bytes());
    }

    #[test]
    fn it_reads_back_and_the_viewer_shows_each_side_as_it_ended(lanes in 2_usize..=8, seed: u64, is_race: bool) {
        let game = played(if is_race { Mode::Sprint } else { Mode::Versus }, lanes, seed);
        let timeline = Timeline::from_bytes(game.to_bytes()).unwrap();
        for (index, lane) in game.rounds[0].lanes().iter().enumerate() {
            let viewpoint = Viewpoint { round: 0, lane: index };
            let track = timeline.track(viewpoint).unwrap();
            prop_assert_eq!((&track.last().game, track.turns().len() as u32), (lane.game(), lane.game().stats().pieces));
            let race = Match::race(&timeline, viewpoint, Player::new(Role::Person, Handling::default()));
            let raced = race.map(|race| race.to_beat()).map(|(results, rival)| results.lanes[rival].totals.stats);
            prop_assert_eq!(raced, is_race.then_some(*lane.game().stats()));
        }
    }

    #[test]
    fn a_cut_or_changed_replay_is_refused(seed: u64, at: prop::sample::Index, change in 1_u8..) {
        let mut bytes = played(Mode::Versus, 3, seed).to_bytes();
        let at = at.index(bytes.len());
        prop_assert!(Match::from_bytes(&bytes[..at]).is_err());
        bytes[at] ^= change;
        prop_assert!(Match::from_bytes(&bytes).is_err());
    }
}
