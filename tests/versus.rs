//! Matches: garbage between two boards, and rounds.

#[path = "replay/games.rs"]
mod games;
mod support;

use proptest::prelude::*;
use wallkick::engine::*;
use wallkick::versus::Seat::{Opponent, Player};
use wallkick::versus::{Events, Match, MatchSetup, Seat};

use games::{bot, random_input, random_setup};
use support::cases;

/// With no countdown and no gravity.
fn still(first_to: u8) -> MatchSetup {
    let mut setup = MatchSetup { bot: Some(bot(first_to)), ..MatchSetup::new(Mode::Versus, 1) };
    (setup.rules.countdown_ms, setup.rules.gravity) = (0, Gravity::Off);
    setup
}

/// Four columns and an I for each seat, so that a drop is a perfect clear: an attack of ten.
fn armed() -> Match {
    let mut setup = still(1);
    setup.rules.width = 4;
    let mut matches = (0..).map(|seed| Match::new(MatchSetup { seed, ..setup }).unwrap());
    matches.find(|state| state.player().active().unwrap().piece == Piece::I).unwrap()
}

fn tap(state: &mut Match, seat: Seat, control: Control) -> Events {
    state.apply(state.now() + 10, seat, Input::Press(control))
}

fn incoming(state: &Match) -> [u32; 2] {
    [Player, Opponent].map(|seat| state.game(seat).unwrap().incoming())
}

fn top_out(state: &mut Match, seat: Seat) {
    while state.game(seat).unwrap().outcome().is_none() {
        tap(state, seat, Control::HardDrop);
    }
}

fn next_round(state: &mut Match) -> Events {
    assert!(state.is_between_rounds());
    state.advance(state.next_deadline().unwrap())
}

#[test]
fn an_attack_waits_on_the_other_board_and_rises_after_a_lock_that_clears_nothing() {
    for (attacker, waiting) in [(Player, [0, 10]), (Opponent, [10, 0])] {
        let (mut state, victim) = (armed(), attacker.other());
        tap(&mut state, attacker, Control::HardDrop);
        assert_eq!(incoming(&state), waiting);
        tap(&mut state, victim, Control::Hold);
        assert!(tap(&mut state, victim, Control::HardDrop).contains(&(victim, Event::GarbageRose)));
        let rows = state.game(victim).unwrap().matrix().rows();
        assert_eq!(rows.filter(|row| row.contains(&Some(Block::Garbage))).count(), 10);
        assert_eq!(incoming(&state), [0, 0]);
    }
}

#[test]
fn an_attack_first_cancels_what_waits() {
    let mut state = armed();
    tap(&mut state, Opponent, Control::HardDrop);
    tap(&mut state, Player, Control::HardDrop);
    assert_eq!((incoming(&state), state.stats().attack), ([0, 0], 10));

    let mut state = armed();
    state.apply(0, Player, Input::Garbage(3));
    tap(&mut state, Player, Control::HardDrop);
    assert_eq!(incoming(&state), [0, 7]);
}

#[test]
fn attacks_made_in_the_same_instant_cross() {
    let mut setup = *armed().setup();
    setup.rules.gravity = Gravity::Curve;
    let mut state = Match::new(setup).unwrap();
    while state.stats().pieces == 0 {
        state.advance(state.next_deadline().unwrap());
    }
    assert_eq!(incoming(&state), [10, 10]);
}

#[test]
fn the_first_to_three_rounds_wins_the_match() {
    for (winner, wins) in [(Player, [3, 2]), (Opponent, [2, 3])] {
        let mut state = Match::new(still(3)).unwrap();
        for loser in [winner, winner.other(), winner.other(), winner] {
            top_out(&mut state, loser);
            assert_eq!(state.outcome(), None);
            next_round(&mut state);
        }
        top_out(&mut state, winner.other());
        assert_eq!((state.wins(), state.next_deadline()), (wins, None));
        assert_eq!(state.outcome().map(|outcome| outcome == Outcome::Won), Some(winner == Player));
        let ended = state.now();
        assert_eq!((tap(&mut state, winner, Control::HardDrop), state.now()), (vec![], ended));
    }
}

#[test]
fn a_new_round_comes_after_two_seconds_with_new_pieces_the_same_for_both() {
    let mut state = Match::new(still(2)).unwrap();
    let first_round = state.player().position(14);
    top_out(&mut state, Opponent);
    assert_eq!(state.next_deadline(), Some(state.now() + 2000));
    assert_eq!(tap(&mut state, Player, Control::HardDrop), []);
    assert_eq!(next_round(&mut state), [(Player, Event::Spawned), (Opponent, Event::Spawned)]);
    assert_eq!(state.game(Player), state.game(Opponent));
    assert!(state.player().matrix().is_empty());
    assert_ne!(state.player().position(14), first_round);
}

#[test]
fn totals_and_handling_carry_over_rounds_and_the_break_is_not_timed() {
    let mut state = Match::new(still(2)).unwrap();
    let (mut quick, mut out_of_range) = (Handling::default(), Handling::default());
    (quick.arr_ms, out_of_range.arr_ms) = (0, 501);
    state.apply(0, Opponent, Input::Handling(out_of_range));
    top_out(&mut state, Player);
    let (stats, time) = (state.stats(), state.time());
    state.apply(state.now() + 500, Player, Input::Handling(quick));
    next_round(&mut state);
    tap(&mut state, Player, Control::HardDrop);
    assert_eq!((state.stats().pieces, state.time()), (stats.pieces + 1, time + 10));
    assert_eq!(state.stats().score, stats.score + state.player().stats().score);
    assert_eq!(*state.player().handling(), quick);
    assert_eq!(state.game(Opponent).map(|game| (*game.handling(), game.now())), Some((Handling::default(), 10)));
}

#[test]
fn topping_out_together_is_a_draw_and_is_played_again() {
    let mut state = Match::new(MatchSetup { bot: Some(bot(1)), ..MatchSetup::new(Mode::Versus, 1) }).unwrap();
    while !state.is_between_rounds() {
        state.advance(state.next_deadline().unwrap());
    }
    assert_eq!((state.wins(), state.outcome()), ([0, 0], None));
    next_round(&mut state);
    assert_eq!(state.player().phase(), Phase::Countdown);
}

#[test]
fn reaching_a_goal_never_loses_a_round() {
    let mut setup = *armed().setup();
    (setup.rules.goal, setup.rules.target) = (Goal::Lines, 1);
    let mut state = Match::new(setup).unwrap();
    tap(&mut state, Player, Control::HardDrop);
    assert_eq!((state.stats().lines, state.wins(), state.outcome()), (1, [0, 0], None));
}

#[test]
fn only_a_won_marathon_can_be_played_on() {
    for mode in [Mode::Marathon, Mode::Sprint] {
        let mut setup = MatchSetup { mode, bot: None, ..*armed().setup() };
        (setup.rules.goal, setup.rules.target) = (Goal::Lines, 1);
        let mut state = Match::new(setup).unwrap();
        tap(&mut state, Player, Control::HardDrop);
        assert_eq!(state.outcome(), Some(Outcome::Won));
        state.apply(5000, Player, Input::PlayOn);
        assert_eq!((state.outcome().is_none(), state.time()), (mode == Mode::Marathon, 10));
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_tick_size_never_changes_a_match(seed: u64, tick in 1..50_usize) {
        let dice = &mut Dice::new(seed);
        let mut whole = Match::new(MatchSetup { bot: Some(bot(3)), ..random_setup(dice) }).unwrap();
        let mut ticked = whole.clone();
        for _ in 0..200 {
            let (wait, seat, input) = random_input(dice);
            let times = whole.now()..whole.now() + wait;
            let mut events: Events = times.clone().step_by(tick).flat_map(|now| ticked.advance(now)).collect();
            events.append(&mut ticked.apply(times.end, seat, input));
            prop_assert_eq!((events, &ticked), (whole.apply(times.end, seat, input), &whole));
        }
    }
}
