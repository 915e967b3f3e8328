//! The rules of lanes, and version 3 of a replay.

mod support;
#[path = "support/typist.rs"]
mod typist;

use proptest::prelude::*;
use support::cases;
use wallkick::engine::*;
use wallkick::film::Side;
use wallkick::footage::Footage;
use wallkick::lanes::*;
use wallkick::replay::{ReplayError, bytes_of_text, code_of};

fn series(mode: Mode, lanes: usize, seed: u64) -> Series {
    let terms = Terms { seed, ..typist::short_terms(mode, Ruleset::Standard, 1) };
    Series::new(terms, (0..lanes).map(|lane| Player::numbered(lane, Handling::default())).collect())
}

fn play_piece(round: &mut Round, lane: usize, time: u32, dice: &mut Dice) {
    for input in typist::piece(round.lanes()[lane].game(), dice) {
        round.write(lane, time, Move::Input(input));
    }
}

/// Each lane looks up from its board, and takes its attacks, only now and then.
fn played(mode: Mode, lanes: usize, seed: u64) -> Series {
    let (mut series, mut dice) = (series(mode, lanes, seed), Dice::new(seed));
    let (round, mut time) = (&mut series.rounds[0], 0);
    while !round.is_over() {
        let lane = dice.roll(lanes);
        time += dice.roll(200) as u32;
        if dice.roll(3) == 0 {
            round.keep_up(lane, time);
        }
        play_piece(round, lane, time, &mut dice);
    }
    round.close();
    series
}

fn sent(round: &Round, lane: usize) -> u32 {
    round.lanes()[lane].game().stats().sent
}

/// Both lanes have played the same moves, blind to each other, up to their first attack.
fn mirrored_attack(lanes: usize) -> (Series, u32) {
    let attempt = |seed| {
        let (mut series, mut time) = (series(Mode::Versus, lanes, seed), 0);
        let round = &mut series.rounds[0];
        while sent(round, 0) == 0 && !round.lanes()[0].is_out() {
            time += 400;
            (0..2).for_each(|lane| play_piece(round, lane, time, &mut Dice::new(time.into())));
        }
        (!round.lanes()[0].is_out()).then_some((series, time))
    };
    (0..).find_map(attempt).unwrap()
}

#[test]
fn attacks_that_cross_on_the_way_cancel() {
    let (mut series, time) = mirrored_attack(2);
    let round = &mut series.rounds[0];
    for lane in 0..2 {
        round.keep_up(lane, time + 100);
        assert_eq!(round.lanes()[lane].moves().last().unwrap().1, Move::Receive(1 - lane));
        assert_eq!(round.lanes()[lane].game().incoming(), 0);
    }
}

#[test]
fn an_attack_arrives_whole_and_once_even_if_its_sender_has_since_gone_out() {
    let (mut series, time) = mirrored_attack(3);
    let round = &mut series.rounds[0];
    let lines = sent(round, 1);
    round.write(1, time, Move::Leave);
    let events = [round.keep_up(2, time + 1), round.keep_up(2, time + 2)].concat();
    assert_eq!(Vec::from_iter(events.iter().filter(|it| matches!(it.1, LaneEvent::Attacked(_)))).len(), 1);
    assert_eq!(round.lanes()[2].game().incoming(), lines);
}

#[test]
fn a_lane_that_is_out_makes_no_further_move() {
    let (mut series, time) = mirrored_attack(3);
    let round = &mut series.rounds[0];
    round.write(0, time, Move::Leave);
    let before = round.lanes()[0].game().clone();
    round.extend(0, &[(time + 1, Move::Input(Input::Press(Control::HardDrop)))], time + 5000);
    round.play(u32::MAX);
    assert_eq!(*round.lanes()[0].game(), before);
}

#[test]
fn two_top_outs_at_once_are_a_draw_and_one_a_millisecond_later_is_a_win() {
    for (later, winner) in [(0, None), (1, Some(1))] {
        let mut series = series(Mode::Versus, 2, 1);
        // The later one is heard of first.
        for (lane, delay) in [(1, later), (0, 0)] {
            for piece in 1..20 {
                series.rounds[0].write(lane, 300 * piece + delay, Move::Input(Input::Press(Control::HardDrop)));
            }
        }
        assert!(series.rounds[0].is_over());
        series.rounds[0].close();
        assert_eq!((series.rounds[0].winner(), series.is_decided()), (winner, winner.is_some()));
    }
}

#[test]
fn a_replay_that_takes_an_attack_that_was_never_made_has_been_altered() {
    let series = played(Mode::Sprint, 2, 1);
    let mut records: Vec<LaneRecord> = series.rounds[0].lanes().iter().map(Lane::record).collect();
    let fresh = || self::series(Mode::Sprint, 2, 1).rounds.remove(0);
    assert!(fresh().replayed(&records).is_ok());
    records[0].moves.insert(0, (0, Move::Receive(1)));
    assert_eq!(fresh().replayed(&records), Err(ReplayError::Altered));
}

#[test]
fn version_3_plays_as_it_did() {
    let code = include_str!("fixtures/v3/replay-lanes.txt");
    let series = Series::from_bytes(&bytes_of_text(code).unwrap()).unwrap();
    let lanes = series.rounds[0].lanes().iter().enumerate();
    let facts: Vec<_> = lanes.map(|(at, it)| (series.rounds[0].place(at), it.now(), it.game().stats().sent)).collect();
    assert_eq!(facts, [(3, 2004, 10), (1, 5593, 10), (4, 1917, 22), (2, 4339, 10)]);
    assert_eq!(code_of(&series.to_bytes()), code.trim());
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_round_comes_out_the_same_in_whatever_order_its_moves_become_known(lanes in 2_usize..=8, seed: u64) {
        let whole = played(Mode::Versus, lanes, seed);
        let (mut pieced, mut dice) = (series(Mode::Versus, lanes, seed), Dice::new(!seed));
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
        let series = played(if is_race { Mode::Sprint } else { Mode::Versus }, lanes, seed);
        let film = std::sync::Arc::new(Series::from_bytes(&series.to_bytes()).unwrap().film());
        for (player, lane) in series.rounds[0].lanes().iter().enumerate() {
            let footage = Footage::of_film(film.clone(), Side { round: 0, player }).unwrap();
            prop_assert_eq!(footage.last().player().matrix(), lane.game().matrix());
            prop_assert_eq!(footage.turns().len() as u32, lane.game().stats().pieces);
            let solo = series.solo(0, player).map(|solo| solo.state().stats());
            prop_assert_eq!(solo, is_race.then_some(*lane.game().stats()));
        }
    }

    #[test]
    fn a_cut_or_changed_replay_is_refused(seed: u64, at: prop::sample::Index, change in 1_u8..) {
        let mut bytes = played(Mode::Versus, 3, seed).to_bytes();
        let at = at.index(bytes.len());
        prop_assert!(Series::from_bytes(&bytes[..at]).is_err());
        bytes[at] ^= change;
        prop_assert!(Series::from_bytes(&bytes).is_err());
    }
}
