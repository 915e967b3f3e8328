//! What the page says of storage is true, and what it lists can be had.

use wallkick::profile::bindings::Command;
use wallkick::profile::export;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::viewer::Viewer;
use wallkick::screens::play::SpareAction;
use wallkick::screens::records::RecordsAction;
use wallkick::store::{ExternalEvent, Moment, Notice, ScreensEvent, SideEffect, Source, StoreAction};

use crate::tab::Tab;

/// Two lost games, on the records screen.
pub fn with_two_games(is_second_refused: bool) -> Tab {
    let mut tab = Tab::playing("#/");
    tab.top_out();
    tab.is_archive_full = is_second_refused;
    tab.run(Command::NewGame);
    tab.top_out();
    tab.go("#/records");
    tab
}

pub fn exported(tab: &mut Tab) -> String {
    tab.send(StoreAction::Export);
    tab.answer_all();
    tab.output.clone()
}

#[test]
fn a_game_that_storage_refused_is_watched_and_exported_like_any_other() {
    let mut tab = with_two_games(true);
    let listed = tab.state.shared.records.all().to_vec();
    let games = export::read(&exported(&mut tab)).unwrap().games;
    assert_eq!((Vec::from_iter(games.into_iter().map(|game| game.0)), tab.archive.len()), (listed.clone(), 1));
    tab.send(ScreenChange::WatchRecord(listed[1].id()));
    assert_eq!(tab.state.screen::<Viewer>().unwrap().track().last().game.stats().score, listed[1].score);
}

#[test]
fn a_deleted_game_that_storage_had_refused_stays_deleted() {
    let mut tab = with_two_games(true);
    assert_eq!(tab.saved_modes().len(), 1);
    tab.send(RecordsAction::Delete(tab.state.shared.records.all()[1].id()));
    assert_eq!(tab.saved_modes(), []);
}

#[test]
fn an_export_says_how_many_listed_games_it_lacks() {
    let mut tab = with_two_games(false);
    tab.archive.pop();
    exported(&mut tab);
    assert_eq!(tab.notices(), [Notice::LeftOutOfExport(1)]);
}

#[test]
fn an_import_is_announced_and_listed_only_once_it_is_stored() {
    let mut tab = Tab::open("#/records");
    tab.send(StoreAction::Open(Source::Import, exported(&mut with_two_games(false))));
    let (ticket, job) = tab.jobs.pop_front().unwrap();
    let effects = tab.state.reduce(Moment::default(), ScreensEvent::Answer(ticket, tab.worker.answer(job, &mut drop)));
    assert!(matches!(effects.last(), Some(SideEffect::ArchiveImport { new: 2, .. })));
    assert_eq!((tab.notices(), tab.state.shared.records.all()), (&[Notice::Importing][..], &[][..]));
}

#[test]
fn an_import_that_storage_refuses_says_so_and_lasts_while_the_page_is_open() {
    let file = exported(&mut with_two_games(false));
    let mut tab = Tab::open("#/records");
    tab.is_archive_full = true;
    tab.send(StoreAction::Open(Source::Import, file.clone()));
    tab.answer_all();
    assert_eq!(tab.notices(), [Notice::ImportedUnsaved(2)]);
    assert_eq!(exported(&mut tab), file);
}

#[test]
fn the_workers_failure_ends_an_import_and_its_notice_goes_when_it_answers_again() {
    let mut tab = Tab::open("#/practice");
    for _ in 0..2 {
        tab.send(StoreAction::Open(Source::Import, "{}".into()));
        tab.jobs.clear();
        tab.send(ExternalEvent::Notice(Notice::WorkerFailed));
        assert_eq!(tab.notices(), [Notice::WorkerFailed]);
    }
    tab.run(Command::Hint);
    tab.answer_all();
    assert_eq!(tab.notices(), []);
}

#[test]
fn unfinished_games_travel_too_and_never_replace_one_that_is_here() {
    let mut from = Tab::playing("#/play/zen");
    from.drop_pieces(3);
    from.go("#/play/ramp");
    from.run(Command::NewGame);
    from.drop_pieces(2);
    from.go("#/records");
    let file = exported(&mut from);

    let mut tab = Tab::playing("#/play/ramp?seed=1");
    tab.drop_pieces(5);
    for new in [2, 0] {
        tab.go("#/records");
        tab.send(StoreAction::Open(Source::Import, file.clone()));
        tab.answer_all();
        assert_eq!(tab.notices(), [Notice::Imported(new)]);
    }
    let mut tab = tab.reload();
    for (address, pieces) in [("#/play/zen", 3), ("#/play/ramp", 5)] {
        tab.go(address);
        assert_eq!((tab.pieces(), tab.saved_modes().len()), (pieces, 3));
    }
    tab.send(SpareAction::Resume(0));
    assert_eq!((tab.pieces(), tab.saved_modes().len()), (2, 3));
}
