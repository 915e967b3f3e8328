//! What holds under any rules, handling, inputs and times.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use wallkick::engine::field::Field;
use wallkick::engine::*;

use crate::*;

/// Each field at its default, near either end of its range, or anywhere in it.
fn any_of<T: Default + std::fmt::Debug>(fields: &'static [Field<T>]) -> impl Strategy<Value = T> {
    vec((0..6, any::<u32>()), fields.len()).prop_map(move |draws| {
        let mut value = T::default();
        for (field, (kind, draw)) in fields.iter().zip(draws) {
            let (min, max) = field.kind.range();
            let choices = [(field.get)(&value), min, min, max.min(min + draw % 4), max, min + draw % (max - min + 1)];
            (field.set)(&mut value, choices[kind as usize]);
        }
        value
    })
}

fn any_game() -> impl Strategy<Value = Game> {
    (any_of(Rules::FIELDS), any_of(Handling::FIELDS), any::<u64>()).prop_map(|(rules, handling, seed)| {
        let mut setup = Setup::new(rules, seed);
        setup.handling = handling;
        Game::new(&setup).unwrap()
    })
}

/// Inputs, each after a wait.
fn any_play() -> impl Strategy<Value = Vec<(u32, Input)>> {
    use Control::*;
    let control = || select(&[Left, Right, SoftDrop, StepDown, RotateRight, RotateLeft, Rotate180, Hold, HardDrop][..]);
    let input = prop_oneof![
        20 => control().prop_map(Input::Press),
        10 => control().prop_map(Input::Release),
        2 => select(&[Input::ReleaseAll, Input::PlayOn, Input::Gesture, Input::Garbage(2), Input::Garbage(255)][..]),
        1 => any_of(Handling::FIELDS).prop_map(Input::Handling),
    ];
    vec((prop_oneof![Just(0), 0..40_u32, 0..1500_u32], input), 0..120)
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn the_piece_is_never_inside_the_stack(mut game in any_game(), play in any_play(), rules in any_of(Rules::FIELDS)) {
        for (index, (wait, input)) in play.into_iter().enumerate() {
            if index == 60 {
                game = game.continued(rules, Handling::default()).unwrap();
            }
            // Some times run backwards.
            game.apply((game.now() + wait).saturating_sub(10), input);
            // Under classic timing it can enter there, and stay until it locks.
            let is_high = game.rules().high_entry && game.rules().rotation == Rotation::Srs;
            let entry = |piece| game.kicks().spawn(piece, game.rules().width, game.rules().height).shifted(0, is_high.into());
            let has_just_entered = |at: Placement| game.steering().is_some() && at == entry(at.piece);
            prop_assert!(game.active().is_none_or(|at| (game.matrix().fits(at) || has_just_entered(at)) && game.outcome().is_none()));
            prop_assert!(game.matrix().rows().all(|row| row.contains(&None)));
        }
    }

    #[test]
    fn the_tick_size_never_changes_a_game(mut game in any_game(), play in any_play(), tick in 1..50_usize) {
        let mut ticked = game.clone();
        for (wait, input) in play {
            let time = game.now() + wait;
            let mut events = Vec::from_iter((game.now()..time).step_by(tick).flat_map(|now| ticked.advance(now)));
            events.extend(ticked.apply(time, input));
            prop_assert_eq!(events, game.apply(time, input));
            prop_assert_eq!(&ticked, &game);
        }
    }

    #[test]
    fn nothing_happens_before_the_next_deadline_and_something_at_it(mut game in any_game(), play in any_play()) {
        let seen = |game: &Game| (game.active(), game.position(0), *game.stats(), game.phase(), game.incoming());
        for (wait, input) in play {
            game.apply(game.now() + wait, input);
            let (mut idle, deadline) = (game.clone(), game.next_deadline());
            prop_assert!(deadline.is_none_or(|deadline| deadline > game.now()));
            prop_assert_eq!(idle.advance(deadline.unwrap_or(u32::MAX) - 1), []);
            prop_assert_eq!((seen(&idle), idle.next_deadline()), (seen(&game), deadline));
            prop_assert!(deadline.is_none_or(|deadline| !idle.advance(deadline).is_empty() || seen(&idle) != seen(&game)));
        }
    }
}
