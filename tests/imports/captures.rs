//! NestrisChamps's captures, of games that the engine played.

use coach::insights::{Count, Metric, RoundFacts, Totals};
use coach::review::{Question, Review};
use engine::matches::Origin;
use engine::matches::timeline::{Figure, Refusal, Timeline, Track};
use engine::{Dice, Matrix, Mode};
use formats::ngf::{self, MAX_BYTES, MAX_GAMES, NgfError, looks_like_capture};

use crate::writers::capture::{Capture, Frame, write};
use crate::{first_track, placements, samples};

type Edit = fn(&mut Frame);

fn open(frames: &[Frame]) -> Result<Timeline, NgfError> {
    ngf::open(&write(frames, 3))
}

fn gaps(track: &Track) -> Vec<(usize, u32)> {
    track.gaps().iter().map(|gap| (gap.turn, gap.pieces)).collect()
}

/// Colours are not known after a gap.
pub fn shape(matrix: &Matrix) -> Vec<bool> {
    matrix.rows().flatten().map(Option::is_some).collect()
}

/// For each turn, which of the game's pieces it is.
pub fn piece_numbers(track: &Track) -> Vec<usize> {
    let gaps = track.gaps();
    let hidden = |turn: usize| gaps.iter().filter(|gap| gap.turn <= turn).map(|gap| gap.pieces as usize).sum::<usize>();
    (0..track.turns().len()).map(|turn| turn + hidden(turn)).collect()
}

#[track_caller]
fn assert_was_played(track: &Track, capture: &Capture) {
    for (turn, piece) in piece_numbers(track).into_iter().enumerate() {
        let game = track.branch_at(turn);
        assert_eq!(track.turns()[turn].locked.placement, capture.placements[piece], "piece {piece}");
        assert_eq!(shape(game.matrix()), shape(&capture.boards[piece]), "piece {piece}");
        if let Some(next) = capture.placements.get(piece + 1) {
            assert_eq!(game.previews().next(), Some(next.piece), "piece {piece}");
        }
    }
    let (ours, theirs) = (&track.last().game, &capture.game);
    assert_eq!((ours.stats().lines, ours.level()), (theirs.stats().lines, theirs.level()));
    assert_eq!(ours.stats().score, theirs.stats().score);
}

#[test]
fn a_game_comes_out_as_it_was_played_in_each_version() {
    for (seed, level) in (0..).zip([0, 5, 9, 12, 15, 18, 18, 19, 29]) {
        let capture = Capture::film(seed, level, 60);
        let timeline = open(&capture.frames).unwrap();
        let track = first_track(&timeline);
        assert_eq!((timeline.origin, timeline.date), (Origin::NestrisChamps, None));
        assert_eq!((track.mode(), track.rules().level), (Mode::Classic, level));
        assert_eq!((placements(track), gaps(track)), (capture.placements.clone(), vec![]));
        assert_was_played(track, &capture);
        assert_eq!(track.last().game.outcome(), capture.game.outcome());
        assert_eq!(track.last().game.stats().transition_score, capture.game.stats().transition_score);
        for version in [1, 2] {
            let bytes = write(&capture.frames, version);
            assert!(looks_like_capture(&bytes));
            assert_eq!(ngf::open(&bytes).unwrap().source, timeline.source);
        }
    }
}

#[test]
fn misread_and_lost_frames_never_give_a_piece_that_was_not_played() {
    for seed in 0..50 {
        let mut capture = Capture::film(seed, 18, 60);
        let mut dice = Dice::new(seed);
        capture.frames.retain(|_| dice.roll(10) > 0);
        for frame in &mut capture.frames {
            match dice.roll(30) {
                0..3 => frame.cells[dice.roll(200)] ^= 1,
                3 => frame.score = Some(dice.roll(999_999) as u32),
                4 => frame.lines = Some(dice.roll(300) as u32),
                5 => frame.level = None,
                6 => frame.dealt = Some([1; 7]),
                7 => frame.cells = [0; 200],
                _ => {}
            }
        }
        let timeline = open(&capture.frames).unwrap();
        assert_was_played(first_track(&timeline), &capture);
        assert!(first_track(&timeline).turns().len() + 3 >= capture.placements.len());
    }
}

#[test]
fn a_gap_is_told_and_the_game_goes_on_after_it() {
    for (cut, expected) in [(20..23, (19, 4)), (0..10, (0, 10)), (5..30, (4, 26))] {
        for has_counts in [true, false] {
            let mut capture = Capture::film(1, 18, 40);
            capture.cut(cut.clone());
            for frame in &mut capture.frames {
                frame.dealt = if has_counts { frame.dealt } else { None };
            }
            let timeline = open(&capture.frames).unwrap();
            assert_eq!(gaps(first_track(&timeline)), [expected]);
            assert_was_played(first_track(&timeline), &capture);
        }
    }
}

#[test]
fn what_a_gap_hides_is_left_out_of_the_figures() {
    for cut in [0..30, 5..35, 20..50] {
        let mut capture = Capture::film(1, 18, 60);
        let whole = open(&capture.frames).unwrap();
        capture.cut(cut.clone());
        let timeline = open(&capture.frames).unwrap();
        let [facts, whole_facts] = [&timeline, &whole].map(|it| RoundFacts::all(it).remove(0));
        let speed = |facts| Metric::Speed.of(&Totals::of(facts)).unwrap();
        assert!((speed(&facts) / speed(&whole_facts) - 1.0).abs() < 0.15, "{cut:?}");
        let track = first_track(&timeline);
        let gap = track.gaps()[0];
        assert_eq!(facts.count(Count::OpeningPieces), gap.turn.min(14) as u64);
        assert!(gap.start <= first_track(&whole).turns()[cut.start].time);
        let seen = track.turns().iter().map(|turn| u32::from(turn.locked.clear.lines));
        assert_eq!(track.last().game.stats().burnt(), seen.filter(|&lines| lines < 4).sum::<u32>());
    }
}

#[test]
fn a_board_that_is_lost_for_good_leaves_a_gap_at_the_end() {
    let mut capture = Capture::film(1, 18, 40);
    for frame in capture.frames.iter_mut().filter(|frame| frame.placed >= 20) {
        frame.cells = [0; 200];
    }
    let timeline = open(&capture.frames).unwrap();
    let track = first_track(&timeline);
    assert_eq!(gaps(track), [(19, capture.placements.len() as u32 - 19)]);
    assert_eq!(track.last().game.outcome(), None);
    assert_was_played(track, &capture);
}

#[test]
fn a_pause_or_a_lasting_misreading_within_a_piece_is_no_gap() {
    let capture = Capture::film(1, 0, 12);
    let start = capture.frames.iter().position(|frame| frame.placed == 12 && frame.cells[5] > 0).unwrap() + 10;
    let spoilers: [Edit; 2] = [|frame| frame.cells = [0; 200], |frame| frame.cells[120] = 1];
    for spoil in spoilers {
        let mut frames = capture.frames.clone();
        frames[start..start + 150].iter_mut().for_each(spoil);
        assert_eq!(placements(first_track(&open(&frames).unwrap())), capture.placements);
    }
}

#[test]
fn the_review_grades_each_piece_that_was_seen_and_finds_no_save_across_a_gap() {
    let mut capture = Capture::film(1, 19, 0);
    let whole = open(&capture.frames).unwrap();
    let save = Review::of(first_track(&whole), 0).last_save().unwrap();
    capture.cut(save + 2..save + 4);
    let timeline = open(&capture.frames).unwrap();
    let track = first_track(&timeline);
    let review = Review::of(track, 0);
    assert_eq!(gaps(track), [(save + 1, 3)]);
    assert_eq!(track.last().game.outcome(), capture.game.outcome());
    assert!(review.is_complete() && review.marks()[..=save].iter().all(Option::is_some));
    assert_eq!(review.last_save(), None);
}

#[test]
fn only_the_first_piece_waits_for_the_coach() {
    let timeline = open(&samples::capture().frames).unwrap();
    let track = first_track(&timeline);
    assert_eq!([0, 1, 25].map(|turn| track.branch_at(turn).steering().unwrap().frames_to_fall(3)), [97, 3, 3]);
    assert_ne!(Question::about(track, 1, 0), Question::about(track, 1, 20));
}

#[test]
fn a_figure_that_disagrees_is_named() {
    let capture = Capture::film(1, 18, 30);
    let edits: [(Figure, Edit); 4] = [
        (Figure::Lines, |frame| frame.lines = frame.lines.map(|lines| lines + 1)),
        (Figure::Level, |frame| frame.level = Some(12)),
        (Figure::Score, |frame| frame.score = frame.score.map(|score| score + 760)),
        (Figure::Pieces, |frame| frame.dealt.as_mut().unwrap()[3] += 1),
    ];
    for (figure, edit) in edits {
        let mut frames = capture.frames.clone();
        frames.iter_mut().filter(|frame| frame.placed > 25).for_each(edit);
        assert_eq!(open(&frames).err(), Some(NgfError::Refused(Refusal::Differs(figure, Vec::new()))));
    }
}

#[test]
fn a_score_may_stop_or_start_again_on_the_screen() {
    let capture = Capture::film(1, 18, 40);
    for (start, most) in [(998_000, 999_999), (1_598_000, u32::MAX)] {
        let mut frames = Vec::from_iter(capture.frames.iter().filter(|frame| frame.placed >= 2).cloned());
        for frame in &mut frames {
            frame.score = frame.score.map(|score| (start + score).min(most) % 1_600_000);
        }
        let score = first_track(&open(&frames).unwrap()).last().game.stats().score;
        // Once it has stopped, soft drops do not show.
        let short = u64::from(start) + capture.game.stats().score - score;
        assert!(short < if start < 1_000_000 { 700 } else { 1 }, "{short}");
    }
}

#[test]
fn a_board_that_is_lost_again_and_again_is_refused() {
    let mut capture = Capture::film(1, 18, 60);
    capture.frames.retain(|frame| frame.placed % 6 < 4);
    assert_eq!(open(&capture.frames).err(), Some(NgfError::Refused(Refusal::Incomplete)));
}

#[test]
fn each_game_of_a_file_is_a_round_and_one_that_is_refused_leaves_the_rest() {
    let games = [1, 2, 3].map(|seed| Capture::film(seed, 18, 20));
    let mut frames = games[0].frames.clone();
    // The second game was not noticed as a new one.
    frames.extend(games[1].frames.iter().cloned());
    frames.extend(games[2].frames.iter().map(|frame| Frame { game: 8, lines: Some(90), ..frame.clone() }));
    let timeline = open(&frames).unwrap();
    let tracks = timeline.viewpoints().map(|viewpoint| placements(timeline.track(viewpoint).unwrap()));
    assert_eq!(Vec::from_iter(tracks), [games[0].placements.clone(), games[1].placements.clone()]);
    assert_eq!(Vec::from_iter(timeline.refusals().map(|(round, _)| round)), [2]);
}

#[test]
fn what_is_not_read_is_named() {
    let mut frames = Capture::film(1, 29, 0).frames;
    let bytes = write(&frames, 2);
    assert_eq!(ngf::open(&bytes[..bytes.len() - 1]).err(), Some(NgfError::Damaged));
    assert_eq!(ngf::open(&[&[4 << 5], &bytes[1..]].concat()).err(), Some(NgfError::Version(4)));
    assert_eq!(ngf::open(&vec![bytes[0]; MAX_BYTES + 1]).err(), Some(NgfError::TooLarge));
    assert_eq!(ngf::open(&bytes.repeat(0)).err(), Some(NgfError::NoGame));
    assert_eq!(open(&frames[..3]).err(), Some(NgfError::NoGame));
    let numbered =
        (0..=MAX_GAMES as u16).flat_map(|game| frames.iter().map(move |frame| Frame { game, ..frame.clone() }));
    assert_eq!(open(&Vec::from_iter(numbered)).err(), Some(NgfError::TooLarge));
    frames[5].player = 1;
    assert_eq!(open(&frames).err(), Some(NgfError::Refused(Refusal::Players(2))));
}

#[test]
fn no_text_is_taken_for_one() {
    let utf16 = Vec::from_iter("0".repeat(400).encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [&b""[..], &[b'0'; 800], &[b' '; 800], &utf16, include_bytes!("../data/match.ttrm")] {
        assert!(!looks_like_capture(bytes));
    }
}
