//! Before the second module has arrived.

use wallkick::engine::Control;
use wallkick::profile::bindings::Command;
use wallkick::store::*;

use crate::tab::Tab;

fn complete(tab: &mut Tab) {
    tab.send(ExternalEvent::Extras(&EXTRAS));
}

#[test]
fn a_whole_game_needs_no_extras() {
    let mut tab = Tab::without_extras("#/play/marathon?seed=1");
    tab.run(Command::NewGame);
    while tab.status() == Status::Playing {
        tab.tap(&[Control::Left, Control::RotateRight, Control::HardDrop]);
    }
    assert_eq!((tab.status(), tab.archive.len()), (Status::Over, 1));
    assert!(!tab.state.has_extras());
}

#[test]
fn another_screen_waits_for_them_and_pauses_the_game() {
    let mut tab = Tab::without_extras("#/play/marathon");
    tab.run(Command::NewGame);
    tab.go("#/records");
    tab.run(Command::Hint);
    assert!(matches!(tab.state.screen, Screen::Loading));
    assert_eq!(tab.state.play.status(), Status::Paused);
    complete(&mut tab);
    assert!(matches!(tab.state.screen, Screen::Records));
}

#[test]
fn only_the_last_address_is_opened() {
    let mut tab = Tab::without_extras("#/records");
    tab.go("#/lessons");
    complete(&mut tab);
    assert!(matches!(tab.state.screen, Screen::Lessons));

    let mut tab = Tab::without_extras("#/records");
    tab.go("#/play/zen");
    complete(&mut tab);
    assert!(matches!(tab.state.screen, Screen::Play));
}

#[test]
fn a_click_that_needs_them_is_carried_out_when_they_come_and_the_notice_goes() {
    let mut tab = Tab::without_extras("#/play/custom?width=6");
    tab.send(Action::Share);
    tab.send(ExternalEvent::Notice(Notice::Incomplete));
    assert_eq!((tab.output.as_str(), tab.notices()), ("", &[Notice::Incomplete][..]));
    complete(&mut tab);
    assert_eq!((tab.output.as_str(), tab.notices()), ("#/play/custom?width=6", &[][..]));
}
