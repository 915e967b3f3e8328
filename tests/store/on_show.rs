//! What is exported, linked, reviewed or counted is what was on show.

use coach::practice::Pressure;
use engine::matches::Day;
use formats::fumen;
use proptest::prelude::*;
use wallkick::engine::Control::*;
use wallkick::engine::*;
use wallkick::i18n::{Language, format};
use wallkick::profile::bindings::Command;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::practice::{Clears, ClearsAction, Edit, Practice, PracticeAction};
use wallkick::screens::analysis::viewer::Viewer;
use wallkick::screens::puzzles::Puzzles;
use wallkick::store::Device;
use wallkick::store::{ExternalEvent, Notice, Sharing, Source, Status, StoreAction};

use crate::archive::{exported, with_two_games};
use crate::practice::fumen_of;
use crate::support::cases;
use crate::tab::Tab;

/// The stack, the held piece and the piece in play.
type Shown = (String, Option<Piece>, Option<Piece>);

fn shown(tab: &Tab) -> Shown {
    let Position { matrix, queue, hold } = tab.state.practice_board().unwrap().sandbox.position();
    (matrix.to_diagram(), hold, queue.first().copied())
}

fn practise(tab: &mut Tab, dice: &mut Dice) {
    match dice.roll(12) {
        0 => tab.send(PracticeAction::SetPressure(Pressure::ALL[dice.roll(5)])),
        1 => tab.tap(&[Hold]),
        2 => tab.run(Command::Undo),
        3 => tab.run(Command::Redo),
        4 => tab.wait(dice.roll(5000) as u64),
        5 => {
            let stroke = [Edit::Toggle, Edit::Touch(dice.roll(10) as i8, dice.roll(4) as i8), Edit::Lift, Edit::Toggle];
            stroke.into_iter().for_each(|edit| tab.send(PracticeAction::Edit(edit)));
        }
        6 | 7 => tab.drop_pieces(1),
        _ => tab.play_well(dice.roll(2000) as u64),
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_export_the_link_a_reload_and_the_review_hold_the_board_on_show(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut tab = Tab::open(["#/practice", "#/practice?rules=league"][dice.roll(2)]);
        tab.send(PracticeAction::SetPressure(Pressure::ALL[dice.roll(5)]));
        for _ in 0..dice.roll(25) {
            practise(&mut tab, dice);
            if tab.game().matrix().stack_height() > 16 {
                break;
            }
        }
        prop_assume!(tab.status() == Status::Playing && tab.game().active().is_some());
        let board = shown(&tab);
        prop_assert_eq!(&shown(&Tab::open(&tab.address)), &board);
        tab.send(PracticeAction::Share);
        prop_assert_eq!(&shown(&Tab::open(&tab.output)), &board);

        tab.send(PracticeAction::ExportFumen);
        let pages = fumen::decode(&tab.output).unwrap();
        let end = fumen::start_from(&pages, pages.len() - 1).unwrap();
        prop_assert_eq!(&(end.matrix.to_diagram(), end.hold, end.queue.queues().next().unwrap().first().copied()), &board);

        let locks = Vec::from_iter(tab.state.practice_board().unwrap().sandbox.locks().copied());
        if !locks.is_empty() {
            tab.send(ScreenChange::Review);
            let track = tab.state.screen::<Viewer>().unwrap().track();
            let played = |locked: &Locked| (locked.placement.bottom(), locked.rows);
            prop_assert!(track.turns().iter().map(|turn| played(&turn.locked)).eq(locks.iter().map(played)));
            prop_assert_eq!((track.last().game.matrix().to_diagram(), track.last().game.held()), (board.0, board.1));
        }
    }
}

#[test]
fn a_fumen_on_show_follows_the_board() {
    let mut tab = Tab::open("#/practice");
    tab.send(PracticeAction::ExportFumen);
    tab.drop_pieces(2);
    let Some(Sharing::Fumen(text)) = &tab.state.shared.sharing else { panic!("it has gone") };
    assert_eq!(fumen::decode(text).unwrap().len(), 3);
}

#[test]
fn chance_deals_new_bags_after_a_queue_that_is_too_short_or_says_why_it_cannot() {
    let mut tab = Tab::open("#/practice?fumen=v115@vhGXKJNJJ0/IWSJTIJCDJJHJ&page=7");
    tab.send(PracticeAction::Clears(ClearsAction::Chance));
    tab.answer_all();
    let Clears::Chance(count) = tab.state.screen::<Practice>().unwrap().clears else { panic!("no count") };
    assert_eq!(count.solvable * 840, 711 * count.total);

    tab.go("#/practice");
    tab.send(PracticeAction::Clears(ClearsAction::Chance));
    tab.answer_all();
    assert_eq!(tab.notices(), [Notice::TooManyQueues]);
}

#[test]
fn an_attack_that_is_sent_back_rises_on_time_however_the_time_passed() {
    for redoes in [false, true] {
        let well = fumen_of(&[&["XXXXXXXXX."; 5].join("/")]);
        let mut tab = Tab::open(&format!("#/practice?rules=league&queue=IOOO&fumen={well}"));
        tab.send(PracticeAction::SetPressure(Pressure::Backfire));
        tab.tap(&[RotateRight, Right, Right, Right, Right, HardDrop]);
        tab.wait(10);
        if redoes {
            tab.run(Command::Undo);
            tab.run(Command::Redo);
        }
        assert!(tab.game().incoming() >= 4);
        tab.wait(3000);
        tab.tap(&[HardDrop]);
        assert_eq!(tab.game().incoming(), 0, "{redoes}");
    }
}

#[test]
fn an_export_with_a_line_before_it_is_not_taken_for_one_of_its_games() {
    let file = exported(&mut with_two_games(false));
    let mut tab = Tab::open("#/records");
    tab.send(StoreAction::Open(Source::Import, format!("My games\n{file}")));
    tab.answer_all();
    assert!(matches!(tab.notices(), [Notice::Import(_)]) && tab.state.screen::<Viewer>().is_none());
}

#[test]
fn the_daily_puzzles_own_link_brings_todays() {
    let mut tab = Tab::open("#/puzzles/daily");
    let mut puzzles = Vec::new();
    for days in [0, 0, 1] {
        tab.clock_change = days * 86_400_000;
        tab.send(ExternalEvent::SameAddress("#/puzzles/daily".into()));
        tab.answer_all();
        puzzles.push(tab.state.screen::<Puzzles>().unwrap().puzzle.clone().unwrap());
    }
    assert!(puzzles[0] == puzzles[1] && puzzles[1] != puzzles[2]);
}

#[test]
fn insights_plots_a_game_on_the_day_that_it_was_in_the_players_time_zone() {
    let mut tab = Tab::playing("#/play/sprint");
    tab.win(50);
    let mut day = |hours: i32| {
        tab.send(ExternalEvent::Device(Device { utc_offset_ms: hours * 3_600_000, ..Device::default() }));
        tab.insights().days[0].0
    };
    assert_eq!([day(-13), day(0), day(13)], [19_999, 20_000, 20_001].map(|number| Day::of(number * 86_400_000)));
}

#[test]
fn a_custom_ranking_is_named_by_its_rules() {
    let mut tab = Tab::playing("#/play/custom?width=6");
    tab.top_out();
    assert_eq!(format::ranking(Language::English, &tab.archive[0].0), "Custom · Width: 6");
}
