use wallkick::engine::Control::*;
use wallkick::engine::Key;
use wallkick::engine::finesse::{applies, is_fault, shortest};
use wallkick::engine::*;

use crate::support::{Player, finesse_press, game_with, pieces};

pub fn take_steps(game: &mut Game, steps: &[Key]) {
    for step in steps {
        let (control, held_ms) = finesse_press(*step, 600);
        game.send(Input::Press(control));
        game.wait(held_ms);
        game.send(Input::Release(control));
    }
}

/// From the left wall to the right.
fn placements(piece: Piece, facing: Facing) -> impl Iterator<Item = Placement> {
    (0..10).map(move |x| Placement { piece, facing, x, y: 5 }).filter(|&at| Matrix::new(10, 20).fits(at))
}

fn faults(mut game: Game, controls: &[Control]) -> bool {
    for &control in controls {
        game.tap(control);
    }
    let locked = game.drop_piece();
    is_fault(game.rules(), &locked)
}

#[test]
fn the_search_gives_the_published_table() {
    use Facing::*;
    let table: [(&str, &[Facing], &str); 9] = [
        ("TJL", &[North], "12101221"),
        ("TJL", &[East], "223212332"),
        ("TJL", &[South], "34323443"),
        ("TJL", &[West], "232123322"),
        ("SZ", &[North, South], "12101221"),
        ("SZ", &[East, West], "222112322"),
        ("I", &[North, South], "1210121"),
        ("I", &[East, West], "2222112222"),
        ("O", &Facing::ALL, "122101221"),
    ];
    for (letters, facings, costs) in table {
        for (piece, &facing) in pieces(letters).into_iter().flat_map(|piece| facings.iter().map(move |f| (piece, f))) {
            let found: String = placements(piece, facing).map(|at| shortest(at).len().to_string()).collect();
            assert_eq!(found, costs, "{piece:?} {facing:?}");
        }
    }
}

#[test]
fn the_shortest_keys_reach_their_place_with_no_fault() {
    for piece in Piece::ALL {
        for target in Facing::ALL.into_iter().flat_map(|facing| placements(piece, facing)) {
            let mut game = game_with(&piece.letter().to_string(), "");
            let target = game.matrix().landing(target);
            take_steps(&mut game, &shortest(target));
            let locked = game.drop_piece();
            assert!(locked.placement.covers_same_cells(target) && !is_fault(game.rules(), &locked), "{target:?}");
        }
    }
}

#[test]
fn holding_to_the_wall_is_no_fault_but_three_taps_are_even_with_a_soft_drop() {
    let mut game = game_with("T", "");
    take_steps(&mut game, &[Key::DasLeft]);
    assert!(!faults(game, &[]));
    assert!(faults(game_with("T", ""), &[Left, Left, Left, SoftDrop]));
    assert!(!faults(game_with("T", ""), &[Rotate180, Left, Left]), "shorter than the table, which has no 180");
}

#[test]
fn tucks_spins_and_gestures_are_exempt() {
    let mut tuck = game_with("O", "XXXX....../........../..........");
    tuck.sink();
    assert!(!faults(tuck, &[Right, Left, Left]));

    let mut spin = game_with("T", ".XXXXXXXXX");
    take_steps(&mut spin, &[Key::Left; 3]);
    spin.sink();
    assert!(!faults(spin, &[RotateRight]));

    let mut dragged = game_with("T", "");
    dragged.send(Input::Gesture);
    assert!(!faults(dragged, &[Left, Left, Left]));
}

#[test]
fn finesse_needs_ten_columns_and_srs() {
    let without: Vec<_> = Mode::ALL.iter().copied().filter(|mode| !applies(&mode.rules())).collect();
    assert_eq!(without, [Mode::Wide, Mode::Arcade, Mode::Endless, Mode::Classic]);
    assert!(!faults(Game::new(&Setup::new(Mode::Wide.rules(), 1)).unwrap(), &[Left, Right]));
}
