//! A practice position keeps what it is: its pattern, its pages, its hold and its queue.

use coach::practice::lessons::LessonId;
use wallkick::engine::Control::*;
use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::screens::analysis::practice::{Clears, ClearsAction, Edit, Practice, PracticeAction};
use wallkick::store::{Source, StoreAction};

use crate::tab::Tab;

/// The queues that were counted, how many have a perfect clear, and out of how many.
fn chance(tab: &mut Tab) -> (String, u32, u32) {
    tab.send(PracticeAction::Clears(ClearsAction::Chance));
    tab.answer_all();
    let practice = tab.state.screen::<Practice>().unwrap();
    let Clears::Chance(count) = practice.clears else { panic!("no count") };
    (practice.board.sandbox.outlook().queue.to_string(), count.solvable, count.total)
}

fn with_the_opener_built() -> Tab {
    let mut tab = Tab::open("#/practice?queue=JOLZTSI");
    LessonId::PerfectClearOpener.lesson().targets[..6].iter().for_each(|&target| tab.place(target));
    tab.tap(&[Hold]);
    tab
}

#[test]
fn chance_counts_the_board_on_show() {
    // The published figure is 711 of 840.
    assert_eq!(chance(&mut with_the_opener_built()), ("I,*p6".to_owned(), 6 * 711, 6 * 840));
}

#[test]
fn with_no_queue_set_chance_counts_the_rest_of_the_bag_and_then_the_next() {
    let mut tab = Tab::open("#/practice");
    let outlook = |tab: &Tab| tab.state.screen::<Practice>().unwrap().board.sandbox.outlook().queue;
    assert_eq!(outlook(&tab).to_string(), "*p7,*p4");
    tab.drop_pieces(4);
    let (rest, pattern) = (tab.game().position(2).queue, outlook(&tab));
    assert_eq!(pattern.count(), 6 * 840);
    assert!(pattern.queues().all(|queue| queue[..3].iter().all(|piece| rest.contains(piece))));
}

#[test]
fn a_pattern_stays_a_pattern_through_a_hold_and_an_edit() {
    let mut tab = with_the_opener_built();
    tab.send(PracticeAction::SetQueue("*p4".into()));
    tab.tap(&[Hold]);
    let held = tab.game().held();
    for edit in [Edit::Mirror, Edit::Mirror] {
        tab.send(PracticeAction::Edit(edit));
        assert_eq!(chance(&mut tab), ("*p4".to_owned(), 711, 840));
    }
    assert_eq!((tab.game().held(), tab.game().active().unwrap().piece), (held, Piece::I));
    assert_eq!(chance(&mut tab.reload()), ("*p4".to_owned(), 711, 840));
}

#[test]
fn an_exported_run_keeps_hold_and_queue_on_every_page() {
    let mut tab = Tab::open("#/practice?queue=TILJSZO&hold=S");
    let position = |tab: &Tab| tab.game().position(5);
    let first = position(&tab);
    tab.drop_pieces(1);
    let last = position(&tab);
    tab.send(PracticeAction::ExportFumen);
    tab.send(StoreAction::Open(Source::Paste, tab.output.clone()));
    assert_eq!(position(&tab), first);
    tab.send(PracticeAction::NextPage);
    assert_eq!(position(&tab), last);
}

#[test]
fn edits_pages_and_the_page_number_last() {
    let mut tab = Tab::open("#/");
    tab.send(StoreAction::Open(Source::Paste, "v115@vhGXKJNJJ0/IWSJTIJCDJJHJ".into()));
    let position = |tab: &Tab| tab.game().position(2);
    tab.send(PracticeAction::NextPage);
    let unedited = position(&tab);
    tab.send(PracticeAction::Edit(Edit::Mirror));
    let second = position(&tab);
    tab.send(PracticeAction::NextPage);
    tab.send(PracticeAction::Edit(Edit::Clear));
    let third = position(&tab);

    tab.send(PracticeAction::PreviousPage);
    assert_eq!(position(&tab), second);
    tab.run(Command::Undo);
    assert_eq!(position(&tab), unedited);
    tab.run(Command::Redo);
    tab.send(PracticeAction::NextPage);

    let mut tab = tab.reload();
    let practice = tab.state.screen::<Practice>().unwrap();
    assert_eq!((practice.page, practice.pages.len(), position(&tab)), (2, 7, third));
    tab.send(PracticeAction::PreviousPage);
    assert_eq!(position(&tab), second);
}

#[test]
fn a_hold_is_taken_back_only_while_it_is_the_last_press() {
    let mut tab = Tab::open("#/practice?queue=TIO");
    tab.tap(&[Left]);
    let before = tab.board_cells();
    tab.tap(&[Hold]);
    tab.send(StoreAction::TakeBackHold);
    assert_eq!((tab.board_cells(), tab.game().held()), (before, None));
    tab.tap(&[Hold, Left]);
    tab.send(StoreAction::TakeBackHold);
    assert_eq!(tab.game().held(), Some(Piece::T));
}
