//! A step that discards the player's work can be taken back.

use wallkick::engine::{HandlingField, Mode};
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::records::RecordsAction;
use wallkick::screens::settings::SettingsAction;
use wallkick::store::{Notice, Source, Status, StoreAction, Undoable};

use crate::archive::{exported, with_two_games};
use crate::tab::Tab;

#[test]
fn games_deleted_one_after_another_come_back_together() {
    for is_second_refused in [false, true] {
        let mut tab = with_two_games(is_second_refused);
        let (records, file) = (tab.state.shared.records.clone(), exported(&mut tab));
        records.all().iter().for_each(|record| tab.send(RecordsAction::Delete(record.id())));
        assert_eq!((tab.archive.len(), tab.notices()), (0, &[Notice::Undoable(Undoable::DeletedGames(2))][..]));
        tab.send(StoreAction::UndoLastStep);
        assert_eq!((exported(&mut tab), tab.notices()), (file, &[][..]));
    }
}

#[test]
fn a_closed_notice_undoes_nothing() {
    let mut tab = with_two_games(false);
    tab.send(RecordsAction::Delete(tab.archive[0].0.id()));
    tab.send(StoreAction::Dismiss(tab.notices()[0].clone()));
    tab.send(StoreAction::UndoLastStep);
    assert_eq!(tab.archive.len(), 1);
}

#[test]
fn settings_come_back_after_an_import_or_a_reset() {
    let import = StoreAction::Open(Source::Import, exported(&mut Tab::open("#/")));
    for step in [import, SettingsAction::Reset.into(), SettingsAction::ResetColours.into()] {
        let mut tab = Tab::open("#/settings");
        tab.send(step.clone());
        tab.answer_all();
        assert!(!tab.notices().iter().any(|notice| matches!(notice, Notice::Undoable(_))), "nothing was lost");

        tab.set(HandlingField::Das, 83);
        tab.set(Setting::ColourT, 0x12_34_56);
        let tuned = tab.state.shared.profile.clone();
        tab.send(step);
        tab.answer_all();
        assert_ne!(tab.state.shared.profile, tuned);
        tab.send(StoreAction::UndoLastStep);
        assert_eq!(tab.game().handling().das_ms, 83);
        assert_eq!(tab.reload().state.shared.profile, tuned);
    }
}

fn played_for(seconds: u64) -> Tab {
    let mut tab = Tab::playing("#/play/marathon?seed=1");
    // Slowly, so that it is the time that counts and not the pieces.
    for second in 0..seconds {
        if second % 2 == 0 { tab.play_well(1000) } else { tab.wait(1000) }
    }
    tab
}

#[test]
fn a_game_well_under_way_comes_back_even_after_two_slips() {
    let mut tab = played_for(60);
    let game = tab.game().clone();
    for _ in 0..2 {
        tab.run(Command::NewGame);
        tab.drop_pieces(2);
    }
    tab.send(StoreAction::UndoLastStep);
    assert_eq!((tab.status(), tab.game(), tab.saved_modes()), (Status::Paused, &game, vec![Mode::Marathon]));
    assert_eq!(tab.reload().game(), &game);
}

#[test]
fn an_early_restart_gets_no_notice_and_a_late_ones_goes_by_itself() {
    let mut tab = played_for(29);
    tab.run(Command::NewGame);
    assert_eq!(tab.notices(), []);

    let mut tab = played_for(30);
    tab.run(Command::NewGame);
    tab.wait(9900);
    assert_eq!(tab.notices(), [Notice::Undoable(Undoable::ReplacedGame)]);
    tab.wait(100);
    assert_eq!(tab.notices(), []);
}

#[test]
fn twenty_pieces_are_worth_an_undo_unless_the_game_is_a_race() {
    for (address, notices) in [("#/play/marathon", 1), ("#/play/sprint", 0)] {
        let mut tab = Tab::playing(address);
        while tab.pieces() < 20 {
            tab.play_well(100);
        }
        tab.run(Command::NewGame);
        assert_eq!(tab.notices().len(), notices, "{address}");
    }
}
