//! The analysis board's ranked moves, and the last save of a lost game.

use coach::practice::lessons::Status as TaskStatus;
use coach::{Grade, Ranking};
use engine::matches::timeline::Viewpoint;
use wallkick::engine::Control::*;
use wallkick::i18n::{Language, format};
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::viewer::{Viewer, ViewerAction};
use wallkick::screens::analysis::{Analysis, AnalysisAction};
use wallkick::screens::mistakes::Mistakes;
use wallkick::store::*;

use crate::tab::Tab;

/// Four rows that wait for an I in the last column.
const QUAD: &str = "XXXXXXXXX_\nXXXXXXXXX_\nXXXXXXXXX_\nXXXXXXXXX_";

impl Tab {
    pub fn ranking(&self) -> Option<&Ranking> {
        self.state.screen::<Analysis>()?.ranked.ranking.as_ref()
    }

    /// Answers until there is a ranking of that depth.
    pub fn rank_to(&mut self, depth: usize) -> Ranking {
        while self.ranking().is_none_or(|ranking| ranking.depth < depth) {
            assert!(self.rank_once());
        }
        self.ranking().unwrap().clone()
    }

    pub fn grades(&self) -> Vec<Option<Grade>> {
        self.state.practice_board().unwrap().sandbox.moves().map(|tried| tried.grade).collect()
    }
}

fn before_a_quad() -> Tab {
    let mut tab = Tab::open("#/");
    tab.send(StoreAction::Open(Source::Paste, QUAD.into()));
    Tab::open(&format!("{}&queue=IOSZOSZ", tab.address))
}

/// Every piece is dropped where it enters.
fn lost_game() -> Tab {
    let mut tab = Tab::playing("#/play/marathon?seed=4");
    tab.top_out();
    tab.send(ScreenChange::Review);
    tab.answer_all();
    tab
}

#[test]
fn the_first_step_ranks_five_different_moves_and_later_ones_deepen_them() {
    for address in ["#/practice", "#/practice?rules=league", "#/practice?rules=classic&level=18"] {
        let mut tab = Tab::open(address);
        tab.rank_once();
        let first = tab.ranking().unwrap().clone();
        for ranking in [first, tab.rank_to(2)] {
            let moves: Vec<_> = ranking.candidates.iter().map(|it| it.line.moves[0]).collect();
            assert!(moves.len() == 5 && (1..5).all(|at| moves[..at].iter().all(|other| !other.is_same(moves[at]))));
            assert!(ranking.candidates[0].cost == 0 && ranking.candidates.is_sorted_by_key(|it| it.cost), "{address}");
            for &language in Language::ALL {
                let words: Vec<_> = ranking.candidates.iter().map(|it| format::cost(language, &ranking, it)).collect();
                assert!(!words[1..].contains(&words[0]), "{words:?}");
            }
        }
    }
}

#[test]
fn it_stops_when_the_player_looks_away_leaves_or_turns_it_off() {
    let away = StoreAction::Interrupt(PauseCause::LookedAway);
    let leaves = ExternalEvent::Address("#/records".into());
    let messages: [Message; 4] = [
        away.into(),
        leaves.into(),
        StoreAction::SetSetting(Setting::RanksMoves, 0).into(),
        ExternalEvent::Notice(Notice::WorkerFailed).into(),
    ];
    for message in messages {
        let mut tab = Tab::open("#/practice");
        tab.rank_to(1);
        if matches!(message, Message::External(ExternalEvent::Notice(_))) {
            tab.rank_jobs.clear();
        }
        tab.send(message);
        tab.rank_once();
        assert_eq!(tab.rank_jobs.len(), 0);
    }
}

#[test]
fn stepping_never_waits_and_no_ranking_is_shown_for_another_piece() {
    let mut tab = lost_game();
    for turn in 0..8 {
        tab.send(ViewerAction::ShowTurn(turn));
        assert_eq!((tab.pieces(), tab.ranking(), tab.rank_jobs.len()), (turn as u32, None, 1));
    }
    tab.rank_once();
    assert_eq!(tab.ranking(), None);
    let ranking = tab.rank_to(1);
    let at_hand = tab.game().position(1).queue;
    assert!(ranking.candidates.iter().all(|it| at_hand.contains(&it.advice.placement.piece)));
}

#[test]
fn a_line_is_stepped_through_on_the_board_and_its_first_move_is_played() {
    let mut tab = before_a_quad();
    let before = tab.board_cells();
    let best = tab.rank_to(1).candidates[0].clone();
    tab.send(AnalysisAction::ToggleLine(0));
    let mut matrix = tab.game().matrix().clone();
    for played in &best.line.moves {
        let filled = matrix.rows().flatten().flatten().count();
        assert_eq!(
            (tab.cells("hint"), tab.board_cells().iter().filter(|cell| !cell.is_empty()).count()),
            (4, filled + 4)
        );
        matrix.place(played.placement);
        matrix.clear_full_rows();
        tab.send(AnalysisAction::StepInLine(1));
    }
    tab.send(AnalysisAction::ToggleLine(0));
    assert_eq!(tab.board_cells(), before);

    tab.send(AnalysisAction::ToggleLine(0));
    tab.send(AnalysisAction::PlayLine);
    let lock = *tab.state.practice_board().unwrap().sandbox.locks().next().unwrap();
    assert_eq!((lock.placement, tab.grades()), (best.advice.placement, vec![Some(Grade::Best)]));
}

#[test]
fn each_move_is_graded_as_it_lands_however_fast_they_come() {
    let mut tab = before_a_quad();
    tab.tap(&[Right, Right, Right, HardDrop, HardDrop, HardDrop]);
    assert_eq!(tab.grades(), [None; 3]);
    tab.answer_all();
    assert!(tab.grades().iter().all(Option::is_some) && tab.grades()[0].unwrap().is_error());

    tab.run(Command::NewGame);
    tab.run(Command::Hint);
    tab.answer_all();
    tab.press_keys(&tab.state.shared.hint.clone().unwrap().keys);
    tab.answer_all();
    assert!(!tab.grades()[0].unwrap().is_error());
}

#[test]
fn classic_moves_are_ranked_for_the_level_and_the_tap_rate() {
    let reach = |level: u8, tap_rate: u32| {
        let mut tab = Tab::open("#/");
        tab.set(Setting::TapRate, tap_rate);
        let rows = "0000000000".repeat(12) + &"0111111111".repeat(8);
        tab.send(StoreAction::Open(Source::Paste, format!("{rows}|{level}|0|0|1|X...|")));
        tab.rank_to(2).candidates.iter().any(|it| it.advice.placement.columns() == (0, 0))
    };
    assert_eq!([reach(18, 0), reach(29, 0), reach(29, 30)], [true, false, true]);
}

#[test]
fn a_lost_game_opens_at_its_last_save_which_the_hints_survive() {
    let mut imported = Tab::open("#/");
    imported.send(StoreAction::Open(Source::Drop, include_str!("../data/match.ttrm").into()));
    imported.answer_all();
    imported.send(ViewerAction::LookAt(Viewpoint { round: 1, lane: 0 }));
    imported.send(ViewerAction::Review);
    imported.answer_all();
    for mut tab in [lost_game(), imported] {
        let viewer = tab.state.screen::<Viewer>().unwrap();
        let (last_save, played) = (viewer.review.last_save().unwrap(), viewer.track().turns().len());
        assert_eq!(viewer.turn(), Some(last_save));
        tab.send(ScreenChange::PractiseMistakes);
        assert!(tab.state.screen::<Mistakes>().unwrap().is_rescue());
        tab.drop_pieces(30);
        assert_eq!(tab.state.task_status(), Some(TaskStatus::Failed));

        tab.run(Command::NewGame);
        assert_eq!(tab.pieces() as usize, last_save);
        while tab.state.task_status() == Some(TaskStatus::Going) {
            tab.run(Command::Hint);
            tab.answer_all();
            tab.press_keys(&tab.state.shared.hint.clone().unwrap().keys);
        }
        assert_eq!((tab.state.task_status(), tab.pieces() as usize > played), (Some(TaskStatus::Solved), true));
    }
}

#[test]
fn the_last_save_is_kept_with_the_game_and_comes_back_as_a_mistake() {
    let tab = lost_game();
    let last_save = tab.state.screen::<Viewer>().unwrap().review.last_save();
    let mut tab = tab.reload();
    assert_eq!(tab.state.screen::<Viewer>().unwrap().review.last_save(), last_save);
    tab.clock_change += 86_400_000;
    tab.go("#/puzzles/mistakes");
    tab.send(ScreenChange::WatchRecord(tab.archive[0].0.id()));
    assert!(tab.state.screen::<Mistakes>().unwrap().turns.contains(&last_save.unwrap()));
}
