//! Matches against the real bot.

use coach::Advice;
use engine::matches::timeline::Viewpoint;
use engine::matches::{BotSettings, Match, MatchSetup};
use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::analysis::AnalysisAction;
use wallkick::screens::analysis::viewer::ViewerAction;
use wallkick::store::{ExternalEvent, Notice, PauseCause, ScreensEvent, ShareAction, Status, StoreAction};
use wallkick::worker::Answer;

use crate::support::Player;
use crate::tab::Tab;

/// A match against a bot that places `speed` tenths of a piece a second, as its countdown ends.
fn against(speed: u32) -> Tab {
    let mut tab = Tab::open("#/play/versus?seed=1");
    tab.set(Setting::BotLevel, 5);
    tab.set(Setting::BotSpeed, speed);
    tab.run(Command::NewGame);
    tab.wait(1000);
    tab
}

fn bot(tab: &Tab) -> &Game {
    tab.state.game_in(1).unwrap()
}

/// Waits for the bot's question, and returns the worker's answer to it.
fn question(tab: &mut Tab) -> (u64, Advice) {
    for _ in 0..4000 {
        if let Some((_, job)) = tab.jobs.pop_front() {
            let Answer::BotMove(seed, Some(advice)) = tab.worker.answer(job, &mut drop) else { panic!() };
            return (seed, advice);
        }
        tab.wait(1);
    }
    panic!("the bot never asked");
}

/// Lets the bot place a piece, with a worker that takes `delay_ms`, and returns when it locked.
fn bot_turn(tab: &mut Tab, delay_ms: u64) -> u32 {
    let (placed, mut target) = (bot(tab).stats().pieces, None);
    while bot(tab).stats().pieces == placed {
        if tab.jobs.is_empty() {
            tab.wait(1);
        } else {
            let (seed, advice) = question(tab);
            target = Some(advice.placement);
            tab.wait(delay_ms);
            tab.send(ScreensEvent::Answer(None, Answer::BotMove(seed, Some(advice))));
        }
    }
    let locked = tab.state.shared.feedback.lane(1).last_lock.unwrap();
    assert!(locked.placement.covers_same_cells(target.unwrap()));
    locked.time
}

/// Lets time pass, with a prompt worker, until something is so.
fn play_until(tab: &mut Tab, is_done: impl Fn(&Tab) -> bool) {
    for _ in 0..20_000 {
        if is_done(tab) {
            return;
        }
        tab.wait(20);
        tab.answer_one();
    }
    panic!("it never came to that");
}

#[test]
fn the_bot_keeps_its_pace_and_makes_the_placements_it_was_advised() {
    for speed in [3, 8, 20, 50] {
        let mut tab = against(speed);
        for piece in 1..=15 {
            assert_eq!(bot_turn(&mut tab, 40), piece * (10_000 / speed));
        }
    }
}

#[test]
fn a_slow_worker_only_slows_the_bot() {
    let mut tab = against(50);
    for piece in 1..=10 {
        assert!(bot_turn(&mut tab, 600) >= piece * 600);
    }
}

#[test]
fn the_bot_keeps_its_pace_after_a_pause_and_a_reload() {
    let mut tab = against(10);
    tab.wait(800);
    tab.run(Command::Pause);
    tab.answer_all();
    tab.wait(10_000);
    tab.run(Command::Pause);
    assert_eq!(bot_turn(&mut tab, 40), 1000);

    tab.send(StoreAction::Interrupt(PauseCause::LookedAway));
    let before = tab.state.play.game().clone();
    let mut tab = tab.reload();
    assert_eq!((tab.status(), tab.state.play.game()), (Status::Paused, &before));
    tab.run(Command::Pause);
    assert_eq!([bot_turn(&mut tab, 40), bot_turn(&mut tab, 40)], [2000, 3000]);
}

#[test]
fn keys_that_no_longer_lead_to_their_placement_are_not_pressed() {
    let mut tab = against(10);
    let (seed, mut advice) = question(&mut tab);
    advice.placement = advice.placement.shifted(0, 1);
    let before = bot(&tab).clone();
    tab.send(ScreensEvent::Answer(None, Answer::BotMove(seed, Some(advice))));
    assert_eq!((bot(&tab), tab.jobs.len()), (&before, 1));
}

#[test]
fn a_late_beat_does_not_drop_the_piece_after_one_that_locked_by_itself() {
    // At this level, as on a tall stack, a piece lands at once and locks before its drop is due.
    let mut setup = MatchSetup::new(Mode::Versus, 1).with_bot(BotSettings { level: 5, speed: 10 }, 1);
    (setup.rules.level, setup.rules.countdown_ms) = (20, 0);
    let mut recording = Match::new(setup.clone()).unwrap();
    recording.write(1, 0, Input::Handling(coach::bot_handling()));
    let mut tab = Tab::open("#/records");
    tab.send(ExternalEvent::Suspended(vec![(setup.kind(), Some(recording))]));
    tab.go("#/play/versus");
    tab.run(Command::Pause);
    let (seed, advice) = question(&mut tab);
    tab.send(ScreensEvent::Answer(None, Answer::BotMove(seed, Some(advice))));
    tab.now = 1010;
    tab.send(StoreAction::Tick);
    assert_eq!(bot(&tab).stats().pieces, 1);
}

#[test]
fn the_match_goes_on_when_the_worker_fails() {
    let mut tab = against(10);
    question(&mut tab);
    tab.send(ExternalEvent::Notice(Notice::WorkerFailed));
    assert_eq!((tab.status(), tab.notices()), (Status::Playing, &[Notice::WorkerFailed][..]));
    assert!(bot_turn(&mut tab, 40) < 4000);
}

#[test]
fn a_direction_held_between_rounds_charges_in_the_countdown() {
    let mut tab = against(3);
    while !tab.state.play.game().round().is_closed() {
        tab.drop_pieces(1);
        tab.wait(1);
    }
    tab.send(StoreAction::Press(Control::Right));
    tab.wait(3150);
    assert_eq!(tab.game().columns().1, 10);
}

#[test]
fn a_lost_match_is_filed_and_its_replay_gives_the_same_result() {
    let mut tab = against(50);
    play_until(&mut tab, |tab| tab.game().incoming() > 0);
    tab.send(StoreAction::Interrupt(PauseCause::LookedAway));
    let mut tab = tab.reload();
    tab.run(Command::Pause);
    play_until(&mut tab, |tab| tab.state.play.game().round().is_closed());
    let (first_loss, placed) = (tab.state.play.game().now(), tab.pieces());
    play_until(&mut tab, |tab| tab.status() == Status::Over);
    let played = tab.state.play.game().clone();
    assert_eq!(([played.wins(0), played.wins(1)], tab.archive.len(), tab.saved_modes()), ([0, 2], 1, vec![]));

    tab.send(ShareAction::Share);
    let mut tab = Tab::open(&tab.output);
    tab.wait(600_000);
    assert_eq!((tab.status(), tab.game()), (Status::Over, played.lane(0).game()));
    assert_eq!(tab.state.results(), Some(played.results()));
    tab.send(ViewerAction::LookAt(Viewpoint::default()));

    tab.send(ViewerAction::Seek(first_loss));
    tab.send(AnalysisAction::TakeOver);
    assert_eq!((tab.status(), tab.pieces()), (Status::Playing, placed - 1));
}

#[test]
fn a_good_player_beats_the_lowest_level() {
    let mut tab = Tab::open("#/play/versus?seed=1");
    tab.set(Setting::BotLevel, 1);
    tab.set(Setting::FirstTo, 1);
    tab.run(Command::NewGame);
    for _ in 0..2000 {
        if tab.status().is_live() {
            tab.play_well(200);
            tab.answer_one();
        }
    }
    assert_eq!(
        (tab.status(), tab.archive[0].0.won, tab.archive[0].0.category.rules_and_bot_level().1),
        (Status::Won, true, 1)
    );
}

#[test]
fn a_bot_that_never_answers_pauses_the_match_rather_than_lose_it() {
    let mut tab = against(10);
    tab.wait(60_000);
    assert_eq!((tab.status(), tab.notices()), (Status::Paused, &[Notice::WorkerFailed][..]));
    assert_eq!((bot(&tab).stats().pieces, tab.jobs.len()), (0, 3));

    tab.jobs.clear();
    tab.run(Command::Pause);
    bot_turn(&mut tab, 40);
    assert_eq!(tab.status(), Status::Playing);
}

#[test]
fn versus_is_league_unless_standard_is_chosen_and_the_two_rank_apart() {
    use wallkick::profile::records::Category;

    let category = |tab: &Tab| Category::of(&tab.state.play.game().results());
    let mut tab = Tab::open("#/play/versus");
    assert_eq!((category(&tab).mode(), category(&tab).rules_and_bot_level()), (Mode::Versus, (Ruleset::League, 2)));
    assert_eq!(category(&Tab::open("#/play/versus?rules=League")), category(&tab));

    tab.send(StoreAction::SetRuleset(Ruleset::Standard));
    assert_eq!((tab.address.as_str(), tab.game().rules()), ("#/play/versus?rules=standard", &Mode::Versus.rules()));
    assert_eq!((category(&tab).mode(), category(&tab).goal), (Mode::Versus, 2));
    tab.run(Command::NewGame);
    tab.go("#/");
    assert_eq!(tab.reload().state.mode_request(Mode::Versus).to_string(), "#/play/versus?rules=standard");
}

#[test]
fn custom_and_practice_take_league_rules_whole_or_in_part() {
    use coach::Aim;
    use wallkick::worker::Job;

    let rules = *Tab::open("#/play/custom?garbage-cap=4&rules=league").game().rules();
    assert_eq!((rules.attack.spins, rules.garbage_cap), (Spins::All, 4));

    let mut tab = Tab::open("#/practice");
    tab.send(StoreAction::SetRuleset(Ruleset::League));
    let mut tab = tab.reload();
    assert_eq!(Ruleset::of(tab.game().rules()), Some(Ruleset::League));
    tab.run(Command::Hint);
    assert!(matches!(&tab.jobs[0].1, Job::Hint(seen) if seen.aim == Aim::League && seen.rules.cap == Some(8)));
    tab.send(StoreAction::SetRule(Rule::GarbageCap, 3));
    assert_eq!((tab.game().rules().garbage_cap, tab.game().rules().attack.spins), (3, Spins::All));
}
