//! Playing on from a game: the tree, the way back, the opponent's attacks, and links to it all.

use std::cell::RefCell;

use coach::practice::Sandbox;
use engine::matches::timeline::Viewpoint;
use proptest::prelude::*;
use wallkick::engine::Control::*;
use wallkick::engine::{Carryover, Piece, Position, Rules};
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::practice::{Edit, PracticeAction};
use wallkick::screens::analysis::viewer::{Viewer, ViewerAction};
use wallkick::screens::analysis::{Analysis, AnalysisAction};
use wallkick::screens::bad_link::BadLink;
use wallkick::store::*;

use crate::support::cases;
use crate::tab::Tab;

const LOSER: Viewpoint = Viewpoint { round: 1, lane: 0 };

fn imported_at(turn: usize) -> Tab {
    let mut tab = Tab::open("#/");
    tab.send(StoreAction::Open(Source::Drop, include_str!("../data/match.ttrm").into()));
    tab.answer_all();
    tab.send(ViewerAction::LookAt(LOSER));
    tab.send(ViewerAction::ShowTurn(turn));
    tab
}

/// A League game against the bot, which is lost slowly enough to be attacked.
fn versus_at(turn: usize) -> Tab {
    let mut tab = Tab::open("#/play/versus?seed=2");
    tab.set(Setting::BotLevel, 5);
    tab.set(Setting::BotSpeed, 30);
    tab.set(Setting::FirstTo, 1);
    tab.run(Command::NewGame);
    while tab.status().is_live() {
        for _ in 0..8 {
            tab.wait(150);
            tab.answer_all();
        }
        tab.play_well(0);
    }
    tab.send(ScreenChange::Watch);
    tab.send(ViewerAction::ShowTurn(turn));
    tab
}

fn sandbox(tab: &Tab) -> &Sandbox {
    &tab.state.practice_board().unwrap().sandbox
}

#[test]
fn a_turn_of_the_piece_takes_over_a_game_that_is_stopped() {
    let mut tab = imported_at(3);
    let facing = tab.game().active().unwrap().facing;
    tab.run(Command::Pause);
    tab.tap(&[RotateRight]);
    assert!(tab.state.is_replay());
    tab.send(ViewerAction::ShowTurn(3));
    tab.tap(&[RotateRight]);
    assert!(!tab.state.is_replay() && tab.game().active().unwrap().facing != facing && tab.pieces() == 3);
}

#[test]
fn the_same_moves_take_the_same_garbage_at_any_pace() {
    let mut tab = versus_at(0);
    let track = tab.state.screen::<Viewer>().unwrap().track().clone();
    assert!(track.turns().iter().any(|turn| turn.garbage_rows > 0));
    tab.send(AnalysisAction::TakeOver);
    let mut sandbox = sandbox(&tab).clone();
    for (index, (turn, board)) in track.turns().iter().zip(track.boards_at_turns()).enumerate() {
        assert_eq!(*sandbox.game().matrix(), board, "piece {index}");
        sandbox.advance(900 * (index * index) as u32);
        let played = coach::Move { placement: turn.locked.placement, spin: turn.locked.clear.spin };
        sandbox.play(played, turn.has_held).unwrap();
    }
}

#[test]
fn other_moves_are_kept_as_a_tree() {
    let mut tab = Tab::open("#/practice");
    tab.tap(&[HardDrop, HardDrop, HardDrop]);
    let (first_line, end) = (tab.board_cells(), sandbox(&tab).moment_id());
    tab.run(Command::Undo);
    tab.run(Command::Undo);
    tab.tap(&[Left, Left, HardDrop]);
    let branches = |tab: &Tab| Vec::from_iter(sandbox(tab).forks(9).iter().map(|fork| fork.others.len()));
    assert_eq!((branches(&tab), sandbox(&tab).can_redo()), (vec![0, 1], false));

    tab.send(PracticeAction::GoTo(sandbox(&tab).forks(9)[1].others[0].id));
    tab.run(Command::Redo);
    assert_eq!((tab.board_cells(), branches(&tab)), (first_line, vec![0, 1, 0]));
    // A move that was made before is the same branch.
    tab.run(Command::Undo);
    tab.run(Command::Undo);
    tab.tap(&[HardDrop, HardDrop]);
    assert_eq!((sandbox(&tab).moment_id(), branches(&tab)), (end, vec![0, 1, 0]));
}

#[test]
fn no_way_out_of_a_variation_loses_it_or_the_game() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.send(AnalysisAction::BackToGame),
        Tab::back,
        |tab| {
            tab.go("#/settings");
            tab.back();
            tab.back();
        },
        |tab| {
            tab.send(AnalysisAction::BackToGame);
            tab.send(ViewerAction::Review);
            tab.answer_all();
            tab.send(ViewerAction::ShowTurn(4));
            tab.send(ScreenChange::PractiseMistakes);
            tab.send(ScreenChange::BackToReview);
        },
    ];
    for leave in ways {
        let mut tab = imported_at(4);
        let game = (tab.address.clone(), tab.game().clone());
        tab.send(AnalysisAction::TakeOver);
        tab.tap(&[Left, HardDrop, Right, HardDrop]);
        let variation = (tab.address.clone(), tab.board_cells());
        leave(&mut tab);
        assert_eq!((tab.address.clone(), tab.game().clone()), game);
        let listed = tab.state.screen::<Analysis>().unwrap().variations.listed(LOSER, 9);
        assert_eq!((listed.len(), listed[0].0.turn, listed[0].1.len()), (1, 4, 2));
        tab.send(ViewerAction::ShowTurn(9));
        tab.send(AnalysisAction::OpenVariation(listed[0].0));
        assert_eq!((tab.address.clone(), tab.board_cells()), variation);

        tab.send(AnalysisAction::BackToGame);
        tab.back();
        assert_eq!((tab.address.clone(), tab.board_cells()), variation);
    }
}

#[test]
fn a_restart_goes_back_in_the_same_tree() {
    let mut tab = imported_at(4);
    tab.send(AnalysisAction::TakeOver);
    tab.tap(&[HardDrop]);
    tab.run(Command::NewGame);
    tab.tap(&[Left, HardDrop]);
    assert_eq!((sandbox(&tab).forks(9)[0].others.len(), sandbox(&tab).first_moves(9).len()), (1, 1));
}

#[test]
fn neither_an_edit_nor_a_reload_drops_the_attacks() {
    let link = "#/practice?queue=TIOSZ&aim=dig&combo=2&b2b=3&garbage=4p2r2x7";
    let edits = [
        PracticeAction::Edit(Edit::Mirror),
        PracticeAction::Edit(Edit::Hold(Some(Piece::J))),
        PracticeAction::SetQueue("LJ".into()),
        PracticeAction::UseClassicRules,
    ];
    let carryover = Tab::open(link).game().carryover();
    for edit in edits {
        let mut tab = Tab::open(link);
        tab.send(edit);
        assert_eq!(tab.reload().game().carryover(), carryover);
    }
    let mut tab = Tab::open(link);
    tab.tap(&[HardDrop, HardDrop]);
    let mut tab = tab.reload();
    tab.run(Command::Undo);
    tab.run(Command::Undo);
    assert_eq!((tab.game().carryover(), tab.state.on_show().unwrap().aim()), (carryover, Some(coach::Aim::Dig)));
}

#[test]
fn a_move_that_does_not_fit_is_named() {
    for (moves, number) in [("T0x1y1-T0x1y1", 2), ("T0x1y2", 1), ("I0x1y1", 1), ("T0x9y1", 1), ("T0x1y64", 1)] {
        let tab = Tab::open(&format!("#/practice?queue=TT&moves={moves}"));
        assert_eq!(tab.state.screen::<BadLink>().unwrap().cause, Notice::ImpossibleMove(number));
    }
    assert_eq!(Tab::open("#/practice?queue=TIO&moves=%20HI0X1Y1-o0x1y2%20").pieces(), 2);
}

/// All that decides how the next pieces go.
fn future(tab: &Tab) -> (Position, Rules, u32, Carryover) {
    let game = tab.game();
    let mut rules = *sandbox(tab).rules();
    rules.level = 0;
    let mut carryover = game.carryover();
    if carryover.attacks.is_empty() {
        (carryover.pieces, carryover.sent) = (0, 0);
    }
    (game.position(game.rules().previews.into()), rules, game.level(), carryover)
}

#[test]
fn links_hold_the_position_its_rules_and_the_attacks_to_come() {
    let games = RefCell::new([imported_at(0), versus_at(0)]);
    let keys = prop::sample::select(&[Left, Left, Right, Right, RotateRight, Hold][..]);
    let moves = prop::collection::vec(prop::collection::vec(keys, 0..7), 1..5);
    proptest!(cases(60), |(game in 0..2_usize, turn in 0..16_usize, moves in moves)| {
        let tab = &mut games.borrow_mut()[game];
        tab.send(AnalysisAction::BackToGame);
        tab.send(ViewerAction::ShowTurn(turn));
        tab.send(AnalysisAction::TakeOver);
        for keys in &moves {
            tab.tap(&[&keys[..], &[HardDrop]].concat());
        }
        prop_assume!(tab.status() == Status::Playing);
        prop_assert_eq!(future(&Tab::open(&tab.address)), future(tab));
        tab.send(PracticeAction::Share);
        prop_assert_eq!(future(&Tab::open(&tab.output)), future(tab));

        tab.send(PracticeAction::ShareVariation);
        let mut opened = Tab::open(&tab.output);
        prop_assert_eq!(sandbox(&opened).moves().count(), moves.len());
        prop_assert_eq!(future(&opened), future(tab));
        opened.run(Command::NewGame);
        tab.run(Command::NewGame);
        prop_assert_eq!(future(&opened), future(tab));
    });
}
