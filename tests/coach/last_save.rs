//! Where a game was lost, proved by pressing the coach's keys in the engine.

use coach::review::{self, KeptReview, Review};
use coach::{Grade, advise, keys_to};
use engine::matches::Day;
use engine::matches::timeline::Track;
use wallkick::engine::*;

use crate::playing::press;
use crate::reviewed::{REAL, Reviewed, SEEDED};

/// Whether it is ten pieces past the real game's end, and has taken or cancelled every attack.
fn is_clear(game: &Game, track: &Track) -> bool {
    let is_past = game.stats().pieces as usize >= track.turns().len() + 10;
    game.outcome().is_none() && is_past && game.carryover().attacks.is_empty()
}

fn hint_survives(track: &Track, turn: usize) -> bool {
    let mut game = track.branch_at(turn);
    while let Some(advice) = review::situation(&game, track, 0).and_then(|seen| advise(&seen)) {
        game.play_at(advice.placement, advice.spin);
        if is_clear(&game, track) {
            return true;
        }
    }
    false
}

fn prove(Reviewed { name, track, review, .. }: &Reviewed, turn: usize) {
    let mut game = track.branch_at(turn);
    for played in review.saving_moves(track).unwrap() {
        let seen = review::situation(&game, track, 0).unwrap();
        let locked = press(&mut game, &keys_to(&seen, played.placement, played.spin).unwrap());
        assert!(locked.placement.covers_same_cells(played.placement), "{name}");
    }
    assert!(is_clear(&game, track), "{name}");
    for later in turn + 1..track.turns().len() {
        assert!(!hint_survives(track, later), "{name}: {later} is later than {turn}");
        assert!(review.mark(later).unwrap().grade <= Grade::Inaccuracy, "{name}: {later} was already lost");
    }
}

/// Returns how many games were lost, and how many of those have a last save.
fn prove_all(games: &[Reviewed]) -> (usize, usize) {
    let mut saves = 0;
    for game in games {
        if let Some(turn) = game.review.last_save() {
            assert!(game.is_lost(), "{}", game.name);
            prove(game, turn);
            saves += 1;
        }
    }
    (games.iter().filter(|game| game.is_lost()).count(), saves)
}

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn four_in_five_real_losses_have_a_last_save_and_each_survives() {
    let (lost, saves) = prove_all(&REAL);
    println!("{saves} of {lost} lost rounds have a last save");
    assert!(lost > 50 && 5 * saves >= 4 * lost);
}

#[test]
fn each_seeded_loss_has_a_last_save_that_survives() {
    assert_eq!(prove_all(&SEEDED), (SEEDED.len(), SEEDED.len()));
}

#[test]
fn the_position_that_lost_a_game_is_asked_first() {
    let today = Day::of(1_800_000_000_000);
    for Reviewed { review, .. } in SEEDED.iter() {
        assert!(review.puzzles().len() > 1);
        assert_eq!(review.puzzles().first().copied(), review.last_save());
        assert_eq!(KeptReview::new(review, today).due(today.next()).next(), review.last_save());
    }
}

#[test]
fn a_downfall_counts_the_opponents_garbage() {
    let mut garbage = 0;
    for Reviewed { name, track, review, .. } in SEEDED.iter() {
        let downfall = review.downfall(track).unwrap();
        let (before, last) = (track.at_turn(downfall.turn).game, &track.last().game);
        let dug = last.stats().garbage_cleared - before.stats().garbage_cleared;
        let risen = last.matrix().garbage_rows() + dug - before.matrix().garbage_rows();
        assert_eq!(downfall.garbage, risen + downfall.cancelled + last.incoming(), "{name}");
        assert!(downfall.has_opponent && downfall.height == before.matrix().stack_height(), "{name}");
        garbage += downfall.garbage;
    }
    assert!(garbage > 0);
}

#[test]
fn a_kept_review_finds_its_saving_moves_again() {
    let Reviewed { track, review, .. } = &SEEDED[0];
    let mut restored = Review::new(track);
    restored.restore(track, &KeptReview::new(review, Day::of(0)).marks);
    assert!(restored.is_complete() && restored.saving_moves(track).is_none());
    while let Some(query) = restored.next_query(track, 0) {
        restored.take(track, &query.answer());
    }
    assert_eq!(&restored, review);
}
