//! A game knows what it is.

use engine::matches::{GameKind, MatchSetup};
use wallkick::engine::*;
use wallkick::i18n::Language::English;
use wallkick::i18n::format;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::viewer::Viewer;
use wallkick::screens::play::PlayAction;
use wallkick::store::{Notice, ScreensEvent, Status, StoreAction, Undoable};

use crate::tab::Tab;

const DAY_MS: i64 = 86_400_000;

fn paused(address: &str) -> Tab {
    let mut tab = Tab::playing(address);
    tab.wait(1000);
    tab.drop_pieces(2);
    tab.run(Command::Pause);
    tab
}

fn setup(tab: &Tab) -> MatchSetup {
    tab.state.play.game().setup().clone()
}

fn offers_another(tab: &Tab) -> bool {
    tab.state.play.offers_another(&tab.state.shared)
}

#[test]
fn the_daily_has_its_own_unfinished_game_and_its_own_records() {
    let mut tab = paused("#/play/sprint");
    tab.go("#/daily");
    assert_eq!((tab.status(), tab.state.play.kind()), (Status::Ready, GameKind::Daily));
    tab.run(Command::NewGame);
    tab.win(100);
    let mut tab = tab.reload();
    assert_eq!(format::category(English, tab.archive[0].0.category), "Daily");
    tab.go("#/play/sprint");
    assert_eq!((tab.status(), tab.pieces(), tab.state.play.best(&tab.state.shared)), (Status::Paused, 2, None));
}

#[test]
fn after_midnight_play_again_deals_the_new_day_and_yesterdays_game_is_offered_beside_it() {
    let mut tab = paused("#/daily");
    let yesterday = setup(&tab);
    assert!(!offers_another(&tab));
    tab.clock_change = DAY_MS;
    tab.run(Command::Hint);
    assert!(offers_another(&tab));
    tab.run(Command::Pause);
    tab.top_out();
    assert_eq!(tab.archive[0].0.day, yesterday.day());
    tab.run(Command::NewGame);
    assert_eq!(setup(&tab).seed, yesterday.seed + 1);
}

#[test]
fn play_again_repeats_the_game_just_played_however_it_was_reached() {
    let games =
        ["#/daily", "#/play/sprint?target=20&seed=4", "#/play/ramp?level=3&seed=1", "#/play/custom?width=6&seed=2"];
    for (address, other) in
        games.into_iter().zip(["#/", "#/play/sprint", "#/play/ramp?level=9", "#/play/custom?hold=off"])
    {
        for way_back in ["#/", other] {
            let mut tab = paused(address).reload();
            let played = setup(&tab);
            tab.go(way_back);
            assert_eq!(offers_another(&tab), way_back != "#/", "{way_back}");
            tab.run(Command::Pause);
            assert!([address, "#/"].contains(&tab.address.as_str()), "{}", tab.address);
            tab.top_out();
            tab.run(Command::NewGame);
            assert_eq!(setup(&tab), played, "{address} by {way_back}");
        }
    }
}

#[test]
fn options_that_are_set_in_a_pause_are_for_the_next_game() {
    let mut tab = paused("#/play/versus");
    tab.set(Setting::BotLevel, 7);
    assert!(offers_another(&tab));
    tab.run(Command::Pause);
    assert_eq!((tab.status(), setup(&tab).bot.unwrap().level), (Status::Playing, 2));
    tab.run(Command::NewGame);
    assert_eq!(setup(&tab).bot.unwrap().level, 7);

    let mut tab = paused("#/play/marathon");
    tab.send(StoreAction::SetRule(Rule::Level, 9));
    tab.run(Command::Pause);
    assert_eq!(tab.game().level(), 1);
    tab.go("#/settings");
    tab.back();
    tab.run(Command::Pause);
    tab.top_out();
    tab.run(Command::NewGame);
    assert_eq!(tab.game().level(), 9);
}

#[test]
fn a_links_rules_are_remembered_can_be_shared_and_replace_nothing_for_good() {
    let mut tab = paused("#/play/custom?width=6");
    tab.go("#/play/custom?width=12");
    assert_eq!((setup(&tab).rules.width, tab.state.shared.profile.custom.width), (6, 12));
    assert_eq!(tab.notices(), [Notice::Undoable(Undoable::ReplacedRules)]);
    tab.send(PlayAction::ShareRules);
    assert_eq!(tab.output, "#/play/custom?width=12");
    tab.run(Command::NewGame);
    assert_eq!(setup(&tab).rules.width, 12);
    tab.send(StoreAction::UndoLastStep);
    assert_eq!((setup(&tab).rules.width, tab.pieces()), (6, 2));
    assert_eq!(tab.reload().state.shared.profile.custom.width, 12);
}

#[test]
fn home_is_the_latest_game_even_if_the_clock_was_set_back() {
    let mut tab = paused("#/play/zen");
    tab.clock_change = -DAY_MS;
    tab.go("#/play/marathon");
    tab.run(Command::NewGame);
    tab.go("#/");
    assert_eq!(setup(&tab.reload()).mode, Mode::Marathon);
}

#[test]
fn play_again_leaves_the_game_that_another_tab_has_paused() {
    let mut tab = Tab::playing("#/");
    tab.top_out();
    tab.storage = paused("#/").storage;
    tab.hear_of_games();
    assert_eq!(tab.status(), Status::Over);
    tab.run(Command::NewGame);
    assert_eq!(tab.saved_modes(), [Mode::Marathon; 2]);
}

#[test]
fn a_replay_that_comes_after_the_player_has_moved_on_is_dropped() {
    let mut tab = Tab::playing("#/");
    tab.top_out();
    let (id, replay) = (tab.archive[0].0.id(), tab.state.replay_bytes().unwrap());
    tab.go("#/records");
    tab.state.reduce(Default::default(), ScreenChange::WatchRecord(id));
    tab.go("#/");
    tab.run(Command::NewGame);
    tab.send(ScreensEvent::Replay(replay));
    assert!(tab.state.screen::<Viewer>().is_none() && tab.status() == Status::Playing);
}

#[test]
fn the_summary_names_the_goal_chosen() {
    let request = Tab::open("#/play/sprint?target=20").state.play.request().copied().unwrap();
    assert_eq!(format::mode_summary(English, &request), "20 lines against the clock");
}
