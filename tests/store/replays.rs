//! Watching, sharing and taking over.

use engine::matches::replay::{ReplayError, bytes_of_text};
use formats::fumen;
use serde_json::json;
use wallkick::engine::Control::*;
use wallkick::engine::HandlingField;
use wallkick::profile::bindings::Command;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::AnalysisAction;
use wallkick::screens::analysis::viewer::{Speed, Viewer, ViewerAction};
use wallkick::screens::bad_link::BadLink;
use wallkick::store::{LinkKind, Notice, ShareAction, Sharing, Source, Status, StoreAction};

use crate::tab::Tab;

/// A lost game that began with some sound moves, and a stranger's tab that is watching its link.
fn shared_game(sound_moves: usize, pause_ms: u64) -> (Tab, Tab) {
    let mut played = Tab::playing("#/play/marathon?seed=4");
    (0..sound_moves).for_each(|_| played.play_well(pause_ms));
    played.top_out();
    played.send(ShareAction::Share);
    assert_eq!(played.state.shared.sharing, Some(Sharing::Link(LinkKind::Replay, played.output.clone())));
    let watching = Tab::open(&played.output);
    (played, watching)
}

fn view(tab: &mut Tab, action: ViewerAction) {
    tab.send(action);
}

fn time(tab: &Tab) -> u32 {
    tab.state.figures().time
}

#[test]
fn five_minutes_end_the_same_however_they_are_watched() {
    let (played, mut tab) = shared_game(100, 3000);
    let result = |tab: &Tab| (tab.status(), tab.board_cells(), tab.state.figures());
    tab.set(HandlingField::Das, 0);
    tab.set(HandlingField::SoftDrop, 41);
    for speed in [Speed::Normal, Speed::Normal, Speed::Octuple] {
        view(&mut tab, ViewerAction::SetSpeed(speed));
        tab.run(Command::NewGame);
        tab.wait(310_000 * 4 / speed as u64);
        assert_eq!(result(&tab), result(&played));
        assert!(!tab.state.is_running());
    }
    for seek in [u32::MAX, 0, 150_000] {
        view(&mut tab, ViewerAction::Seek(seek));
        assert_eq!(time(&tab), seek.min(time(&played)));
    }
    tab.run(Command::Pause);
    tab.wait(20_000);
    assert_eq!(result(&tab), result(&played));
    assert!(time(&played) >= 300_000 && tab.archive.is_empty());
}

#[test]
fn each_speed_goes_on_from_where_playback_is() {
    let (_, mut tab) = shared_game(10, 2000);
    for (speed, played) in Speed::ALL.into_iter().zip([100, 200, 400, 800, 1600, 3200]) {
        let before = time(&tab);
        view(&mut tab, ViewerAction::SetSpeed(speed));
        tab.wait(400);
        assert_eq!(time(&tab) - before, played);
    }
    view(&mut tab, ViewerAction::Seek(1000));
    assert_eq!(tab.status(), Status::Playing);
    tab.now += 30_000;
    tab.send(StoreAction::Tick);
    assert_eq!((tab.status(), time(&tab)), (Status::Paused, 1000));
}

#[test]
fn the_arrows_step_by_piece_to_either_end() {
    let (played, mut tab) = shared_game(3, 100);
    for placed in 1..=played.pieces() {
        tab.tap(&[Right]);
        assert_eq!(tab.pieces(), placed);
    }
    tab.tap(&[Right]);
    assert_eq!(tab.status(), Status::Over);
    for placed in (0..played.pieces()).rev().chain([0]) {
        tab.tap(&[Left]);
        assert_eq!((tab.status(), tab.pieces()), (Status::Paused, placed));
    }
}

#[test]
fn take_over_goes_on_with_the_queue_that_the_game_had() {
    let (played, mut tab) = shared_game(12, 100);
    view(&mut tab, ViewerAction::ShowTurn(12));
    let position = tab.game().position(30);
    tab.send(AnalysisAction::TakeOver);
    assert_eq!(tab.game().position(30), position);
    assert_eq!(Tab::open(&tab.address).game().position(5), tab.game().position(5));
    tab.top_out();
    assert_eq!((tab.game().matrix(), tab.game().stats().lines), (played.game().matrix(), played.game().stats().lines));
    assert!(tab.archive.is_empty());
}

#[test]
fn taking_over_a_top_out_goes_back_one_piece() {
    let (played, mut tab) = shared_game(0, 0);
    view(&mut tab, ViewerAction::Seek(u32::MAX));
    tab.send(AnalysisAction::TakeOver);
    assert_eq!((tab.status(), tab.pieces()), (Status::Playing, played.pieces() - 1));
}

#[test]
fn a_replay_goes_out_as_a_file_and_as_a_fumen() {
    let (played, mut tab) = shared_game(5, 100);
    tab.send(ShareAction::SaveReplay);
    assert_eq!(bytes_of_text(&tab.output).ok(), played.state.replay_bytes());
    tab.send(ViewerAction::ExportFumen);
    let drawn: Vec<_> = fumen::decode(&tab.output).unwrap().iter().filter_map(|page| page.operation).collect();
    let turns = tab.state.screen::<Viewer>().unwrap().track().turns();
    assert_eq!(drawn.len(), played.pieces() as usize);
    assert!(drawn.iter().zip(turns).all(|(drawn, turn)| drawn.covers_same_cells(turn.locked.placement)));
}

#[test]
fn a_game_too_long_for_a_link_is_offered_as_a_file() {
    let mut tab = Tab::playing("#/");
    tab.tap(&[Left; 20_000]);
    tab.top_out();
    tab.send(ShareAction::Share);
    assert_eq!((&tab.state.shared.sharing, tab.output.as_str()), (&Some(Sharing::FileOnly), ""));
    tab.send(ScreenChange::Watch);
    assert_eq!((tab.status(), &tab.address), (Status::Playing, &format!("#/game/{}", tab.archive[0].0.id().key())));
    assert_eq!(tab.reload().status(), Status::Playing);
}

#[test]
fn a_pasted_link_opens_and_suspends_the_game_under_way() {
    let (played, _) = shared_game(0, 0);
    let mut tab = Tab::playing("#/play/zen");
    tab.drop_pieces(3);
    tab.send(StoreAction::Open(Source::Paste, format!("Look: https://example.org/game/{} \r\n", played.output)));
    assert_eq!((tab.state.replay_bytes(), &tab.address), (played.state.replay_bytes(), &played.output));
    tab.go("#/");
    assert_eq!((tab.status(), tab.pieces()), (Status::Paused, 3));
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let (played, mut tab) = shared_game(0, 0);
    let cut = &played.output[..played.output.len() - 8];
    assert!(matches!(
        Tab::open(cut).state.screen::<BadLink>(),
        Some(BadLink { cause: Notice::Replay(ReplayError::Cut) })
    ));
    tab.send(StoreAction::Open(Source::Paste, cut.to_owned()));
    assert_eq!(tab.notices(), [Notice::Replay(ReplayError::Cut)]);
    tab.send(StoreAction::Open(Source::Analyse, "WksJ".to_owned()));
    assert_eq!(tab.notices(), [Notice::Replay(ReplayError::Newer(9))]);
    assert_eq!(tab.state.replay_bytes(), played.state.replay_bytes());
}

#[test]
fn a_game_recorded_in_the_browser_ends_as_the_page_showed_it() {
    let shown: serde_json::Value = serde_json::from_str(include_str!("../fixtures/browser-replay.json")).unwrap();
    let mut tab = Tab::open("#/replay");
    tab.send(StoreAction::Open(Source::Analyse, include_str!("../fixtures/browser-replay.txt").to_owned()));
    tab.wait(600_000);
    let cells: Vec<String> =
        tab.board_cells().into_iter().map(|cell| if cell.is_empty() { ".".into() } else { cell }).collect();
    let (stats, rows) = (tab.state.figures().stats, Vec::from_iter(cells.chunks(10).map(<[String]>::concat)));
    let native = json!({
        "score": stats.score, "lines": stats.lines, "pieces": stats.pieces, "time": time(&tab), "rows": rows,
    });
    assert_eq!(native, shown);
}
