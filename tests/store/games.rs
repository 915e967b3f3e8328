//! Starting, suspending and finishing games.

use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::records::Record;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::viewer::Viewer;
use wallkick::screens::play::PlayAction;
use wallkick::store::{Callout, Status, StoreAction};

use crate::tab::Tab;

fn queue(tab: &Tab) -> Vec<Piece> {
    tab.game().position(14).queue
}

fn records(tab: &Tab) -> Vec<Record> {
    let filed: Vec<Record> = tab.archive.iter().map(|game| game.0.clone()).collect();
    assert_eq!(tab.state.shared.records.all(), filed);
    filed
}

#[test]
fn every_mode_waits_for_new_game_and_shows_no_piece_until_then() {
    for &mode in Mode::ALL {
        let mut tab = Tab::open(&format!("#/play/{}", mode.name()));
        tab.tap(&[Control::HardDrop]);
        assert_eq!((tab.status(), tab.cells("active"), tab.state.preview(0, 0)), (Status::Ready, 0, None));
        tab.send(StoreAction::Confirm);
        tab.wait(1000);
        let rules = if mode == Mode::Versus { Ruleset::League.applied_to(mode.rules()) } else { mode.rules() };
        assert_eq!((tab.status(), tab.cells("active"), tab.game().rules()), (Status::Playing, 4, &rules));
    }
}

#[test]
fn a_restart_deals_afresh_unless_the_link_fixed_the_seed() {
    for (address, is_same) in [("#/play/marathon", false), ("#/play/marathon?seed=7", true), ("#/daily", true)] {
        let mut tab = Tab::playing(address);
        let first = queue(&tab);
        tab.run(Command::NewGame);
        assert_eq!(queue(&tab) == first, is_same, "{address}");
    }
}

#[test]
fn each_mode_keeps_its_own_game_across_links_and_a_reload() {
    let mut tab = Tab::open("#/");
    let games = ["#/play/marathon", "#/play/sprint", "#/play/zen"].map(|address| {
        tab.go(address);
        tab.run(Command::NewGame);
        tab.wait(1000);
        tab.drop_pieces(4);
        (address, tab.game().clone())
    });
    for elsewhere in ["#/practice", "#/nowhere", "#/play/sprint?seed=5&target=20", "#/records"] {
        tab.go(elsewhere);
    }
    for _ in 0..2 {
        for (address, game) in &games {
            tab.go(address);
            assert_eq!((tab.status(), tab.game()), (Status::Paused, game));
        }
        tab = tab.reload();
    }
    tab.go("#/");
    assert_eq!(tab.game(), &games[2].1);
}

#[test]
fn a_crash_loses_two_seconds_at_most_whichever_game_came_before() {
    let mut tab = Tab::playing("#/play/marathon");
    tab.go("#/play/zen");
    tab.run(Command::NewGame);
    tab.wait(60_000);
    tab.go("#/play/marathon");
    tab.run(Command::Pause);
    tab.wait(9000);
    assert_eq!(tab.reload().game().time(), 8000);
}

#[test]
fn new_game_leaves_no_older_game_in_storage_even_as_a_save_falls_due() {
    for gap in [0, 20, 5000] {
        let mut tab = Tab::playing("#/");
        tab.wait(1990);
        tab.now += gap;
        tab.run(Command::NewGame);
        assert_eq!(tab.saved_modes(), [Mode::Marathon], "{gap}");
        assert_eq!(records(&tab), []);
    }
}

#[test]
fn a_lost_game_is_filed_once_and_leaves_its_save_slot() {
    let mut tab = Tab::playing("#/");
    tab.top_out();
    assert_eq!(tab.saved_modes(), []);
    let [record] = &records(&tab)[..] else { panic!() };
    assert_eq!((record.won, record.score, record.pieces), (false, tab.game().stats().score, tab.pieces()));
    assert_eq!((record.was_paused, record.chosen_seed, record.no_gravity), (false, false, false));
    assert_eq!(tab.reload().status(), Status::Ready);
}

#[test]
fn a_pause_a_chosen_seed_and_no_gravity_are_marked() {
    let mut tab = Tab::open("#/play/marathon?seed=3");
    tab.set(Setting::NoGravity, 1);
    tab.run(Command::NewGame);
    let mut tab = tab.reload();
    tab.run(Command::Pause);
    tab.top_out();
    let record = &records(&tab)[0];
    assert!(record.was_paused && record.chosen_seed && record.no_gravity);
}

#[test]
fn arcade_files_a_top_out_and_starts_again() {
    let mut tab = Tab::playing("#/play/arcade?seed=1");
    tab.drop_pieces(16);
    let [record] = &records(&tab)[..] else { panic!() };
    assert_eq!((tab.status(), record.pieces + tab.pieces()), (Status::Playing, 16));
    assert_eq!(tab.saved_modes(), [Mode::Arcade]);
}

#[test]
fn a_game_with_no_end_is_filed_when_the_next_begins() {
    for address in ["#/play/zen", "#/play/endless"] {
        let mut tab = Tab::playing(address);
        tab.run(Command::NewGame);
        tab.drop_pieces(40);
        assert_eq!((tab.status(), records(&tab).len()), (Status::Playing, 0));
        let placed = tab.pieces();
        tab.run(Command::NewGame);
        assert_eq!(records(&tab).iter().map(|record| record.pieces).collect::<Vec<_>>(), [placed]);
        assert_eq!(tab.saved_modes().len(), 1);
    }
}

#[test]
fn marathon_is_filed_at_its_goal_and_again_after_playing_on() {
    let mut tab = Tab::playing("#/play/marathon?seed=1");
    tab.win(1);
    let time = tab.game().time();
    tab.wait(5000);
    tab.send(PlayAction::PlayOn);
    assert_eq!((tab.status(), tab.game().time()), (Status::Playing, time));
    tab.top_out();
    let results: Vec<_> = records(&tab).iter().map(|record| (record.won, record.category.goal)).collect();
    assert_eq!(results, [(true, 150), (false, 0)]);
}

#[test]
fn a_sprint_is_compared_with_the_best_before_it_of_the_same_goal() {
    let mut tab = Tab::open("#/play/sprint?seed=1&target=20");
    let mut race = |pause_ms| {
        tab.run(Command::NewGame);
        tab.win(pause_ms);
        (tab.state.play.last_record().cloned().unwrap(), tab.state.play.best(&tab.state.shared).cloned())
    };
    let (first, second, third) = (race(40), race(20), race(50));
    assert_eq!([first.1, second.1, third.1], [None, Some(first.0.clone()), Some(second.0.clone())]);
    assert!(second.0.beats(&first.0) && !third.0.beats(&second.0));
    let [at_ten, at_twenty] = second.0.splits[..] else { panic!() };
    assert!(at_ten < at_twenty && at_twenty == second.0.time);

    let mut tab = tab.reload();
    assert_eq!(tab.state.play.best(&tab.state.shared), Some(&second.0));
    tab.go("#/play/sprint");
    assert_eq!(tab.state.play.best(&tab.state.shared), None);
}

#[test]
fn an_option_goes_in_the_address_and_waits_for_the_next_game() {
    let set = StoreAction::SetRule;
    let mut tab = Tab::playing("#/play/marathon");
    [set(Rule::Level, 5), set(Rule::Level, 16), set(Rule::Width, 12)].into_iter().for_each(|action| tab.send(action));
    assert_eq!((tab.address.as_str(), tab.game().level()), ("#/play/marathon?level=5", 1));
    tab.run(Command::NewGame);
    assert_eq!(tab.game().level(), 5);

    tab.go("#/play/custom");
    tab.send(set(Rule::Width, 12));
    tab.send(PlayAction::ShareRules);
    assert_eq!((tab.output.as_str(), tab.game().rules().width), ("#/play/custom?width=12", 12));
    assert_eq!(tab.reload().state.mode_request(Mode::Custom).to_string(), "#/play/custom?width=12");
}

#[test]
fn a_level_gained_without_a_clear_is_called_out() {
    let mut tab = Tab::playing("#/play/custom?levelling=pieces&level-every=2");
    tab.drop_pieces(2);
    let Callout { clear, levelled_up, .. } = tab.state.shared.feedback.callout.unwrap();
    assert_eq!((clear.lines, levelled_up), (0, true));
}

#[test]
fn a_record_can_be_watched() {
    let mut tab = Tab::playing("#/");
    tab.top_out();
    let (id, last) = (records(&tab)[0].id(), tab.game().clone());
    tab.go("#/records");
    tab.send(ScreenChange::WatchRecord(id));
    assert_eq!(tab.state.screen::<Viewer>().unwrap().track().last().game, last);
}

#[test]
fn a_game_left_to_start_again_by_itself_files_nothing() {
    for (address, ms) in
        [("#/play/arcade?seed=1", 300_000), ("#/play/custom?level=30&lock-delay=0&top-out=wipe", 600_000)]
    {
        let mut tab = Tab::playing(address);
        tab.wait(ms);
        assert!(u64::from(tab.state.figures().time) < ms / 2, "{address} has started again");
        assert_eq!((tab.status(), records(&tab).len(), tab.saved_modes().len()), (Status::Playing, 0, 1));
    }
}

#[test]
fn settings_never_become_part_of_a_custom_games_rules() {
    for reloads in [false, true] {
        let mut tab = Tab::open("#/play/custom");
        tab.send(StoreAction::SetRule(Rule::Countdown, 500));
        let chosen = tab.state.play.request().copied().unwrap();
        tab.set(Setting::NoGravity, 1);
        tab.set(Setting::Countdown, 0);
        tab.run(Command::NewGame);
        tab.go("#/settings");
        let mut tab = if reloads { tab.reload() } else { tab };
        tab.go("#/");
        assert_eq!(tab.state.play.request().copied().unwrap(), chosen);
    }
}
