//! Keys and time: pauses, stalls and lost key-ups.

use wallkick::engine::Control::*;
use wallkick::profile::bindings::Command;
use wallkick::screens::analysis::practice::PracticeAction;
use wallkick::store::{Cue, PauseCause, Status, StoreAction};

use crate::support::Player;
use crate::tab::Tab;

#[test]
fn the_refresh_rate_changes_nothing() {
    for hertz in [30, 60, 120, 144] {
        let mut tab = Tab::playing("#/play/marathon?seed=1");
        let row = tab.game().active().unwrap().y;
        for frame in 1..=hertz * 11 / 2 {
            tab.now = frame * 1000 / hertz;
            tab.send(StoreAction::Tick);
        }
        assert_eq!((tab.state.figures().time, tab.game().active().unwrap().y), (5500, row - 5));
    }
}

#[test]
fn a_pause_hides_the_board_and_stops_keys_and_clock() {
    let mut tab = Tab::playing("#/");
    tab.wait(700);
    let before = tab.game().clone();
    tab.run(Command::Pause);
    assert!(tab.state.hides_board() && !tab.state.is_running());
    tab.tap(&[Left, RotateRight, Hold, HardDrop]);
    tab.wait(60_000);
    tab.run(Command::Pause);
    assert_eq!((tab.status(), tab.game()), (Status::Playing, &before));
}

#[test]
fn nothing_is_held_after_the_focus_was_lost() {
    for (address, resumes) in [("#/", true), ("#/practice", false)] {
        let mut tab = Tab::playing(address);
        tab.send(StoreAction::Press(Left));
        let columns = tab.game().columns();
        tab.send(StoreAction::Interrupt(PauseCause::LookedAway));
        assert_eq!(tab.status() == Status::Paused, resumes);
        tab.send(StoreAction::Confirm);
        tab.wait(500);
        assert_eq!((tab.status(), tab.game().columns()), (Status::Playing, columns));

        // The key-up that never came must not swallow the next one.
        tab.tap(&[Left]);
        tab.wait(500);
        assert_eq!(tab.game().columns().0, columns.0 - 1);
    }
}

#[test]
fn hiding_the_tab_during_a_clear_stops_the_clock() {
    let mut tab = Tab::playing("#/play/custom?seed=1&clear-delay=400");
    while tab.game().stats().lines == 0 {
        tab.play_well(50);
    }
    let time = tab.game().time();
    tab.send(StoreAction::Interrupt(PauseCause::LookedAway));
    tab.wait(30_000);
    tab.send(StoreAction::Confirm);
    assert_eq!((tab.game().time(), tab.game().active()), (time, None));
    tab.wait(400);
    assert!(tab.game().active().is_some());
}

#[test]
fn a_stall_pauses_whatever_message_follows_it() {
    for action in
        [StoreAction::Tick, StoreAction::Press(HardDrop), StoreAction::Run(Command::Pause), StoreAction::Confirm]
    {
        let mut tab = Tab::playing("#/");
        tab.wait(300);
        tab.now += 30_000;
        tab.send(action.clone());
        assert_eq!((tab.status(), tab.game().time(), tab.pieces()), (Status::Paused, 300, 0), "{action:?}");
    }
}

#[test]
fn enter_does_not_dismiss_a_result_that_was_never_shown() {
    let mut tab = Tab::playing("#/play/custom?goal=seconds&target=1");
    tab.wait(990);
    tab.now += 20;
    tab.send(StoreAction::Confirm);
    assert_eq!(tab.status(), Status::Won);
    tab.send(StoreAction::Confirm);
    assert_eq!(tab.status(), Status::Playing);
}

#[test]
fn a_long_think_in_practice_is_a_stall_only_under_gravity() {
    let mut tab = Tab::open("#/practice");
    tab.wait(60_000);
    tab.tap(&[HardDrop]);
    assert_eq!((tab.status(), tab.pieces(), tab.state.is_running()), (Status::Playing, 1, false));

    tab.send(PracticeAction::ToggleGravity);
    let row = tab.game().active().unwrap().y;
    tab.wait(2500);
    tab.now += 60_000;
    tab.send(StoreAction::Tick);
    assert_eq!((tab.status(), tab.game().active().unwrap().y), (Status::Paused, row - 2));
}

#[test]
fn a_time_stamp_from_the_past_counts_as_now() {
    let mut tab = Tab::playing("#/");
    tab.wait(500);
    tab.now = 480;
    tab.tap(&[HardDrop]);
    assert_eq!((tab.pieces(), tab.game().time()), (1, 500));
}

#[test]
fn a_control_is_held_until_its_last_key_is_up() {
    for (releases, leftmost) in [(1, 1), (2, 2)] {
        let mut tab = Tab::open("#/practice?queue=T");
        (0..2).for_each(|_| tab.send(StoreAction::Press(Left)));
        (0..releases).for_each(|_| tab.send(StoreAction::Release(Left)));
        tab.wait(500);
        assert_eq!(tab.game().columns().0, leftmost);
    }
}

#[test]
fn a_direction_held_through_a_restart_charges_in_the_countdown() {
    let mut tab = Tab::playing("#/play/sprint");
    tab.send(StoreAction::Press(Right));
    tab.run(Command::NewGame);
    assert_eq!(tab.status(), Status::Countdown);
    tab.wait(1150);
    assert_eq!(tab.game().columns().1, 10);
}

#[test]
fn sounds_come_from_the_pieces_side() {
    let mut tab = Tab::open("#/practice?queue=II");
    for side in [Left, Right] {
        tab.tap(&[RotateRight]);
        tab.tap(&[side; 5]);
        tab.tap(&[HardDrop]);
    }
    tab.cues.retain(|&(cue, _)| cue == Cue::Drop);
    assert_eq!(tab.cues, [(Cue::Drop, -100), (Cue::Drop, 100)]);
}

#[test]
fn a_pause_that_the_player_did_not_ask_for_has_its_cause_until_play_goes_on() {
    let mut tab = Tab::playing("#/");
    tab.run(Command::Pause);
    tab.send(StoreAction::Interrupt(PauseCause::LookedAway));
    assert_eq!(tab.state.shared.pause_cause, None);
    for cause in [PauseCause::LookedAway, PauseCause::PadUnplugged, PauseCause::Stalled] {
        tab.run(Command::Pause);
        assert_eq!(tab.state.shared.pause_cause, None);
        tab.now += if cause == PauseCause::Stalled { 2000 } else { 0 };
        tab.send(if cause == PauseCause::Stalled { StoreAction::Tick } else { StoreAction::Interrupt(cause) });
        assert_eq!((tab.status(), tab.state.shared.pause_cause), (Status::Paused, Some(cause)));
    }
}

#[test]
fn a_turn_that_is_held_from_before_a_restart_waits_for_the_first_piece() {
    let mut tab = Tab::playing("#/play/sprint");
    tab.send(StoreAction::Press(RotateRight));
    tab.run(Command::NewGame);
    tab.wait(1000);
    assert_eq!(tab.game().active().unwrap().facing, wallkick::engine::Facing::East);
}
