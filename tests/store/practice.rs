//! The practice room, its editor, lessons and the trainer.

use coach::practice::Verdict;
use coach::practice::lessons::{self, LESSONS};
use formats::fumen::{self, FumenError, Page};
use wallkick::engine::Control::*;
use wallkick::engine::finesse;
use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::practice::{Brush, ClearsAction, Edit, PracticeAction};
use wallkick::screens::bad_link::BadLink;
use wallkick::screens::finesse::Finesse;
use wallkick::screens::lesson::Lesson;
use wallkick::screens::task::Task;
use wallkick::store::{Notice, Source, Status, StoreAction};
use wallkick::worker::Job;

use crate::support::{finesse_press, pieces};
use crate::tab::Tab;

pub fn fumen_of(boards: &[&str]) -> String {
    fumen::encode(&boards.iter().map(|board| Page::new(Matrix::from_diagram(board))).collect::<Vec<_>>()).unwrap()
}

fn lesson_status(tab: &Tab) -> Option<lessons::Status> {
    tab.state.screen::<Lesson>()?.status()
}

fn edit(tab: &mut Tab, edits: &[Edit]) {
    edits.iter().for_each(|&edit| tab.send(PracticeAction::Edit(edit)));
}

fn assert_board(tab: &Tab, board: &str) {
    assert_eq!(tab.state.practice_board().unwrap().sandbox.matrix(), &Matrix::from_diagram(board));
}

#[test]
fn a_link_sets_the_position_and_only_a_hard_drop_locks() {
    let mut tab = Tab::open(&format!("#/practice?fumen={}&queue=t,i,o&hold=l", fumen_of(&["XX........"])));
    tab.send(StoreAction::Press(SoftDrop));
    tab.wait(60_000);
    let position = Position { matrix: Matrix::from_diagram("XX........"), queue: pieces("TIO"), hold: Some(Piece::L) };
    assert_eq!((tab.status(), tab.game().position(2)), (Status::Playing, position));
}

#[test]
fn undo_after_a_top_out_gives_the_position_before_that_piece() {
    let mut tab = Tab::open("#/practice");
    let mut before = Vec::new();
    while tab.status() == Status::Playing {
        before = tab.board_cells();
        tab.drop_pieces(1);
    }
    let end = tab.board_cells();
    tab.tap(&[Left, Hold, HardDrop]);
    tab.run(Command::Undo);
    assert_eq!((tab.status(), tab.board_cells()), (Status::Playing, before));
    tab.run(Command::Redo);
    assert_eq!((tab.status(), tab.board_cells()), (Status::Over, end));
    assert!(tab.archive.is_empty() && tab.saved_modes().is_empty());
}

#[test]
fn a_stroke_paints_or_erases_and_is_one_step_to_undo() {
    let mut tab = Tab::open("#/practice");
    edit(
        &mut tab,
        &[Edit::Toggle, Edit::Touch(0, 0), Edit::Drag(1, 0), Edit::Drag(2, 0), Edit::Drag(2, -1), Edit::Lift],
    );
    assert_board(&tab, "XXX.......");
    edit(&mut tab, &[Edit::Touch(2, 0), Edit::Drag(3, 0), Edit::Lift]);
    edit(&mut tab, &[Edit::Pick(Brush::Row), Edit::MoveCursor(0, 1), Edit::TouchCursor, Edit::Mirror]);
    assert_board(&tab, "XXXXXX.XXX/........XX");
    for board in ["XXX.XXXXXX/XX........", "XX........", "XXX.......", ""] {
        tab.run(Command::Undo);
        assert_board(&tab, board);
    }
}

#[test]
fn an_edited_position_survives_a_reload_and_a_played_one_can_be_shared() {
    let mut tab = Tab::open("#/practice");
    edit(&mut tab, &[Edit::Toggle, Edit::TouchCursor, Edit::Hold(Some(Piece::S))]);
    tab.send(PracticeAction::SetQueue("i, t, o".into()));
    let position = tab.game().position(2);
    let mut tab = tab.reload();
    assert_eq!((tab.game().position(2), &position.queue), (position.clone(), &pieces("ITO")));

    tab.drop_pieces(2);
    tab.send(PracticeAction::Share);
    assert_eq!(Tab::open(&tab.output).game().position(5), tab.game().position(5));
    tab.send(PracticeAction::ExportFumen);
    assert_eq!(fumen::decode(&tab.output).unwrap().iter().filter(|page| page.operation.is_some()).count(), 2);
}

#[test]
fn a_pasted_fumen_keeps_its_pages_through_a_reload() {
    use PracticeAction::{NextPage, PreviousPage};
    let boards = ["X.........", "XX........", "XXX......."];
    let fumen = fumen_of(&boards);
    for wrapping in ["", "https://example.org/fumen/?", "https://example.org/#/practice?fumen="] {
        let mut tab = Tab::open("#/records");
        tab.send(StoreAction::Open(Source::Paste, format!(" {wrapping}{fumen}\n")));
        let mut tab = tab.reload();
        for (turn, page) in [(PreviousPage, 0), (NextPage, 1), (NextPage, 2), (NextPage, 2), (PreviousPage, 1)] {
            tab.send(turn);
            assert_board(&tab, boards[page]);
        }
    }
}

#[test]
fn pasting_other_text_does_nothing() {
    let mut tab = Tab::playing("#/");
    for text in ["", "practice", "/practice/", "a shopping list", "https://example.org/#/records"] {
        tab.send(StoreAction::Open(Source::Paste, text.into()));
        assert!(tab.state.is_play_screen() && tab.notices().is_empty(), "{text}");
    }
}

#[test]
fn bad_input_leaves_the_position_alone() {
    let mut tab = Tab::open("#/practice");
    tab.drop_pieces(2);
    let (before, address) = (tab.game().clone(), tab.address.clone());
    let bad: [StoreAction; 4] = [
        StoreAction::Open(Source::Paste, "v115@9g".into()),
        StoreAction::Open(Source::Paste, "#/practice?hold=Q".into()),
        PracticeAction::SetQueue("[TI".into()).into(),
        StoreAction::Open(Source::OpenFumen, "hello".into()),
    ];
    for message in bad {
        tab.send(message);
        assert_eq!((tab.notices().len(), tab.game(), &tab.address), (1, &before, &address));
        tab.send(StoreAction::Dismiss(tab.notices()[0].clone()));
    }
}

#[test]
fn a_board_that_fumen_cannot_hold_says_so() {
    let mut tab = Tab::playing("#/play/wide");
    tab.top_out();
    tab.send(ScreenChange::Watch);
    tab.send(AnalysisAction::TakeOver);
    tab.send(PracticeAction::Share);
    assert_eq!(tab.notices(), [Notice::Fumen(FumenError::WrongWidth { width: 14 })]);
}

#[test]
fn every_lesson_is_solved_by_its_guide_and_remembered() {
    let mut tab = Tab::open("#/lessons");
    for lesson in LESSONS {
        tab.go(&format!("#/lessons/{}", lesson.id.name()));
        while let Some(target) = tab.state.guide() {
            assert!(!tab.state.shared.profile.has_solved(lesson.id.name()));
            tab.place(target);
        }
        assert_eq!(lesson_status(&tab), Some(lessons::Status::Solved), "{:?}", lesson.id);
    }
    assert_eq!(tab.reload().state.shared.profile.lessons.len(), LESSONS.len());
}

#[test]
fn a_failed_lesson_takes_no_more_pieces_until_it_is_tried_again() {
    let mut tab = Tab::open("#/lessons/t-spin-single");
    for again in [Command::Undo, Command::NewGame] {
        tab.drop_pieces(3);
        assert_eq!((tab.pieces(), lesson_status(&tab)), (1, Some(lessons::Status::Failed)));
        tab.run(again);
        assert_eq!((tab.cells("hint"), lesson_status(&tab)), (4, Some(lessons::Status::Going)));
    }
    assert!(tab.state.shared.profile.lessons.is_empty());
    assert!(matches!(Tab::open("#/lessons/none").state.screen::<BadLink>(), Some(BadLink { cause: Notice::Route(_) })));
}

#[test]
fn the_trainer_asks_again_until_the_keys_are_fewest() {
    let mut tab = Tab::open("#/finesse");
    let target = tab.state.guide().unwrap();
    let tries = [
        (&[Left, Right][..], &[][..], Verdict::TooManyKeys),
        (&[], &[Hold, Rotate180, Left, Left, RotateLeft], Verdict::WrongPlace),
        (&[], &[], Verdict::Right),
    ];
    for (before, after, expected) in tries {
        assert_eq!(tab.state.guide(), Some(target));
        tab.tap(before);
        for step in finesse::shortest(target) {
            let (control, ms) = finesse_press(step, 500);
            tab.send(StoreAction::Press(control));
            tab.wait(ms.into());
            tab.send(StoreAction::Release(control));
        }
        tab.tap(after);
        tab.tap(&[HardDrop]);
        assert_eq!(tab.state.screen::<Finesse>().unwrap().verdict, Some(expected));
        assert_board(&tab, "");
    }
    assert_ne!(tab.state.guide(), Some(target));
    assert_eq!(tab.reload().state.shared.profile.weaknesses.recent_faults(target), 2);
}

#[test]
fn a_reload_keeps_the_position_that_undo_or_redo_brought_back() {
    for commands in [&[Command::Undo][..], &[Command::Undo, Command::Undo, Command::Redo]] {
        let mut tab = Tab::open("#/practice?queue=T");
        for edit in [Edit::Toggle, Edit::Touch(2, 0), Edit::Lift, Edit::Clear] {
            tab.send(PracticeAction::Edit(edit));
        }
        commands.iter().for_each(|&command| tab.run(command));
        assert_eq!(*tab.reload().game().matrix(), Matrix::from_diagram("..X......."));
    }
}

#[test]
fn the_search_for_perfect_clears_uses_only_the_previews_on_show() {
    let mut tab = Tab::open("#/practice");
    tab.set(Setting::Previews, 2);
    tab.send(PracticeAction::Clears(ClearsAction::Find));
    assert!(matches!(tab.jobs.pop_back(), Some((_, Job::Solve { queue, .. })) if queue.len() == 3));
}
