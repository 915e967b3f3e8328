use std::collections::{HashSet, VecDeque};

use wallkick::engine::Control::*;
use wallkick::engine::*;
use wallkick::practice::Room;
use wallkick::practice::lessons::{LESSONS, Lesson, LessonId, Status};

use crate::room::tap;
use crate::support::Player;

fn open(lesson: &Lesson) -> Room {
    Room::new(lesson.start(), Handling::default(), 1).unwrap()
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

fn follow_the_guide(lesson: &Lesson, room: &mut Room) {
    assert_eq!(lesson.status(room), Status::Going, "{:?}", lesson.id);
    let target = lesson.guide(room).unwrap();
    if room.game().active().unwrap().piece != target.piece {
        tap(room, &[Hold]);
    }
    let keys = keys_to(room.game(), target);
    tap(room, &keys);
}

#[test]
fn every_lesson_is_solved_by_its_guide_and_failed_by_a_wrong_last_move() {
    for lesson in LESSONS {
        let mut room = open(lesson);
        lesson.targets.iter().for_each(|_| follow_the_guide(lesson, &mut room));
        assert_eq!((lesson.status(&room), lesson.guide(&room)), (Status::Solved, None), "{:?}", lesson.id);
        room.undo();
        tap(&mut room, &[Left, HardDrop]);
        assert_eq!(lesson.status(&room), Status::Failed, "{:?}", lesson.id);
        room.undo();
        follow_the_guide(lesson, &mut room);
        tap(&mut room, &[HardDrop]);
        assert_eq!(lesson.status(&room), Status::Solved, "{:?}", lesson.id);
    }
}

#[test]
fn dropping_every_piece_where_it_spawns_fails_every_lesson() {
    for lesson in LESSONS {
        let mut room = open(lesson);
        tap(&mut room, &vec![HardDrop; lesson.targets.len()]);
        assert_eq!((lesson.status(&room), lesson.guide(&room)), (Status::Failed, None), "{:?}", lesson.id);
        room.restart(2);
        assert_eq!(lesson.status(&room), Status::Going);
    }
}

#[test]
fn an_edited_position_solves_nothing() {
    let mut room = open(&LESSONS[0]);
    room.paint(0, 0, Some(Block::Garbage));
    assert_eq!(LESSONS[0].status(&room), Status::Failed);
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
