use coach::practice::{Sandbox, Trainer, Verdict, Weaknesses};
use proptest::prelude::*;
use wallkick::engine::Key;
use wallkick::engine::finesse::shortest;
use wallkick::engine::*;

use crate::finesse::take_steps;
use crate::support::{Player, cases, game_with};

fn attempt(trainer: &Trainer, steps: &[Key]) -> Locked {
    let mut game = Sandbox::new(trainer.start(), Handling::default(), 1).unwrap().game().clone();
    take_steps(&mut game, steps);
    game.drop_piece()
}

fn dropped(piece: &str, steps: &[Key]) -> Locked {
    let mut game = game_with(piece, "XXXXXXXXX.");
    take_steps(&mut game, steps);
    game.drop_piece()
}

#[test]
fn a_miss_shows_the_keys_and_asks_again() {
    let mut trainer = Trainer::new(1, &Weaknesses::default());
    for _ in 0..20 {
        let (target, keys) = (trainer.target(), shortest(trainer.target()));
        let mut weaknesses = Weaknesses::default();
        assert_eq!(trainer.hint(), None);
        let wasteful = [&[Key::Left, Key::Right], &keys[..]].concat();
        let elsewhere = if target.x < 5 { Key::DasRight } else { Key::DasLeft };
        for (steps, verdict) in [(wasteful, Verdict::TooManyKeys), (vec![elsewhere], Verdict::WrongPlace)] {
            assert_eq!(trainer.judge(&attempt(&trainer, &steps), false, &mut weaknesses), verdict);
            assert_eq!((trainer.target(), trainer.hint()), (target, Some(keys.clone())));
        }
        assert_eq!(trainer.judge(&attempt(&trainer, &keys), false, &mut weaknesses), Verdict::Right);
        assert_ne!(trainer.target(), target);
        assert_eq!(weaknesses.recent_faults(target), 2);
    }
}

#[test]
fn faults_in_real_games_come_back_more_often_until_they_stop() {
    let locked = dropped("S", &[Key::RotateLeft, Key::Right]);
    let target = locked.placement.shifted(0, -1);
    let times_asked = |weaknesses: &Weaknesses| {
        (0..1000).filter(|&seed| Trainer::new(seed, weaknesses).target().covers_same_cells(target)).count()
    };
    let mut weaknesses = Weaknesses::default();
    let at_first = times_asked(&weaknesses);
    (0..3).for_each(|_| weaknesses.note(&locked, true));
    assert!(at_first > 0 && times_asked(&weaknesses) > 10 * at_first);
    (0..8).for_each(|_| weaknesses.note(&locked, false));
    assert_eq!(times_asked(&weaknesses), at_first);
}

#[test]
fn the_stored_form_is_pinned_and_damage_is_named() {
    let mut weaknesses = Weaknesses::default();
    weaknesses.note(&dropped("T", &[]), true);
    assert_eq!(weaknesses.to_text(), "1,83:257");
    assert_eq!(Weaknesses::from_text("2,83:257"), None);
    for text in ["1,83:257,84", "1,83:257,280:1", "1,83:257,4:x"] {
        assert_eq!(Weaknesses::from_text(text), None);
    }
}

fn any_weaknesses() -> impl Strategy<Value = Weaknesses> {
    prop::collection::vec(("[IOT]", 0..4_usize, any::<bool>()), 0..30).prop_map(|tries| {
        let mut weaknesses = Weaknesses::default();
        for (piece, turns, fault) in tries {
            weaknesses.note(&dropped(&piece, &vec![Key::RotateRight; turns]), fault);
        }
        weaknesses
    })
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn memories_survive_storage_and_merge_in_any_order(a in any_weaknesses(), b in any_weaknesses()) {
        prop_assert_eq!(&Weaknesses::from_text(&a.to_text()).unwrap(), &a);
        let (mut twice, mut once) = (a.clone(), b.clone());
        twice.merge(&b);
        twice.merge(&b);
        once.merge(&a);
        prop_assert_eq!(twice, once);
    }
}
