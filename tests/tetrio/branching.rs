//! A branch that plays the game's own moves is the game, garbage and all.

use engine::matches::timeline::{Track, Viewpoint};
use formats::tetrio;

use crate::corpus;

/// From every fifth piece to the end.
fn follow(name: &str, track: &Track) {
    let turns = track.turns();
    let real: Vec<_> = (1..=turns.len()).map(|turn| track.at_turn(turn).game).collect();
    for start in (0..turns.len()).step_by(5) {
        let mut game = track.branch_at(start);
        for turn in start..turns.len() {
            let locked = turns[turn].locked;
            let again = game.play_at(locked.placement, locked.clear.spin);
            assert_eq!(again.map(|again| again.rows), Some(locked.rows), "{name}, from {start}, at {turn}");
            assert_eq!(game.matrix(), real[turn].matrix(), "{name}, from {start}, at {turn}");
            // Attacks go on coming after the last piece.
            if turn + 1 < turns.len() {
                assert_eq!(game.incoming(), real[turn].incoming(), "{name}, from {start}, at {turn}");
            }
        }
    }
}

#[test]
fn a_branch_of_a_made_up_match_takes_its_garbage() {
    let timeline = tetrio::open(crate::MATCH).unwrap();
    let track = |viewpoint: Viewpoint| timeline.track(viewpoint).unwrap();
    assert!(timeline.viewpoints().any(|viewpoint| !track(viewpoint).attacks().is_empty()));
    for viewpoint in timeline.viewpoints() {
        follow(&format!("{viewpoint:?}"), track(viewpoint));
    }
}

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn a_branch_of_a_real_game_has_its_real_boards() {
    // That file's garbage rises a row at a time under the piece in play, which the engine's never does.
    let mut games = corpus::games("");
    games.retain(|(name, _)| !name.starts_with("other-continuous"));
    assert_eq!(games.len(), 102);
    for (name, track) in &games {
        follow(name, track);
    }
}
