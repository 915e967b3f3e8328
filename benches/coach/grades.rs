//! The grades of the real games in `WALLKICK_TETRIO`.

use coach::review::{Question, Review};
use coach::{Board, Grade, Move};
use engine::Dice;
use engine::matches::timeline::Track;

use crate::corpus;

const SECOND_OPINIONS: usize = 500;
const SECOND_OPINION_EFFORT: usize = 20;
const LEAST_PERCENT_FAULTED: usize = 95;

pub fn measure() {
    let mut league = Vec::new();
    let mut serious = Vec::new();
    let mut saves = Vec::new();
    for (name, track) in corpus::games("") {
        let review = Review::of(&track, 0);
        for (turn, mark) in review.marks().iter().enumerate() {
            if mark.is_some_and(|mark| mark.grade >= Grade::Mistake) {
                serious.extend(Question::about(&track, turn, 0));
            }
        }
        if matches!(track.last().game.outcome(), Some(engine::Outcome::ToppedOut(_))) {
            saves.push(review.last_save());
        }
        if name.starts_with("league") {
            assert!(review.marks().iter().all(Option::is_some), "a placement has no grade");
            league.push((track, review));
        }
    }
    println!("{} of {} lost rounds have a last save", saves.iter().flatten().count(), saves.len());
    print_shares(&league);
    print_correlation(&league);
    grade_random_moves(&league);
    grade_again(serious);
}

fn print_shares(games: &[(Track, Review)]) {
    let pieces: usize = games.iter().map(|(track, _)| track.turns().len()).sum();
    println!("{} League games have {pieces} pieces", games.len());
    for grade in Grade::ALL {
        let count: usize = games.iter().map(|(_, review)| review.count(grade)).sum();
        println!("  {}: {:.1}%", grade.name(), 100.0 * count as f64 / pieces as f64);
    }
}

fn print_correlation(games: &[(Track, Review)]) {
    let point = |(track, review): &(Track, Review)| {
        let stats = track.last().game.stats();
        [review.accuracy(), f64::from(stats.attack) / f64::from(stats.pieces)]
    };
    let points: Vec<[f64; 2]> = games.iter().map(point).collect();
    let mean = |axis: usize| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
    let spread = |a: usize, b: usize| points.iter().map(|it| (it[a] - mean(a)) * (it[b] - mean(b))).sum::<f64>();
    let correlation = spread(0, 1) / (spread(0, 0) * spread(1, 1)).sqrt();
    println!("  accuracy correlates with attack a piece at {correlation:.3}");
}

/// Any placement of the piece in play, at every fourth piece.
fn grade_random_moves(games: &[(Track, Review)]) {
    let mut dice = Dice::new(1);
    let mut grades = Vec::new();
    for (track, _) in games {
        for turn in (0..track.turns().len()).step_by(4) {
            let seen = Question::about(track, turn, 0).expect("a piece is in play").situation;
            let open = coach::moves(&Board::of(track.at_turn(turn).game.matrix()), seen.active.piece, seen.kicks);
            if !open.is_empty() {
                let any = open[dice.roll(open.len())];
                grades.extend(coach::grade(&seen, any.placement, any.spin).map(|verdict| verdict.grade));
            }
        }
    }
    let errors = grades.iter().filter(|grade| grade.is_error()).count();
    println!("  {errors} of {} random moves are errors", grades.len());
}

fn grade_again(mut serious: Vec<Question>) {
    let count = serious.len();
    Dice::new(1).shuffle(&mut serious);
    serious.truncate(SECOND_OPINIONS);
    let is_faulted = |question: &&Question| {
        let played = Move { placement: question.played, spin: question.spin };
        coach::grade_with(&question.situation, played, SECOND_OPINION_EFFORT).is_some_and(|it| it.grade.is_error())
    };
    let faulted = serious.iter().filter(is_faulted).count();
    println!("of {} out of all {count} mistakes and blunders, a far wider search faults {faulted}", serious.len());
    assert!(100 * faulted >= LEAST_PERCENT_FAULTED * serious.len());
}
