use proptest::prelude::*;
use wallkick::engine::Control::*;
use wallkick::engine::*;
use wallkick::practice::{Pattern, Room};

use crate::room::{room_with, state, tap};
use crate::support::{cases, pieces};

const GREY: Option<Block> = Some(Block::Garbage);

fn in_sight(room: &Room) -> (Vec<Piece>, Option<Piece>) {
    (room.position().queue[..6].to_vec(), room.position().hold)
}

#[test]
fn a_stroke_is_one_step_to_undo() {
    let mut room = room_with("", "");
    (0..3).for_each(|x| room.paint(x, 0, GREY));
    room.end_stroke();
    room.paint(0, 0, GREY);
    room.paint(-1, 99, GREY);
    room.end_stroke();
    room.fill_row(1, 4);
    room.clear();
    for board in ["XXXX.XXXXX/XXX", "XXX", ""] {
        room.undo();
        assert_eq!(room.matrix(), &Matrix::from_diagram(board));
    }
    assert!(!room.can_undo());
}

#[test]
fn a_painted_full_row_stays_on_show_until_play_begins() {
    let mut room = room_with("T", "XXXXXXXXX.");
    room.paint(9, 0, GREY);
    room.paint(0, 1, GREY);
    assert_eq!(room.matrix(), &Matrix::from_diagram("X/XXXXXXXXXX"));
    tap(&mut room, &[Left]);
    assert_eq!(room.matrix(), &Matrix::from_diagram("X"));
}

#[test]
fn blocking_the_spawn_and_freeing_it_loses_no_piece() {
    let mut room = room_with("", "");
    tap(&mut room, &[HardDrop]);
    let before = in_sight(&room);
    room.paint(4, 20, GREY);
    assert!(room.game().outcome().is_some() && room.matrix().is_solid(4, 20));
    room.restart(1);
    room.paint(4, 20, None);
    assert_eq!((room.game().outcome(), in_sight(&room)), (None, before));
}

#[test]
fn a_pattern_outlasts_edits_until_it_is_played() {
    let mut room = room_with("", "");
    room.set_queue(Pattern::parse("L,*p4").unwrap());
    room.paint(0, 0, GREY);
    room.mirror();
    assert_eq!(room.start().queue.to_string(), "J,*p4");
    tap(&mut room, &[HardDrop]);
    room.paint(0, 0, GREY);
    let edited = (in_sight(&room), room.matrix().clone());
    tap(&mut room, &[HardDrop]);
    room.restart(7);
    assert_eq!((in_sight(&room), room.matrix().clone()), edited);
}

#[test]
fn a_mirror_swaps_the_handed_pieces_everywhere() {
    let mut room = room_with("LJSZTI", "S/LLX....T..");
    room.set_hold(Some(Piece::S));
    room.mirror();
    assert_eq!(room.matrix(), &Matrix::from_diagram(".........Z/..T....XJJ"));
    assert_eq!(in_sight(&room), (pieces("JLZSTI"), Some(Piece::Z)));
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn edits_keep_the_queue_in_sight_and_the_bags_whole(seed: u64, drops in 0..8_usize, edits in prop::collection::vec((0..4, 0..10_i8, 0..23_i8), 1..9)) {
        let mut room = room_with("", "");
        room.restart(seed);
        let mut dealt = room.game().position(drops).queue[..drops].to_vec();
        tap(&mut room, &vec![HardDrop; drops]);
        let (before, seen) = (state(&room), in_sight(&room));
        for (edit, x, y) in edits {
            match edit {
                0 => room.paint(x, y, GREY),
                1 => room.fill_row(y, x),
                2 => room.clear(),
                _ => (0..2).for_each(|_| room.mirror()),
            }
            prop_assert_eq!(&in_sight(&room), &seen);
        }
        room.clear();
        dealt.extend(room.game().position(30).queue);
        prop_assert!(dealt.chunks_exact(7).all(|bag| Piece::ALL.iter().all(|piece| bag.contains(piece))));
        while state(&room) != before {
            prop_assert!(room.can_undo());
            room.undo();
        }
    }
}
