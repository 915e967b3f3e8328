use formats::tetrio::TetrioError;
use wallkick::content::Content;
use wallkick::profile::Profile;
use wallkick::profile::bindings::Command;
use wallkick::profile::tetrio_controls::read_controls;

const SETTINGS: &str = include_str!("../data/settings.ttc");

fn applied(text: &str) -> Profile {
    assert_eq!(Content::of(text), Some(Content::TetrioControls));
    let mut profile = Profile::default();
    read_controls(text).unwrap().apply(&mut profile);
    profile
}

#[test]
fn frames_become_milliseconds() {
    let handling = applied(SETTINGS).handling;
    assert_eq!((handling.das_ms, handling.arr_ms, handling.das_cut_ms, handling.soft_drop), (92, 0, 17, 41));
    assert_eq!((handling.drop_guard_ms, handling.recharge_das, handling.srs_plus), (0, true, true));
}

#[test]
fn keys_replace_those_of_the_keyboard_and_leave_their_old_commands() {
    use Command::*;
    let bindings = applied(SETTINGS).bindings;
    assert_eq!(
        [Left, RotateRight, RotateLeft, Rotate180, Hold, Hint, NewGame].map(|command| bindings.keys(command).join(" ")),
        ["KeyJ Pad14", "NumpadEnter Pad1", "KeyH Pad0", "Pad3", "ShiftLeft ShiftRight Pad4 Pad5", "Pad2", "KeyR Pad8"]
    );
}

#[test]
fn a_preset_is_spelt_out_if_it_is_known_and_otherwise_changes_no_key() {
    let bindings = |style| applied(&SETTINGS.replace("\"style\":\"custom", &format!("\"style\":\"{style}"))).bindings;
    assert_eq!(bindings("guideline").keys(Command::Left), ["ArrowLeft", "Numpad4", "Pad14"]);
    assert_eq!(bindings("wasd"), Profile::default().bindings);
}

#[test]
fn an_impossible_value_is_named() {
    for value in ["\"fast\"", "-1", "999"] {
        let error = TetrioError::Setting(format!("das = {}", value.trim_matches('"')));
        assert_eq!(read_controls(&SETTINGS.replace("5.5", value)), Err(error));
    }
}

#[test]
fn a_slot_with_no_key_is_passed_over() {
    let text = SETTINGS.replace(r#""KEYJ""#, r#""KEYJ", null, """#);
    assert!(text != SETTINGS && applied(&text) == applied(SETTINGS));
}

#[test]
fn soft_drop_and_the_das_cut_work_as_they_do_there() {
    let handling = applied(SETTINGS).handling;
    assert!(handling.soft_drop_floor && handling.cut_at_wall);
}
