//! Back returns to a screen as it was left.

use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::viewer::Viewer;
use wallkick::screens::play::PlayAction;
use wallkick::screens::records::{RecordList, RecordsAction};
use wallkick::store::Status;

use crate::tab::Tab;

#[test]
fn to_a_won_marathon_which_can_still_be_played_on() {
    let mut tab = Tab::playing("#/play/marathon");
    tab.win(0);
    for transition in [ScreenChange::Watch, ScreenChange::Review] {
        tab.send(transition);
        tab.go("#/play/zen");
        tab.back();
        tab.back();
        assert_eq!((tab.status(), tab.state.play.last_record()), (Status::Won, Some(&tab.archive[0].0)));
    }
    tab.send(PlayAction::PlayOn);
    assert_eq!((tab.status(), tab.game().stats().lines >= 150), (Status::Playing, true));
}

#[test]
fn not_to_a_result_whose_place_a_later_game_has_taken() {
    let mut tab = Tab::playing("#/");
    tab.top_out();
    tab.go("#/play/marathon");
    tab.run(Command::NewGame);
    tab.drop_pieces(2);
    tab.back();
    assert_eq!((tab.status(), tab.pieces()), (Status::Paused, 2));
}

#[test]
fn to_a_review_at_the_same_piece() {
    let mut tab = Tab::playing("#/");
    tab.top_out();
    tab.send(ScreenChange::Review);
    tab.answer_all();
    let seen = |tab: &Tab| (tab.state.screen::<Viewer>().unwrap().review.marks().to_vec(), tab.game().clone());
    let review = seen(&tab);
    for transition in [AnalysisAction::TakeOver, ScreenChange::PractiseMistakes] {
        tab.send(transition);
        tab.wait(5000);
        tab.back();
        assert_eq!(seen(&tab), review);
    }
}

#[test]
fn to_a_ranking() {
    let mut tab = Tab::playing("#/");
    tab.top_out();
    let record = tab.archive[0].0.clone();
    tab.go("#/records");
    tab.send(RecordsAction::Show(Some(record.category)));
    tab.send(ScreenChange::WatchRecord(record.id()));
    tab.back();
    assert_eq!(tab.state.screen::<RecordList>().unwrap().category, Some(record.category));
}

#[test]
fn to_a_practice_position_with_its_history_and_the_handling_set_meanwhile() {
    let mut tab = Tab::open("#/practice");
    tab.drop_pieces(3);
    let cells = tab.board_cells();
    tab.go("#/settings");
    tab.set(HandlingField::Das, 90);
    tab.back();
    assert_eq!((tab.board_cells(), tab.game().handling().das_ms), (cells, 90));
    tab.run(Command::Undo);
    assert_eq!(tab.pieces(), 2);
}
