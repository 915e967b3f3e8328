use wallkick::engine::*;

use crate::*;

fn dealt(mode: Mode, seed: u64, count: usize) -> String {
    let game = Game::new(&Setup::new(mode.rules(), seed)).unwrap();
    game.position(count - 1).queue.iter().map(|piece| piece.letter()).collect()
}

#[test]
fn a_seed_deals_the_same_pieces_in_every_release() {
    assert_eq!(
        [dealt(Mode::Marathon, 7, 21), dealt(Mode::Arcade, 7, 21)],
        ["TLSJOZISOLIZJTOTISZJL", "IITTISTSLIOSLJJZOTIIJ"]
    );
}

#[test]
fn each_bag_holds_all_seven() {
    for bag in pieces(&dealt(Mode::Marathon, 3, 700)).chunks_mut(7) {
        bag.sort();
        assert_eq!(bag, Piece::ALL);
    }
}

#[test]
fn uniform_pieces_are_equally_likely_and_come_in_runs() {
    let letters = dealt(Mode::Arcade, 3, 7000);
    assert!("IOTLJSZ".chars().all(|letter| (900..1100).contains(&letters.matches(letter).count())));
    assert!(letters.contains("SSS"));
}

#[test]
fn five_previews_show_what_comes() {
    let mut game = game_with("TIOLJSZ", "");
    assert_eq!(Vec::from_iter(game.previews()), pieces("IOLJS"));
    game.drop_piece();
    assert_eq!(Vec::from_iter(game.previews()), pieces("OLJSZ"));
}

#[test]
fn the_rest_of_the_bag_is_what_has_not_been_seen() {
    let mut game = Game::new(&Setup::new(Mode::Zen.rules(), 5)).unwrap();
    let all = pieces(&dealt(Mode::Zen, 5, 35));
    for seen in 6..27 {
        let mut left = all[seen..seen / 7 * 7 + 7].to_vec();
        left.sort();
        assert_eq!(game.bag_after(5), Some(left));
        game.drop_piece();
    }
}

#[test]
fn set_and_uniform_pieces_have_no_bag() {
    assert_eq!(game_with("TTTTTTT", "").bag_after(5), None);
    assert_eq!(game_with("TTTTTT", "").bag_after(5), Some(Piece::ALL.into()));
    assert_eq!(Game::new(&Setup::new(Mode::Wide.rules(), 1)).unwrap().bag_after(5), None);
}
