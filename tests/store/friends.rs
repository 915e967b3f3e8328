//! Racing a replay, and two players on one device.

use engine::matches::GameKind;
use engine::matches::replay::code_of;
use wallkick::engine::*;
use wallkick::i18n::Language::English;
use wallkick::i18n::format;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::{FriendsGame, Setting};
use wallkick::screens::ScreenChange;
use wallkick::screens::bad_link::BadLink;
use wallkick::screens::friends::bests_to_race;
use wallkick::screens::settings::SettingsAction;
use wallkick::store::{Notice, ShareAction, Source, Status, StoreAction};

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
    tab.state.game_in(tab.state.other_lanes().next().unwrap()).unwrap()
}

fn two_players() -> Tab {
    let mut tab = Tab::open("#/two-players");
    tab.set(Setting::FriendsFirstTo, 2);
    tab.run(Command::NewGame);
    tab.wait(3000);
    tab
}

fn lose_round(tab: &mut Tab, player: usize) {
    let wins = |tab: &Tab| tab.state.wins(1 - player);
    let before = wins(tab);
    while wins(tab) == before {
        tab.wait(200);
        tab.send([StoreAction::Press, StoreAction::SecondPress][player](Control::HardDrop));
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

    tab.send(ShareAction::Share);
    let mut back = Tab::open(&tab.output);
    back.wait(60_000);
    let times = [0, 1].map(|seat| back.state.game_in(seat).unwrap().time());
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
    let moves = tab.state.play.game().lane(0).moves().to_vec();
    tab.send(ScreenChange::Watch);
    tab.send(ScreenChange::Race);
    let friend = Tab::open(&tab.address);
    assert_eq!(tab.state.play.kind(), GameKind::Race);
    assert!(friend.state.play.game().lane(0).moves().starts_with(&moves));
    tab.go("#/friends");
    tab.send(ScreenChange::RaceRecord(bests_to_race(&tab.state.shared.records)[0].id()));
    assert_eq!(tab.reload().state.play.kind(), GameKind::Race);
}

#[test]
fn a_pasted_race_opens_and_a_match_cannot_be_raced() {
    let mut tab = Tab::open("#/replay");
    let link = format!(" Beat this: https://example.org/wallkick/{}\r\n", race_link(&won_sprint(200)));
    tab.send(StoreAction::Open(Source::Paste, link));
    assert_eq!(tab.state.play.kind(), GameKind::Race);
    tab.go(&format!("#/race/{}", include_str!("../fixtures/v1/replay-match.txt").trim()));
    assert_eq!(tab.state.screen::<BadLink>(), Some(&BadLink { cause: Notice::NotSolo }));
}

#[test]
fn two_players_steer_their_own_pieces_and_the_match_is_kept_and_exported() {
    let mut tab = two_players();
    tab.send(StoreAction::SecondPress(Control::HardDrop));
    assert_eq!((tab.pieces(), other(&tab).stats().pieces), (0, 1));
    [0, 1, 1].into_iter().for_each(|loser| lose_round(&mut tab, loser));
    assert_eq!((tab.status(), [0, 1].map(|seat| tab.state.wins(seat))), (Status::Won, [2, 1]));
    assert!(!tab.archive[0].0.category.is_ranked());

    tab.send(StoreAction::Export);
    tab.answer_all();
    let mut elsewhere = Tab::open("#/records");
    elsewhere.send(StoreAction::Open(Source::Paste, tab.output.clone()));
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
    tab.send(StoreAction::SecondPress(Control::HardDrop));
    assert_eq!((other(&tab).now(), other(&tab).stats().pieces), (time, 0));
    tab.run(Command::NewGame);
    tab.send(StoreAction::UndoLastStep);
    assert_eq!((tab.status(), tab.state.wins(1)), (Status::Paused, 1));
}

#[test]
fn each_of_the_two_has_keys_of_their_own_and_they_can_race() {
    let mut tab = Tab::open("#/settings/player-2");
    tab.send(SettingsAction::ToggleRebinding(Command::Hold));
    tab.send(StoreAction::ChooseKey("KeyN".into()));
    tab.set(Setting::FriendsGame, FriendsGame::Sprint as u32);
    let mut tab = tab.reload();
    let holds = [None, Some(0), Some(1)].map(|it| tab.state.shared.profile.controls(it).1.keys(Command::Hold).to_vec());
    assert_eq!(holds.map(|keys| keys.iter().any(|key| key == "KeyN")), [false, false, true]);
    tab.go("#/two-players");
    assert_eq!(tab.state.mode_on_show(), Some(Mode::Sprint));
}

#[test]
fn a_race_against_ones_own_best_is_a_solo_game_and_its_link_races_the_challenger() {
    let mut tab = won_sprint(300);
    tab.send(ScreenChange::RaceRecord(tab.archive[0].0.id()));
    tab.run(Command::NewGame);
    tab.win(150);
    assert!(tab.state.play.is_new_best() && tab.state.play.splits(&tab.state.shared)[1].1.is_some());
    tab.send(ShareAction::Share);
    let mut friend = Tab::open(&tab.output);
    assert_eq!(format::verdict(English, &friend.state.results().unwrap(), None), "Player wins");
    friend.send(ScreenChange::Race);
    let to_beat = format::to_beat(English, friend.state.play.game());
    assert_eq!(to_beat, format!("To beat: {}", English.time(tab.game().time(), 3)));
}

#[test]
fn a_bot_joins_two_players_and_what_friends_play_changes_no_solo_game() {
    let mut tab = Tab::open("#/two-players");
    for (setting, value) in [(Setting::PairHasBot, 1), (Setting::FriendsFirstTo, 1), (Setting::FriendsLevel, 9)] {
        tab.set(setting, value);
    }
    tab.run(Command::NewGame);
    for step in 0..200 {
        tab.wait(100);
        tab.answer_all();
        if step > 100 {
            tab.tap(&[Control::HardDrop]);
            tab.send(StoreAction::SecondPress(Control::HardDrop));
        }
    }
    assert!(tab.state.figures_of(2).stats.pieces > 3);
    assert_eq!(format::record_result(English, &tab.archive[0].0), "Bot wins · Your place: 2");
    assert_eq!((tab.state.settings().first_to, tab.state.settings().classic_level), (2, 0));
}

#[test]
fn home_is_the_game_that_was_paused_last() {
    let mut tab = Tab::playing("#/play/marathon");
    for (address, kind) in [("#/play/sprint", GameKind::Mode(Mode::Sprint)), ("#/two-players", GameKind::TwoPlayers)] {
        tab.go(address);
        tab.run(Command::NewGame);
        tab.go("#/records");
        tab.go("#/");
        assert_eq!((tab.state.play.kind(), tab.status()), (kind, Status::Paused));
    }
}

#[test]
fn every_game_that_friends_play_keeps_its_mode() {
    for &game in FriendsGame::ALL {
        let mut tab = Tab::open("#/two-players");
        tab.set(Setting::FriendsGame, game as u32);
        let name = format::setup(English, tab.state.setup().unwrap());
        assert_eq!(tab.state.setup().unwrap().true_mode(), game.mode());
        assert!(name.to_lowercase().starts_with(game.mode().name()) && !name.contains('×'), "{name}");
    }
}
