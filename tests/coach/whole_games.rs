//! Reviews of whole games.

use coach::review::{Habit, Question, Review, slowest};
use coach::{Grade, Reason};
use engine::matches::timeline::{Timeline, Track, Viewpoint};
use engine::matches::{Match, MatchSetup};
use formats::fumen;
use wallkick::engine::*;

fn first_track(timeline: Timeline) -> Track {
    timeline.track(Viewpoint::default()).unwrap().clone()
}

fn reviewed(code: &str) -> (Track, Review) {
    let track = first_track(Timeline::from_text(code).unwrap());
    let review = Review::of(&track, 0);
    (track, review)
}

fn game(name: &str) -> (Track, Review) {
    let rows = include_str!("../data/reviews.tsv").lines().filter_map(|line| line.split_once('\t'));
    reviewed(rows.into_iter().find(|row| row.0 == name).unwrap().1)
}

#[test]
fn openers_are_book_and_named() {
    for name in ["dt-cannon", "perfect-clear-opener", "mko"] {
        let (track, review) = game(name);
        assert_eq!(review.count(Grade::Book), track.turns().len());
        assert_eq!(review.opener(1).unwrap().opener().slug, name);
    }
}

#[test]
fn singles_with_no_hold_are_far_less_accurate_than_quads_and_the_summary_says_why() {
    let ((track, singles), (quads_track, quads)) = (game("singles"), game("quads"));
    assert!(quads.accuracy() - singles.accuracy() >= 0.15, "{} {}", quads.accuracy(), singles.accuracy());
    let habits = singles.habits(&track);
    assert!(habits.len() <= 3 && habits.contains(&Habit::Burns { burnt: 27, lines: 27 }), "{habits:?}");
    assert!(habits.iter().any(|habit| matches!(habit, Habit::RarelyHolds { holds: 0, pieces: 70, .. })), "{habits:?}");
    assert!(matches!(quads.habits(&quads_track)[..], [Habit::Finesse { .. }]));
}

#[test]
fn a_sprint_is_graded_by_its_goal() {
    let (_, review) = game("sprint-6-3");
    let mark = |piece: usize| review.mark(piece - 1).unwrap();
    assert!(!mark(48).grade.is_error() && !mark(116).grade.is_error());
    assert_eq!((mark(109).grade >= Grade::Mistake, mark(109).reason), (true, Some(Reason::DelaysFinish)));
}

/// Hard drops, with these waits before each, until the game ends.
fn mashed(mode: Mode, waits: impl Iterator<Item = u32>) -> (Track, Review) {
    let (mut recording, mut time) = (Match::new(MatchSetup::new(mode, 2)).unwrap(), 1000);
    for wait in waits.take(40) {
        time += wait;
        recording.write(0, time, Input::Press(Control::HardDrop));
    }
    reviewed(&recording.to_code())
}

#[test]
fn mashing_gives_a_puzzle_where_it_began_to_go_wrong_and_none_on_the_full_tower() {
    let (track, review) = mashed(Mode::Marathon, std::iter::repeat(100));
    assert_eq!(review.puzzles().first().copied(), review.next_mistake(0));
    assert!(review.puzzles().iter().all(|&turn| track.at_turn(turn).game.matrix().stack_height() <= 14));
    assert!(review.habits(&track).iter().any(|habit| matches!(habit, Habit::Misdrops { .. })));
}

#[test]
fn the_slowest_pieces_are_found() {
    let (track, _) = mashed(Mode::Sprint, [100, 100, 900, 100, 2000].into_iter().chain(std::iter::repeat(100)));
    assert_eq!(slowest(track.turns(), 3), [4, 2]);
}

#[test]
fn a_fumen_keeps_its_totals_and_spins_and_assumes_no_hold_without_a_quiz() {
    let (game, _) = game("dt-cannon");
    let run: Vec<_> = (0..game.turns().len())
        .map(|turn| (game.at_turn(turn).game.matrix().clone(), game.turns()[turn].locked.placement))
        .collect();
    let track = first_track(
        fumen::timeline(&fumen::decode(&fumen::encode_run(&run, game.last().game.matrix(), &[]).unwrap().0).unwrap())
            .unwrap(),
    );
    let totals = |track: &Track| {
        (track.last().game.stats().pieces, track.last().game.stats().spins, track.last().game.stats().attack)
    };
    assert_eq!(totals(&track), totals(&game));
    let last = Question::about(&track, run.len() - 1, 0).unwrap().situation;
    assert!(!last.has_hold && last.previews.is_empty());
    assert!(fumen::timeline(&fumen::decode("v115@vhAAgH").unwrap()).is_none());
}
