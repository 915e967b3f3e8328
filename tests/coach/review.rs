use coach::*;
use wallkick::engine::*;

use crate::playing::{new_game, press, situation};
use crate::support::{game_with, setup_with};

const AIMS: [Aim; 4] = [Aim::Attack, Aim::Score, Aim::Dig, Aim::Clean];

fn game_for(aim: Aim, seed: u64) -> Game {
    let mut rules = if aim == Aim::Dig { Mode::Dig.rules() } else { Mode::Zen.rules() };
    (rules.countdown_ms, rules.target) = (0, 100);
    Game::new(&Setup::new(rules, seed)).unwrap()
}

/// The percentage of the grades for which `counts` holds.
fn share(grades: &[Grade], counts: impl Fn(Grade) -> bool) -> usize {
    let share = 100 * grades.iter().filter(|&&grade| counts(grade)).count() / grades.len();
    println!("{share}% of {}", grades.len());
    share
}

#[test]
fn the_bots_moves_are_good_and_random_ones_are_errors() {
    for aim in AIMS {
        let (mut game, mut dice) = (game_for(aim, 1), Dice::new(1));
        let (mut own, mut random) = (Vec::new(), Vec::new());
        for _ in 0..60 {
            let seen = situation(&game, aim);
            let open = moves(&Board::of(game.matrix()), seen.active.piece, seen.kicks);
            let any = open[dice.roll(open.len())];
            random.push(grade(&seen, any.placement, any.spin).unwrap().grade);
            let advice = bot_move(&seen, LEVELS, 0).unwrap();
            own.push(grade(&seen, advice.placement, advice.spin).unwrap().grade);
            press(&mut game, &advice.keys);
        }
        assert!(share(&own, |grade| grade <= Grade::Good) >= 90, "{aim:?}: {own:?}");
        assert!(share(&random, Grade::is_error) >= 80, "{aim:?}: {random:?}");
    }
}

/// How a beginner sees a stack: holes are bad, and low and flat is good.
fn untidiness(matrix: &Matrix, placement: Placement) -> u32 {
    let mut matrix = matrix.clone();
    matrix.place(placement);
    matrix.clear_full_rows();
    let heights = Vec::from_iter((0..10).map(|x| u32::from(matrix.column_height(x))));
    let holes = heights.iter().sum::<u32>() - matrix.rows().flatten().flatten().count() as u32;
    let bumps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    20 * holes + 2 * bumps + 2 * placement.bottom() as u32
}

#[test]
fn a_beginner_who_stacks_flat_and_clears_singles_is_not_scolded() {
    for aim in [Aim::Score, Aim::Attack, Aim::Clean] {
        let (mut game, mut grades) = (new_game(2), Vec::new());
        for _ in 0..100 {
            let seen = situation(&game, aim);
            let pieces = [seen.active.piece, seen.held.unwrap_or(seen.previews[0])];
            let open = pieces.into_iter().flat_map(|piece| moves(&Board::of(game.matrix()), piece, seen.kicks));
            let flattest = open.min_by_key(|open| untidiness(game.matrix(), open.placement)).unwrap();
            grades.push(grade(&seen, flattest.placement, flattest.spin).unwrap().grade);
            press(&mut game, &keys_to(&seen, flattest.placement, flattest.spin).unwrap());
        }
        assert!(share(&grades, |grade| grade <= Grade::Good) >= 75, "{aim:?}: {grades:?}");
        assert!(share(&grades, |grade| grade >= Grade::Mistake) <= 10, "{aim:?}: {grades:?}");
    }
}

/// The piece in play, turned and dropped with its pivot in column `x`, counting from 0.
fn dropped(game: &Game, facing: Facing, x: i8) -> Placement {
    game.matrix().landing(Placement { facing, x, ..game.active().unwrap() })
}

/// Without hold, so that the better move is one of the same piece.
fn reason_for(aim: Aim, queue: &str, board: &str, facing: Facing, x: i8) -> Option<Reason> {
    let mut setup = setup_with(queue, board);
    setup.rules.hold = false;
    let game = Game::new(&setup).unwrap();
    grade(&situation(&game, aim), dropped(&game, facing, x), None).unwrap().reason
}

const QUAD_READY: &str = "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";
const DOUBLE_READY: &str = "XXXX....../XXX...XXXX/XXXX.XXXXX";

#[test]
fn making_a_hole_is_not_covering_one() {
    assert_eq!(reason_for(Aim::Clean, "OLJISZ", "X.X.......", Facing::North, 0), Some(Reason::MakesHole));
    assert_eq!(reason_for(Aim::Clean, "OLJISZ", "LLL......./L.LLLL....", Facing::North, 0), Some(Reason::CoversHole));
}

#[test]
fn a_piece_that_lies_flat_on_garbage_is_not_said_to_cover_a_hole_of_its_own() {
    for seed in 0..12 {
        let game = game_for(Aim::Dig, seed);
        let (seen, played) = (situation(&game, Aim::Dig), game.ghost().unwrap());
        let is_flat = played
            .cells()
            .iter()
            .all(|&(x, y)| game.matrix().is_solid(x, y - 1) || played.cells().contains(&(x, y - 1)));
        let reason = grade(&seen, played, None).unwrap().reason;
        assert!(
            reason != Some(Reason::CoversHole) && (!is_flat || reason != Some(Reason::MakesHole)),
            "{seed}: {reason:?}"
        );
    }
}

fn near_the_end(queue: &str, board: &str, ending: Ending) -> (Game, Situation) {
    let game = game_with(queue, board);
    let seen = Situation { ending, ..situation(&game, Aim::Clean) };
    (game, seen)
}

#[test]
fn passing_up_the_finish_is_a_mistake_and_a_tower_that_delays_nothing_is_not() {
    let one_line = Ending { objective: Some(Objective::Lines(1)), pieces: None };
    let (game, seen) = near_the_end("ISZSZS", "LLLLLL....", one_line);
    let verdict = grade(&seen, dropped(&game, Facing::North, 1), None).unwrap();
    assert_eq!((verdict.grade >= Grade::Mistake, verdict.reason), (true, Some(Reason::DelaysFinish)));

    let (game, seen) = near_the_end("OOIOOO", "LLL......./LLL......./LLLLLLLLL.", one_line);
    let seen = Situation { can_hold: false, ..seen };
    assert_eq!(grade(&seen, dropped(&game, Facing::North, 0), None).unwrap().grade, Grade::Best);
}

#[test]
fn the_last_piece_of_an_ultra_takes_what_points_it_can() {
    let game = game_with("OSZSZS", "LLLLLLLL../LLLLLLLL../LLLLLLLL..");
    let last = Situation { ending: Ending { objective: None, pieces: Some(1) }, ..situation(&game, Aim::Score) };
    let last = Situation { streak: Streak { combo: 0, back_to_back: 1 }, ..last };
    assert_eq!(advise(&last).unwrap().placement.columns(), (8, 9));

    let mut rules = Mode::Ultra.rules();
    (rules.target, rules.countdown_ms) = (10, 0);
    let mut ultra = Game::new(&Setup::new(rules, 1)).unwrap();
    for second in 1..=8 {
        ultra.advance(1000 * second);
        let keys = advise(&situation(&ultra, Aim::Score)).unwrap().keys;
        press(&mut ultra, &keys);
    }
    assert!(matches!(situation(&ultra, Aim::Score).ending.pieces, Some(1..=2)));
}

#[test]
fn misses_a_t_spin() {
    assert_eq!(reason_for(Aim::Attack, "TLJISZ", DOUBLE_READY, Facing::North, 8), Some(Reason::MissedTSpin(2)));
}

#[test]
fn blocks_the_well() {
    assert_eq!(reason_for(Aim::Score, "OILJSZ", QUAD_READY, Facing::North, 8), Some(Reason::BlocksWell));
}

#[test]
fn misses_a_quad() {
    let board = format!("XX......../{QUAD_READY}/{QUAD_READY}");
    assert_eq!(reason_for(Aim::Score, "IOLJSZ", &board, Facing::North, 3), Some(Reason::MissedQuad));
}

#[test]
fn misses_a_perfect_clear() {
    let reason = reason_for(Aim::Attack, "OSZLJT", "XXXXXXXX../XXXXXXXX..", Facing::North, 0);
    assert_eq!(reason, Some(Reason::MissedPerfectClear));
}

#[test]
fn breaks_back_to_back() {
    let game = game_with("JILOSZ", &format!("XXXXXXX.../{QUAD_READY}"));
    let mut seen = situation(&game, Aim::Score);
    (seen.streak.back_to_back, seen.can_hold) = (1, false);
    let verdict = grade(&seen, dropped(&game, Facing::South, 8), None).unwrap();
    assert_eq!(verdict.reason, Some(Reason::BreaksBackToBack));
}

#[test]
fn wastes_a_t() {
    let game = game_with("TJLOSZI", "XXXX....../XXX...XXX./XXXX.XXXXX");
    let verdict = grade(&situation(&game, Aim::Attack), dropped(&game, Facing::North, 1), None).unwrap();
    assert_eq!((verdict.reason, verdict.best.hold), (Some(Reason::WastesT), true));
}

#[test]
fn spoils_a_t_slot() {
    assert_eq!(reason_for(Aim::Attack, "OTJISZ", DOUBLE_READY, Facing::North, 5), Some(Reason::SpoilsTSlot));
}

#[test]
fn buries_garbage() {
    let board = "XXXX.XXXXX/XXXXXXX.XX";
    assert_eq!(reason_for(Aim::Dig, "OLJISZ", board, Facing::North, 4), Some(Reason::BuriesGarbage));
}

#[test]
fn stacks_too_high() {
    let board = ["...XXXXXXX"; 14].join("/");
    assert_eq!(reason_for(Aim::Clean, "OLJISZ", &board, Facing::North, 4), Some(Reason::TooHigh));
}

#[test]
fn leaves_the_stack_uneven() {
    assert_eq!(reason_for(Aim::Clean, "IOSZOS", "XXXX......", Facing::East, 1), Some(Reason::Uneven));
}

#[test]
fn a_move_that_does_no_harm_at_once_is_faulted_for_where_its_line_ends() {
    assert_eq!(reason_for(Aim::Dig, "LOSZTJ", "XXXXXXXXX./.XXXXXXXXX", Facing::North, 7), Some(Reason::DigsLess));
}

fn under_league(queue: &str, board: &str) -> Game {
    let mut setup = setup_with(queue, board);
    setup.rules = Ruleset::League.applied_to(setup.rules);
    Game::new(&setup).unwrap()
}

fn verdict_on(game: &Game, facing: Facing, x: i8) -> Verdict {
    grade(&situation(game, Aim::Attack), dropped(game, facing, x), None).unwrap()
}

/// Garbage rows with their holes in these columns, from the top and counting from 1.
fn garbage(holes: &[usize]) -> String {
    let row = |&hole: &usize| String::from_iter((1..=10).map(|x| if x == hole { '.' } else { 'X' }));
    Vec::from_iter(holes.iter().map(row)).join("/")
}

#[test]
fn a_quad_passed_up_at_17_rows_is_worse_than_a_bump_on_a_stack_of_six() {
    let high = under_league("IOSZJL", &garbage(&[10, 10, 10, 10, 2, 2, 2, 2, 7, 7, 7, 7, 4, 4, 4, 4, 4]));
    let passed_up = verdict_on(&high, Facing::North, 1);
    assert_eq!((passed_up.grade, passed_up.reason), (Grade::Blunder, Some(Reason::MissedQuad)));

    let low = under_league("IOSZJL", "LL......../LLLL...LL./LLLLLLLLL./LLLLLLLL../LLLLLLLL../LLLLLLLL..");
    let bump = verdict_on(&low, Facing::East, 3);
    assert!((Grade::Inaccuracy..=Grade::Mistake).contains(&bump.grade), "{bump:?}");
}

#[test]
fn where_every_move_tops_out_none_is_an_error() {
    let mut game = under_league("SZSZSZ", &garbage(&[1, 10].repeat(9)));
    game.apply(0, Input::Garbage(30));
    game.advance(1000);
    let seen = situation(&game, Aim::Attack);
    for open in moves(&Board::of(game.matrix()), Piece::S, seen.kicks) {
        let verdict = grade(&seen, open.placement, open.spin).unwrap();
        assert!(!verdict.grade.is_error() && !verdict.is_savable, "{verdict:?}");
    }
}

#[test]
fn a_piece_that_is_over_no_garbage_hole_is_not_said_to_be() {
    let game = game_with("IOSZJL", &garbage(&[1, 6, 10]));
    let played = dropped(&game, Facing::East, 8);
    assert_eq!(played.columns(), (8, 8));
    for aim in [Aim::Dig, Aim::League] {
        let reason = grade(&situation(&game, aim), played, None).unwrap().reason;
        assert!(!matches!(reason, Some(Reason::BuriesGarbage | Reason::OverLaterGarbage)), "{reason:?}");
        assert!(aim != Aim::Dig || reason.is_some());
    }
}

#[test]
fn a_quad_from_hold_is_the_reason_and_the_lines_say_what_it_sends() {
    let game = under_league("OISZJL", &garbage(&[10, 10, 10, 10, 2, 2, 7, 7, 4, 4, 1, 1, 5]));
    let Verdict { reason, best, own_line, best_line, .. } = verdict_on(&game, Facing::North, 8);
    assert_eq!((reason, best.hold), (Some(Reason::MissedQuad), true));
    assert!(best_line.attack >= own_line.attack + 4 && best_line.height < own_line.height);
}

#[test]
fn grades_a_placement_that_only_a_180_reaches() {
    let mut dice = Dice::new(1);
    let only_by_180 = (0..200).find_map(|_| {
        let mut row = || String::from_iter((0..10).map(|_| ['.', '.', 'X'][dice.roll(3)]));
        let game = game_with("LOSZJT", &Vec::from_iter((0..5).map(|_| row())).join("/"));
        let (seen, plain) = (situation(&game, Aim::Clean), moves(&Board::of(game.matrix()), Piece::L, Kicks::Srs));
        let mut spots = (0..160).map(|n| Placement {
            piece: Piece::L,
            facing: Facing::ALL[n / 40],
            x: n as i8 % 10,
            y: (n % 40 / 10) as i8,
        });
        let rests = |at: Placement| at.x >= 0 && game.matrix().fits(at) && game.matrix().landing(at) == at;
        let found = spots.find(|&at| {
            rests(at) && plain.iter().all(|known| known.placement != at) && keys_to(&seen, at, None).is_some()
        });
        Some((seen, found?))
    });
    let (seen, placement) = only_by_180.unwrap();
    assert!(keys_to(&seen, placement, None).unwrap().contains(&Key::Rotate180));
    assert!(grade(&seen, placement, None).is_some());
}

#[test]
fn the_better_move_is_within_gravitys_reach() {
    let mut setup = setup_with("ISZOSZ", &format!("{}{QUAD_READY}/{QUAD_READY}", ".......XX./".repeat(5)));
    (setup.rules.gravity, setup.rules.hold) = (Gravity::Curve, false);
    let best_column = |setup: &Setup| {
        let game = Game::new(setup).unwrap();
        grade(&situation(&game, Aim::Score), dropped(&game, Facing::East, 3), None).unwrap().best.placement.x
    };
    assert_eq!(best_column(&setup), 9);
    setup.rules.level = 20;
    assert!(best_column(&setup) < 8);
}

#[test]
fn grades_a_piece_brought_by_hold_but_not_one_the_player_never_had() {
    let game = game_with("SIOLJT", "");
    let flat = |piece| Placement { piece, facing: Facing::North, x: 1, y: 0 };
    let seen = situation(&game, Aim::Clean);
    assert!(grade(&seen, flat(Piece::I), None).unwrap().grade <= Grade::Good);
    assert!(grade(&Situation::of(&game, 0, Aim::Clean).unwrap(), flat(Piece::I), None).unwrap().grade <= Grade::Good);
    assert_eq!(grade(&seen, flat(Piece::O), None), None);
    assert_eq!(grade(&seen, flat(Piece::I).shifted(126, -1), None), None);
}
