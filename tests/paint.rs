//! What the painter works out before it touches a canvas.

mod support;

use coach::practice::lessons::LessonId;
use proptest::prelude::*;
use support::{Player, cases, game_with};
use wallkick::engine::*;
use wallkick::paint::choreography::{VEIL, confetti, figures};
use wallkick::paint::figure::{Figure, Shape};
use wallkick::paint::joins::joins;
use wallkick::store::board_cells::{Cell, Role};
use wallkick::store::{Highlight, Picture, intensity};

/// How many of its four sides each cell is joined on, as rows of digits.
fn joined_sides(drawing: &str) -> String {
    let picture = Picture::of_drawing(drawing);
    let sides = joins(&picture, |_| true).into_iter().map(|joins| {
        [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .into_iter()
            .filter(|&(right, down)| joins.has(right, down))
            .count()
            .to_string()
    });
    sides.collect::<Vec<_>>().chunks(picture.width).map(<[String]>::concat).collect::<Vec<_>>().join("/")
}

#[test]
fn pieces_of_one_colour_that_touch_stay_apart() {
    assert_eq!(joined_sides("OOOO/OOOO"), "2222/2222");
    assert_eq!(joined_sides("IIII/IIII"), "1221/1221");
    assert_eq!(joined_sides("TTTL/.T.L"), "1311/0101");
}

#[test]
fn what_a_clear_leaves_of_a_piece_is_one_shape_and_no_row_joins_the_next_round_the_wall() {
    assert_eq!(joined_sides("LL./..."), "110/000");
    assert_eq!(joined_sides("..X/X.."), "000/000");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_join_is_mutual_and_between_like_cells(drawing in "[.TIXt]{5}(/[.TIXt]{5}){4}") {
        let picture = Picture::of_drawing(&drawing);
        let joins = joins(&picture, |_| true);
        for (index, right, down) in (0..25).flat_map(|index| (0..9).map(move |way| (index, way % 3 - 1, way / 3 - 1))) {
            if joins[index as usize].has(right, down) {
                let other = (index + 5 * down + right) as usize;
                prop_assert!(joins[other].has(-right, -down));
                prop_assert_eq!(picture.cells[other], picture.cells[index as usize]);
            }
        }
    }
}

fn piece_cells(picture: &Picture) -> usize {
    picture.cells.iter().filter(|cell| matches!(cell, Cell::Piece(..))).count()
}

#[test]
fn a_lesson_shows_every_piece_that_it_has_the_player_place() {
    for &id in LessonId::ALL {
        assert_eq!(piece_cells(&Picture::of_lesson(id)), 4 * id.lesson().targets.len(), "{id:?}");
    }
}

#[test]
fn played_and_better_share_a_crop_that_holds_both() {
    let at = |y| {
        let placement = Placement { piece: Piece::O, facing: Facing::North, x: 4, y };
        Picture::of_board(&Matrix::from_diagram(""), &[(Some(placement), Role::Hint)])
    };
    let [low, high] = Picture::cropped_alike([at(0), at(9)]);
    assert_eq!([&low, &high].map(|picture| (picture.height(), piece_cells(picture))), [(12, 4); 2]);
}

/// An upright I dropped into a well at the left wall that is this deep, on a board that it may clear.
fn lock(rows: usize, is_perfect: bool) -> Locked {
    let floor = if is_perfect { "" } else { "/X.XXXXXXXX" };
    let mut game = game_with("I", &(vec![".XXXXXXXXX"; rows].join("/") + floor));
    for control in [Control::RotateLeft, Control::Left, Control::Left, Control::Left, Control::Left] {
        game.tap(control);
    }
    game.drop_piece()
}

#[test]
fn a_clear_that_is_worth_more_gets_more_for_longer() {
    let locks = [lock(1, false), lock(2, false), lock(4, false), lock(4, true)];
    assert_eq!(locks.map(|locked| intensity(locked.clear)), [0, 1, 2, 4]);
    let shows = locks.map(|locked| figures(Highlight::Locked(locked), 10, 20));
    let length = |show: &[Figure]| show.iter().map(Figure::end_ms).fold(0.0, f64::max);
    assert!(shows.is_sorted_by(|less, more| less.len() < more.len() && length(less) < length(more)));
}

#[test]
fn only_a_spark_is_opaque_and_every_effect_is_soon_over() {
    use Highlight::*;
    let highlights =
        [Go, Locked(lock(1, false)), Locked(lock(4, true)), LevelledUp, Incoming(20), GarbageRose, ToppedOut, Won];
    for figure in highlights.into_iter().flat_map(|highlight| figures(highlight, 10, 20)).chain(confetti(24.0, 20.0)) {
        let is_spark = figure.shape == Shape::Solid && figure.from.width.max(figure.to.width) <= 0.5;
        assert!(is_spark || figure.opacity <= VEIL, "{figure:?}");
        assert!(figure.at(figure.delay_ms).is_some() && figure.at(3500.0).is_none(), "{figure:?}");
    }
}
