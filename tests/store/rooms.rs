//! Tabs in a room, with a relay that passes everything on at once.

use engine::matches::Match;
use rooms::Output;
use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::{FriendsGame, Setting};
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::viewer::ViewerAction;
use wallkick::screens::room::{RoomAction, RoomEvent};
use wallkick::store::{
    ExternalEvent, Notice, PauseCause, RelayEffect, ShareAction, SideEffect, Source, Status, StoreAction,
};

use crate::tab::Tab;

const HOST: usize = 0;
const GUEST: usize = 1;

pub fn on_site_with_relay(number: u8) -> Tab {
    let mut tab = Tab::open("#/friends");
    tab.send(ExternalEvent::Relays(Ok(vec!["wss://relay".into()])));
    tab.send(RoomEvent::Loaded { saved: Vec::new(), entropy: [number; 32] });
    tab
}

pub fn pass(tabs: &mut [Tab], ms: u64) {
    pass_in_ticks(tabs, ms, 100);
}

fn pass_in_ticks(tabs: &mut [Tab], ms: u64, tick: u64) {
    for _ in 0..ms / tick {
        let effects: Vec<RelayEffect> = tabs.iter_mut().flat_map(|tab| std::mem::take(&mut tab.room_effects)).collect();
        for tab in tabs.iter_mut() {
            for effect in &effects {
                if let RelayEffect::Peer(Output::Send(packet)) = effect {
                    tab.send(RoomEvent::Packet(packet.clone()));
                }
            }
            tab.now += tick;
            tab.send(StoreAction::Tick);
            tab.answer_all();
        }
    }
}

/// The guest comes by a link pasted in a sentence.
pub fn room() -> [Tab; 2] {
    let mut tabs = [1, 2].map(on_site_with_relay);
    tabs[HOST].go("#/room");
    tabs[HOST].send(RoomAction::Join(" Ann ".into()));
    tabs[HOST].send(RoomAction::Invite);
    tabs[HOST].set(Setting::FriendsFirstTo, 1);
    let message = format!("Come in (https://example.org/{}).\r\n", tabs[HOST].output);
    tabs[GUEST].send(StoreAction::Open(Source::Paste, message));
    tabs[GUEST].send(RoomAction::Join("Bo".into()));
    pass(&mut tabs, 2000);
    tabs
}

pub fn start(tabs: &mut [Tab]) {
    tabs[HOST].send(RoomAction::Start);
    pass(tabs, 4500);
}

fn top_out(tabs: &mut [Tab], member: usize) {
    for _ in 0..20 {
        tabs[member].tap(&[Control::HardDrop]);
        pass(tabs, 200);
    }
}

#[test]
fn both_keep_the_same_replay_and_each_reviews_their_own_side() {
    let mut tabs = room();
    start(&mut tabs);
    assert_eq!(
        (tabs[GUEST].state.lane(), [0, 1].map(|lane| tabs[GUEST].name(lane))),
        (GUEST, ["Ann", "Bo"].map(String::from))
    );
    top_out(&mut tabs, GUEST);
    pass(&mut tabs, 3000);
    assert_eq!((tabs[HOST].archive.len(), &tabs[HOST].archive[0].1), (1, &tabs[GUEST].archive[0].1));
    tabs[GUEST].send(ScreenChange::Review);
    tabs[GUEST].answer_all();
    assert_eq!(tabs[GUEST].state.lane(), GUEST);
    assert_eq!(
        tabs[GUEST].archive[0].0.own_reviews().map(|(viewpoint, _)| viewpoint.lane).collect::<Vec<_>>(),
        [GUEST]
    );

    // A rematch calls them back from the review.
    start(&mut tabs);
    assert_eq!((tabs[GUEST].state.is_background_on_show(), tabs[GUEST].status()), (true, Status::Playing));
}

#[test]
fn looking_away_lets_go_of_the_keys_and_nothing_pauses_or_restarts_the_game() {
    let mut tabs = room();
    start(&mut tabs);
    tabs[HOST].send(StoreAction::Press(Control::Left));
    let (before, column) = (tabs[HOST].game().now(), tabs[HOST].game().active().unwrap().columns());
    tabs[HOST].send(StoreAction::Interrupt(PauseCause::LookedAway));
    [Command::Pause, Command::NewGame].into_iter().for_each(|command| tabs[HOST].run(command));
    pass(&mut tabs, 2000);
    assert_eq!((tabs[HOST].status(), tabs[HOST].game().now() - before), (Status::Playing, 2000));
    assert_eq!(tabs[HOST].game().active().unwrap().columns(), column);
}

#[test]
fn bots_in_empty_seats_play_on_the_host_and_show_on_the_guest() {
    let mut tabs = room();
    tabs[HOST].send(RoomAction::SetBots(7));
    start(&mut tabs);
    pass(&mut tabs, 5000);
    assert_eq!(tabs[GUEST].state.other_lanes().count(), 7);
    for lane in 2..8 {
        assert!(tabs[GUEST].state.game_in(lane).unwrap().stats().pieces >= 3, "{lane}");
    }
}

#[test]
fn a_solo_game_that_a_room_calls_the_player_from_is_kept() {
    let mut tabs = room();
    tabs[GUEST].go("#/play/zen");
    tabs[GUEST].run(Command::NewGame);
    tabs[GUEST].drop_pieces(3);
    start(&mut tabs);
    assert_eq!((tabs[GUEST].state.is_background_on_show(), tabs[GUEST].saved_modes()), (true, vec![Mode::Zen]));
}

#[test]
fn classic_is_a_race_for_score_which_a_bot_leaves_once_it_has_passed_everyone() {
    let mut tabs = room();
    tabs[HOST].set(Setting::FriendsGame, FriendsGame::Classic as u32);
    tabs[HOST].set(Setting::FriendsLevel, 12);
    tabs[HOST].set(Setting::FriendsBotLevel, 6);
    tabs[HOST].send(RoomAction::SetBots(1));
    tabs[HOST].send(RoomAction::Start);
    pass_in_ticks(&mut tabs, 4500, 16);
    assert_eq!((tabs[GUEST].game().level(), tabs[GUEST].game().rules().timing), (12, Timing::Classic));
    pass_in_ticks(&mut tabs, 60_000, 16);
    assert_eq!((tabs[HOST].archive.len(), &tabs[HOST].archive[0].1), (1, &tabs[GUEST].archive[0].1));
    let played = Match::from_bytes(&tabs[GUEST].archive[0].1).unwrap();
    assert_eq!((played.results().champion(), played.rounds[0].lanes()[2].game().outcome()), (Some(2), None));
}

#[test]
fn once_every_person_is_out_the_bots_do_not_keep_them_waiting() {
    for game in FriendsGame::ALL.iter().filter(|&&game| game != FriendsGame::Classic) {
        let mut tabs = room();
        tabs[HOST].set(Setting::FriendsGame, *game as u32);
        tabs[HOST].set(Setting::FriendsBotLevel, 5);
        tabs[HOST].send(RoomAction::SetBots(3));
        start(&mut tabs);
        top_out(&mut tabs, HOST);
        top_out(&mut tabs, GUEST);
        pass(&mut tabs, 12_000);
        let played = Match::from_bytes(&tabs[GUEST].archive[0].1).unwrap();
        assert!(played.results().champion().is_none_or(|lane| lane >= 2), "{game:?}");
    }
}

#[test]
fn whoever_leaves_in_the_second_round_keeps_the_first() {
    for leaver in [HOST, GUEST] {
        let mut tabs = room();
        tabs[HOST].set(Setting::FriendsFirstTo, 2);
        start(&mut tabs);
        top_out(&mut tabs, GUEST);
        pass(&mut tabs, 5000);
        tabs[leaver].send(RoomAction::Leave);
        pass(&mut tabs, 1000);
        let rounds = tabs.each_ref().map(|tab| Match::from_bytes(&tab.archive[0].1).unwrap().rounds.len());
        assert_eq!(rounds, if leaver == HOST { [1, 1] } else { [2, 1] });
    }
}

#[test]
fn nothing_that_is_shared_of_a_room_names_another_member() {
    let mut tabs = room();
    start(&mut tabs);
    top_out(&mut tabs, GUEST);
    pass(&mut tabs, 3000);
    let [_, guest] = &mut tabs;
    let names =
        |text: &str| Vec::from_iter(Match::from_text(text).unwrap().setup().players.iter().map(|it| it.name.clone()));
    for is_watching in [false, true] {
        for action in [ShareAction::Share, ShareAction::SaveReplay] {
            guest.output.clear();
            guest.send(action);
            assert_eq!(names(&guest.output), ["", "Bo"], "{is_watching}");
        }
        guest.send(ScreenChange::Watch);
    }
    guest.send(ViewerAction::ShareMoment);
    assert_eq!(names(&guest.output), ["", "Bo"]);
    assert!(guest.address.starts_with("#/game/"));
    assert_eq!(guest.name(HOST), "Ann");
}

#[test]
fn a_guest_on_an_older_build_updates_and_is_still_the_member() {
    let mut tab = on_site_with_relay(2);
    let host = rooms::Identity::host("wss://relay", "Ann".into(), &[1; 32]);
    tab.go(&format!("#/room/{}", host.invite.code()));
    tab.send(RoomAction::Join("\u{3164}".into()));
    assert_eq!(tab.notices(), [Notice::BlankName]);
    tab.send(RoomAction::Join("Bo".into()));
    tab.room_effects.clear();
    let mut newer = rooms::Peer::new(host, tab.state.settings().friends.setup(0), &[], &[1; 32], 0, "newer");
    newer.tick(0);
    for output in newer.take_outputs() {
        if let Output::Send(packet) = output {
            tab.send(RoomEvent::Packet(packet));
        }
    }
    tab.send(ExternalEvent::Notice(Notice::UpdateReady));
    assert_eq!(tab.other_effects, [SideEffect::Update]);
    assert!(!tab.room_effects.contains(&RelayEffect::Peer(Output::Forget(""))));
}
