//! Classic in the page: its options, saves, records, races and coach.

use coach::{Aim, Situation, Unsupported};
use engine::matches::Match;
use engine::matches::replay::code_of;
use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::{FriendsGame, Setting, Skin};
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::practice::{ClearsAction, PracticeAction};
use wallkick::screens::analysis::viewer::{Viewer, ViewerAction};
use wallkick::store::{Notice, Status, StoreAction};

use crate::tab::Tab;

/// Presses the hint's keys for so many pieces.
fn play(tab: &mut Tab, pieces: u32) {
    for done in (tab.pieces()..).take(pieces as usize) {
        let advice = coach::advise(&Situation::of(tab.game(), 1, Aim::Score).unwrap()).unwrap();
        for (time, input) in coach::inputs_for(tab.game(), &advice) {
            tab.wait((time - tab.game().now()).into());
            match input {
                Input::Press(control) => tab.send(StoreAction::Press(control)),
                Input::Release(control) => tab.send(StoreAction::Release(control)),
                _ => unreachable!(),
            }
        }
        while tab.pieces() == done || tab.game().active().is_none() {
            tab.wait(1);
        }
        assert_eq!(tab.state.shared.feedback.lane(0).last_lock.unwrap().placement, advice.placement);
    }
}

fn finished() -> Tab {
    let mut tab = Tab::playing("#/play/classic?level=18&seed=5");
    play(&mut tab, 30);
    tab.wait(60_000);
    assert_eq!(tab.status(), Status::Over);
    tab
}

#[test]
fn its_levels_are_0_to_19_and_29_and_the_menu_remembers_the_last() {
    for (level, is_offered) in [(0, true), (19, true), (20, false), (28, false), (29, true), (30, false)] {
        let tab = Tab::open(&format!("#/play/classic?level={level}"));
        assert_eq!(tab.state.game().map(Game::level), is_offered.then_some(level));
    }
    let mut tab = Tab::open("#/play/classic");
    tab.send(StoreAction::SetRule(Rule::Level, 29));
    assert_eq!(tab.reload().state.mode_request(Mode::Classic).to_string(), "#/play/classic?level=29");
}

#[test]
fn a_game_resumes_after_a_reload_and_is_ranked_by_its_level() {
    let mut tab = Tab::playing("#/play/classic?level=18");
    play(&mut tab, 12);
    tab.run(Command::Pause);
    let before = tab.game().clone();
    let mut tab = tab.reload();
    assert_eq!(tab.game(), &before);
    tab.run(Command::Pause);
    tab.wait(60_000);
    let (record, bytes) = &tab.archive[0];
    assert_eq!((record.category.mode(), record.category.level), (Mode::Classic, 18));
    assert_eq!(Match::from_bytes(bytes).unwrap().lane(0).game(), tab.game());
}

#[test]
fn a_game_that_borrows_any_of_its_rules_is_newer_to_a_page_that_lacks_them() {
    for rule in
        ["randomizer=classic", "gravity=classic", "scoring=classic", "levelling=classic", "level=0", "timing=classic"]
    {
        let mut setup = Tab::playing(&format!("#/play/custom?{rule}")).state.play.game().setup().clone();
        setup.players[0].handling.initial_actions = false;
        assert_eq!(Match::new(setup).unwrap().to_bytes()[2], 2, "{rule}");
    }
}

#[test]
fn it_shows_its_own_buttons_and_skin_whose_colours_follow_the_level() {
    use Control::*;
    let shown = |tab: &Tab| [Left, StepDown, RotateLeft, Rotate180, Hold, HardDrop].map(|it| tab.state.has_control(it));
    let mut tab = Tab::open("#/play/classic?level=18");
    assert_eq!(shown(&tab), [true, true, true, false, false, false]);
    assert_eq!((tab.state.skin(), tab.state.level_colours()), (Skin::Classic, Some(8)));
    tab.set(Setting::ClassicSkin, 0);
    assert_eq!((tab.state.skin(), tab.state.level_colours()), (Skin::Glaze, None));
    assert_eq!(shown(&Tab::open("#/play/arcade")), [true, true, true, true, false, true]);
}

#[test]
fn a_race_has_the_same_pieces_and_is_won_on_score() {
    let mut tab = finished();
    let (score, first) = (tab.game().stats().score, Tab::playing("#/play/classic?seed=5").game().position(9).queue);
    tab.go(&format!("#/race/{}", code_of(&tab.archive[0].1)));
    tab.run(Command::NewGame);
    while tab.game().active().is_none() {
        tab.wait(1);
    }
    assert_eq!(tab.game().position(9).queue, first);
    tab.wait(120_000);
    assert_eq!((tab.status(), [0, 1].map(|lane| tab.state.progress(lane))), (Status::Over, [Some(score), Some(0)]));
}

#[test]
fn two_players_start_at_the_chosen_level() {
    let mut tab = Tab::open("#/two-players");
    tab.set(Setting::FriendsGame, FriendsGame::Classic as u32);
    tab.set(Setting::FriendsLevel, 19);
    tab.run(Command::NewGame);
    tab.wait(3100);
    let [first, second] = [0, 1].map(|seat| tab.state.game_in(seat).unwrap());
    assert_eq!((first.level(), first.rules().timing, first.position(9)), (19, Timing::Classic, second.position(9)));
}

#[test]
fn it_is_reviewed_and_taken_over_with_hints_but_no_perfect_clears() {
    let mut tab = finished();
    tab.send(ScreenChange::Review);
    tab.answer_all();
    let marks = tab.state.screen::<Viewer>().unwrap().review.marks().to_vec();
    assert!(marks[..30].iter().all(|mark| mark.unwrap().accuracy == 100), "{marks:?}");
    assert!(marks[30..].iter().flatten().any(|mark| mark.grade.is_error()));

    tab.send(ViewerAction::ShowTurn(10));
    tab.send(AnalysisAction::TakeOver);
    tab.run(Command::Hint);
    tab.answer_all();
    assert_eq!(tab.cells("hint"), 4);
    tab.send(PracticeAction::Clears(ClearsAction::Find));
    assert_eq!(tab.notices(), [Notice::Unsupported(Unsupported::NoKicks)]);
}

#[test]
fn hint_and_review_work_in_classic_arcade_and_endless() {
    for mode in ["classic?level=18", "arcade", "endless"] {
        let mut tab = Tab::playing(&format!("#/play/{mode}"));
        tab.run(Command::Hint);
        tab.answer_all();
        assert_eq!(tab.cells("hint"), 4, "{mode}");
        tab.drop_pieces(2);
        tab.wait(5000);
        tab.run(Command::Pause);
        tab.send(ScreenChange::Review);
        tab.answer_all();
        let review = &tab.state.screen::<Viewer>().unwrap().review;
        assert!(review.is_complete() && review.marks().iter().flatten().count() >= 2, "{mode}");
    }
}

#[test]
fn the_hint_counts_on_the_players_rate_of_tapping() {
    let presses = |rate| {
        let mut tab = Tab::playing("#/play/classic?seed=1");
        tab.set(Setting::TapRate, rate);
        tab.run(Command::Hint);
        tab.answer_all();
        let keys = tab.state.shared.hint.clone().unwrap().timed_keys;
        Vec::from_iter(keys.iter().filter(|key| key.is_down && key.control == Control::Left).map(|key| key.frame))
    };
    assert_eq!((&presses(10)[..3], &presses(20)[..3]), (&[1, 7, 13][..], &[1, 4, 7][..]));
}

#[test]
fn a_game_with_a_hint_is_marked_and_is_no_personal_best() {
    let mut tab = Tab::playing("#/play/classic?level=18");
    tab.run(Command::Hint);
    tab.run(Command::Pause);
    let mut tab = tab.reload();
    tab.run(Command::Pause);
    tab.wait(60_000);
    let record = &tab.archive[0].0;
    assert_eq!((record.used_hints, tab.state.shared.records.best(record.category)), (true, None));
}

#[test]
fn the_bot_plays_it_beside_one_player_and_leaves_once_it_has_won() {
    let mut tab = Tab::open("#/play/classic?level=12&seed=5");
    tab.set(Setting::ClassicBot, 1);
    tab.set(Setting::BotLevel, 6);
    tab.run(Command::NewGame);
    for _ in 0..5000 {
        tab.wait(16);
        tab.answer_all();
    }
    assert_eq!((tab.status(), tab.state.results().unwrap().champion()), (Status::Over, Some(1)));
    assert!(tab.state.figures_of(1).stats.lines > 0);
}
