use std::collections::{BTreeMap, HashSet};

use coach::*;
use proptest::prelude::*;
use wallkick::engine::*;

use crate::playing::{press, situation};
use crate::support::{Player, cases, game_with, setup_with};

/// Stacks from low to overflowing, sparse enough to be full of tucks and spins.
fn stacks() -> impl Strategy<Value = String> {
    (0..23usize, 15..60usize, any::<u64>()).prop_map(|(height, percent, seed)| {
        let mut dice = Dice::new(seed);
        let mut cell = |x, y| {
            let clear_of_spawn = y < 18 || !(3..7).contains(&x) || dice.roll(4) == 0;
            if dice.roll(100) < percent && clear_of_spawn { 'X' } else { '.' }
        };
        Vec::from_iter((0..height).rev().map(|y| String::from_iter((0..10).map(|x| cell(x, y))))).join("/")
    })
}

fn any_piece() -> impl Strategy<Value = Piece> {
    prop::sample::select(&[Piece::T, Piece::T, Piece::I, Piece::O, Piece::L, Piece::J, Piece::S, Piece::Z][..])
}

fn start(board: &str, piece: Piece, srs_plus: bool, level: u8) -> Game {
    let mut setup = Setup::new(Rules::default(), 3);
    setup.position = Some(Position { matrix: Matrix::from_diagram(board), queue: vec![piece], hold: None });
    setup.handling.srs_plus = srs_plus;
    setup.rules.level = level;
    Game::new(&setup).unwrap()
}

fn cells(placement: Placement) -> [(i8, i8); 4] {
    let mut cells = placement.cells();
    cells.sort();
    cells
}

/// Every lock that the engine allows without 180s, with its best spin.
fn engine_moves(game: &Game) -> BTreeMap<[(i8, i8); 4], Option<Spin>> {
    let matrix = game.matrix();
    let mut open = Vec::from_iter(game.active().map(|at| (at, None)));
    let (mut seen, mut locks) = (HashSet::new(), BTreeMap::new());
    while let Some((at, spin)) = open.pop() {
        if !matrix.fits(at) || !seen.insert((at, spin)) {
            continue;
        }
        if matrix.landing(at) == at {
            let best = locks.entry(cells(at)).or_insert(spin);
            *best = spin.max(*best);
        }
        open.extend([(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| (at.shifted(dx, dy), None)));
        let turns = [Turn::Left, Turn::Right].into_iter().filter_map(|turn| rotate(matrix, at, turn, game.kicks()));
        open.extend(turns.map(|turned| (turned.placement, turned.spin)));
    }
    locks
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn the_generator_finds_what_the_engine_allows(board in stacks(), piece in any_piece(), plus: bool) {
        let game = start(&board, piece, plus, 1);
        let found = moves(&Board::of(game.matrix()), piece, game.kicks());
        let distinct = BTreeMap::from_iter(found.iter().map(|found| (cells(found.placement), found.spin)));
        prop_assert_eq!(distinct.len(), found.len());
        prop_assert_eq!(distinct, engine_moves(&game));
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn every_move_has_keys_that_make_it(board in stacks(), piece in any_piece(), plus: bool) {
        let game = start(&board, piece, plus, 1);
        for found in moves(&Board::of(game.matrix()), piece, game.kicks()) {
            let keys = keys_to(&situation(&game, Aim::Attack), found.placement, found.spin).unwrap();
            let locked = press(&mut game.clone(), &keys);
            prop_assert_eq!((cells(locked.placement), locked.clear.spin), (cells(found.placement), found.spin));
        }
    }

    #[test]
    fn the_keys_of_any_advice_make_its_placement(
        board in stacks(), piece in any_piece(), plus: bool, level in 1..=20u8, wait in 0..400u32, seed: u64,
    ) {
        let mut game = start(&board, piece, plus, level);
        game.wait(wait);
        for rung in 1..=5 {
            let Some(seen) = Situation::of(&game, 5, Aim::Attack) else { break };
            let advice = bot_move(&seen, rung, seed).unwrap();
            let locked = press(&mut game, &advice.keys);
            prop_assert_eq!((locked.placement, locked.clear.spin), (advice.placement, advice.spin));
            prop_assert!(game.now() - wait < 30);
        }
    }
}

fn keys_for(game: &Game, facing: Facing, x: i8, y: i8) -> Option<Vec<Key>> {
    let placement = Placement { facing, x, y, ..game.active().unwrap() };
    keys_to(&situation(game, Aim::Score), placement, None)
}

#[test]
fn keys_are_the_fewest() {
    let game = game_with("LO", "");
    let presses = |facing, xs: std::ops::Range<i8>, y| {
        Vec::from_iter(xs.map(|x| keys_for(&game, facing, x, y).unwrap().len() - 1))
    };
    assert_eq!(presses(Facing::North, 1..9, 0), [1, 2, 1, 0, 1, 2, 2, 1]);
    assert_eq!(presses(Facing::East, 0..9, 1), [2, 2, 3, 2, 1, 2, 3, 3, 2]);
    assert_eq!(keys_for(&game, Facing::South, 4, 1).unwrap(), [Key::Rotate180, Key::Drop]);
}

#[test]
fn fast_gravity_puts_the_far_side_of_a_wall_out_of_reach() {
    let mut setup = setup_with("OO", &["..#......."; 6].join("/"));
    setup.rules.gravity = Gravity::Curve;
    assert_eq!(keys_for(&Game::new(&setup).unwrap(), Facing::North, 0, 0).unwrap(), [Key::DasLeft, Key::Drop]);
    setup.rules.level = 20;
    assert_eq!(keys_for(&Game::new(&setup).unwrap(), Facing::North, 0, 0), None);
}

#[test]
fn a_piece_that_locks_on_landing_cannot_be_tucked() {
    let mut setup = setup_with("OO", "##......../........../..........");
    (setup.rules.gravity, setup.rules.level) = (Gravity::Curve, 8);
    assert!(keys_for(&Game::new(&setup).unwrap(), Facing::North, 0, 0).is_some());
    setup.rules.lock_ms = 0;
    assert_eq!(keys_for(&Game::new(&setup).unwrap(), Facing::North, 0, 0), None);
}
