//! Any messages at any times.

use engine::matches::GameKind;
use engine::matches::timeline::Viewpoint;
use proptest::prelude::*;
use proptest::sample::select;
use wallkick::engine::*;
use wallkick::i18n::{Language, format};
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::practice::{Brush, ClearsAction, Edit, PracticeAction};
use wallkick::screens::analysis::viewer::{Speed, ViewerAction};
use wallkick::screens::play::PlayAction;
use wallkick::screens::records::RecordsAction;
use wallkick::screens::settings::SettingsAction;
use wallkick::store::{ExternalEvent, Notice, PauseCause, ShareAction, Source, Status, StoreAction};
use wallkick::worker::Job;

use crate::support::cases;
use crate::tab::Tab;

const TEXTS: &[&str] = &[
    "#/",
    "#/daily",
    "#/play/zen",
    "#/play/dig",
    "#/play/wide",
    "#/play/arcade",
    "#/play/versus",
    "#/play/custom?width=4&height=4&goal=garbage&top-out=restart",
    "#/play/custom?width=32&height=40&level=30&lock-delay=0&entry-delay=500&previews=0",
    "#/play/custom?goal=seconds&target=2&hold=off&previews=6",
    "#/practice",
    "#/practice?fumen=v115@9gF8DeF8DeF8DeF8NeAgH&queue=*p4&hold=T",
    "#/lessons/well",
    "#/finesse",
    "#/finesse/t-east-3",
    "#/play/survival",
    "#/puzzles/find-t-spin",
    "#/puzzles/mistakes",
    "#/openers/tki",
    "#/openers/which",
    "#/progress",
    "#/friends",
    "#/two-players",
    "#/settings/player-2",
    "#/room",
    "#/review?fumen=v115@vhCRQJUmBKpB",
    "#/replay",
    "#/records",
    "#/settings",
    "#/nowhere",
    "v115@vhCRQJUmBKpB",
    "[TIO]p2",
    "KeyJ",
    "",
];

#[derive(Clone, Debug)]
enum Move {
    Act(StoreAction),
    /// One of the ways in which a text can arrive.
    Text(u8, &'static str),
    TopOut,
    Answer(usize),
    WorkerFails,
    /// Closes the first notice.
    Dismiss,
    Reload,
}

fn controls() -> impl Strategy<Value = Control> {
    select(Command::ALL.iter().filter_map(|command| command.control()).chain([Control::StepDown]).collect::<Vec<_>>())
}

/// Every action that takes numbers, with these ones, and every other once.
fn rare_actions(index: usize, value: u32, x: i8, y: i8) -> Vec<StoreAction> {
    let command = Command::ALL[index % Command::ALL.len()];
    let brushes = [Brush::Block(Block::Garbage), Brush::Eraser, Brush::Row].map(Edit::Pick);
    let strokes = [Edit::Touch(x, y), Edit::Drag(x, y), Edit::Lift, Edit::MoveCursor(x, y), Edit::TouchCursor];
    let edits = [Edit::Toggle, Edit::Mirror, Edit::Clear, Edit::Hold(Piece::ALL.get(index).copied())];
    let clears = {
        use ClearsAction::*;
        [Find, Chance, Cancel, NextSolution, StepBack, StepOn].map(PracticeAction::Clears)
    };
    let practice = {
        use PracticeAction::*;
        [ToggleGravity, ToggleTools, PreviousPage, NextPage, Share, ExportFumen]
    };
    let viewer = {
        use ViewerAction::*;
        let speed = SetSpeed(Speed::ALL[index % Speed::ALL.len()]);
        [
            Seek(value),
            ShowTurn(index),
            NextPiece,
            PreviousPiece,
            speed,
            Review,
            CancelReview,
            NextMistake,
            LookAt(Viewpoint { round: index % 3, lane: value as usize % 3 }),
            ShareMoment,
            ExportFumen,
        ]
    };
    let settings = {
        use SettingsAction::*;
        [ToggleRebinding(command), Unbind(command, "KeyX".into()), ResetColours, Reset]
    };
    let transitions = {
        use ScreenChange::*;
        [Watch, Review, TakeOver, PractiseMistakes, BackToReview, Race]
    };
    let mut actions = vec![
        StoreAction::Interrupt(PauseCause::LookedAway),
        StoreAction::Gesture(command.control().unwrap_or(Control::StepDown)),
        ShareAction::SaveReplay.into(),
        ShareAction::Share.into(),
        ViewerAction::ClaimLane.into(),
        StoreAction::CancelKey,
        StoreAction::SecondPress(Control::HardDrop),
        StoreAction::CloseSharing,
        StoreAction::Export,
        StoreAction::Update,
        StoreAction::UndoLastStep,
        StoreAction::SetHandling(HandlingField::ALL[index % HandlingField::ALL.len()], value),
        StoreAction::SetSetting(Setting::ALL[index % Setting::ALL.len()], value),
        StoreAction::NextTask,
        RecordsAction::ShowMore.into(),
    ];
    let rule = Rule::ALL[index % Rule::ALL.len()];
    actions.extend([PlayAction::PlayOn.into(), StoreAction::SetRule(rule, value)]);
    let edits = brushes.into_iter().chain(strokes).chain(edits).map(PracticeAction::Edit);
    actions.extend(edits.chain(clears).chain(practice).map(StoreAction::from));
    actions.extend(viewer.map(StoreAction::from));
    actions.extend(settings.map(StoreAction::from));
    actions.extend(transitions.iter().cycle().take(3 * transitions.len()).copied().map(StoreAction::from));
    actions
}

fn moves() -> impl Strategy<Value = Move> {
    let place = || prop_oneof![4 => -1_i8..24, 1 => any::<i8>()];
    let numbers = (0_usize..36, prop_oneof![0_u32..3, 0_u32..50, any::<u32>()], place(), place());
    let rare = (numbers, any::<prop::sample::Index>())
        .prop_map(|((index, value, x, y), pick)| Move::Act(pick.get(&rare_actions(index, value, x, y)).clone()));
    prop_oneof![
        12 => controls().prop_map(|control| Move::Act(StoreAction::Press(control))),
        4 => controls().prop_map(|control| Move::Act(StoreAction::Release(control))),
        6 => select(Command::ALL).prop_map(|command| Move::Act(StoreAction::Run(command))),
        4 => select(&[StoreAction::Confirm, StoreAction::Tick][..]).prop_map(Move::Act),
        30 => rare,
        3 => (0_u8..9, select(TEXTS)).prop_map(|(way, text)| Move::Text(way, text)),
        5 => (1_usize..20).prop_map(Move::Answer),
        2 => select(&[Move::TopOut, Move::TopOut, Move::WorkerFails, Move::Dismiss, Move::Reload][..]),
    ]
}

fn make(mut tab: Tab, next: Move) -> Tab {
    match next {
        Move::Act(action) => tab.send(action),
        Move::Text(0, text) => tab.send(StoreAction::Open(Source::Paste, text.into())),
        Move::Text(1, text) => tab.send(PracticeAction::SetQueue(text.into())),
        Move::Text(2, text) => tab.send(StoreAction::ChooseKey(text.into())),
        Move::Text(3, text) => tab.send(StoreAction::Open(Source::OpenFumen, text.into())),
        Move::Text(_, text) => tab.go(text),
        Move::TopOut => tab.drop_pieces(20),
        Move::Answer(count) => {
            // A search of a long queue on an open board takes seconds, and has tests of its own.
            tab.jobs.retain(|(_, job)| !matches!(job, Job::Solve { queue, .. } if queue.len() > 8));
            tab.jobs.retain(|(_, job)| !matches!(job, Job::Chance { pattern, .. } if pattern.len() > 8));
            (0..count).for_each(|_| _ = tab.answer_one());
        }
        Move::WorkerFails => tab.send(ExternalEvent::Notice(Notice::WorkerFailed)),
        Move::Dismiss => {
            tab.notices().first().cloned().into_iter().for_each(|first| tab.send(StoreAction::Dismiss(first)))
        }
        Move::Reload => return tab.reload(),
    }
    tab
}

fn check(tab: &Tab) {
    let state = &tab.state;
    for seat in [0, 1] {
        let rules = state.game_in(seat).map(|game| game.rules());
        let cells = rules.map_or(0, |rules| usize::from(rules.width) * usize::from(rules.height + 3));
        assert_eq!(state.board_cells(seat).len(), cells);
        assert!(state.danger(seat) == 0 || state.status().is_live());
    }
    assert!(state.figures().faults <= state.figures().stats.pieces);
    assert!(state.is_running() || state.next_deadline().is_none());
    for &language in Language::ALL {
        assert_eq!(format::narration(language, state).is_empty(), state.status() == Status::Ready);
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn nothing_breaks_the_store_or_loses_a_game(
        address in select(TEXTS),
        moves in prop::collection::vec((prop_oneof![20 => 0_u64..120, 1 => 0_u64..4000], moves()), 0..300),
    ) {
        let mut tab = Tab::playing(address);
        for (gap, next) in moves {
            tab.now += gap;
            tab = make(tab, next);
            check(&tab);
        }
        tab.send(StoreAction::Interrupt(PauseCause::LookedAway));
        let unfinished = |tab: &Tab| -> Vec<_> {
            let kinds = Mode::ALL.iter().copied().map(GameKind::Mode).chain([GameKind::Daily, GameKind::Race, GameKind::TwoPlayers]);
            kinds.filter_map(|kind| tab.state.play.unfinished(kind).map(|game| (game.to_bytes(), game.results()))).collect()
        };
        let (games, records) = (unfinished(&tab), tab.state.shared.records.clone());
        prop_assert_eq!(tab.saved_modes().len(), games.len());
        let tab = tab.reload();
        prop_assert_eq!(unfinished(&tab), games);
        prop_assert_eq!(tab.state.shared.records, records);
    }
}
