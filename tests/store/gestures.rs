use proptest::prelude::*;
use wallkick::engine::Control::{self, *};
use wallkick::profile::settings::{Setting, Touch};
use wallkick::store::{Device, ExternalEvent, FingerAt, Gesture, GestureTip, StoreAction};

use crate::support::cases;
use crate::tab::Tab;

/// What a finger does that goes along straight legs of (right, down, milliseconds), seen every `frame` ms.
fn stroke(cell: f64, frame: f64, legs: &[(f64, f64, f64)]) -> Vec<Control> {
    let mut at = FingerAt { x: 500.0, y: 100.0, ms: 0.0 };
    let mut gesture = Gesture::new(at, cell, 0.0, false);
    let mut taps = Vec::new();
    for &(right, down, ms) in legs {
        let steps = (ms / frame).ceil();
        for _ in 0..steps as usize {
            at = FingerAt { x: at.x + right / steps, y: at.y + down / steps, ms: at.ms + ms / steps };
            if (right, down) != (0.0, 0.0) {
                taps.extend(gesture.moved(at));
            }
        }
    }
    taps.extend(gesture.lifted(at));
    taps
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_steady_drag_down_the_board_is_soft(cell in 10.0..64.0, frame in 4.0..34.0, ms in 450.0..3000.0) {
        prop_assert_eq!(stroke(cell, frame, &[(0.0, 20.5 * cell, ms)]), [StepDown; 20]);
    }

    #[test]
    fn a_flick_drops_where_a_drag_has_put_the_piece(
        cell in 10.0..64.0,
        frame in 4.0..20.0,
        columns in 0..5_usize,
        (length, ms, slant) in (90.0..300.0, 40.0..180.0, -0.2..0.2),
    ) {
        let drag = (-(columns as f64 + 0.1) * cell, 0.0, 300.0);
        let mut taps = stroke(cell, frame, &[drag, (0.0, 0.0, 100.0), (slant * length, length, ms)]);
        taps.retain(|&tap| tap != StepDown);
        prop_assert_eq!(taps, [vec![Left; columns], vec![HardDrop]].concat());
    }

    #[test]
    fn a_finger_that_stops_before_it_lifts_drops_nothing(cell in 10.0..64.0, length in 40.0..600.0, rest in 100.0..900.0) {
        prop_assert!(!stroke(cell, 16.0, &[(0.0, length, 100.0), (0.0, 0.0, rest)]).contains(&HardDrop));
    }

    #[test]
    fn a_flick_up_holds_and_a_tap_rotates(cell in 10.0..64.0, ms in 30.0..200.0) {
        prop_assert_eq!(stroke(cell, 16.0, &[(5.0, -80.0, ms)]), [Hold]);
        prop_assert_eq!(stroke(cell, 16.0, &[(2.0, 3.0, ms)]), [RotateRight]);
    }
}

fn on_a_phone(address: &str) -> Tab {
    let mut tab = Tab::playing(address);
    tab.send(ExternalEvent::Device(Device { is_touch_screen: true, ..Device::default() }));
    tab
}

#[test]
fn a_first_game_teaches_each_gesture_that_it_has_until_it_is_made() {
    use GestureTip as Tip;
    for (mode, last) in [("marathon", Some(Tip::Hold)), ("wide", None)] {
        let mut tab = on_a_phone(&format!("#/play/{mode}"));
        for (tip, control) in [(Tip::Move, Right), (Tip::Rotate, RotateRight), (Tip::Drop, HardDrop)] {
            tab.tap(&[Left]);
            assert_eq!(tab.state.gesture_tip(), Some(tip));
            tab.send(StoreAction::Gesture(control));
        }
        assert_eq!((tab.state.gesture_tip(), tab.pieces()), (last, 1));
    }
}

#[test]
fn tips_are_only_for_the_first_pieces_of_a_first_game_with_gestures() {
    assert_eq!(Tab::playing("#/play/marathon").state.gesture_tip(), None);

    let mut tab = on_a_phone("#/play/marathon");
    tab.set(Setting::Touch, Touch::Buttons as u32);
    assert_eq!(tab.state.gesture_tip(), None);
    tab.set(Setting::Touch, Touch::Both as u32);
    tab.drop_pieces(7);
    assert_eq!(tab.state.gesture_tip(), Some(GestureTip::Move));
    tab.drop_pieces(1);
    assert_eq!(tab.state.gesture_tip(), None);
    tab.top_out();
    tab.send(StoreAction::Confirm);
    assert_eq!((tab.state.gesture_tip(), tab.pieces()), (None, 0));
}
