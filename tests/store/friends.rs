//! Racing a replay, and two players on one device.

use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::{FriendsGame, Setting};
use wallkick::replay::code_of;
use wallkick::store::screens::ScreenKind;
use wallkick::store::screens::local::LocalAction;
use wallkick::store::screens::settings::SettingsAction;
use wallkick::store::{Action, Notice, Source, Status, Transition};
use wallkick::versus::Seat;

use crate::tab::Tab;

fn won_sprint(pause_ms: u64) -> Tab {
    let mut tab = Tab::playing("#/play/sprint?target=20");
    tab.win(pause_ms);
    tab
}

fn race_link(tab: &Tab) -> String {
    format!("#/race/{}", code_of(&tab.archive[0].1))
}

fn other(tab: &Tab) -> &Game {
    tab.state.game(Seat::Opponent).unwrap()
}

fn two_players() -> Tab {
    let mut tab = Tab::open("#/two-players");
    tab.set(Setting::FirstTo, 2);
    tab.run(Command::NewGame);
    tab.wait(3000);
    tab
}

fn lose_round(tab: &mut Tab, player: usize) {
    let wins = |tab: &Tab| tab.state.wins(Seat::BOTH[1 - player]);
    let before = wins(tab);
    while wins(tab) == before {
        tab.wait(200);
        tab.send(LocalAction::Press(player, Control::HardDrop));
    }
}

#[test]
fn a_race_has_the_same_pieces_and_shows_the_gap_and_its_link_holds_both_games() {
    let friend = won_sprint(300);
    let mut tab = Tab::playing(&race_link(&friend));
    tab.wait(1000);
    assert_eq!((tab.game().active(), tab.state.lead()), (other(&tab).active(), Some(0)));
    (0..30).for_each(|_| tab.play_well(150));
    assert_eq!(tab.state.lead(), Some(i64::from(tab.game().stats().lines - other(&tab).stats().lines)));
    assert!(tab.state.lead() > Some(0) && other(&tab).stats().pieces > 10);
    tab.win(150);
    assert_eq!(other(&tab).stats(), friend.game().stats());
    assert_eq!((tab.archive.len(), tab.archive[0].0.time), (1, tab.game().time()));

    tab.send(LocalAction::Share);
    let mut back = Tab::open(&tab.output);
    back.wait(60_000);
    let times = Seat::BOTH.map(|seat| back.state.game(seat).unwrap().time());
    assert!(times.contains(&tab.game().time()) && times.contains(&friend.game().time()), "{times:?}");
}

#[test]
fn a_slower_finish_loses_and_the_same_race_can_be_run_again() {
    let mut tab = Tab::playing(&race_link(&won_sprint(150)));
    while tab.status().is_live() {
        tab.play_well(300);
    }
    assert_eq!((tab.status(), tab.game().outcome()), (Status::Over, Some(Outcome::Won)));
    tab.run(Command::NewGame);
    assert_eq!((tab.status(), other(&tab).stats().pieces), (Status::Countdown, 0));
}

#[test]
fn a_replay_and_a_best_lead_to_a_race_that_survives_a_reload() {
    let mut tab = won_sprint(200);
    let link = race_link(&tab);
    tab.send(Transition::Watch);
    tab.send(Transition::Race);
    assert_eq!((tab.state.screen.kind(), &tab.address), (ScreenKind::Race, &link));
    tab.go("#/friends");
    tab.send(Transition::RaceRecord(tab.state.bests_to_race()[0].id()));
    assert_eq!(tab.reload().state.screen.kind(), ScreenKind::Race);
}

#[test]
fn a_pasted_race_opens_and_a_match_cannot_be_raced() {
    let mut tab = Tab::open("#/replay");
    let link = format!(" Beat this: https://example.org/wallkick/{}\r\n", race_link(&won_sprint(200)));
    tab.send(Action::Open(Source::Paste, link));
    assert_eq!(tab.state.screen.kind(), ScreenKind::Race);
    tab.go(&format!("#/race/{}", include_str!("../fixtures/v1/replay-match.txt").trim()));
    assert_eq!(tab.state.bad_link(), Some(&Notice::NotSolo));
}

#[test]
fn two_players_steer_their_own_pieces_and_the_match_is_kept_and_exported() {
    let mut tab = two_players();
    tab.send(LocalAction::Press(1, Control::HardDrop));
    assert_eq!((tab.pieces(), other(&tab).stats().pieces), (0, 1));
    [0, 1, 1].into_iter().for_each(|loser| lose_round(&mut tab, loser));
    assert_eq!((tab.status(), Seat::BOTH.map(|seat| tab.state.wins(seat))), (Status::Won, [2, 1]));
    assert!(!tab.archive[0].0.category.is_ranked());

    tab.send(Action::Export);
    tab.answer_all();
    let mut elsewhere = Tab::open("#/records");
    elsewhere.send(Action::Open(Source::Paste, tab.output.clone()));
    elsewhere.answer_all();
    assert_eq!(elsewhere.archive, tab.archive);
}

#[test]
fn a_pause_stops_both_and_new_game_can_be_undone() {
    let mut tab = two_players();
    lose_round(&mut tab, 0);
    tab.wait(6000);
    tab.run(Command::Pause);
    let time = other(&tab).now();
    tab.wait(5000);
    tab.send(LocalAction::Press(1, Control::HardDrop));
    assert_eq!((other(&tab).now(), other(&tab).stats().pieces), (time, 0));
    tab.run(Command::NewGame);
    tab.send(Action::UndoLastStep);
    assert_eq!((tab.status(), tab.state.wins(Seat::Opponent)), (Status::Paused, 1));
}

#[test]
fn each_of_the_two_has_keys_of_their_own_and_they_can_race() {
    let mut tab = Tab::open("#/settings/player-2");
    tab.send(SettingsAction::ToggleRebinding(Command::Hold));
    tab.send(SettingsAction::Bind("KeyN".into()));
    tab.set(Setting::FriendsGame, FriendsGame::Sprint as u32);
    let mut tab = tab.reload();
    let holds = [None, Some(0), Some(1)].map(|it| tab.state.shared.profile.controls(it).1.keys(Command::Hold).to_vec());
    assert_eq!(holds.map(|keys| keys.iter().any(|key| key == "KeyN")), [false, false, true]);
    tab.go("#/two-players");
    assert_eq!(tab.state.mode_on_show(), Some(Mode::Sprint));
}
