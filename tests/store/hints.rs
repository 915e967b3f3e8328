//! Hint always answers, with keys that this player can press.

use coach::Advice;
use coach::practice::lessons::Status::Solved;
use coach::puzzles::PuzzleKind;
use engine::matches::timeline::Timeline;
use proptest::prelude::*;
use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::screens::puzzles::Puzzles;
use wallkick::store::{ExternalEvent, Notice, Status, StoreAction};

use crate::support::cases;
use crate::tab::Tab;

fn hint(tab: &mut Tab) -> Option<Advice> {
    tab.run(Command::Hint);
    tab.answer_all();
    tab.state.shared.hint.clone()
}

/// Whether the piece has come level with the place that a key tucks it into.
fn leads_to(game: &Game, key: Key, target: Placement) -> bool {
    let mut game = game.clone();
    game.apply(0, Input::Press(key.control()));
    game.advance(game.now() + 20);
    game.ghost().is_some_and(|landing| landing.covers_same_cells(target))
}

/// Presses each key after a pause, and holds one that repeats for as long as it can move the piece.
fn follow(tab: &mut Tab, Advice { keys, placement, .. }: &Advice, pause_ms: u64) {
    let pieces = tab.pieces();
    // In Classic a piece is left to fall, up to a tuck and after it.
    let keys = [&keys[..], &[Key::Fall]].concat();
    for (index, &key) in keys.iter().enumerate() {
        tab.wait(if index > 0 && keys[index - 1] == Key::Fall { 0 } else { pause_ms });
        if tab.pieces() > pieces {
            return;
        }
        if key != Key::Fall {
            tab.send(StoreAction::Press(key.control()));
        }
        let is_held = |tab: &Tab| {
            let can_go = |dx, dy| tab.game().active().is_some_and(|at| tab.game().matrix().fits(at.shifted(dx, dy)));
            match key {
                Key::DasLeft => can_go(-1, 0),
                Key::DasRight => can_go(1, 0),
                Key::Sink => can_go(0, -1),
                Key::Fall => {
                    keys.get(index + 1).is_none_or(|&tuck| tuck == Key::Fall || !leads_to(tab.game(), tuck, *placement))
                }
                _ => false,
            }
        };
        while tab.pieces() == pieces && tab.status().is_live() && is_held(tab) {
            tab.wait(tab.state.next_deadline().map_or(1, |due| due.saturating_sub(tab.now).max(1)));
        }
        if key != Key::Fall {
            tab.wait(20);
            tab.send(StoreAction::Release(key.control()));
        }
    }
}

fn last_placement(tab: &Tab) -> Placement {
    if let Some(board) = tab.state.practice_board() {
        return board.sandbox.locks().last().unwrap().placement;
    }
    let timeline = Timeline::from_bytes(tab.state.play.game().to_bytes()).unwrap();
    timeline.track(Default::default()).unwrap().turns().last().unwrap().locked.placement
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn in_every_mode_a_hints_keys_are_bound_and_land_the_piece_at_a_persons_pace(seed: u64) {
        let dice = &mut Dice::new(seed);
        let games = Mode::ALL.iter().map(|mode| format!("#/play/{}?seed={}", mode.name(), seed % 1000));
let mut tried = 0;
for mode in games.chain(["#/practice".to_owned(), "#/practice?rules=league".to_owned()]) {
            let mut tab = Tab::open(&mode);
            for (field, least, most) in [
                (HandlingField::Das, 50, 300),
                (HandlingField::Arr, 0, 80),
                (HandlingField::SoftDrop, 5, 41),
                (HandlingField::SrsPlus, 0, 1),
            ] {
                tab.send(StoreAction::SetHandling(field, (least + dice.roll(most - least + 1)) as u32));
            }
            let spare = [Command::Rotate180, Command::RotateLeft, Command::Hold, Command::SoftDrop];
            let unbound = Vec::from_iter(spare.into_iter().filter(|_| dice.roll(3) == 0));
            for command in &unbound {
                tab.state.shared.profile.read_item(&format!("keys.{}", command.name()), "").unwrap();
            }
            tab.run(Command::NewGame);
            if !tab.state.offers_hints() {
                continue;
            }
            tried += 1;
            for _ in 0..12 {
                while tab.game().active().is_none() {
                    tab.wait(1);
                }
                let advice = hint(&mut tab).unwrap();
                let is_unbound = |key: &Key| *key != Key::Fall && unbound.iter().any(|it| it.control() == Some(key.control()));
                prop_assert!(!advice.keys.iter().any(is_unbound), "{mode:?}: {:?}", advice.keys);

                follow(&mut tab, &advice, [80, 180][dice.roll(2)]);
                prop_assert!(last_placement(&tab).covers_same_cells(advice.placement), "{mode:?}: {:?}", advice.keys);
            }
        }
        prop_assert_eq!(tried, 6);
    }
}

#[test]
fn a_player_who_steers_by_gestures_is_never_told_to_turn_twice_at_once() {
    let mut tab = Tab::open("#/practice");
    tab.state.shared.device.is_touch_screen = true;
    tab.send(StoreAction::Gesture(Control::Left));
    for _ in 0..40 {
        let keys = hint(&mut tab).unwrap().keys;
        assert!(!keys.contains(&Key::Rotate180));
        tab.press_keys(&keys);
        tab.wait(10);
    }
}

#[test]
fn a_hint_between_two_pieces_is_for_the_next() {
    let mut tab = Tab::playing("#/play/classic");
    while tab.pieces() == 0 {
        tab.wait(16);
    }
    assert!(tab.game().active().is_none() && hint(&mut tab).is_none());
    tab.wait(400);
    tab.answer_all();
    assert_eq!(tab.state.shared.hint.as_ref().unwrap().placement.piece, tab.game().active().unwrap().piece);
}

#[test]
fn hints_solve_a_puzzle_from_wherever_the_player_has_got_to() {
    use Control::{HardDrop, Hold};
    for kind in PuzzleKind::ALL.iter().map(|kind| kind.name()) {
        for slip in [&[Hold][..], &[HardDrop], &[Hold, HardDrop, Hold], &[HardDrop; 30]] {
            let mut tab = Tab::open(&format!("#/puzzles/{kind}"));
            tab.answer_all();
            for &control in slip {
                tab.tap(&[control]);
                tab.wait(10);
            }
            let is_solved = |tab: &Tab| tab.state.task_status() == Some(Solved);
            for _ in 0..12 {
                if !is_solved(&tab) {
                    let keys = hint(&mut tab).unwrap().keys;
                    tab.press_keys(&keys);
                    tab.wait(10);
                }
            }
            assert!(is_solved(&tab) && tab.notices().is_empty(), "{kind} {slip:?}");
        }
    }
}

#[test]
fn a_hint_after_topping_out_in_practice_goes_back_a_piece() {
    let mut tab = Tab::open("#/practice");
    tab.top_out();
    assert!(hint(&mut tab).is_some() && tab.status() == Status::Playing);
}

#[test]
fn next_brings_a_puzzle_after_the_worker_has_failed() {
    let mut tab = Tab::open("#/puzzles");
    tab.answer_one();
    tab.jobs.clear();
    tab.send(ExternalEvent::Notice(Notice::WorkerFailed));
    let puzzle = |tab: &Tab| tab.state.screen::<Puzzles>().unwrap().puzzle.clone();
    let first = puzzle(&tab);
    tab.send(StoreAction::NextTask);
    tab.answer_all();
    assert!(puzzle(&tab).is_some() && puzzle(&tab) != first);
}
