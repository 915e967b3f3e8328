//! The search for quads, held to the real engine.

use coach::tuning::play_classic;
use coach::*;
use proptest::prelude::*;
use proptest::sample::select;
use wallkick::engine::*;

use crate::playing::press;
use crate::support::*;

fn game_of(mode: Mode, level: u8, queue: &str, board: &str) -> Game {
    let mut setup = setup_with(queue, board);
    setup.rules = mode.rules();
    setup.rules.level = level;
    Game::new(&setup).unwrap()
}

fn seen(game: &Game) -> Situation {
    Situation::of(game, 5, Aim::Score).unwrap()
}

/// Presses the keys at their times, and waits for the next piece. Returns the lock, and each press with its time.
fn follow(game: &mut Game, advice: &Advice) -> (Locked, Vec<(u32, Control)>) {
    let inputs = inputs_for(game, advice);
    let mut events: Vec<Event> = inputs.iter().flat_map(|&(time, input)| game.apply(time, input)).collect();
    while !events.contains(&Event::Spawned) && game.outcome().is_none() {
        events.extend(game.advance(game.next_deadline().unwrap()));
    }
    let locked = events.iter().find_map(|&event| if let Event::Locked(it) = event { Some(it) } else { None });
    let presses =
        inputs.iter().filter_map(|&(time, input)| if let Input::Press(it) = input { Some((time, it)) } else { None });
    (locked.unwrap(), presses.collect())
}

/// A game whose first piece no longer hangs.
fn under_way(level: u8, queue: &str, board: &str) -> Game {
    let mut game = game_of(Mode::Classic, level, queue, board);
    game.tap(Control::SoftDrop);
    game.advance(17);
    game
}

fn can_reach(situation: &Situation, placement: Placement) -> bool {
    advise_on(situation, Target { placement, spin: None, plan: Vec::new() }).is_some()
}

fn upright_i(x: i8, bottom: i8) -> Placement {
    Placement { piece: Piece::I, facing: Facing::West, x, y: bottom + 1 }
}

/// Up to eight ragged rows, with holes and overhangs.
fn any_board() -> impl Strategy<Value = String> {
    let row =
        any::<(u16, u16)>().prop_map(|(a, b)| (0..10).map(|x| if (a | b) >> x & 1 == 1 { 'X' } else { '.' }).collect());
    proptest::collection::vec(row, 0..8).prop_map(|rows: Vec<String>| rows.join("/"))
}

proptest! {
    #![proptest_config(cases(90))]

    #[test]
    fn the_keys_of_every_hint_land_the_piece_where_it_was_shown(
        level in select(&[18, 19, 29][..]),
        rate in select(&[0, 0, 0, 7, 12, 20, 30][..]),
        board in any_board(),
        seed: u64,
    ) {
        let mut setup = setup_with("", &board);
        (setup.rules, setup.seed) = (Mode::Classic.rules(), seed);
        setup.rules.level = level;
        let (mut game, mut dice) = (Game::new(&setup).unwrap(), Dice::new(seed));
        while game.outcome().is_none() && game.stats().pieces < 25 {
            // Some hints are asked for in mid-flight, with any button down.
            if dice.roll(4) == 0 {
                use Control::*;
                game.send(Input::Press([Left, Right, SoftDrop, RotateRight, RotateLeft][dice.roll(5)]));
                game.wait(17 + dice.roll(100) as u32);
            }
            let Some(advice) = Situation::of(&game, 1, Aim::Score).and_then(|it| advise(&it.tapping(rate))) else { break };
            let (locked, presses) = follow(&mut game, &advice);
            prop_assert_eq!(locked.placement, advice.placement, "{:?}", advice);
            let sideways: Vec<u32> = presses.iter().filter(|(_, control)| control.repeats()).map(|&(time, _)| time).collect();
            if rate == 0 {
                // One hold, perhaps a tuck, and the hold for the next piece.
                prop_assert!(sideways.len() <= 3);
            } else if let [first, .., last] = sideways[..] {
                prop_assert!((last - first + 3) * u32::from(rate) >= 1000 * (sideways.len() as u32 - 1));
            }
        }
    }

    #[test]
    fn the_same_goes_for_every_placement_that_is_said_to_be_in_reach(
        level in select(&[5, 18, 19, 29][..]),
        rate in select(&[0, 12, 30][..]),
        piece in "[IOTLJSZ]",
        board in any_board(),
    ) {
        let game = under_way(level, &piece, &board);
        let (situation, piece) = (seen(&game).tapping(rate), game.active().unwrap().piece);
        for Move { placement, .. } in moves(&Board::of(game.matrix()), piece, Kicks::Srs) {
            if let Some(advice) = advise_on(&situation, Target { placement, spin: None, plan: Vec::new() }) {
                prop_assert!(follow(&mut game.clone(), &advice).0.placement.covers_same_cells(placement), "{:?}", advice);
            }
        }
    }
}

#[test]
fn how_high_a_stack_an_i_can_cross_depends_on_the_level_and_the_hands() {
    let highest = |level, rate| {
        let reaches_wall = |&rows: &usize| {
            let game = under_way(level, "I", &vec![".XXXXXXXX."; rows].join("/"));
            can_reach(&seen(&game).tapping(rate), upright_i(0, 0))
        };
        (0..18).take_while(reaches_wall).last()
    };
    // With no charge, DAS makes its fifth shift in frame 35.
    assert_eq!([18, 19, 29].map(|level| highest(level, 0)), [Some(7), Some(1), None]);
    assert_eq!([18, 19, 29].map(|level| highest(level, 20)), [Some(14), Some(12), Some(5)]);
}

#[test]
fn it_takes_a_quad_and_tucks_under_an_overhang() {
    let mut game = under_way(18, "IT", &["XXXXXXXXX."; 4].join("/"));
    let advice = advise(&seen(&game)).unwrap();
    assert_eq!(advice.keys, [Key::RotateRight, Key::DasRight, Key::Fall]);
    assert_eq!(follow(&mut game, &advice).0.clear.lines, 4);

    let mut game = under_way(18, "TO", "XXX....XX./XX.....XX.");
    let advice = advise(&seen(&game)).unwrap();
    assert!(follow(&mut game, &advice).0.tucked, "{advice:?}");
}

#[test]
fn from_level_18_with_das_it_lives_to_level_19_and_scores_mostly_by_quads() {
    let games = [1, 2, 3].map(|seed| *play_classic(18, seed, 130, |seen| advise(&seen)).stats());
    assert!(games.iter().filter(|stats| stats.lines >= 130 && stats.burnt() < 65).count() >= 2, "{games:?}");
}

#[test]
fn a_review_names_what_was_wrong() {
    let well = |rows| vec!["XXXXXXXXX."; rows].join("/");
    let at = |piece, facing, x, y| Placement { piece, facing, x, y };
    for (queue, board, played, reason) in [
        ("IO", well(4), at(Piece::I, Facing::South, 2, 4), Reason::MissedQuad),
        ("SO", "XXXXX.....".into(), at(Piece::S, Facing::South, 2, 2), Reason::MakesHole),
        ("OT", well(3), at(Piece::O, Facing::South, 9, 4), Reason::BlocksWell),
        ("JO", well(2), at(Piece::J, Facing::South, 8, 2), Reason::BlocksWell),
    ] {
        let verdict = grade(&seen(&under_way(18, queue, &board)), played, None).unwrap();
        assert_eq!(verdict.reason, Some(reason), "{queue}: {verdict:?}");
    }
}

#[test]
fn its_own_moves_are_best_and_one_that_it_could_not_reach_is_still_graded() {
    let mut game = under_way(19, "", "");
    for _ in 0..30 {
        let advice = advise(&seen(&game)).unwrap();
        assert_eq!(grade(&seen(&game), advice.placement, None).unwrap().grade, Grade::Best);
        follow(&mut game, &advice);
    }
    let situation = seen(&under_way(29, "IT", &["XXXXXXXXX."; 4].join("/")));
    assert!(!can_reach(&situation, upright_i(9, 0)));
    assert_eq!(grade(&situation, upright_i(9, 0), None).unwrap().grade, Grade::Best);
}

#[test]
fn it_plays_arcade_and_endless_with_keys_that_work() {
    for mode in [Mode::Arcade, Mode::Endless] {
        let mut game = game_of(mode, 1, "", "");
        for _ in 0..150 {
            let advice = advise(&seen(&game)).unwrap();
            assert!(press(&mut game, &advice.keys).placement.covers_same_cells(advice.placement));
        }
        assert!(game.stats().lines >= 50 && game.stats().clears[3] >= 6, "{mode:?}: {:?}", game.stats());
    }
}
