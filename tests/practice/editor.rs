use coach::practice::{Pattern, Sandbox};
use proptest::prelude::*;
use wallkick::engine::Control::*;
use wallkick::engine::*;

use crate::sandbox::{room_with, state, tap};
use crate::support::{cases, pieces};

const GREY: Option<Block> = Some(Block::Garbage);

fn in_sight(sandbox: &Sandbox) -> (Vec<Piece>, Option<Piece>) {
    (sandbox.position().queue[..6].to_vec(), sandbox.position().hold)
}

#[test]
fn a_stroke_is_one_step_to_undo() {
    let mut sandbox = room_with("", "");
    (0..3).for_each(|x| sandbox.paint(x, 0, GREY));
    sandbox.end_stroke();
    sandbox.paint(0, 0, GREY);
    sandbox.paint(-1, 99, GREY);
    sandbox.end_stroke();
    sandbox.fill_row(1, 4);
    sandbox.clear();
    for board in ["XXXX.XXXXX/XXX", "XXX", ""] {
        sandbox.undo();
        assert_eq!(sandbox.matrix(), &Matrix::from_diagram(board));
    }
    assert!(!sandbox.can_undo());
}

#[test]
fn a_painted_full_row_stays_on_show_until_play_begins() {
    let mut sandbox = room_with("T", "XXXXXXXXX.");
    sandbox.paint(9, 0, GREY);
    sandbox.paint(0, 1, GREY);
    assert_eq!(sandbox.matrix(), &Matrix::from_diagram("X/XXXXXXXXXX"));
    tap(&mut sandbox, &[Left]);
    assert_eq!(sandbox.matrix(), &Matrix::from_diagram("X"));
}

#[test]
fn blocking_the_spawn_and_freeing_it_loses_no_piece() {
    let mut sandbox = room_with("", "");
    tap(&mut sandbox, &[HardDrop]);
    let before = in_sight(&sandbox);
    sandbox.paint(4, 20, GREY);
    assert!(sandbox.game().outcome().is_some() && sandbox.matrix().is_solid(4, 20));
    sandbox.restart(1);
    sandbox.paint(4, 20, None);
    assert_eq!((sandbox.game().outcome(), in_sight(&sandbox)), (None, before));
}

#[test]
fn a_pattern_outlasts_edits_until_it_is_played() {
    let mut sandbox = room_with("", "");
    sandbox.set_queue(Pattern::parse("L,*p4").unwrap());
    sandbox.paint(0, 0, GREY);
    sandbox.mirror();
    assert_eq!(sandbox.start().queue.to_string(), "J,*p4");
    tap(&mut sandbox, &[HardDrop]);
    sandbox.paint(0, 0, GREY);
    let edited = (in_sight(&sandbox), sandbox.matrix().clone());
    tap(&mut sandbox, &[HardDrop]);
    sandbox.restart(7);
    assert_eq!((in_sight(&sandbox), sandbox.matrix().clone()), edited);
}

#[test]
fn a_mirror_swaps_the_handed_pieces_everywhere() {
    let mut sandbox = room_with("LJSZTI", "S/LLX....T..");
    sandbox.set_hold(Some(Piece::S));
    sandbox.mirror();
    assert_eq!(sandbox.matrix(), &Matrix::from_diagram(".........Z/..T....XJJ"));
    assert_eq!(in_sight(&sandbox), (pieces("JLZSTI"), Some(Piece::Z)));
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn edits_keep_the_queue_in_sight_and_the_bags_whole(seed: u64, drops in 0..8_usize, edits in prop::collection::vec((0..4, 0..10_i8, 0..23_i8), 1..9)) {
        let mut sandbox = room_with("", "");
        sandbox.restart(seed);
        let mut dealt = sandbox.game().position(drops).queue[..drops].to_vec();
        tap(&mut sandbox, &vec![HardDrop; drops]);
        let (before, seen) = (state(&sandbox), in_sight(&sandbox));
        for (edit, x, y) in edits {
            match edit {
                0 => sandbox.paint(x, y, GREY),
                1 => sandbox.fill_row(y, x),
                2 => sandbox.clear(),
                _ => (0..2).for_each(|_| sandbox.mirror()),
            }
            prop_assert_eq!(&in_sight(&sandbox), &seen);
        }
        sandbox.clear();
        dealt.extend(sandbox.game().position(30).queue);
        prop_assert!(dealt.chunks_exact(7).all(|bag| Piece::ALL.iter().all(|piece| bag.contains(piece))));
        while state(&sandbox) != before {
            prop_assert!(sandbox.can_undo());
            sandbox.undo();
        }
    }
}
