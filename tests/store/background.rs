//! Reviews in the background, and Insights as they come in.

use coach::insights::{Count, Metric};
use engine::Mode;
use engine::matches::Day;
use engine::matches::timeline::Viewpoint;
use wallkick::profile::bindings::Command;
use wallkick::profile::insights::Site;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::viewer::{Viewer, ViewerAction};
use wallkick::screens::insights::InsightsAction;
use wallkick::screens::records::RecordsAction;
use wallkick::store::*;

use crate::intake::drop_matches;
use crate::tab::Tab;

fn with_matches(count: u8, cores: u8) -> Tab {
    let mut tab = Tab::open("#/analyse");
    tab.send(ExternalEvent::Device(Device { cores, ..Device::default() }));
    drop_matches(&mut tab, count);
    tab.answer_all();
    tab
}

/// For each stored game, oldest first, whether each lane has all its reviews.
fn reviewed(tab: &Tab) -> Vec<[bool; 2]> {
    let lanes = |rounds: &[coach::insights::RoundFacts]| {
        [0, 1].map(|lane| rounds.iter().filter(|round| round.viewpoint.lane == lane).all(|round| round.marks.is_some()))
    };
    tab.archive.iter().map(|(record, _)| lanes(&record.rounds)).collect()
}

#[test]
fn figures_show_at_once_and_reviews_follow_newest_first_with_the_players_own_before_the_rest() {
    let mut tab = with_matches(2, 1);
    let report = tab.insights();
    assert_eq!((report.all.rounds, Metric::Accuracy.of(&report.all)), (4, None));
    assert!(Metric::Speed.of(&report.opponents).is_some());
    let (no, yes) = (false, true);
    for (step, expected) in
        [[[no, no], [yes, no]], [[yes, no], [yes, no]], [[yes, no], [yes, yes]], [[yes; 2]; 2]].into_iter().enumerate()
    {
        let reviews = &tab.state.shared.pool.reviews;
        assert_eq!((reviews.done, reviews.total), (2 * step, 8));
        assert!(tab.run_errand());
        assert_eq!(reviewed(&tab), expected);
    }
    assert!(tab.errands.is_empty() && tab.state.shared.pool.reviews.total == 0);
    assert!(Metric::Accuracy.of(&tab.report().opponents).is_some());
}

#[test]
fn they_give_way_to_a_review_that_the_player_waits_for() {
    let mut tab = with_matches(3, 2);
    tab.send(ScreenChange::WatchRecord(tab.archive[0].0.id()));
    tab.answer_all();
    let mut busy = vec![tab.errands.len()];
    tab.send(ViewerAction::Review);
    busy.push(tab.errands.len());
    assert!(tab.answer_one());
    busy.push(tab.errands.len());
    tab.answer_all();
    busy.push(tab.errands.len());
    assert_eq!(busy, [2, 0, 0, 2]);
}

#[test]
fn every_core_is_used_and_all_give_way_to_a_game_or_to_another_tab() {
    for cores in 1..=4 {
        let mut tab = with_matches(3, cores);
        let mut busy = vec![tab.errands.len()];
        tab.go("#/play/marathon");
        for command in [Command::NewGame, Command::Pause] {
            tab.run(command);
            busy.push(tab.errands.len());
        }
        for is_this_one in [false, true] {
            tab.send(ScreensEvent::Tab { is_this_one });
            busy.push(tab.errands.len());
        }
        let all = usize::from(cores);
        assert_eq!(busy, [all, 0, all, 0, all]);
        if cores == 2 {
            tab.run_errands();
            assert_eq!(reviewed(&tab), [[true; 2]; 3]);
        }
    }
}

#[test]
fn they_go_on_after_a_reload_from_where_they_were() {
    let mut tab = with_matches(2, 1);
    tab.run_errand();
    tab.go("#/records");
    let mut tab = tab.reload();
    assert_eq!(tab.state.shared.pool.reviews.total, 6);
    tab.run_errands();
    assert_eq!(reviewed(&tab), [[true; 2]; 2]);
    assert!(tab.reload().errands.is_empty());
}

#[test]
fn a_game_played_here_is_reviewed_only_once_insights_is_opened() {
    let mut tab = Tab::playing("#/play/marathon");
    tab.top_out();
    assert!(tab.errands.is_empty());
    tab.go("#/progress");
    tab.run_errands();
    assert!(tab.archive[0].0.accuracy().is_some());
    assert_eq!(tab.report().all.count(Count::Pieces), u64::from(tab.archive[0].0.pieces));
}

#[test]
fn a_game_that_is_deleted_meanwhile_stays_so_and_one_that_does_not_open_is_not_tried_for_ever() {
    let mut tab = with_matches(2, 2);
    tab.go("#/records");
    tab.send(RecordsAction::Delete(tab.archive[1].0.id()));
    tab.archive[0].1.truncate(9);
    tab.run_errands();
    assert_eq!((reviewed(&tab), tab.state.shared.records.all().len()), (vec![[false; 2]], 1));
    assert_eq!(tab.state.shared.pool.reviews.failed, [tab.archive[0].0.id()]);
}

#[test]
fn such_a_review_is_shown_when_asked_for_and_only_then_brings_its_mistakes_back() {
    let mut tab = with_matches(2, 2);
    tab.run_errands();
    let (id, loss) = (tab.archive[0].0.id(), Viewpoint { round: 1, lane: 0 });
    let marks = tab.archive[0].0.round(loss).unwrap().marks.clone().unwrap();
    let shown = |tab: &Tab| tab.state.screen::<Viewer>().unwrap().review.marks().to_vec();
    let due = |tab: &Tab| tab.state.shared.records.due_mistakes(tab.state.shared.today().next()).count();

    tab.go(&format!("#/game/{}?round=2&side=1&piece=9", id.key()));
    tab.answer_all();
    assert_eq!((shown(&tab), tab.pieces(), tab.status()), (marks.clone(), 8, Status::Paused));

    tab.send(ScreenChange::WatchRecord(id));
    tab.answer_all();
    tab.send(ViewerAction::LookAt(loss));
    assert_eq!((shown(&tab), due(&tab)), (Vec::new(), 0));
    tab.send(ViewerAction::Review);
    assert_eq!(shown(&tab), marks);
    tab.answer_all();
    assert_eq!((shown(&tab), due(&tab)), (marks, 1));
}

#[test]
fn filters_choose_the_games_of_the_figures_and_of_the_csv() {
    let mut tab = Tab::playing("#/play/sprint");
    tab.win(50);
    drop_matches(&mut tab, 4);
    tab.answer_all();
    let june = |day: u32| Day::from_number(20_239 + day);
    assert_eq!(tab.insights().games.len(), 5);
    for (action, games, rows) in [
        (InsightsAction::SetSite(Some(Site::Wallkick)), 1, 1),
        (InsightsAction::SetMode(Some(Mode::Versus)), 0, 0),
        (InsightsAction::SetSite(None), 4, 16),
        (InsightsAction::SetFrom(june(2)), 3, 12),
        (InsightsAction::SetTo(june(3)), 2, 8),
    ] {
        tab.send(action);
        tab.send(InsightsAction::ExportCsv);
        assert_eq!((tab.report().games.len(), tab.output.lines().count() - 1), (games, rows), "{action:?}");
    }
}

#[test]
fn a_capture_is_reviewed_again_when_the_tap_rate_has_changed() {
    let mut tab = Tab::open("#/analyse");
    tab.drop_files(&[("capture.ngf", include_bytes!("../data/capture.ngf"))]);
    let timeline = |tab: &Tab| formats::kept::open(&tab.archive[0].1).unwrap();
    for rate in [0, 20] {
        tab.answer_all();
        tab.set(Setting::TapRate, rate.into());
        tab.go("#/insights");
        assert!(tab.run_errand());
        let expected = coach::review::Review::of(timeline(&tab).track(Viewpoint::default()).unwrap(), rate);
        assert_eq!(tab.archive[0].0.rounds[0].marks_for(rate), Some(expected.marks()));
    }
}
