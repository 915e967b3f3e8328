//! Settings, export and import, and notices.

use wallkick::engine::Control::*;
use wallkick::engine::HandlingField;
use wallkick::profile::Profile;
use wallkick::profile::bindings::Command;
use wallkick::profile::export::ImportError;
use wallkick::profile::settings::Setting;
use wallkick::screens::settings::SettingsAction;
use wallkick::store::{ExternalEvent, Notice, Source, Status, StoreAction};

use crate::support::Player;
use crate::tab::Tab;

fn tuned() -> Tab {
    let mut tab = Tab::open("#/settings");
    tab.set(HandlingField::Das, 83);
    tab.set(HandlingField::Arr, 0);
    tab.send(SettingsAction::ToggleRebinding(Command::Left));
    tab.send(StoreAction::ChooseKey("KeyJ".into()));
    tab
}

fn assert_tuned(tab: &Tab) {
    let Profile { handling, bindings, .. } = &tab.state.shared.profile;
    assert_eq!((handling.das_ms, handling.arr_ms, bindings.commands("KeyJ").next()), (83, 0, Some(Command::Left)));
}

fn import(tab: &mut Tab, text: &str) {
    tab.send(StoreAction::Open(Source::Import, text.to_owned()));
    tab.answer_all();
}

#[test]
fn handling_applies_at_once_on_every_board() {
    for address in ["#/settings", "#/practice", "#/play/marathon"] {
        let mut tab = Tab::playing(address);
        tab.set(HandlingField::Das, 83);
        tab.set(HandlingField::Arr, 0);
        tab.send(StoreAction::Press(Left));
        tab.wait(83);
        assert_eq!(tab.game().columns().0, 1, "{address}");
    }
}

#[test]
fn a_suspended_game_takes_up_new_handling_as_it_resumes() {
    let mut tab = Tab::playing("#/");
    tab.go("#/settings");
    tab.set(HandlingField::Das, 83);
    tab.go("#/");
    tab.run(Command::Pause);
    assert_eq!(tab.game().handling().das_ms, 83);
}

#[test]
fn ghost_previews_and_countdown_apply() {
    let mut tab = Tab::open("#/play/sprint");
    tab.set(Setting::Countdown, 0);
    tab.run(Command::NewGame);
    assert_eq!((tab.status(), tab.cells("ghost"), tab.state.previews_shown()), (Status::Playing, 4, 5));
    tab.set(Setting::Ghost, 0);
    tab.set(Setting::Previews, 2);
    assert_eq!((tab.cells("ghost"), tab.state.previews_shown()), (0, 2));
}

#[test]
fn changes_are_kept_and_so_is_a_reset() {
    let mut tab = tuned();
    tab.set(HandlingField::Das, 1001);
    let mut tab = tab.reload();
    assert_tuned(&tab);
    tab.send(SettingsAction::Reset);
    assert_eq!(tab.reload().state.shared.profile, Profile::default());
}

#[test]
fn leaving_the_screen_stops_waiting_for_a_key() {
    let mut tab = Tab::open("#/settings");
    tab.send(SettingsAction::ToggleRebinding(Command::Left));
    tab.go("#/");
    tab.send(StoreAction::ChooseKey("KeyJ".into()));
    assert_eq!(tab.state.shared.profile, Profile::default());
}

#[test]
fn the_board_on_the_settings_screen_never_ends() {
    let mut tab = Tab::open("#/settings");
    tab.drop_pieces(40);
    assert_eq!(tab.status(), Status::Playing);
}

#[test]
fn an_export_brings_everything_back_and_a_second_import_adds_nothing() {
    let mut old = tuned();
    old.go("#/");
    old.run(Command::NewGame);
    old.top_out();
    old.send(StoreAction::Export);
    // The file is wanted wherever the player has gone meanwhile.
    old.go("#/practice");
    old.answer_all();

    let mut new = Tab::open("#/records");
    for added in [1, 0] {
        import(&mut new, &old.output);
        assert_eq!(new.notices().last(), Some(&Notice::Imported(added)));
    }
    let new = new.reload();
    assert_tuned(&new);
    assert_eq!((&new.archive, &new.state.shared.records), (&old.archive, &old.state.shared.records));
}

#[test]
fn a_cut_export_changes_nothing() {
    let mut old = tuned();
    old.send(StoreAction::Export);
    old.answer_all();
    let mut new = Tab::open("#/settings");
    import(&mut new, &old.output[..old.output.len() - 20]);
    assert_eq!(new.notices(), [Notice::Import(ImportError::Cut)]);
    assert!(new.state.shared.profile == Profile::default() && new.storage.items.borrow().is_empty());
}

#[test]
fn only_notices_about_the_whole_page_outlast_their_screen() {
    let mut tab = Tab::open("#/records");
    tab.is_archive_full = true;
    let damaged = Notice::Damaged(vec!["wallkick.game.1.0".into()]);
    tab.storage.items.borrow_mut().insert("wallkick.game.1.0".into(), "cut".into());
    for notice in [Notice::NotSaving, Notice::GameGone, Notice::NotSaving, damaged.clone()] {
        tab.send(ExternalEvent::Notice(notice));
    }
    tab.go("#/");
    assert_eq!(tab.notices(), [Notice::NotSaving, damaged]);
    tab.send(StoreAction::RemoveDamaged(vec!["wallkick.game.1.0".into()]));
    tab.send(StoreAction::Dismiss(Notice::NotSaving));
    assert!(tab.notices().is_empty() && tab.storage.items.borrow().is_empty());
}
