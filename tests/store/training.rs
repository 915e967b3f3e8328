//! Puzzles, opener drills, kept reviews, progress, and practice under pressure.

use coach::openers::{Guidance, OpenerId};
use coach::practice::Pressure;
use coach::practice::lessons::Status as Task;
use coach::review::Drill;
use coach::{Aim, Grade};
use wallkick::engine::Control::*;
use wallkick::engine::Mode;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::route::Route;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::practice::PracticeAction;
use wallkick::screens::analysis::viewer::{Viewer, ViewerAction};
use wallkick::screens::mistakes::{Attempt, Mistakes};
use wallkick::screens::opener_drill::OpenerDrill;
use wallkick::screens::puzzles::Puzzles;
use wallkick::screens::task::Task as _;
use wallkick::screens::which_opener::{ChooseOpener, WhichOpener};
use wallkick::store::*;
use wallkick::worker::Job;

use crate::tab::Tab;

const DAY_MS: i64 = 86_400_000;

fn loaded(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.answer_all();
    tab
}

fn rating(tab: &Tab) -> u16 {
    tab.state.shared.profile.training.rating()
}

fn puzzle_status(tab: &Tab) -> Option<Task> {
    tab.state.screen::<Puzzles>().unwrap().status()
}

fn solve(tab: &mut Tab) {
    for step in tab.state.screen::<Puzzles>().unwrap().puzzle.clone().unwrap().solution {
        tab.place(step.placement);
    }
    assert_eq!(puzzle_status(tab), Some(Task::Solved));
}

fn follow_hint(tab: &mut Tab) {
    tab.run(Command::Hint);
    tab.answer_all();
    tab.press_keys(&tab.state.shared.hint.clone().unwrap().keys);
    tab.answer_all();
}

#[test]
fn only_the_first_try_at_a_puzzle_is_rated_and_the_next_is_ready_at_once() {
    let mut tab = loaded("#/puzzles/perfect-clear");
    solve(&mut tab);
    let raised = rating(&tab);
    assert!(raised > 800);
    tab.run(Command::NewGame);
    solve(&mut tab);
    assert_eq!(rating(&tab), raised);

    tab.send(StoreAction::Confirm);
    assert_eq!((puzzle_status(&tab), tab.pieces()), (Some(Task::Going), 0));
    tab.drop_pieces(8);
    assert!(puzzle_status(&tab) == Some(Task::Failed) && rating(&tab) < raised);
    let lowered = rating(&tab);
    assert_eq!(rating(&tab.reload()), lowered);
}

#[test]
fn hints_solve_a_puzzle_from_anywhere_and_count_as_a_failure() {
    let mut tab = loaded("#/puzzles/build-t-spin");
    tab.tap(&[Left, Left, Left, HardDrop]);
    while puzzle_status(&tab) == Some(Task::Going) {
        follow_hint(&mut tab);
    }
    assert!(puzzle_status(&tab) == Some(Task::Solved) && rating(&tab) < 800);
}

#[test]
fn a_failed_worker_is_not_asked_again_and_again() {
    let mut tab = Tab::open("#/puzzles");
    tab.jobs.clear();
    tab.send(ExternalEvent::Notice(Notice::WorkerFailed));
    assert!(tab.jobs.is_empty() && tab.state.hides_board());
    tab.send(StoreAction::Dismiss(Notice::WorkerFailed));
    tab.answer_all();
    assert_eq!(puzzle_status(&tab), Some(Task::Going));
}

#[test]
fn the_daily_puzzle_keeps_a_streak_that_a_missed_day_ends() {
    let mut tab = Tab::open("#/");
    let mut streaks = Vec::new();
    for day in [0, 1, 3] {
        tab.clock_change = day * DAY_MS;
        tab.go("#/puzzles/daily");
        tab.answer_all();
        let streak = |tab: &Tab| tab.state.shared.profile.training.streak(tab.state.shared.today());
        streaks.push(streak(&tab));
        solve(&mut tab);
        streaks.push(streak(&tab));
    }
    assert_eq!((streaks, rating(&tab)), (vec![0, 1, 1, 2, 0, 1], 800));
}

#[test]
fn an_openers_guide_fades_with_success_and_returns_with_failure() {
    let mut tab = loaded("#/openers/dt-cannon?bags=2");
    let drill_state =
        |tab: &Tab| tab.state.screen::<OpenerDrill>().map(|it| (it.guidance, it.status().unwrap())).unwrap();
    for _ in 0..2 {
        while let Some(target) = tab.state.guide() {
            tab.place(target);
        }
        assert_eq!((drill_state(&tab), tab.game().stats().spins), ((Guidance::EveryPiece, Task::Solved), [0, 1, 0]));
        tab.send(StoreAction::NextTask);
        tab.answer_all();
    }
    assert_eq!((drill_state(&tab), tab.cells("hint")), ((Guidance::ShapeOnly, Task::Going), 0));
    tab.drop_pieces(7);
    assert_eq!(drill_state(&tab).1, Task::Failed);
    let mut tab = tab.reload();
    tab.answer_all();
    assert_eq!(drill_state(&tab).0, Guidance::EveryPiece);
}

#[test]
fn the_choice_of_an_opener_is_judged_and_a_bag_that_does_not_fit_is_replaced() {
    let mut tab = loaded("#/openers/which");
    let (bag, misfit) = loop {
        let quiz = tab.state.screen::<WhichOpener>().unwrap();
        let (choice, bag) = (quiz.choices[3], quiz.bag);
        let fits = quiz.fitting.as_ref().unwrap().contains(&choice);
        assert_eq!(quiz.fits(choice), None);
        tab.send(ChooseOpener(Some(choice)));
        tab.send(ChooseOpener(None));
        assert_eq!(tab.state.screen::<WhichOpener>().unwrap().is_right(), Some(fits));
        if !fits {
            break (bag, choice);
        }
        tab.send(StoreAction::NextTask);
        tab.answer_all();
    };
    let letters: String = bag.iter().map(|piece| piece.letter().to_ascii_lowercase()).collect();
    let tab = loaded(&format!("#/openers/{}?bag={letters}", misfit.opener().slug.to_uppercase()));
    assert_eq!((tab.notices(), tab.cells("hint")), (&[Notice::BagDoesNotFit][..], 4));
}

#[test]
fn the_book_counts_the_bags_of_every_opener() {
    assert_eq!(loaded("#/openers").state.shared.bag_counts.len(), OpenerId::all().count());
}

fn reviewed_game() -> Tab {
    let mut tab = Tab::playing("#/play/marathon?seed=2");
    (0..8).for_each(|_| tab.play_well(300));
    tab.top_out();
    tab.send(ScreenChange::Review);
    tab.answer_all();
    tab
}

fn due(tab: &Tab) -> usize {
    tab.state.shared.records.due_mistakes(tab.state.shared.today()).map(|(_, count)| count).sum()
}

#[test]
fn a_review_is_kept_with_its_game_and_its_better_moves_are_worked_out_again() {
    let tab = reviewed_game();
    let (viewer, turn) =
        (tab.state.screen::<Viewer>().unwrap().clone(), tab.state.screen::<Viewer>().unwrap().turn().unwrap());
    let mut tab = tab.reload();
    let review = &tab.state.screen::<Viewer>().unwrap().review;
    assert_eq!((review.marks(), review.is_complete(), tab.jobs.len()), (viewer.review.marks(), true, 0));
    tab.send(ViewerAction::ShowTurn(turn));
    tab.answer_all();
    assert_eq!(tab.state.screen::<Viewer>().unwrap().verdict(turn), Some(viewer.verdict(turn).unwrap()));
}

#[test]
fn a_mistake_comes_back_each_day_until_it_is_solved_at_the_first_try() {
    let mut tab = reviewed_game();
    let (id, count) = (tab.archive[0].0.id(), tab.state.screen::<Viewer>().unwrap().review.puzzles().len());
    assert_eq!((due(&tab), count > 0), (0, true));
    for (day, is_missed) in [(1, true), (2, false)] {
        tab.clock_change = day * DAY_MS;
        tab.go("#/puzzles/mistakes");
        assert_eq!(due(&tab), count);
        tab.send(ScreenChange::WatchRecord(id));
        if tab.state.screen::<Mistakes>().unwrap().is_rescue() {
            tab.send(StoreAction::NextTask);
        }
        tab.answer_all();
        if is_missed {
            tab.drop_pieces(1);
            tab.answer_all();
            tab.run(Command::NewGame);
        }
        tab.press_keys(&tab.state.screen::<Mistakes>().unwrap().verdict().unwrap().best.keys.clone());
        tab.answer_all();
        assert_eq!((tab.state.screen::<Mistakes>().unwrap().attempt, due(&tab)), (Attempt::Solved, count - 1));
    }
    let mut tab = tab.reload();
    tab.clock_change = 9 * DAY_MS;
    tab.send(StoreAction::Tick);
    assert_eq!(due(&tab), count - 1);
}

fn export(tab: &mut Tab) -> String {
    tab.send(StoreAction::Export);
    tab.answer_all();
    tab.output.clone()
}

fn import(tab: &mut Tab, file: &str) {
    tab.send(StoreAction::Open(Source::Import, file.to_owned()));
    tab.answer_all();
}

#[test]
fn reviews_and_training_travel_in_an_export_and_an_older_file_takes_nothing_away() {
    let mut tab = reviewed_game();
    tab.go("#/puzzles/dig");
    tab.answer_all();
    solve(&mut tab);
    let file = export(&mut tab);
    let mut bare: serde_json::Value = serde_json::from_str(&file).unwrap();
    bare["games"][0]["review"] = serde_json::Value::Null;
    bare["settings"]["progress.rating"] = "1,20000:0:400".into();

    let mut other = Tab::open("#/progress");
    for file in [&file, &bare.to_string(), &file] {
        import(&mut other, file);
        assert_eq!((&other.archive[other.archive.len() - 1], rating(&other)), (&tab.archive[0], rating(&tab)));
    }
    let report = other.insights();
    assert!(matches!(report.days[..], [(_, totals)] if coach::insights::Metric::Accuracy.of(&totals).is_some()));
    assert!(!report.mistakes.is_empty() && other.state.shared.profile.training.rating_by_day().count() == 1);

    bare["games"][0]["review"] = "AAAA".into();
    import(&mut other, &bare.to_string());
    assert_eq!(other.notices(), [Notice::Import(wallkick::profile::export::ImportError::Review(1))]);
}

#[test]
fn a_practice_run_is_reviewed_as_a_fumen_whose_link_opens_the_same_review() {
    let mut tab = Tab::open("#/practice?queue=IOSZTJL");
    tab.drop_pieces(4);
    tab.send(ScreenChange::Review);
    tab.answer_all();
    let review = tab.state.screen::<Viewer>().unwrap().review.clone();
    assert_eq!((review.marks().iter().flatten().count(), review.count(Grade::Book)), (4, 0));
    assert_eq!(loaded(&tab.address).state.screen::<Viewer>().unwrap().review, review);
    tab.run(Command::NewGame);
    tab.wait(5000);
    assert_eq!((tab.pieces(), tab.state.is_running()), (4, false));
}

#[test]
fn the_room_adds_cheese_timed_garbage_or_the_attack_sent() {
    let under = |pressure, address: &str| {
        let mut tab = Tab::open(address);
        tab.send(PracticeAction::SetPressure(pressure));
        tab
    };
    let mut cheese = under(Pressure::Cheese, "#/practice");
    cheese.set(Setting::HintAim, 2);
    cheese.run(Command::Hint);
    assert!(matches!(&cheese.jobs[0].1, Job::Hint(seen) if seen.aim == Aim::Dig));
    (0..6).for_each(|_| follow_hint(&mut cheese));
    assert!(cheese.game().stats().dug > 0 && cheese.cells("X") == 81);

    let mut timed = under(Pressure::SlowGarbage, "#/practice");
    timed.wait(8100);
    timed.drop_pieces(1);
    assert_eq!(timed.cells("X"), 18);

    let well = crate::practice::fumen_of(&["XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXX.X"]);
    let mut backfire = under(Pressure::Backfire, &format!("#/practice?queue=IO&fumen={well}"));
    backfire.tap(&[RotateRight, Right, Right, Right, Right, HardDrop]);
    assert_eq!(backfire.game().incoming(), 4);
    backfire.run(Command::Undo);
    assert_eq!(backfire.game().incoming(), 0);
}

#[test]
fn a_fault_restarts_a_sprint_only_if_asked_and_leads_to_its_drill() {
    for (mode, is_asked, pieces) in [("sprint", 0, 1), ("marathon", 1, 1), ("sprint", 1, 0)] {
        let mut tab = Tab::playing(&format!("#/play/{mode}"));
        tab.set(Setting::RestartOnFault, is_asked);
        tab.wait(1000);
        tab.tap(&[Left, Right, HardDrop]);
        assert_eq!((tab.pieces(), matches!(tab.notices(), [Notice::Restarted(_)])), (pieces, pieces == 0));

        let (worst, _) = tab.state.shared.profile.weaknesses.worst(1)[0];
        tab.go(&Route::from(Drill::Finesse(worst)).to_string());
        assert_eq!(tab.state.guide(), Some(worst));
    }
}

#[test]
fn the_longer_survival_ranks_higher() {
    let mut tab = Tab::open("#/play/survival");
    for (wait, is_best) in [(2000, false), (1000, false), (4000, true)] {
        tab.run(Command::NewGame);
        tab.wait(wait);
        tab.top_out();
        assert_eq!((tab.state.play.is_new_best(), tab.archive[0].0.category.mode()), (is_best, Mode::Survival));
    }
}
