//! Matches on one device: garbage between two boards, and rounds.

use engine::matches::{Delivery, LaneEvent, LaneEvents, LaneId, Match, MatchSetup};
use proptest::prelude::*;
use wallkick::engine::*;

use crate::games::*;
use crate::support::cases;

/// With no countdown and no gravity.
fn still(first_to: u8) -> MatchSetup {
    let mut setup = MatchSetup::new(Mode::Versus, 1).with_bot(BOT, first_to);
    (setup.rules.countdown_ms, setup.rules.gravity) = (0, Gravity::Off);
    setup
}

/// Four columns and an I in each lane, so that a drop is a perfect clear: an attack of ten.
fn armed() -> Match {
    let mut setup = still(1);
    setup.rules.width = 4;
    let mut matches = (0..).map(|seed| Match::new(MatchSetup { seed, ..setup.clone() }).unwrap());
    matches.find(|game| game.lane(0).game().active().unwrap().piece == Piece::I).unwrap()
}

fn tap(game: &mut Match, lane: LaneId, control: Control) -> LaneEvents {
    game.write(lane, game.now() + 10, Input::Press(control))
}

fn incoming(game: &Match) -> [u32; 2] {
    [0, 1].map(|lane| game.lane(lane).game().incoming())
}

fn lose_round(game: &mut Match, lane: LaneId) {
    while !game.lane(lane).is_out() {
        tap(game, lane, Control::HardDrop);
    }
    wait(game, 1);
    assert!(game.round().is_closed());
}

fn idle(game: &mut Match) {
    game.play_to(game.round().next_deadline(0).unwrap());
}

#[test]
fn an_attack_waits_on_the_other_board_and_rises_after_a_lock_that_clears_nothing() {
    for (attacker, waiting) in [(0, [0, 10]), (1, [10, 0])] {
        let (mut game, victim) = (armed(), 1 - attacker);
        tap(&mut game, attacker, Control::HardDrop);
        assert_eq!(incoming(&game), waiting);
        tap(&mut game, victim, Control::Hold);
        assert!(tap(&mut game, victim, Control::HardDrop).contains(&(victim, LaneEvent::Game(Event::GarbageRose))));
        let rows = game.lane(victim).game().matrix().rows();
        assert_eq!(rows.filter(|row| row.contains(&Some(Block::Garbage))).count(), 10);
        assert_eq!(incoming(&game), [0, 0]);
    }
}

#[test]
fn an_attack_first_cancels_what_waits() {
    let mut game = armed();
    tap(&mut game, 1, Control::HardDrop);
    tap(&mut game, 0, Control::HardDrop);
    assert_eq!((incoming(&game), game.stats().attack), ([0, 0], 10));
}

#[test]
fn attacks_made_in_the_same_instant_cancel_or_in_an_old_replay_both_arrive() {
    for (delivery, waiting) in [(Delivery::Taken, [0, 0]), (Delivery::AtOnce, [10, 10])] {
        let mut setup = MatchSetup { delivery, ..armed().setup().clone() };
        setup.rules.gravity = Gravity::Curve;
        let mut game = Match::new(setup).unwrap();
        while game.stats().pieces == 0 {
            idle(&mut game);
        }
        assert_eq!(incoming(&game), waiting);
    }
}

#[test]
fn the_first_to_three_rounds_wins_the_match() {
    for (winner, wins) in [(0, [3, 2]), (1, [2, 3])] {
        let mut game = Match::new(still(3)).unwrap();
        for loser in [winner, 1 - winner, 1 - winner, winner] {
            lose_round(&mut game, loser);
            assert!(!game.is_decided());
            game.add_round();
        }
        lose_round(&mut game, 1 - winner);
        assert_eq!(([game.wins(0), game.wins(1)], game.results().champion()), (wins, Some(winner)));
        let ended = game.now();
        assert_eq!((tap(&mut game, winner, Control::HardDrop), game.now()), (vec![], ended));
    }
}

#[test]
fn a_new_round_has_new_pieces_the_same_for_both_and_the_totals_carry_over() {
    let mut game = Match::new(still(2)).unwrap();
    let first_round = game.lane(0).game().position(14);
    lose_round(&mut game, 0);
    let (stats, time) = (game.stats(), game.time());
    game.add_round();
    assert_eq!(game.lane(0).game(), game.lane(1).game());
    assert!(game.lane(0).game().matrix().is_empty());
    assert_ne!(game.lane(0).game().position(14), first_round);
    tap(&mut game, 0, Control::HardDrop);
    assert_eq!((game.stats().pieces, game.time()), (stats.pieces + 1, time + 10));
    assert_eq!(game.stats().score, stats.score + game.lane(0).game().stats().score);
}

#[test]
fn topping_out_together_is_a_draw_and_is_played_again() {
    let mut game = Match::new(MatchSetup::new(Mode::Versus, 1).with_bot(BOT, 1)).unwrap();
    while !game.round().is_closed() {
        idle(&mut game);
    }
    assert_eq!((game.round().winner(), game.is_decided()), (None, false));
}

#[test]
fn only_a_won_marathon_can_be_played_on() {
    for mode in [Mode::Marathon, Mode::Sprint] {
        let armed = armed().setup().clone();
        let mut setup = MatchSetup { rules: armed.rules, ..MatchSetup::new(mode, armed.seed) };
        (setup.rules.goal, setup.rules.target) = (Goal::Lines, 1);
        let mut game = Match::new(setup).unwrap();
        tap(&mut game, 0, Control::HardDrop);
        assert_eq!(game.outcome(), Some(Outcome::Won));
        game.write(0, 10, Input::PlayOn);
        assert_eq!((game.outcome().is_none(), game.time()), (mode == Mode::Marathon, 10));
    }
}

proptest! {
    #![proptest_config(cases(200))]

    /// When an attack is taken does depend on the ticks, and so is written down as a move.
    #[test]
    fn the_tick_size_never_changes_a_race(seed: u64, tick in 1..50_usize) {
        let dice = &mut Dice::new(seed);
        let rules = random_setup(dice).rules;
        let mut whole = Match::new(MatchSetup { rules, ..MatchSetup::new(Mode::Ultra, seed).with_bot(BOT, 1) }).unwrap();
        let mut ticked = whole.clone();
        for _ in 0..200 {
            let (wait, lane, input) = random_input(dice);
            let times = whole.now()..whole.now() + wait;
            times.clone().step_by(tick).for_each(|now| _ = ticked.play_to(now));
            ticked.write(lane, times.end, input);
            whole.write(lane, times.end, input);
            prop_assert_eq!([0, 1].map(|lane| ticked.lane(lane).game()), [0, 1].map(|lane| whole.lane(lane).game()));
        }
    }
}
