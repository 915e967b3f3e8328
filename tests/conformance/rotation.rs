use wallkick::engine::*;

use crate::vectors::Row;

const FACINGS: [&str; 4] = ["north", "east", "south", "west"];

fn cells_text(placement: Placement) -> String {
    let mut cells = placement.cells();
    cells.sort();
    cells.map(|(x, y)| format!("{x},{y}")).join(" ")
}

fn start(piece: Piece, row: &Row) -> Placement {
    let facing = Facing::ALL[FACINGS.iter().position(|name| *name == row["facing"]).unwrap()];
    (0..10)
        .flat_map(|x| (0..40).map(move |y| Placement { piece, facing, x, y }))
        .find(|&placement| cells_text(placement) == row["cells"])
        .unwrap()
}

fn turn(row: &Row) -> (Turn, Control) {
    match row["turn"] {
        "cw" => (Turn::Right, Control::RotateRight),
        "ccw" => (Turn::Left, Control::RotateLeft),
        other => panic!("unknown turn {other}"),
    }
}

/// A game with the piece where the row has it, and the row's turn just pressed.
fn game_after_turn(piece: Piece, row: &Row) -> Game {
    let mut setup = Setup::new(Rules::default(), 0);
    setup.position = Some(Position { matrix: Matrix::from_diagram(row["board"]), queue: vec![piece], hold: None });
    let mut game = Game::new(&setup).unwrap();
    assert!(game.put_piece(start(piece, row)), "{row:?}");
    game.apply(0, Input::Press(turn(row).1));
    game
}

pub fn check_turn(row: &Row) {
    let piece = Piece::from_letter(row["piece"].parse().unwrap()).unwrap();
    let from = start(piece, row);
    let rotated = rotate(&Matrix::from_diagram(row["board"]), from, turn(row).0, Kicks::Srs);
    let result = rotated.map_or(["-", "-", "-"].map(String::from), |to| {
        [FACINGS[to.placement.facing as usize].into(), cells_text(to.placement), to.kick.to_string()]
    });
    assert_eq!(result, [row["result_facing"], row["result_cells"], row["kick"]], "{row:?}");
    assert_eq!(game_after_turn(piece, row).active(), Some(rotated.map_or(from, |to| to.placement)), "{row:?}");
}

pub fn check_spin(row: &Row) {
    let rotated = rotate(&Matrix::from_diagram(row["board"]), start(Piece::T, row), turn(row).0, Kicks::Srs);
    assert_eq!(rotated.unwrap().kick.to_string(), row["kick"], "{row:?}");

    let events = game_after_turn(Piece::T, row).apply(0, Input::Press(Control::HardDrop));
    let Event::Locked(locked) = events[0] else { panic!("no lock in {events:?}") };
    let spin = match locked.clear.spin {
        None => "none",
        Some(Spin::Mini) => "mini",
        Some(Spin::Full) => "full",
    };
    assert_eq!(
        [&cells_text(locked.placement), spin, &locked.clear.lines.to_string()],
        [row["result_cells"], row["spin"], row["lines"]],
        "{row:?}"
    );
}
