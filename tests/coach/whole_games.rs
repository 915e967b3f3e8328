//! Reviews of whole games.

use coach::review::{Drill, Habit, Question, Review, Strength, slowest};
use coach::{Grade, Reason};
use engine::matches::timeline::{Timeline, Track, Viewpoint};
use engine::matches::{Match, MatchSetup};
use formats::fumen;
use wallkick::engine::*;

use crate::reviewed::Reviewed;

fn first_track(timeline: Timeline) -> Track {
    timeline.track(Viewpoint::default()).unwrap().clone()
}

fn reviewed(code: &str) -> (Track, Review) {
    let track = first_track(Timeline::from_text(code).unwrap());
    let review = Review::of(&track, 0);
    (track, review)
}

fn code(name: &str) -> &'static str {
    let mut rows = include_str!("../data/reviews.tsv").lines().filter_map(|line| line.split_once('\t'));
    rows.find(|row| row.0 == name).unwrap().1
}

fn game(name: &str) -> (Track, Review) {
    reviewed(code(name))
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
    // The other seven lines went in combos.
    assert!(habits.len() <= 3 && habits.contains(&Habit::Burns { burnt: 20, lines: 27 }), "{habits:?}");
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

#[test]
fn a_t_dropped_into_its_slot_should_have_been_spun_in() {
    let (track, review) = game("blunders");
    assert_eq!(review.mark(60).unwrap().reason, Some(Reason::NotSpun));
    let best = Question::about(&track, 60, 0).unwrap().answer().unwrap().best;
    assert!(best.spin.is_some() && best.placement.covers_same_cells(track.turns()[60].locked.placement));
}

#[test]
fn a_run_of_errors_is_ranked_by_its_worst() {
    let (_, review) = game("blunders");
    for turn in [39, 57] {
        assert_eq!(review.mark(turn - 1).unwrap().grade, Grade::Inaccuracy);
        assert!(review.puzzles().contains(&turn) && !review.puzzles().contains(&(turn - 1)), "{:?}", review.puzzles());
    }
}

#[test]
fn one_piece_makes_no_opener() {
    let (_, review) = game("blunders");
    assert_eq!((review.opener(0), review.count(Grade::Book)), (None, 0));
}

#[test]
fn every_reason_in_the_scripted_games_is_true() {
    let names = ["blunders", "singles", "quads", "sprint-6-3", "sprint-misdrops"];
    let games = names.map(|name| Reviewed::of(name.into(), first_track(Timeline::from_text(code(name)).unwrap())));
    assert!(crate::reasons::check(&games) > 30);
}

#[test]
fn only_a_beginner_is_sent_to_the_first_lessons() {
    let drill = |strength| Drill::against(Reason::MakesHole).suited_to(strength);
    assert!(matches!(drill(Strength::of(false, 100, 200_000)), Drill::Lesson(_)));
    assert!(matches!(drill(Strength::of(false, 100, 80_000)), Drill::Puzzles(_)));
    assert!(matches!(drill(Strength::of(true, 100, 200_000)), Drill::Puzzles(_)));
    assert_eq!(drill(Strength::Classic), Drill::ClassicGame);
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
fn mashing_gives_its_last_save_as_a_puzzle_and_no_other_on_the_full_tower() {
    let (track, review) = mashed(Mode::Marathon, std::iter::repeat(100));
    let [first, others @ ..] = &review.puzzles()[..] else { panic!("there is no puzzle") };
    assert_eq!(Some(*first), review.last_save());
    assert!(!others.is_empty() && others.iter().all(|&turn| track.turns()[turn].height <= 14));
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
