use std::collections::{HashSet, VecDeque};

use coach::practice::Sandbox;
use coach::practice::lessons::{LESSONS, Lesson, LessonId, Status};
use wallkick::engine::Control::*;
use wallkick::engine::*;

use crate::sandbox::tap;
use crate::support::Player;

fn open(lesson: &Lesson) -> Sandbox {
    Sandbox::new(lesson.start(), Handling::default(), 1).unwrap()
}

/// The fewest taps that lock the piece on the target, with no 180.
fn keys_to(game: &Game, target: Placement) -> Vec<Control> {
    let mut seen = HashSet::new();
    let mut open = VecDeque::from([(game.clone(), vec![])]);
    while let Some((game, keys)) = open.pop_front() {
        if game.ghost().unwrap().covers_same_cells(target) {
            return [keys, vec![HardDrop]].concat();
        }
        for control in [Left, Right, RotateRight, RotateLeft, SoftDrop] {
            let mut game = game.clone();
            game.tap(control);
            if seen.insert(game.active()) {
                open.push_back((game, [&keys[..], &[control]].concat()));
            }
        }
    }
    panic!("{target:?} is out of reach");
}

fn follow_the_guide(lesson: &Lesson, sandbox: &mut Sandbox) {
    assert_eq!(lesson.status(sandbox), Status::Going, "{:?}", lesson.id);
    let target = lesson.guide(sandbox).unwrap();
    if sandbox.game().active().unwrap().piece != target.piece {
        tap(sandbox, &[Hold]);
    }
    let keys = keys_to(sandbox.game(), target);
    tap(sandbox, &keys);
}

#[test]
fn every_lesson_is_solved_by_its_guide_and_failed_by_a_wrong_last_move() {
    for lesson in LESSONS {
        let mut sandbox = open(lesson);
        lesson.targets.iter().for_each(|_| follow_the_guide(lesson, &mut sandbox));
        assert_eq!((lesson.status(&sandbox), lesson.guide(&sandbox)), (Status::Solved, None), "{:?}", lesson.id);
        sandbox.undo();
        tap(&mut sandbox, &[Left, HardDrop]);
        assert_eq!(lesson.status(&sandbox), Status::Failed, "{:?}", lesson.id);
        sandbox.undo();
        follow_the_guide(lesson, &mut sandbox);
        tap(&mut sandbox, &[HardDrop]);
        assert_eq!(lesson.status(&sandbox), Status::Solved, "{:?}", lesson.id);
    }
}

#[test]
fn dropping_every_piece_where_it_spawns_fails_every_lesson() {
    for lesson in LESSONS {
        let mut sandbox = open(lesson);
        tap(&mut sandbox, &vec![HardDrop; lesson.targets.len()]);
        assert_eq!((lesson.status(&sandbox), lesson.guide(&sandbox)), (Status::Failed, None), "{:?}", lesson.id);
        sandbox.restart(2);
        assert_eq!(lesson.status(&sandbox), Status::Going);
    }
}

#[test]
fn an_edited_position_solves_nothing() {
    let mut sandbox = open(&LESSONS[0]);
    sandbox.paint(0, 0, Some(Block::Garbage));
    assert_eq!(LESSONS[0].status(&sandbox), Status::Failed);
}

#[test]
fn ids_are_pinned_because_progress_is_stored_under_them() {
    assert_eq!(
        LESSONS.iter().map(|lesson| lesson.id.name()).collect::<Vec<_>>().join(" "),
        "flat well hold tuck t-spin-single t-spin-double t-spin-triple perfect-clear tki perfect-clear-opener"
    );
}

#[test]
fn each_id_leads_to_its_own_lesson() {
    for &id in LessonId::ALL {
        assert_eq!(id.lesson().id, id);
    }
}
