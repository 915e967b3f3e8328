//! The countdown, danger, a personal best, and sharing a moment.

use wallkick::engine::Control::*;
use wallkick::engine::Rule;
use wallkick::i18n::Language::English;
use wallkick::i18n::format;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::route::ReplayPlace;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::viewer::ViewerAction;
use wallkick::store::*;

use crate::tab::Tab;

fn cues(tab: &Tab, is_wanted: fn(Cue) -> bool) -> Vec<Cue> {
    tab.cues.iter().map(|&(cue, _)| cue).filter(|&cue| is_wanted(cue)).collect()
}

#[test]
fn a_countdown_shows_and_sounds_three_beats_and_a_go() {
    let mut tab = Tab::playing("#/play/sprint");
    let mut beats = Vec::new();
    for _ in 0..4 {
        beats.push(tab.state.beat());
        tab.wait(340);
    }
    assert_eq!(beats, [Some(3), Some(2), Some(1), None]);
    assert_eq!(cues(&tab, |_| true), [Cue::Count, Cue::Count, Cue::Count, Cue::Go]);
}

#[test]
fn danger_builds_by_degrees_before_the_top_out_unless_it_is_turned_off() {
    for (is_on, expected) in [(1, &[1, 2, 3][..]), (0, &[])] {
        let mut tab = Tab::playing("#/play/marathon?seed=1");
        tab.set(Setting::Danger, is_on);
        tab.top_out();
        let expected: Vec<Cue> = expected.iter().copied().map(Cue::Danger).collect();
        assert_eq!(cues(&tab, |cue| matches!(cue, Cue::Danger(_))), expected);
        assert_eq!(tab.state.danger(0), 0);
    }
}

#[test]
fn only_a_personal_best_gets_the_fanfare_and_the_boast() {
    let mut tab = Tab::open("#/play/sprint?target=20&seed=1");
    // The first game has nothing to beat.
    for (pause_ms, is_best) in [(100, false), (200, false), (50, true)] {
        tab.cues.clear();
        tab.run(Command::NewGame);
        tab.win(pause_ms);
        assert_eq!(cues(&tab, |cue| cue == Cue::PersonalBest).len(), usize::from(is_best));
        assert_eq!(format::caption(English, &tab.state).boast.is_empty(), !is_best);
    }
}

#[test]
fn copied_is_said_only_once_the_browser_has_copied() {
    let mut tab = Tab::playing("#/play/marathon");
    tab.top_out();
    for _ in 0..2 {
        tab.send(ShareAction::Share);
        assert!(!tab.state.shared.is_copied);
        tab.send(ExternalEvent::Copied);
        assert!(tab.state.shared.is_copied);
    }
}

#[test]
fn a_link_to_a_moment_opens_stopped_on_the_same_board() {
    let mut tab = Tab::playing("#/play/marathon?seed=4");
    tab.tap(&[Left, Left]);
    tab.top_out();
    tab.send(ScreenChange::Watch);
    tab.wait(543);
    tab.send(ViewerAction::ShareMoment);
    let friend = Tab::open(&tab.output);
    assert_eq!((friend.status(), friend.pieces()), (Status::Paused, 5));
    assert_eq!(friend.board_cells(), tab.board_cells());
}

#[test]
fn a_moment_is_read_as_people_write_it() {
    for (query, ms) in [("t=12", 12_000), ("T=12.5s", 12_500), ("t=0.0421).", 42), ("a=b&t=3 look!", 3000)] {
        assert_eq!(
            ReplayPlace::in_text(&format!("https://example.org/#/replay/x?{query}")).unwrap().time,
            Some(ms),
            "{query}"
        );
    }
    for query in ["t=", "t=soon", "t=-1", "t=99999999999"] {
        assert!(ReplayPlace::in_text(&format!("#/replay/x?{query}")).is_err(), "{query}");
    }
}

#[test]
fn custom_shows_each_rule_under_one_heading_and_hides_those_that_do_not_apply() {
    let grouped = RuleGroup::ALL.map(RuleGroup::rules).concat();
    assert!(grouped.len() == Rule::ALL.len() && Rule::ALL.iter().all(|rule| grouped.contains(rule)));
    let applies = |query| Tab::open(&format!("#/play/custom?{query}")).state.rule_applies(Rule::Fall);
    assert!(applies("gravity=linear") && !applies("gravity=off"));
}
