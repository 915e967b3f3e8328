use wallkick::engine::*;

use crate::*;

/// The column of the hole in each garbage row, from the floor up.
pub fn holes(game: &Game) -> Vec<usize> {
    let rows = game.matrix().rows().filter(|row| row.contains(&Some(Block::Garbage)));
    rows.map(|row| row.iter().position(|&cell| cell != Some(Block::Garbage)).unwrap() + 1).collect()
}

fn attacked(queue: &str, board: &str, attacks: &[u8]) -> Game {
    let mut game = game_with(queue, board);
    attacks.iter().for_each(|&lines| drop(game.send(Input::Garbage(lines))));
    game
}

#[test]
fn each_attack_rises_with_one_hole_that_the_seed_fixes() {
    let mut game = attacked("O", "", &[2, 3, 1]);
    assert_eq!((game.incoming(), game.matrix().is_empty()), (6, true));
    assert!(game.tap(Control::HardDrop).contains(&Event::GarbageRose));
    assert_eq!((game.incoming(), game.matrix().stack_height()), (0, 8));
    assert_eq!(holes(&game), [7, 6, 6, 6, 1, 1]);
}

#[test]
fn a_seed_gives_the_same_dig_in_every_release() {
    assert_eq!(holes(&Game::new(&Setup::new(Mode::Dig.rules(), 7)).unwrap()), [4, 9, 10, 5, 6, 4, 10, 8, 10]);
}

#[test]
fn attack_cancels_what_waits_and_a_clear_holds_back_the_rest() {
    for (attacks, sent, left) in [(&[1, 2][..], 1, 0), (&[3, 3], 0, 2)] {
        let mut game = attacked("I", &tower("XXXXX.XXXX", 5), attacks);
        assert_eq!((place(&mut game, "x").sent, game.incoming()), (sent, left));
        assert_eq!((game.matrix().stack_height(), game.stats().attack), (1, 4));
    }
}

#[test]
fn garbage_that_pushes_cells_past_row_40_ends_the_game() {
    for (lines, outcome) in [(10, None), (11, Some(Outcome::ToppedOut(TopOut::PushOut)))] {
        let mut game = attacked("O", &tower("X", 30), &[lines]);
        game.drop_piece();
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn survival_sends_lines_ever_faster_and_ends_even_if_no_piece_is_placed() {
    let mut rules = Mode::Survival.rules();
    (rules.gravity, rules.locking) = (Gravity::Off, Locking::Manual);
    let mut game = Game::new(&Setup::new(rules, 1)).unwrap();
    let mut waiting_at = |time| {
        game.advance(time);
        game.incoming()
    };
    // After the countdown, 5 s, and then 40/41 of that.
    assert_eq!([5999, 6000, 10_878, 10_879].map(&mut waiting_at), [0, 1, 1, 2]);
    game.advance(600_000);
    assert!(matches!(game.outcome(), Some(Outcome::ToppedOut(_))));
}
