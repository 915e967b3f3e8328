//! Hints, reviews, mistakes and perfect clears, answered by the real worker.

use coach::perfect_clear::Unsolvable;
use coach::review::Review;
use coach::{Grade, Unsupported};
use wallkick::engine::Control::*;
use wallkick::engine::Key;
use wallkick::profile::bindings::Command;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::practice::{Clears, ClearsAction, Practice, PracticeAction};
use wallkick::screens::analysis::viewer::{Viewer, ViewerAction};
use wallkick::screens::mistakes::{Attempt, Mistakes};
use wallkick::store::{ExternalEvent, Notice, PendingJob, Status, StoreAction};

use crate::practice::fumen_of;
use crate::tab::Tab;

/// A well of that depth, with the I in hold and nothing else that fits.
fn well(rows: usize) -> Tab {
    let board = vec!["XXXXXXXXX."; rows].join("/");
    Tab::open(&format!("#/practice?fumen={}&queue=SZSZSZ&hold=I", fumen_of(&[&board])))
}

fn reviewing() -> Tab {
    let mut tab = Tab::playing("#/play/marathon?seed=2");
    tab.top_out();
    tab.send(ScreenChange::Review);
    tab
}

fn review(tab: &Tab) -> &Review {
    &tab.state.screen::<Viewer>().unwrap().review
}

fn at_mistakes() -> Tab {
    let mut tab = reviewing();
    tab.answer_all();
    tab.send(ScreenChange::PractiseMistakes);
    tab
}

fn mistakes(tab: &Tab) -> &Mistakes {
    tab.state.screen::<Mistakes>().unwrap()
}

fn clears(tab: &Tab) -> &Clears {
    &tab.state.screen::<Practice>().unwrap().clears
}

fn ask(tab: &mut Tab, action: ClearsAction) {
    tab.send(PracticeAction::Clears(action));
}

#[test]
fn a_hints_keys_make_its_placement() {
    for address in ["#/practice", "#/play/zen"] {
        let mut tab = Tab::playing(address);
        tab.run(Command::Hint);
        tab.answer_all();
        let advice = tab.state.shared.hint.clone().unwrap();
        assert_eq!(tab.cells("hint"), 4);
        tab.press_keys(&advice.keys);
        assert!(tab.state.shared.feedback.lane(0).last_lock.unwrap().placement.covers_same_cells(advice.placement));
        assert_eq!(tab.cells("hint"), 0);
    }
}

#[test]
fn there_are_no_hints_where_something_is_at_stake() {
    for address in ["#/play/marathon", "#/play/custom", "#/finesse", "#/records"] {
        let mut tab = Tab::playing(address);
        tab.run(Command::Hint);
        assert!(tab.jobs.is_empty() && !tab.state.offers_hints(), "{address}");
    }
}

#[test]
fn a_hint_outlasts_only_the_hold_that_it_asked_for() {
    let mut tab = well(4);
    tab.run(Command::Hint);
    tab.answer_all();
    assert!(tab.state.shared.hint.as_ref().unwrap().hold);
    tab.tap(&[Hold]);
    let advice = tab.state.shared.hint.clone().unwrap();
    assert!(!advice.hold && !advice.keys.contains(&Key::Hold));

    let mut tab = Tab::open("#/practice?queue=OOOOOOO&hold=O");
    tab.run(Command::Hint);
    tab.answer_all();
    assert!(!tab.state.shared.hint.as_ref().unwrap().hold);
    tab.tap(&[Hold]);
    assert_eq!(tab.state.shared.hint, None);
}

#[test]
fn an_answer_about_an_earlier_position_is_ignored() {
    let changes: [fn(&mut Tab); 4] = [
        |tab| tab.tap(&[HardDrop]),
        |tab| tab.run(Command::NewGame),
        |tab| tab.send(PracticeAction::SetQueue("SZ".into())),
        |tab| tab.go("#/practice?queue=SZ"),
    ];
    let find = PracticeAction::Clears(ClearsAction::Find);
    for change in changes {
        for question in [StoreAction::Run(Command::Hint), find.clone().into()] {
            let mut tab = Tab::open("#/practice?queue=OOOOOOO");
            tab.send(question);
            change(&mut tab);
            assert!(tab.answer_one());
            assert!(tab.cells("hint") == 0 && matches!(clears(&tab), Clears::Unasked));
        }
    }

    let mut tab = well(4);
    tab.run(Command::Hint);
    tab.tap(&[HardDrop]);
    tab.run(Command::Hint);
    tab.answer_one();
    assert!(tab.state.shared.hint.is_none() && tab.state.shared.awaits(PendingJob::Hint));
}

#[test]
fn a_review_can_be_cancelled_and_taken_up_again() {
    let mut tab = reviewing();
    (0..3).for_each(|_| assert!(tab.answer_one()));
    tab.send(ViewerAction::CancelReview);
    tab.answer_all();
    assert_eq!(review(&tab).marks().len() - review(&tab).count(Grade::Book), 3);
    tab.send(ViewerAction::Review);
    tab.answer_all();

    let mut whole = reviewing();
    whole.answer_all();
    assert_eq!(review(&tab).marks(), review(&whole).marks());
    assert_eq!(review(&tab).marks().len(), tab.state.screen::<Viewer>().unwrap().track().turns().len());
}

#[test]
fn a_finished_review_shows_the_first_mistake_and_steps_through_the_rest() {
    let mut tab = reviewing();
    tab.answer_all();
    let is_mistake = |turn: &usize| review(&tab).marks()[*turn].as_ref().is_some_and(|it| it.grade > Grade::Good);
    let mistakes: Vec<usize> = (0..review(&tab).marks().len()).filter(is_mistake).collect();
    assert!(mistakes.len() > 3 && review(&tab).accuracy() < 0.6 && tab.cells("hint") > 0);
    for &turn in mistakes.iter().chain(&mistakes[..1]) {
        assert_eq!((tab.status(), tab.state.screen::<Viewer>().unwrap().turn()), (Status::Paused, Some(turn)));
        tab.send(ViewerAction::NextMistake);
    }
}

#[test]
fn the_coach_says_which_rule_it_does_not_cover() {
    for (mode, cause) in [("wide", Unsupported::Width), ("custom?height=10", Unsupported::Height)] {
        let mut tab = Tab::playing(&format!("#/play/{mode}"));
        tab.top_out();
        tab.send(ScreenChange::Review);
        assert_eq!((tab.notices(), tab.status()), (&[Notice::Unsupported(cause)][..], Status::Over));
    }
}

#[test]
fn a_puzzle_refuses_the_move_played_and_accepts_the_best() {
    let mut tab = at_mistakes();
    for index in 0..mistakes(&tab).turns.len() {
        let turn = mistakes(&tab).turns[index] as u32;
        tab.drop_pieces(2);
        tab.answer_all();
        assert!(matches!(mistakes(&tab).attempt, Attempt::Missed(Some(_))) && tab.pieces() == turn + 1);

        tab.run(Command::Undo);
        tab.run(Command::Hint);
        tab.answer_all();
        tab.press_keys(&tab.state.shared.hint.clone().unwrap().keys);
        tab.answer_all();
        assert_eq!(mistakes(&tab).attempt, Attempt::Solved);
        tab.send(StoreAction::NextTask);
    }
    tab.send(ScreenChange::BackToReview);
    assert!(review(&tab).next_mistake(0).is_some());
}

#[test]
fn a_puzzle_is_open_again_if_the_worker_fails() {
    let mut tab = at_mistakes();
    let before = tab.board_cells();
    tab.drop_pieces(1);
    tab.send(ExternalEvent::Notice(Notice::WorkerFailed));
    assert_eq!((mistakes(&tab).attempt, tab.board_cells()), (Attempt::Open, before));
    assert_eq!(tab.notices(), [Notice::WorkerFailed]);
}

#[test]
fn a_perfect_clear_can_be_stepped_through_and_played() {
    let mut tab = Tab::open("#/practice?queue=JLIOOSZ");
    ask(&mut tab, ClearsAction::Find);
    tab.answer_all();
    (0..9).for_each(|_| ask(&mut tab, ClearsAction::StepOn));
    assert_eq!((tab.cells("active"), tab.cells("hint"), tab.pieces()), (0, 4, 0));
    ask(&mut tab, ClearsAction::NextSolution);
    while let Some(target) = tab.state.guide() {
        tab.place(target);
    }
    assert_eq!((tab.pieces(), tab.game().stats().perfect_clears), (5, 1));
}

#[test]
fn leaving_a_solution_is_noticed_and_a_search_says_why_it_finds_none() {
    let mut tab = Tab::open("#/practice?queue=OOOOOOO");
    ask(&mut tab, ClearsAction::Find);
    tab.answer_all();
    tab.tap(&[Left, HardDrop]);
    assert!(matches!(clears(&tab), Clears::Found(found) if found.played.is_none()));
    assert_eq!(tab.cells("hint"), 0);
    ask(&mut tab, ClearsAction::Find);
    tab.answer_all();
    assert!(matches!(clears(&tab), Clears::NotFound { is_certain: true }));

    let mut tab = well(8);
    ask(&mut tab, ClearsAction::Find);
    assert_eq!(tab.notices(), [Notice::Unsolvable(Unsolvable::TooHigh { rows: 8 })]);
}

#[test]
fn a_chance_counts_every_queue_of_the_pattern_or_else_of_one_bag() {
    // Only the I fills this gap, and hold offers a second try.
    let mut tab = Tab::open(&format!("#/practice?fumen={}&queue=*p2", fumen_of(&["XXX....XXX"])));
    ask(&mut tab, ClearsAction::Chance);
    tab.answer_all();
    assert!(matches!(clears(&tab), Clears::Chance(count) if (count.solvable, count.done) == (12, 42)));

    tab.go(&format!("#/practice?fumen={}", fumen_of(&[&["XXXXXX...."; 6].join("/")])));
    ask(&mut tab, ClearsAction::Chance);
    tab.answer_all();
    assert!(matches!(clears(&tab), Clears::Chance(count) if count.solvable > 0 && count.done == 5040));

    tab.send(PracticeAction::SetQueue("*p7,*p7".into()));
    ask(&mut tab, ClearsAction::Chance);
    tab.answer_all();
    assert_eq!(tab.notices(), [Notice::TooManyQueues]);
}

#[test]
fn half_a_count_is_never_left_on_show_as_the_chance() {
    let stops: [fn(&mut Tab); 3] = [
        |tab| ask(tab, ClearsAction::Cancel),
        |tab| tab.run(Command::Hint),
        |tab| tab.send(ExternalEvent::Notice(Notice::WorkerFailed)),
    ];
    for stop in stops {
        let mut tab = Tab::open("#/practice?queue=*p7,*p2,T");
        ask(&mut tab, ClearsAction::Chance);
        tab.answer_one();
        assert!(matches!(clears(&tab), Clears::Chance(count) if count.done < count.total));
        stop(&mut tab);
        tab.answer_all();
        assert!(matches!(clears(&tab), Clears::Unasked));
    }
}
