//! The perfect-clear finder, judged by the real engine and by a search with no pruning.

mod support;

use std::collections::{BTreeSet, HashSet};

use coach::perfect_clear::*;
use coach::practice::pattern::Pattern;
use proptest::prelude::*;
use support::*;
use wallkick::engine::*;

const OPENER: &str = "#####....#/######...#/#######..#/######...#";

/// Every resting place that single moves and quarter turns lead to.
fn reachable(matrix: &Matrix, piece: Piece) -> Vec<Placement> {
    let start = Placement { y: 9, ..matrix.spawn(piece) };
    let (mut seen, mut open) = (HashSet::from([start]), vec![start]);
    while let Some(at) = open.pop() {
        let turns = [Turn::Left, Turn::Right].map(|turn| rotate(matrix, at, turn, Kicks::Srs).map(|to| to.placement));
        let moves = [(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| at.shifted(dx, dy));
        open.extend(turns.into_iter().flatten().chain(moves).filter(|&to| matrix.fits(to) && seen.insert(to)));
    }
    seen.into_iter().filter(|&at| matrix.landing(at) == at).collect()
}

fn problem_of(game: &Game) -> Problem {
    Problem::of(game.matrix(), game.held(), game.can_hold(), game.rules().hold).unwrap()
}

fn on_board(board: &str) -> Problem {
    problem_of(&game_with("", board))
}

type Tiling = BTreeSet<BTreeSet<(i8, i8)>>;

/// Plays a solution, and returns how it cuts up the rows that the board started with.
fn play(mut game: Game, solution: &[Placement]) -> Tiling {
    let mut rows: Vec<i8> = (0..6).collect();
    let mut tiling = Tiling::new();
    for (index, &placement) in solution.iter().enumerate() {
        if game.active().unwrap().piece != placement.piece {
            game.tap(Control::Hold);
        }
        assert!(reachable(game.matrix(), placement.piece).contains(&placement), "{placement:?} is out of reach");
        assert!(game.put_piece(placement), "hold does not allow {placement:?}");
        let locked = game.drop_piece();
        assert_eq!(locked.clear.perfect, index + 1 == solution.len());
        tiling.insert(placement.cells().map(|(x, y)| (x, rows[y as usize])).into());
        rows = (0..).zip(rows).filter(|(y, _)| locked.rows >> y & 1 == 0).map(|(_, row)| row).collect();
    }
    tiling
}

/// Tries every placement within `lines` rows, in the engine.
fn every_tiling(start: &Game, game: &Game, lines: u32, path: &mut Vec<Placement>, found: &mut BTreeSet<Tiling>) {
    let mut swapped = game.clone();
    swapped.tap(Control::Hold);
    for game in [game, &swapped] {
        let mut tried = HashSet::new();
        for at in reachable(game.matrix(), game.active().unwrap().piece) {
            let top = (lines - game.stats().lines) as i8;
            if at.cells().iter().all(|&(_, y)| y < top) && tried.insert(BTreeSet::from(at.cells())) {
                let mut next = game.clone();
                next.put_piece(at);
                path.push(at);
                if next.drop_piece().clear.perfect {
                    found.insert(play(start.clone(), path));
                } else {
                    every_tiling(start, &next, lines, path, found);
                }
                path.pop();
            }
        }
    }
}

#[test]
fn the_first_bags_give_a_perfect_clear_that_the_engine_accepts() {
    for seed in 0..40 {
        let game = Game::new(&Setup::new(Rules::default(), seed)).unwrap();
        let found = solve(&problem_of(&game), &game.position(10).queue, 3);
        let tilings: BTreeSet<Tiling> = found.solutions.iter().map(|solution| play(game.clone(), solution)).collect();
        assert_eq!((tilings.len(), found.complete), (3, true), "seed {seed}");
    }
}

#[test]
fn six_lines_are_cleared_when_four_cannot_be() {
    let game = game_with("TILJSZOTIJLOS", "##......../##......../##......../##......../####......");
    let found = solve(&problem_of(&game), &game.position(12).queue, 5);
    assert_eq!(found.solutions.iter().map(|solution| play(game.clone(), solution).len()).collect::<Vec<_>>(), [12; 5]);
}

#[test]
fn lower_clears_come_first() {
    let well = on_board("###....###");
    let found = solve(&well, &pieces("IOLJTIO"), MAX_SOLUTIONS);
    let lengths: Vec<usize> = found.solutions.iter().map(Vec::len).collect();
    assert!(lengths.is_sorted() && lengths[0] == 1 && lengths.last() == Some(&6), "{lengths:?}");
}

#[test]
fn hold_is_used_only_as_the_rules_allow() {
    let well = on_board("###....###");
    let count = |problem: Problem, queue| solve(&problem, &pieces(queue), 9).solutions.len();
    assert_eq!(count(well, "OI"), 1);
    assert_eq!(count(well, "OOI"), 0);
    assert_eq!(count(Problem { hold: Some(Piece::I), ..well }, "O"), 1);
    assert_eq!(count(Problem { hold: Some(Piece::I), can_hold: false, ..well }, "O"), 0);
    assert_eq!(count(Problem { hold: Some(Piece::O), can_hold: false, ..well }, "I"), 1);
    assert_eq!(count(Problem { hold: Some(Piece::I), hold_allowed: false, ..well }, "OI"), 0);
}

#[test]
fn hopeless_boards_are_refused_with_the_reason() {
    let refusal = |matrix: Matrix| Problem::of(&matrix, None, true, true).unwrap_err();
    assert_eq!(refusal(Matrix::new(14, 20)), Unsolvable::BoardSize { width: 14, height: 20 });
    assert_eq!(refusal(Matrix::new(10, 4)), Unsolvable::BoardSize { width: 10, height: 4 });
    assert_eq!(refusal(Matrix::from_diagram("##/#/#/#/#/#/#")), Unsolvable::TooHigh { rows: 7 });
    assert_eq!(refusal(Matrix::from_diagram("###")), Unsolvable::CellCount { filled: 3 });
    assert_eq!(refusal(Matrix::from_diagram("#/#/#/#/#/#")), Unsolvable::CellCount { filled: 6 });
}

#[test]
fn a_search_that_runs_out_of_work_says_so() {
    let found = solve(&on_board(""), &pieces("SZTSZSZSZSZSZSZS"), MAX_SOLUTIONS);
    assert!(!found.complete);
}

#[test]
fn a_chance_counted_in_slices_comes_to_the_same() {
    let mut chance = Chance::new(&on_board(OPENER), None, &Pattern::parse("*p4").unwrap()).unwrap();
    let steps: Vec<Progress> = (0..840).map(|_| chance.step(100)).collect();
    assert!(steps[0].done < steps[1].done && steps[1].done < 840);
    assert_eq!(steps[839], Progress { solvable: 514, undecided: 0, done: 840, total: 840 });
}

#[test]
fn a_chance_refuses_too_many_queues_and_impossible_heights() {
    let refusal = |height, pattern| Chance::new(&on_board(OPENER), height, &Pattern::parse(pattern).unwrap()).err();
    assert_eq!(refusal(None, "*p7,*p4"), Some(Refusal::TooManyQueues { count: 5040 * 840 }));
    for lines in [0, 2, 5, 200] {
        assert_eq!(refusal(Some(lines), "*p4"), Some(Refusal::Height { lines }));
    }
}

/// Full rows, less some pieces cut out of them, the first reaching the top row.
fn carve(lines: i8, cuts: &[Piece], dice: &mut Dice) -> Matrix {
    let mut matrix = Matrix::from_diagram(&vec!["##########"; lines as usize].join("/"));
    let left = dice.roll(7);
    for (index, &piece) in cuts.iter().enumerate() {
        let mut tries = (0..200).map(|_| {
            let (x, y) = ((left + dice.roll(4)) as i8, dice.roll(lines as usize) as i8);
            Placement { piece, facing: Facing::ALL[dice.roll(4)], x, y }.cells()
        });

        let cells = tries.find(|cells| {
            cells.iter().all(|&(x, y)| matrix.get(x, y).is_some())
                && (index > 0 || cells.iter().any(|&(_, y)| y == lines - 1))
        });
        cells.into_iter().flatten().for_each(|(x, y)| matrix.set(x, y, None));
    }
    matrix
}

#[test]
fn it_lists_exactly_what_trying_everything_finds() {
    let mut dice = Dice::new(1);
    let mut solutions = 0;
    for case in 0..400 {
        let mut queue: Vec<Piece> = (0..4).map(|_| Piece::ALL[dice.roll(7)]).collect();
        let matrix = carve(2 + (case % 5) as i8, &queue, &mut dice);
        queue.push(Piece::ALL[dice.roll(7)]);
        let mut setup = setup_with("", "");
        setup.rules.hold = dice.roll(4) > 0;
        setup.position = Some(Position { matrix, queue, hold: None });
        let mut game = Game::new(&setup).unwrap();
        if dice.roll(4) == 0 {
            game.tap(Control::Hold);
        }
        let problem = problem_of(&game);
        let lines = problem.heights().next().unwrap();
        let mut expected = BTreeSet::new();
        every_tiling(&game, &game, lines.into(), &mut Vec::new(), &mut expected);

        let needed = (10 * usize::from(lines) - problem.field.count_ones() as usize) / 4;
        let found = solve(&problem, &game.position(needed).queue, MAX_SOLUTIONS);
        let mut listed: Vec<Tiling> = found.solutions.iter().map(|solution| play(game.clone(), solution)).collect();
        listed.sort();
        assert_eq!(listed, Vec::from_iter(expected), "case {case}");
        solutions += listed.len();
    }
    assert!(solutions > 100, "only {solutions} solutions were compared");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_message_gets_an_answer(field: u64, shift in 0..64, can_hold: bool, hold_allowed: bool, queue in "[IOTLJSZ]{0,6}") {
        let problem = Problem { field: field >> shift, hold: None, can_hold, hold_allowed };
        let found = solve(&problem, &pieces(&queue), 2);
        prop_assert!(found.complete && found.solutions.len() <= 2);
    }
}
