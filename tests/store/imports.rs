//! TETR.IO's files in the page.

use engine::matches::timeline::Viewpoint;
use formats::tetrio::TetrioError;
use wallkick::engine::{Control, Ruleset};
use wallkick::profile::records::Category;
use wallkick::reading::ReadError;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::AnalysisAction;
use wallkick::screens::analysis::viewer::{Viewer, ViewerAction};
use wallkick::screens::mistakes::Mistakes;
use wallkick::screens::new_controls::{ControlsAction, NewControls};
use wallkick::screens::settings::SettingsForm;
use wallkick::store::*;

use crate::tab::Tab;

const MATCH: &str = include_str!("../data/match.ttrm");
const SETTINGS: &str = include_str!("../data/settings.ttc");
const LOSER: Viewpoint = Viewpoint { round: 1, lane: 0 };

fn drop_file(tab: &mut Tab, text: &str) {
    tab.send(StoreAction::Open(Source::Drop, text.to_owned()));
    tab.answer_all();
}

fn reviewed_loss() -> Tab {
    let mut tab = Tab::open("#/");
    drop_file(&mut tab, MATCH);
    tab.send(ViewerAction::LookAt(LOSER));
    tab.send(ViewerAction::Review);
    tab.answer_all();
    tab
}

fn graded(tab: &Tab) -> usize {
    tab.state.screen::<Viewer>().unwrap().review.marks().len()
}

#[test]
fn a_dropped_match_plays_with_both_boards_and_either_side_can_be_chosen() {
    let mut tab = Tab::open("#/");
    drop_file(&mut tab, MATCH);
    tab.wait(5100);
    assert_eq!((tab.pieces(), tab.name(1), tab.notices()), (5, "bo".into(), &[][..]));
    tab.send(ViewerAction::LookAt(Viewpoint { round: 0, lane: 1 }));
    assert_eq!((tab.pieces(), tab.state.lane(), tab.name(0)), (0, 1, "<b>ann</b>".into()));
    tab.send(ViewerAction::Seek(u32::MAX));
    assert_eq!(tab.status(), Status::Over);
}

#[test]
fn a_damaged_file_leaves_a_running_game_alone() {
    let mut tab = Tab::playing("#/play/marathon");
    drop_file(&mut tab, &MATCH[..5000]);
    assert_eq!(
        (tab.notices(), tab.status()),
        (&[Notice::Read(ReadError::Tetrio(TetrioError::Cut))][..], Status::Playing)
    );
}

#[test]
fn an_imported_game_is_reviewed_practised_exported_and_taken_over() {
    let mut tab = reviewed_loss();
    tab.send(ViewerAction::LookAt(Viewpoint { round: 0, lane: 0 }));
    assert_eq!(graded(&tab), 0);
    tab.send(ViewerAction::LookAt(LOSER));
    assert_eq!(graded(&tab), 24);
    tab.send(ViewerAction::ExportFumen);
    assert_eq!(formats::fumen::decode(&tab.output).unwrap().iter().filter(|page| page.operation.is_some()).count(), 24);
    tab.send(ScreenChange::PractiseMistakes);
    assert!(tab.state.screen::<Mistakes>().is_some());
    tab.send(ScreenChange::BackToReview);

    tab.send(ViewerAction::ShowTurn(10));
    let before = tab.game().position(9);
    tab.send(AnalysisAction::TakeOver);
    assert_eq!((tab.game().position(9), tab.game().rules().garbage_cap), (before, 8));
    assert_eq!(tab.game().rules().attack, Ruleset::League.applied_to(Default::default()).attack);
    tab.tap(&[Control::HardDrop]);
    assert_eq!(tab.pieces(), 11);
}

#[test]
fn a_kept_match_is_listed_apart_and_travels_in_an_export_with_its_review() {
    let mut tab = reviewed_loss();
    tab.wait(50);
    drop_file(&mut tab, MATCH);
    assert!(tab.archive.len() == 1 && tab.state.screen::<Viewer>().unwrap().is_kept(&tab.state.shared));
    let records = &tab.state.shared.records;
    assert_eq!((records.categories(), records.best(Category::IMPORTED)), (vec![Category::IMPORTED], None));

    tab.send(StoreAction::Export);
    tab.answer_all();
    let mut other = Tab::open("#/records");
    drop_file(&mut other, &tab.output);
    assert_eq!(other.archive, tab.archive);
    other.send(ScreenChange::WatchRecord(other.archive[0].0.id()));
    other.answer_all();
    other.send(ViewerAction::LookAt(LOSER));
    assert_eq!((graded(&other), other.state.screen::<Viewer>().unwrap().is_kept(&other.state.shared)), (24, true));
}

#[test]
fn a_kept_matchs_mistakes_come_back_once_that_side_is_said_to_be_the_players() {
    let mut tab = reviewed_loss();
    tab.clock_change = 86_400_000;
    tab.send(StoreAction::Tick);
    assert_eq!(tab.state.shared.records.due_mistakes(tab.state.shared.today()).count(), 0);
    tab.send(ViewerAction::ClaimLane);
    tab.go("#/puzzles/mistakes");
    let (id, count) = tab.state.shared.records.due_mistakes(tab.state.shared.today()).next().unwrap();
    tab.send(ScreenChange::WatchRecord(id));
    tab.answer_all();
    let mistakes = tab.state.screen::<Mistakes>().unwrap();
    assert_eq!((mistakes.turns.len(), mistakes.viewer.viewpoint()), (count, LOSER));
}

#[test]
fn a_match_that_storage_refuses_is_not_called_kept() {
    let mut tab = Tab::open("#/");
    tab.is_archive_full = true;
    drop_file(&mut tab, MATCH);
    assert!(!tab.state.screen::<Viewer>().unwrap().is_kept(&tab.state.shared));
}

#[test]
fn a_settings_file_changes_nothing_until_it_is_applied_and_can_be_undone() {
    let das = |tab: &Tab| tab.state.shared.profile.handling.das_ms;
    let mut tab = Tab::open("#/");
    for (is_wanted, after) in [(false, 167), (true, 92)] {
        drop_file(&mut tab, SETTINGS);
        assert!(tab.state.screen::<NewControls>().is_some() && das(&tab) == 167);
        tab.send(if is_wanted { ControlsAction::Apply } else { ControlsAction::Cancel });
        assert!(tab.state.screen::<SettingsForm>().is_some() && das(&tab) == after);
    }
    tab.send(StoreAction::UndoLastStep);
    assert_eq!(tab.reload().state.shared.profile, Default::default());
}

#[test]
fn a_solo_game_is_taken_as_the_players_until_they_say_that_it_was_not() {
    let mut tab = Tab::open("#/");
    drop_file(&mut tab, include_str!("../data/sprint.ttr"));
    for own_lane in [Some(0), None, Some(0)] {
        let reloaded = Tab::without_chunks("#/", Default::default(), tab.archive.clone(), 0).with_chunks();
        let record = &reloaded.state.shared.records.all()[0];
        assert_eq!((record.own_lane, record.pieces > 0), (own_lane, own_lane.is_some()));
        tab.send(ViewerAction::ClaimLane);
    }
}
