//! Instructions work when a person follows them, with presses of a human length.

use coach::practice::Verdict;
use coach::practice::lessons::{LessonId, Status};
use wallkick::engine::Control::*;
use wallkick::engine::*;
use wallkick::i18n::{Language, Text, format};
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::practice::{Clears, ClearsAction, Practice, PracticeAction};
use wallkick::screens::finesse::Finesse;
use wallkick::screens::mistakes::Mistakes;
use wallkick::screens::settings::SettingsAction;
use wallkick::store::StoreAction;

use crate::tab::Tab;

const TAP_MS: u64 = 80;

impl Tab {
    fn press_by_hand(&mut self, keys: &[Key]) {
        for key in keys {
            let (control, ms) = match key {
                Key::Left => (Left, TAP_MS),
                Key::Right => (Right, TAP_MS),
                Key::DasLeft => (Left, 600),
                Key::DasRight => (Right, 600),
                Key::RotateRight => (RotateRight, TAP_MS),
                Key::RotateLeft => (RotateLeft, TAP_MS),
                Key::Rotate180 => (Rotate180, TAP_MS),
                Key::StepDown => (SoftDrop, TAP_MS),
                Key::Sink | Key::Fall => (SoftDrop, 1500),
                Key::Hold => (Hold, TAP_MS),
                Key::Drop => (HardDrop, TAP_MS),
            };
            self.send(StoreAction::Press(control));
            self.wait(ms);
            self.send(StoreAction::Release(control));
        }
    }

    /// Asks for a hint and presses its keys, which must put the piece where it showed.
    fn follow_hint(&mut self) -> Placement {
        self.run(Command::Hint);
        self.answer_all();
        let advice = self.state.shared.hint.clone().unwrap();
        self.press_by_hand(&advice.keys);
        let locked = self.state.practice_board().unwrap().sandbox.locks().last().unwrap().placement;
        assert!(locked.covers_same_cells(advice.placement), "{advice:?}");
        locked
    }

    pub fn narration(&self) -> String {
        format::narration(Language::English, &self.state)
    }
}

/// The keys that a task names, in order.
fn keys_in(task: &str) -> Vec<Key> {
    let words = [
        (&["one column right", "右に1列"][..], Key::Right),
        (&["slide it left", "左にずらして"], Key::DasLeft),
        (&["Rotate the T right", "rotate right", "右回転"], Key::RotateRight),
        (&["oft drop", "ソフトドロップ"], Key::Sink),
        (&["then Drop", "、ドロップ"], Key::Drop),
    ];
    let found = words.iter().flat_map(|&(words, key)| {
        words.iter().flat_map(move |word| task.match_indices(word).map(move |(at, _)| (at, key)))
    });
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|&(at, _)| at);
    found.into_iter().map(|(_, key)| key).collect()
}

#[test]
fn a_lesson_that_names_its_keys_is_solved_by_them() {
    for id in [LessonId::Tuck, LessonId::TSpinSingle, LessonId::TSpinTriple] {
        for language in Language::ALL {
            let mut tab = Tab::open(&format!("#/lessons/{}", id.name()));
            tab.press_by_hand(&keys_in(language.text(Text::LessonTask(id))));
            assert_eq!(tab.state.task_status(), Some(Status::Solved), "{id:?} in {language:?}");
        }
    }
}

#[test]
fn every_lesson_is_solved_by_its_hints_and_says_when_to_hold() {
    for &id in LessonId::ALL {
        let mut tab = Tab::open(&format!("#/lessons/{}", id.name()));
        for target in id.lesson().targets {
            assert_eq!(tab.state.should_hold(), target.piece != tab.game().active().unwrap().piece);
            assert!(tab.narration().contains(&format!("Target: {}", target.piece.letter())));
            tab.follow_hint();
        }
        assert_eq!(tab.state.task_status(), Some(Status::Solved), "{id:?}");
    }
}

#[test]
fn a_hint_asks_for_no_step_that_a_tap_would_overshoot() {
    let fumen = "v115@wfBtIeBtHeR4GeR4HezhFeg0Q4Heg0R4Feh0R4FeRpR4EewwRpAeQ4DexwhlAewhAeAtBewhwwAeglAewhBtAewwJeAgH";
    for soft_drop in [20, 41] {
        let mut tab = Tab::open(&format!("#/practice?fumen={fumen}&queue=OILJTZTOSLJI"));
        tab.set(HandlingField::SoftDrop, soft_drop);
        (0..4).for_each(|_| _ = tab.follow_hint());
    }
}

#[test]
fn a_puzzles_hint_gives_the_keys_from_where_the_piece_is() {
    let mut tab = Tab::playing("#/play/marathon?seed=3");
    tab.top_out();
    tab.send(ScreenChange::Review);
    tab.answer_all();
    tab.send(ScreenChange::PractiseMistakes);
    for first in [&[RotateRight, Left][..], &[Hold]] {
        tab.run(Command::NewGame);
        tab.tap(first);
        let best = tab.state.screen::<Mistakes>().unwrap().verdict().unwrap().best.placement;
        assert!(tab.follow_hint().covers_same_cells(best));
    }
}

#[test]
fn a_perfect_clear_is_shown_whole_agrees_with_hint_and_outlasts_a_slip() {
    let mut tab = Tab::open("#/practice?queue=SJLIOO");
    tab.send(PracticeAction::Clears(ClearsAction::Find));
    tab.answer_all();
    let found = |tab: &Tab| match &tab.state.screen::<Practice>().unwrap().clears {
        Clears::Found(found) => found.clone(),
        other => panic!("{other:?}"),
    };
    let solution = found(&tab).current().to_vec();
    assert_eq!(
        found(&tab).whole().cells.iter().rev().take_while(|cell| cell.to_string().ends_with("active")).count(),
        20
    );
    for (step, target) in solution.iter().enumerate() {
        assert_eq!(tab.state.should_hold(), target.piece != tab.game().active().unwrap().piece);
        tab.tap(&[RotateRight, HardDrop]);
        tab.run(Command::Undo);
        assert_eq!(found(&tab).played, Some(step));
        assert!(tab.follow_hint().covers_same_cells(*target));
    }
    assert!(tab.game().matrix().is_empty());
}

#[test]
fn a_hint_in_a_lesson_whose_targets_were_left_goes_back_to_them() {
    let mut tab = Tab::open("#/lessons/tki");
    tab.tap(&[RotateRight, HardDrop]);
    assert!(tab.follow_hint().covers_same_cells(LessonId::Tki.lesson().targets[0]));
    assert_eq!((tab.pieces(), tab.notices()), (1, &[][..]));
}

#[test]
fn a_hold_does_not_wipe_out_wasted_keys_in_the_trainer() {
    let mut tab = Tab::open("#/finesse");
    let keys = [finesse::shortest(tab.state.guide().unwrap()), vec![Key::Drop]].concat();
    for (first, verdict) in
        [(&[Left, Right, Left, Right, Left, Right, Hold][..], Verdict::TooManyKeys), (&[], Verdict::Right)]
    {
        tab.tap(first);
        tab.press_by_hand(&keys);
        assert_eq!(tab.state.screen::<Finesse>().unwrap().verdict, Some(verdict));
    }
}

#[test]
fn the_narration_returns_to_each_new_piece() {
    let mut tab = Tab::playing("#/play/marathon?level=15");
    tab.run(Command::SayQueue);
    assert!(tab.narration().starts_with("Next: "));
    tab.wait(1000);
    assert!(tab.narration().contains("lands on row"));
}

#[test]
fn the_narration_tells_of_garbage_as_it_waits_and_as_it_rises() {
    let mut tab = Tab::open("#/play/versus");
    tab.set(Setting::BotLevel, 6);
    tab.set(Setting::BotSpeed, 50);
    tab.run(Command::NewGame);
    while tab.game().incoming() == 0 {
        tab.wait(100);
        tab.answer_all();
    }
    assert!(tab.narration().contains(&format!("Garbage waiting: {}", tab.game().incoming())));
    tab.wait(tab.game().rules().garbage_travel_ms.into());
    tab.tap(&[HardDrop]);
    assert!(tab.narration().starts_with("Garbage rose. "));
}

#[test]
fn help_follows_the_bindings() {
    let mut tab = Tab::open("#/settings");
    let help = |tab: &Tab| format::how_to_play(Language::English, &tab.state);
    assert_eq!(help(&tab), "Move with ← →, rotate with ↑, drop with Space. Enter starts.");
    tab.send(SettingsAction::Unbind(Command::HardDrop, "Space".into()));
    tab.send(SettingsAction::ToggleRebinding(Command::HardDrop));
    tab.send(StoreAction::ChooseKey("Enter".into()));
    assert_eq!(help(&tab), "Move with ← →, rotate with ↑, drop with Enter. R starts.");
    assert!(format::how_to_watch(Language::English, &tab.state.shared.profile.bindings).starts_with("Enter plays"));
}
